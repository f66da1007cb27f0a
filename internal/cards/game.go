package cards

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
)

// OfGame returns the components of a game in Go, as a ruleset has them.
func OfGame(rules *game.Ruleset) (Source, error) {
	holder, ok := rules.Rules.(gamesheet.Holder)
	if !ok {
		return Source{}, fmt.Errorf("%s has no built-in sheets: name a spreadsheet, a deck or a prototype's folder", rules.Game.Name)
	}
	printed := holder.Printed()
	book, err := gamesheet.Book(printed)
	if err != nil {
		return Source{}, err
	}
	looks := Looks{}
	for _, p := range printed {
		if book.Sheet(p.Name) != nil {
			looks[sheet.FieldName(p.Name)] = Look{Size: p.Size, Layout: p.Layout}
		}
	}
	return Source{Book: book, Title: rules.Game.Title, Looks: looks}, nil
}
