// Package prototype turns a folder of sheets, game.yaml and rules.star into an ordinary
// [game.Game].
//
// [Load] reads a folder or a zip. The game that it makes carries its own source, from which
// [FromSource] makes it again anywhere: in a worker, after a restart, or from a record.
package prototype

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
)

// A Prototype is one version of a designer's game.
type Prototype struct {
	Game *game.Game
	// RulesHash is the same for versions that play alike, whatever their art, looks, labels and rulebook.
	RulesHash string
	// Scripted is false for a prototype without rules, which people play by hand.
	Scripted bool
	// Warnings are what loading found, short of an error.
	Warnings design.Problems

	parts engine.Prototype
}

// Rules fixes the rules as the game would, but so that a trace notes the script's branches.
func (p *Prototype) Rules(c game.Config) (*engine.Rules, error) {
	return engine.NewRules(&p.parts, c, true)
}

// build makes the game, and checks that it has rules at its usual player count.
func build(name string, s *source, parts engine.Prototype, problems design.Problems) (*Prototype, error) {
	d := parts.Design
	parts.HasArt = s.Art != ""
	_, scripted := s.Files[engine.ScriptFile]
	if !scripted {
		setBareTable(&parts, s)
	}
	parts.RulesHash = s.rulesHash(d, parts.Sheets)
	p := &Prototype{Scripted: scripted, parts: parts, RulesHash: parts.RulesHash}
	g := &game.Game{
		Name: name, Title: cmp.Or(d.Title, english.Capital(strings.ReplaceAll(name, "-", " "))), Summary: d.Summary, Credit: d.Credit,
		Revision: engine.Revision, MinPlayers: d.MinPlayers, MaxPlayers: d.MaxPlayers, UsualPlayers: d.UsualPlayers,
		Together: d.Wins == design.Together, Lowest: d.Wins == design.Lowest, Primer: d.Primer, View: tabletop.View{}, Detail: tabletop.Detail{},
		Source: s.encode(), Version: s.version(),
	}
	g.Rulebook = cmp.Or(s.Files[rulebookFile], fmt.Sprintf("# %s\n\nThis prototype has no rulebook yet. Its designer can add one, as %s.\n", g.Title, rulebookFile))
	g.Options, p.Game = p.options(&problems), g
	if !scripted && len(parts.Sheets) == 0 {
		problems.Errorf("", 0, "a prototype needs a spreadsheet, or its rules in %s", engine.ScriptFile)
	}
	if problems.Err() != nil {
		return nil, problems
	}
	g.Rules = func(c game.Config) (game.Rules, error) {
		if !scripted || c.Bool(engine.ByHandOption) {
			return engine.NewHandRules(&p.parts, c, g.Secrets)
		}
		rules, err := engine.NewRules(&p.parts, c, false)
		if err != nil {
			return nil, err
		}
		return rules.ForGame(), nil
	}
	g.Secrets = !scripted
	usual, err := g.Ruleset(game.Settings{Players: cmp.Or(g.UsualPlayers, g.MinPlayers)})
	if err != nil {
		return nil, append(problems, AsProblems(err)...)
	}
	rules := engine.Of(usual.Rules)
	if scripted {
		g.Secrets, g.Advice = rules.Secrets(), rules.Advice()
	}
	problems = append(problems, rules.LookWarnings()...)
	p.addVariants(&problems)
	p.warnOfSheets(rules, &problems)
	if p.Warnings = problems; problems.Err() != nil {
		return nil, problems
	}
	return p, nil
}

// setBareTable fills in what a prototype without a script has not declared.
func setBareTable(parts *engine.Prototype, s *source) {
	d := parts.Design
	if _, declared := s.Files[design.File]; !declared {
		d.MinPlayers, d.MaxPlayers, d.UsualPlayers = 1, game.MaxSeats, 2
	}
	if len(d.Zones) > 0 {
		return
	}
	board, hasMap := design.FindMap(parts.Sheets)
	if hasMap {
		d.Zones = append(d.Zones, board)
	}
	keys := (&sheet.Book{Sheets: parts.Sheets}).Keys()
	d.Zones = append(d.Zones, engine.BareTable(d, slices.DeleteFunc(slices.Clone(keys), d.IsBoardSheet))...)
	if hasMap && !slices.Contains(keys, markers) {
		addMarkers(parts)
	}
}

// markers names the sheet and the zone of the tokens with which players claim routes at a bare table.
const markers = "markers"

func addMarkers(parts *engine.Prototype) {
	tokens, _ := sheet.Restore(markers, "", "Name,Copies\nMarker,50\n", sheet.Settings{}) // the text is a sound sheet
	d := parts.Design
	parts.Sheets, d.Pieces = append(parts.Sheets, tokens), append(d.Pieces, design.PieceSheet{Sheet: markers, Kind: design.Token})
	d.Zones = append(d.Zones, design.Zone{Name: markers, Label: markers, Kind: design.Stack, Each: design.OfPlayer, Holds: []string{markers}})
}

