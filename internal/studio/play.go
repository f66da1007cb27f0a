package studio

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/prototype/engine"
)

// A Play is a save that loads, ready for a table or a study.
type Play struct {
	Item     Item
	Number   int
	Game     *game.Game
	Scripted bool

	documents map[string]string
}

// Play returns a save by its number, or for 0 the latest that loads.
func (s Studio) Play(ctx context.Context, name string, number int) (Play, error) {
	item, err := s.item(ctx, name)
	if err != nil {
		return Play{}, err
	}
	snap, err := s.at(ctx, name, cmp.Or(number, item.Good))
	if err != nil {
		return Play{}, err
	}
	return s.play(ctx, snap)
}

func (s Studio) play(ctx context.Context, snap snapshot) (p Play, err error) {
	p = Play{Item: itemOf(snap.item), Number: snap.save.Number}
	if p.Item.Kind == KindPrototype && snap.save.Version != "" {
		p.Game, err = s.load(ctx, p.Item.Name, snap.save.Version)
		p.Scripted = snap.files.has(engine.ScriptFile)
		return p, err
	}
	l := s.loadFiles(snap.item, snap.files.withoutArt())
	p.Game, p.Scripted, p.documents = l.game, l.scripted, l.documents
	return p, l.mustLoad(fmt.Sprint("version ", p.Number))
}

// Playable returns how the owner's other requests name the save.
func (p Play) Playable() Playable {
	playable := Playable{p.Game.Name, loaded{documents: p.documents}.options()}
	if p.Game.Version != "" {
		playable.Game += "@" + p.Game.Version
	}
	return playable
}

// Table fills in a request for a table. Without seats, its maker plays the first against
// bots, or all of them if no bot can play.
func (p Play) Table(r TestRequest) api.NewTable {
	options := p.Playable().Options
	for key, value := range r.Options {
		if _, own := options[key]; !own {
			options[key] = value
		}
	}
	if len(r.Seats) == 0 {
		r.Seats = append([]string{api.SeatMe}, slices.Repeat([]string{p.usualRival()}, cmp.Or(p.Game.UsualPlayers, p.Game.MinPlayers)-1)...)
	}
	return api.NewTable{Variant: r.Variant, Options: options, Seating: api.Seating{Seats: r.Seats, Names: r.Names, Settings: r.Settings}}
}

// usualRival is the kind of seat that answers quickly. In a prototype an easy bot plays the script
// to its end for each simulation, which a learned one need not.
func (p Play) usualRival() string {
	switch {
	case !p.Scripted:
		return api.SeatMe
	case p.Item.Kind == KindPrototype:
		return api.SeatBot + "learned"
	}
	return api.SeatBot + "easy"
}
