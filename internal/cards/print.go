package cards

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/sheet"
)

// The limits of one print or export.
const (
	MaxCards = 20_000 // counting copies
	MaxBleed = 10     // millimetres
)

// The ways to print backs.
const (
	NoBacks = "none"
	Duplex  = "duplex" // a page of backs after each page of faces, to be flipped on the long edge
	Fold    = "fold"   // each back across a fold from its face
)

var papers = map[string]canvas.Rect{
	"a4": {W: 210, H: 297}, "a3": {W: 297, H: 420}, "letter": {W: 215.9, H: 279.4}, "legal": {W: 215.9, H: 355.6}, "tabloid": {W: 279.4, H: 431.8},
}

// PrintOptions say how cards go on paper. The zero value prints faces on A4, with cut marks.
type PrintOptions struct {
	Paper     string // a4, a3, letter, legal or tabloid
	Backs     string
	Bleed     float64 // millimetres
	NoMarks   bool
	InkSaving bool
	Author    string
	Boards    []Board // of the set's sheets, to print after the cards
}

// Check refuses options that are not known.
func (o PrintOptions) Check() error {
	if _, known := papers[strings.ToLower(cmp.Or(o.Paper, "a4"))]; !known {
		return game.Unknown("paper", o.Paper, slices.Sorted(maps.Keys(papers)))
	}
	return cmp.Or(oneOf("way to print backs", o.Backs, NoBacks, Duplex, Fold), checkBleed(o.Bleed))
}

func checkBleed(bleed float64) error {
	if !(bleed >= 0 && bleed <= MaxBleed) {
		return fmt.Errorf("bleed=%v: must be 0 to %d mm", bleed, MaxBleed)
	}
	return nil
}

// A Result tells what was printed or exported.
type Result struct {
	Cards, Boards, Pages, Files int
	Warnings                    []string
}

func countCopies(cards []Card) (total int, err error) {
	for _, card := range cards {
		total += card.Copies
	}
	switch {
	case total == 0:
		return 0, errors.New("there are no copies of any card")
	case total > MaxCards:
		return 0, fmt.Errorf("%d cards are over the limit of %d: choose some with --only", total, MaxCards)
	}
	return total, nil
}

// Print writes every copy of some cards as a PDF. Cards of another size start a new page.
func (s *Set) Print(to io.Writer, cards []Card, options PrintOptions) (Result, error) {
	total, err := countCopies(cards)
	if len(cards) == 0 && len(options.Boards) > 0 {
		err = nil
	}
	if err = cmp.Or(options.Check(), err); err != nil {
		return Result{}, err
	}
	first := s.source.Book.Sheets[0]
	if len(cards) > 0 {
		first = cards[0].Sheet
	}
	p := &printer{
		set: s, PrintOptions: options, paper: papers[strings.ToLower(cmp.Or(options.Paper, "a4"))],
		pdf: canvas.NewPDF(to, cmp.Or(s.source.Title, first.Name), options.Author), backs: map[[2]string]canvas.Form{},
	}
	for _, card := range cards {
		if err = cmp.Or(p.add(card), p.pdf.Err()); err != nil {
			break
		}
	}
	p.finishPage()
	for i := 0; err == nil && i < len(options.Boards); i++ {
		err = p.addBoard(options.Boards[i])
	}
	return Result{Cards: total, Boards: len(options.Boards), Pages: p.pages, Files: 1, Warnings: p.warnings}, cmp.Or(err, p.pdf.Close())
}

type printer struct {
	PrintOptions
	set   *Set
	pdf   *canvas.PDF
	paper canvas.Rect
	backs map[[2]string]canvas.Form // by sheet and back

	grid     grid
	waiting  [][2]canvas.Form // the faces and backs of the page so far
	pages    int
	warnings warnings
}

func (p *printer) add(card Card) error {
	if card.Copies == 0 {
		return nil
	}
	plan, finish := p.set.plans[card.Sheet.Key], Finish{Bleed: p.Bleed, InkSaving: p.InkSaving}
	face, err := p.set.Face(card, finish)
	if err != nil {
		return err
	}
	if plan.size != p.grid.size {
		p.finishPage()
		if p.grid, err = newGrid(plan.size, face.Bounds, p.paper, p.Backs == Fold); err != nil {
			return err
		}
	}
	p.warnings.add(card, face)
	forms, key := [2]canvas.Form{p.pdf.Add(face.Drawing)}, [2]string{card.Sheet.Key, plan.backKey(card.Row)}
	if p.backs[key] == 0 && (p.Backs == Duplex || p.Backs == Fold) {
		back, err := p.set.Back(card, finish)
		if err != nil {
			return err
		}
		p.warnings.add(card, back)
		p.backs[key] = p.pdf.Add(back.Drawing)
	}
	forms[1] = p.backs[key]
	for range card.Copies {
		if p.waiting = append(p.waiting, forms); len(p.waiting) == p.grid.across*p.grid.down {
			p.finishPage()
		}
	}
	return nil
}

func (p *printer) addBoard(board Board) error {
	side, err := p.set.drawBoard(board, p.paper, p.InkSaving)
	if err != nil {
		return err
	}
	p.warnings.add(Card{Row: sheet.Row{Name: board.Title}}, side)
	p.page([]canvas.Placement{{Form: p.pdf.Add(side.Drawing), Matrix: canvas.Matrix{1, 0, 0, 1, 0, 0}}}, nil)
	if p.Backs == Duplex {
		p.page(nil, nil) // so that the next board has a leaf of its own
	}
	return nil
}

func (p *printer) page(forms []canvas.Placement, over []canvas.Item) {
	p.pdf.Page(p.paper.W, p.paper.H, forms, over)
	p.pages++
}

func (p *printer) finishPage() {
	if len(p.waiting) == 0 {
		return
	}
	var faces, backs []canvas.Placement
	var marks []canvas.Item
	for slot, forms := range p.waiting {
		faces = append(faces, canvas.Placement{Form: forms[0], Matrix: p.grid.matrix(slot, false)})
		backs = append(backs, canvas.Placement{Form: forms[1], Matrix: p.grid.matrix(slot, true)})
	}
	if !p.NoMarks {
		marks = p.grid.marks(len(p.waiting), p.Bleed)
	}
	switch p.Backs {
	case Fold:
		p.page(append(faces, backs...), append(marks, p.grid.foldLine()))
	case Duplex:
		p.page(faces, marks)
		p.page(backs, nil)
	default:
		p.page(faces, marks)
	}
	p.waiting = p.waiting[:0]
}
