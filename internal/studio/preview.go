package studio

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/cards"
	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
	"lusory.example/internal/workshop"
)

// cardSet lays out an item's cards. A prototype's need only its sheets and looks.
func (s Studio) cardSet(snap snapshot) (set *cards.Set, credit string, err error) {
	var source cards.Source
	switch Kind(snap.item.Kind) {
	case KindDeck:
		d, _ := readDeck(snap.files.files[deckFile].Body) // it was checked when it was saved
		source, err = workshop.Source(d)
		credit = d.Credit
	case KindSheets:
		l := s.loadFiles(snap.item, snap.files)
		if source.Book = readSheets(snap.files); l.game != nil {
			rules, _ := l.game.Ruleset(game.Settings{Options: l.options()}) // loading has made them
			source, err = cards.OfGame(rules)
			credit = l.game.Credit
		}
	default:
		d, _ := design.Parse(snap.files.text(design.File))
		source, credit = cards.Source{Book: readSheets(snap.files), Folder: snap.files, Title: d.Title, Looks: d.Looks}, d.Credit
	}
	if source.BuiltInFontsOnly = true; err != nil {
		return nil, "", Refusal{err}
	}
	set, wrongLooks := cards.New(source)
	if wrongLooks != nil {
		source.Looks = nil
		set, _ = cards.New(source) // only looks can be wrong
		set.Notes = append(set.Notes, "The cards are drawn without their "+wrongLooks.Error())
	}
	return set, credit, nil
}

// Card shows a row as it will print.
func (s Studio) Card(ctx context.Context, name string, r CardRequest) (CardPreview, error) {
	snap, files, _, err := s.edited(ctx, name, r.Change)
	if err != nil {
		return CardPreview{}, err
	}
	snap.files = files
	from := readSheets(files).Sheet(r.Sheet)
	// The request's own grid may have empty rows, which the file has not.
	if i := slices.IndexFunc(r.Sheets, func(g Grid) bool { return g.Key == r.Sheet }); i >= 0 && r.Row >= 0 && r.Row < len(r.Sheets[i].Rows) {
		if rows := r.Sheets[i].Rows; isBlank(rows[r.Row]) {
			r.Row = -1
		} else {
			r.Row = len(slices.DeleteFunc(slices.Clone(rows[:r.Row]), isBlank))
		}
	}
	if from == nil || r.Row < 0 || r.Row >= len(from.Grid.Rows) {
		return CardPreview{}, refuse("that row of %.40s is empty", r.Sheet)
	}
	at := slices.IndexFunc(from.Rows, func(row sheet.Row) bool { return row.Line == from.Grid.Rows[r.Row].Line })
	if at < 0 {
		return CardPreview{}, refuse("that row is taken for a comment, a heading or a total, and makes no card")
	}
	set, _, err := s.cardSet(snap)
	if err != nil {
		return CardPreview{}, err
	}
	card, found := cardOf(set, from, at)
	if !found {
		return CardPreview{}, refuse("that row has no card of its own")
	}
	face, err := set.Face(card, cards.Finish{Rounded: true})
	if err != nil {
		return CardPreview{}, Refusal{err}
	}
	front, err := face.SVG()
	back, backErr := set.BackSVG(card)
	if err = cmp.Or(err, backErr); err != nil {
		return CardPreview{}, Refusal{err}
	}
	return CardPreview{string(front), string(back), append(append([]string{}, face.Warnings...), set.Notes...)}, nil
}

// cardOf finds a row among a set's cards. A built-in game may print its rows under other sheets.
func cardOf(set *cards.Set, from *sheet.Sheet, row int) (cards.Card, bool) {
	all := set.Cards()
	own := slices.DeleteFunc(slices.Clone(all), func(c cards.Card) bool { return c.Sheet.Key != from.Key })
	if len(own) == len(from.Rows) {
		return own[row], true
	}
	for _, card := range append(own, all...) {
		if card.Name != "" && card.Name == from.Rows[row].Name {
			return card, true
		}
	}
	return cards.Card{}, false
}

