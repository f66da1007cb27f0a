package design

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"lusory.example/game"
	"lusory.example/internal/cards"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

// Parse reads the text of game.yaml, which may be empty. The design is never nil, and
// is whole only if the problems hold no error.
func Parse(text string) (*Design, Problems) {
	d := &Design{MinPlayers: 2, MaxPlayers: 4, Wins: Highest}
	r := &reader{anchors: map[string]*node{}}
	if len(text) > MaxBytes {
		r.problems.Errorf(File, 0, "it is longer than the limit of %d kB", MaxBytes>>10)
		return d, r.problems
	}
	doc, err := textfile.ParseYAML(text, textfile.Limits{})
	if problem, ok := errors.AsType[*textfile.Problem](err); ok {
		r.problems.Errorf(File, problem.Line, "%s", problem.Message)
		return d, r.problems
	}
	for _, warning := range doc.Warnings {
		r.problems.Warnf(File, warning.Line, "%s", warning.Message)
	}
	root := r.convert(doc.Root)
	if format := root.entry("format"); format != nil && r.number(format) > Format {
		r.fail(format, "it has format %s, and this program reads up to %d: upgrade Lusory", format.text, Format)
		return d, r.problems
	} else if format != nil && r.number(format) < 1 {
		r.fail(format, "write format: %d", Format)
	}
	r.readDesign(root, d)
	if looks := root.entry("looks"); looks != nil && r.problems.Err() == nil {
		if d.Looks, err = cards.ParseLooks(text); err != nil {
			r.problems.Warnf(File, looks.line, "the cards are drawn without their looks: %v", err)
			d.Looks = nil
		}
	}
	r.checkNames(d)
	slices.SortStableFunc(r.problems, func(a, b Problem) int { return a.Line - b.Line })
	return d, r.problems
}

func (r *reader) readDesign(root *node, d *Design) {
	// Options need the players, and the rest needs the options, whatever their order.
	if players := root.entry("players"); players != nil {
		r.readPlayers(players, d)
	}
	if options := root.entry("options"); options != nil {
		for _, e := range r.entries(options, "rounds: {default: 8, min: 1, max: 30}") {
			d.Options = append(d.Options, r.readOption(e, d))
		}
	}
	done := func(*node) {}
	r.fields(root, File, "title: Harbour", fields{
		"format": done, "players": done, "options": done, "looks": done,
		"title":   func(n *node) { d.Title = r.text(n) },
		"summary": func(n *node) { d.Summary = r.text(n) },
		"credit":  func(n *node) { d.Credit = r.text(n) },
		"primer":  func(n *node) { d.Primer = r.texts(n) },
		"wins":    func(n *node) { d.Wins = oneOf(r, n, "way to win", Highest, Lowest, Together) },
		"usual_players": func(n *node) {
			if d.UsualPlayers = r.number(n); d.UsualPlayers < d.MinPlayers || d.UsualPlayers > d.MaxPlayers {
				r.fail(n, "usual_players must be from %d to %d", d.MinPlayers, d.MaxPlayers)
			}
		},
		"variants": func(n *node) {
			for _, e := range r.entries(n, "short: {set: {rounds: 4}}") {
				d.Variants = append(d.Variants, r.readVariant(e))
			}
		},
		"zones": func(n *node) {
			for _, e := range r.entries(n, "deck: {kind: pile}") {
				d.Zones = append(d.Zones, r.readZone(e, d))
			}
		},
		"counters": func(n *node) {
			for _, e := range r.entries(n, "coins: {each: player, start: 3}") {
				d.Counters = append(d.Counters, r.readCounter(e, d))
			}
		},
		"pieces": func(n *node) {
			for _, e := range r.entries(n, "workers: pawn") {
				d.Pieces = append(d.Pieces, r.readPieces(e))
			}
		},
		"sheets": func(n *node) {
			if n.shape == empty {
				return
			}
			if err := yaml.NodeToValue(n.source, &d.Sheets, yaml.Strict()); err != nil {
				problem := textfile.Explain(err, "")
				r.problems.Errorf(File, cmp.Or(problem.Line, n.line), "%s", problem.Message)
			}
		},
	})
}