// options returns the declared options, and then two for each sheet: the sheet itself, and
// the family of its numbers.
func (p *Prototype) options(problems *design.Problems) []game.Option {
	var options []game.Option
	for _, o := range p.parts.Design.Options {
		if slices.ContainsFunc(p.parts.Sheets, func(s *sheet.Sheet) bool { return s.Key == o.Name }) {
			problems.Errorf(design.File, o.Line, "%s is the name of an option and of a sheet: change one", o.Name)
		}
		if o.Name == engine.ByHandOption {
			problems.Errorf(design.File, o.Line, "every prototype has the option %s already: choose another name", o.Name)
		}
		options = append(options, o.Option)
	}
	if p.Scripted {
		options = append(options, game.Option{
			Name: engine.ByHandOption, Kind: game.Switch, Default: false, Older: false,
			Help: "Leave the script out: people move the pieces themselves, and no bot can play.",
		})
	}
	for _, designed := range p.parts.Sheets {
		if designed.Key == engine.ByHandOption {
			problems.Errorf(designed.File, 0, "%s is the name of an option: rename the sheet", designed.Key)
		}
		options = append(options, game.Option{
			Name: designed.Key, Help: "The sheet " + designed.Key + ".", Kind: game.Document, Format: sheet.OptionFormat,
			Default: sheet.Original, Library: map[string]string{sheet.Original: sheet.Original}, Max: maxSourceBytes,
		}, game.Option{
			Name: designed.Key, Help: numberHelp(designed), Kind: game.Number, Min: -design.MaxNumber, Max: design.MaxNumber,
			Entries: func(c game.Config) ([]game.Entry, error) {
				s, err := designed.Chosen(c.Text(designed.Key))
				if err != nil {
					return nil, fmt.Errorf("%s: %w", designed.Key, err)
				}
				return s.Entries(), nil
			},
		})
	}
	return options
}

func numberHelp(s *sheet.Sheet) string {
	first := *s
	first.Rows = s.Rows[:min(len(s.Rows), 1)]
	if entries := first.Entries(); len(entries) > 0 && !slices.ContainsFunc(s.Rows[1:], func(r sheet.Row) bool { return r.Name == s.Rows[0].Name }) {
		return "One number of that sheet, by its row and column: " + s.Key + "." + entries[0].Name + "."
	}
	return "One number of that sheet, named as ROW.COLUMN."
}

func (p *Prototype) addVariants(problems *design.Problems) {
	for _, v := range p.parts.Design.Variants {
		values := map[string]any{}
		for key, value := range v.Set {
			if o, err := p.Game.Option(key); err != nil {
				problems.Errorf(design.File, v.Line, "the variant %s sets an %v", v.Name, err)
			} else if o.Kind == game.Document {
				problems.Errorf(design.File, v.Line, "the variant %s cannot replace the sheet %s, but can set its numbers", v.Name, key)
			}
			values[key] = value
		}
		p.Game.Variants = append(p.Game.Variants, game.Variant{Name: v.Name, Help: v.Help, Options: func(int) map[string]any { return values }})
	}
}

func (p *Prototype) warnOfSheets(rules *engine.Rules, problems *design.Problems) {
	for _, s := range p.parts.Sheets {
		held := slices.ContainsFunc(p.parts.Design.Zones, func(z design.Zone) bool { return slices.Contains(z.Holds, s.Key) })
		if !held && !rules.ReadsSheet(s.Key) && !p.parts.Design.IsBoardSheet(s.Key) {
			problems.Warnf(s.File, 0, "no zone holds the sheet %[1]s, so it is not in the game: write holds: %[1]s in %s, or read sheets.%[1]s in the script", s.Key, design.File)
		}
		for _, c := range s.Columns {
			if held && slices.Contains(design.Builtin[design.OfPiece], c.Field) {
				problems.Warnf(s.File, 0, "every piece has a %s of its own, so the script cannot read the column %s: rename it", c.Field, c.Heading)
			}
			if holder, hidden := p.hidesColumn(s.Key, c.Field, held); hidden {
				problems.Warnf(s.File, 0, "%s declares %s for each %s, so the script gets that and not the column %s: rename one", design.File, c.Field, holder, c.Heading)
			}
			if row, ok := oddNumber(s, c); ok && held {
				problems.Warnf(s.File, row.Line, "%s has %.40q under %s, so the script gets that whole column as text and not as numbers",
					row.Place(), row.Cells[s.Find(c.Field)], c.Heading)
			}
		}
	}
}

// hidesColumn reports whether a sheet's pieces or spaces have a counter or a zone with the name of a field.
func (p *Prototype) hidesColumn(key, field string, held bool) (holder design.Each, hidden bool) {
	d := p.parts.Design
	hides := func(name string, each design.Each) bool {
		holder = each
		return p.Scripted && name == field && (each == design.OfPiece && held || each == design.OfSpace && d.IsBoardSheet(key))
	}
	hidden = slices.ContainsFunc(d.Counters, func(c design.Counter) bool { return hides(c.Name, c.Each) }) ||
		slices.ContainsFunc(d.Zones, func(z design.Zone) bool { return hides(z.Name, z.Each) })
	return holder, hidden
}

// oddNumber returns the one row that keeps a column from being numbers.
func oddNumber(s *sheet.Sheet, c sheet.Column) (odd sheet.Row, ok bool) {
	numbers, others, column := 0, 0, s.Find(c.Field)
	for _, row := range s.Rows {
		if _, isNumber := sheet.Number(row.Cells[column]); isNumber {
			numbers++
		} else if row.Cells[column] != "" {
			odd, others = row, others+1
		}
	}
	return odd, c.Role == "" && others == 1 && numbers >= 2
}
