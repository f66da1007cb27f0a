package record

import "lusory.example/game"

// A Catalog is the games that a program offers, among which a record, a study or a
// table finds its own.
type Catalog []*game.Game

// Find returns the game of that name, or an error with the nearest names.
func (c Catalog) Find(name string) (*game.Game, error) {
	names := make([]string, len(c))
	for i, g := range c {
		if g.Name == name {
			return g, nil
		}
		names[i] = g.Name
	}
	return nil, game.Unknown("game", name, names)
}