var playerRange = regexp.MustCompile(`^(\d+)(?:\s*(?:-|–|—|to|\.\.)\s*(\d+))?$`)

// parsePlayers reads "3" or "2-4".
func parsePlayers(text string) (low, high int, ok bool) {
	match := playerRange.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	low, _ = strconv.Atoi(match[1])
	high, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
	return low, high, 1 <= low && low <= high && high <= game.MaxSeats
}

func (r *reader) readPlayers(n *node, d *Design) {
	low, high, ok := parsePlayers(n.text)
	if !ok {
		r.fail(n, "players is %.40q, and must be a number or a range from 1 to %d, as in 2-4", n.text, game.MaxSeats)
		return
	}
	d.MinPlayers, d.MaxPlayers = low, high
}

func (r *reader) readVariant(n *node) Variant {
	v := Variant{Name: n.name, Line: n.line, Set: map[string]string{}}
	r.fields(n, "a variant", "short: {set: {rounds: 4}}", fields{
		"help": func(n *node) { v.Help = r.text(n) },
		"set": func(n *node) {
			for _, e := range r.entries(n, "set: {rounds: 4}") {
				v.Set[e.name] = strings.Join(r.texts(e), ",")
			}
		},
	})
	return v
}

var pieceWords = map[string]PieceKind{"cards": Card, "tiles": Tile, "tokens": Token, "pawns": Pawn, "dice": Die}

func (r *reader) readPieces(n *node) PieceSheet {
	p := PieceSheet{Sheet: sheet.FieldName(n.name), Kind: Card, Line: n.line}
	read := func(n *node) {
		if p.Kind = pieceWords[strings.ToLower(n.text)]; p.Kind == "" {
			p.Kind = oneOf(r, n, "kind of piece", Card, Tile, Token, Pawn, Die)
		}
	}
	if n.shape == mapping {
		r.fields(n, "a sheet of pieces", "", fields{"kind": read})
	} else {
		read(n)
	}
	return p
}

// optionName also takes an option as a script writes it: options.rounds.
func optionName(n *node) string { return strings.TrimPrefix(n.text, "options.") }

func (r *reader) amount(n *node, d *Design) Amount {
	name := optionName(n)
	if !identifier.MatchString(name) {
		return Amount{Number: r.number(n)}
	}
	var numbers []string
	for _, o := range d.Options {
		if o.Kind == game.Number {
			numbers = append(numbers, o.Name)
		}
	}
	if !slices.Contains(numbers, name) {
		r.fail(n, "%s must be a number or the name of an option: %v", n.name, game.Unknown("option", name, numbers))
		return Amount{}
	}
	return Amount{Option: name}
}

func label(name string) string { return strings.ReplaceAll(name, "_", " ") }

func (r *reader) readCounter(n *node, d *Design) Counter {
	c := Counter{Name: n.name, Label: label(n.name), Each: OfTable, Line: n.line}
	start := func(n *node) {
		switch strings.ToLower(n.text) {
		case "true":
			c.Flag, c.Start.Number = true, 1
		case "false":
			c.Flag = true
		default:
			c.Start = r.amount(n, d)
		}
	}
	if n.shape == scalar {
		start(n)
		return c
	}
	r.fields(n, "a counter", "coins: {each: player, start: 3}", fields{
		"each":  func(n *node) { c.Each = oneOf(r, n, "holder", OfTable, OfPlayer, OfPiece, OfSpace) },
		"place": func(n *node) { c.Hidden = oneOf(r, n, "place of a counter", "off") == "off" },
		"icon":  func(n *node) { c.Icon = r.text(n) },
		"start": start,
		"label": func(n *node) { c.Label = r.text(n) },
	})
	return c
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
