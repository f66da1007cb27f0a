package prototype

import (
	"fmt"
	"slices"

	"lusory.example/internal/cards"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
)

// A Printout is what a prototype needs on paper.
type Printout struct {
	Cards  []cards.Card
	Boards []cards.Board
	Notes  []string // about what is left out
}

// PrintoutOf sorts some rows of a set by what the text of game.yaml makes of them. Any space or
// route stands for its whole board. Tokens, pawns and dice are left out, unless their sheet has a
// look or nothing else is chosen. The script is not read, so broken rules do not stop a print.
func PrintoutOf(set *cards.Set, chosen []cards.Card, declarations string) Printout {
	return sortRows(set.Book(), chosen, declarations, (*Printout).addBoard)
}

// CardsOf is [PrintoutOf] for an export, which has a note in place of each board.
func CardsOf(set *cards.Set, chosen []cards.Card, declarations string) Printout {
	return sortRows(set.Book(), chosen, declarations, func(p *Printout, z *design.Zone, _, _ *sheet.Sheet) {
		p.Notes = append(p.Notes, fmt.Sprintf(`Left out the board %s, which "lusory cards print" prints.`, z.Name))
	})
}

func sortRows(book *sheet.Book, chosen []cards.Card, declarations string, onBoard func(p *Printout, z *design.Zone, spaces, routes *sheet.Sheet)) (p Printout) {
	d, _ := design.Parse(declarations)
	if found, ok := design.FindMap(book.Sheets); ok && len(d.Zones) == 0 {
		d.Zones = []design.Zone{found}
	}
	for _, z := range d.Zones {
		isPart := func(c cards.Card) bool { return c.Sheet.Key == z.Spaces || c.Sheet.Key == z.Routes }
		if spaces := book.Sheet(z.Spaces); spaces != nil && len(spaces.Rows) > 0 && slices.ContainsFunc(chosen, isPart) {
			onBoard(&p, &z, spaces, book.Sheet(z.Routes))
		}
	}
	hasLook := map[string]bool{}
	for name := range d.Looks {
		hasLook[sheet.FieldName(name)] = true
	}
	var small []cards.Card
	var leftOut []string
	for _, card := range chosen {
		switch key := card.Sheet.Key; {
		case d.IsBoardSheet(key):
		case hasLook[key] || d.KindOf(key) == design.Card || d.KindOf(key) == design.Tile:
			p.Cards = append(p.Cards, card)
		default:
			small, leftOut = append(small, card), append(leftOut, key)
		}
	}
	if len(small) == len(chosen) {
		p.Cards = small
	} else if len(small) > 0 {
		p.Notes = append(p.Notes, fmt.Sprintf("Left out %s: tokens, pawns and dice are drawn only if their sheet has a look, such as size: round.",
			english.List(slices.Compact(leftOut))))
	}
	return p
}

func (p *Printout) addBoard(z *design.Zone, spaces, routes *sheet.Sheet) {
	var problems design.Problems
	var network design.Network
	if len(spaces.Rows) > design.MaxSpaces {
		problems.Errorf(spaces.File, 0, "it has %d spaces, over the limit of %d", len(spaces.Rows), design.MaxSpaces)
	} else if z.Kind == design.Map {
		network = design.ReadNetwork(spaces, routes, &problems)
	}
	if err := problems.Err(); err != nil {
		p.Notes = append(p.Notes, fmt.Sprintf("The board %s is not printed: %v", z.Name, err))
		return
	}
	board := cards.Board{
		Title: english.Capital(z.Label), Picture: z.Look.Picture, Spaces: spaces, Unprinted: design.ShapeColumns(spaces),
		At: z.Positions(design.SpaceNames(spaces), spaces, &problems), Winds: z.Kind == design.Track,
	}
	for i, links := range network.Links {
		for _, j := range links {
			if i < j {
				board.Links = append(board.Links, [2]int{i, j})
			}
		}
	}
	for _, route := range network.Routes {
		board.Routes = append(board.Routes, cards.Route{Card: cards.Card{Sheet: routes, Row: routes.Rows[route.Row]}, Ends: route.Ends, Length: route.Length})
	}
	if board.At == nil && len(board.Links)+len(board.Routes) > 0 {
		p.Notes = append(p.Notes, fmt.Sprintf("The spaces of %s are printed in a ring: to place them, give %s the columns X and Y.", z.Name, spaces.Key))
	}
	p.Boards = append(p.Boards, board)
}