// A PDF is printed cards, with a name for the file.
type PDF struct {
	Name     string
	File     []byte
	Warnings []string
}

// Print returns a save's cards as a PDF. With since, it has only those that differ from that save's.
// The sheets whose keys are in without are left out.
func (s Studio) Print(ctx context.Context, name string, number, since int, without []string, options cards.PrintOptions) (PDF, error) {
	before, snap, err := s.pair(ctx, name, since, number)
	if err == nil && Kind(snap.item.Kind) != KindPrototype {
		err = s.loadFiles(snap.item, snap.files).mustLoad("this version")
	}
	if err != nil {
		return PDF{}, err
	}
	set, credit, err := s.cardSet(snap)
	if err != nil {
		return PDF{}, err
	}
	chosen := set.Cards()
	if options.Author = credit; since != 0 {
		older, _, err := s.cardSet(before)
		if err != nil {
			return PDF{}, err
		}
		if chosen = set.ChangedSince(older, true).Print; len(chosen) == 0 {
			return PDF{}, refuse("no card has changed since version %d", since)
		}
	}
	if chosen = slices.DeleteFunc(chosen, func(c cards.Card) bool { return slices.Contains(without, c.Sheet.Key) }); len(chosen) == 0 {
		return PDF{}, refuse("there is nothing to print in the sheets that were chosen")
	}
	var warnings []string
	if Kind(snap.item.Kind) == KindPrototype {
		printout := prototype.PrintoutOf(set, chosen, snap.files.text(design.File))
		chosen, options.Boards, warnings = printout.Cards, printout.Boards, printout.Notes
	}
	var file bytes.Buffer
	result, err := set.Print(&file, chosen, options)
	if err != nil {
		return PDF{}, Refusal{err}
	}
	return PDF{snap.downloadName(".pdf"), file.Bytes(), slices.Concat(warnings, result.Warnings, set.Notes)}, nil
}

var pictureName = regexp.MustCompile(`"(pictures/\w+-\d+\.svg)"`)

// Table sets a prototype up, always with the same luck.
func (s Studio) Table(ctx context.Context, name string, r TableRequest) (TablePreview, error) {
	const mostPictureBytes = 4 << 20
	snap, files, _, err := s.edited(ctx, name, r.Change)
	if err != nil {
		return TablePreview{}, err
	}
	if Kind(snap.item.Kind) != KindPrototype {
		return TablePreview{}, refuse("only a prototype has a table of its own")
	}
	l := s.loadFiles(snap.item, files.withoutArt())
	if l.game == nil { // game.yaml alone makes a table, while the script is being brought into line
		bare := files.withoutArt()
		delete(bare.files, engine.ScriptFile)
		if byHand := s.loadFiles(snap.item, bare); byHand.game != nil {
			l = byHand
		}
	}
	if err := l.mustLoad("it"); err != nil {
		return TablePreview{}, err
	}
	rules, err := l.game.Ruleset(game.Settings{Players: r.Players})
	if err != nil {
		return TablePreview{}, Refusal{err}
	}
	view := rules.Start(game.NewLuck(1), nil).View(0).(tabletop.View)
	p := TablePreview{Players: rules.Players, View: view, Pictures: map[string]string{}}
	text, err := json.Marshal(view)
	own, left := engine.Of(rules.Rules), mostPictureBytes
	set := own.Cards(files)
	for _, match := range pictureName.FindAllStringSubmatch(string(text), -1) {
		if left < 0 || p.Pictures[match[1]] != "" {
			continue
		}
		// A card without its picture is drawn from its words.
		if svg, _ := own.Picture(set, strings.TrimPrefix(match[1], "pictures/")); svg != nil {
			p.Pictures[match[1]], left = string(svg), left-len(svg)
		}
	}
	return p, err
}
