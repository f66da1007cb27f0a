// Package batch plays a numbered part of a study, and sums up what it saw. A
// batch's result depends on the batch alone, so it can be played on any machine,
// stored, and merged with the others in order.
package batch

import (
	"context"
	"fmt"
	"maps"

	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/record"
)

// An Arm is one way to play a game: its rules and its bots.
type Arm struct {
	Players  int               `json:"players"`
	Variant  string            `json:"variant,omitempty"`
	Options  map[string]string `json:"options,omitempty"`
	Bots     []string          `json:"bots"`
	Fixed    bool              `json:"fixed,omitempty"`
	MaxMoves int               `json:"max_moves,omitempty"`
	// Bar and Favour name a tag that the lineup's first bot avoids or seeks.
	Bar    string `json:"bar,omitempty"`
	Favour string `json:"favour,omitempty"`
	Duel   *Duel  `json:"duel,omitempty"`
}

// A Duel seats two sides by turns, and swaps them from game to game. The first
// side's wins are the measure [FirstBot].
type Duel struct {
	Option string    `json:"option,omitempty"` // a per-seat option; without one the sides are bots
	Sides  [2]string `json:"sides"`
}

// A Lot is a run of games by one arm.
type Lot struct {
	Arm   Arm    `json:"arm"`
	Seed  uint64 `json:"seed"`
	First int    `json:"first"`
	Count int    `json:"count"`
	// Keep, if set, lists the only measures wanted.
	Keep []string `json:"keep,omitempty"`
	// Spread lists the measures whose whole distribution is wanted.
	Spread []string `json:"spread,omitempty"`
	Rows   bool     `json:"rows,omitempty"`
}

// A Batch is a few seconds' work at most.
type Batch struct {
	Number int    `json:"number"` // from 0 in its study
	Game   string `json:"game"`
	Lots   []Lot  `json:"lots"`
}

// Ruleset fixes an arm's rules.
func (a Arm) Ruleset(g *game.Game) (*game.Ruleset, error) {
	options := make(map[string]any, len(a.Options))
	for key, value := range a.Options {
		options[key] = value
	}
	return g.Ruleset(game.Settings{Players: a.Players, Variant: a.Variant, Options: options})
}

// Check reports why an arm cannot be played, or returns the rules of its first game.
func (a Arm) Check(g *game.Game) (*game.Ruleset, error) {
	room, err := a.open(context.Background(), g)
	if err != nil {
		return nil, err
	}
	defer room.close()
	return room[0].Rules, nil
}

// Record plays one game of an arm again, and writes it down.
func (a Arm) Record(ctx context.Context, g *game.Game, seed uint64, number int) (*record.Record, error) {
	room, err := a.open(ctx, g)
	if err != nil {
		return nil, err
	}
	defer room.close()
	_, written := room.table(number).Record(seed, number)
	return written, ctx.Err()
}

// A room is the tables that an arm's games take turns at: two for a duel.
type room []*sim.Table

func (r room) table(number int) *sim.Table { return r[number%len(r)] }

func (r room) close() {
	for _, table := range r {
		table.Close()
	}
}

func (a Arm) open(ctx context.Context, g *game.Game) (room, error) {
	seatings := []Arm{a}
	if a.Duel != nil {
		seatings = []Arm{a.Seating(0), a.Seating(1)}
	}
	var tables room
	for _, arm := range seatings {
		table, err := arm.table(ctx, g)
		if err != nil {
			tables.close()
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

// Seating returns a duel's arm with one of its sides in the first seat.
func (a Arm) Seating(first int) Arm {
	options, bots := map[string]string{}, make([]string, a.Players)
	maps.Copy(options, a.Options)
	for seat := range a.Players {
		side := a.Duel.Sides[(seat+first)%2]
		if bots[seat] = side; a.Duel.Option != "" {
			options[game.SeatKey(a.Duel.Option, game.Seat(seat))], bots[seat] = side, a.Bots[0]
		}
	}
	a.Options, a.Bots, a.Fixed = options, bots, true
	return a
}

func (a Arm) table(ctx context.Context, g *game.Game) (*sim.Table, error) {
	rules, err := a.Ruleset(g)
	if err != nil {
		return nil, err
	}
	if a.Bar != "" && a.Favour != "" {
		return nil, fmt.Errorf("bar=%s and favour=%s: a bot can do only one of them", a.Bar, a.Favour)
	}
	tag := 0
	if name := a.Bar + a.Favour; name != "" {
		if tag, err = findTag(rules, name); err != nil {
			return nil, err
		}
	}
	table, err := sim.NewTable(ctx, rules, sim.Lineup{Bots: a.Bots, Fixed: a.Fixed, MaxMoves: a.MaxMoves})
	switch {
	case err != nil:
		return nil, err
	case a.Bar != "":
		table.Bots[0].Bar(tag)
	case a.Favour != "":
		table.Bots[0].Favour(tag)
	}
	return table, nil
}

func findTag(rules *game.Ruleset, name string) (int, error) {
	var names []string
	for i, tag := range rules.Tags() {
		if tag.Name == name {
			return i, nil
		}
		names = append(names, tag.Name)
	}
	return 0, game.Unknown(rules.Game.Name+" tag", name, names)
}

// Play returns a sheet for each of a batch's lots. Pause, if set, is called before
// each game, and may wait for more urgent work.
func (b Batch) Play(ctx context.Context, games record.Catalog, pause func()) ([]Sheet, error) {
	g, err := games.Find(b.Game)
	if err != nil {
		return nil, err
	}
	sheets := make([]Sheet, len(b.Lots))
	for i, lot := range b.Lots {
		if sheets[i], err = lot.play(ctx, g, pause); err != nil {
			return nil, err
		}
	}
	return sheets, nil
}

func (l Lot) play(ctx context.Context, g *game.Game, pause func()) (Sheet, error) {
	room, err := l.Arm.open(ctx, g)
	if err != nil {
		return Sheet{}, err
	}
	defer room.close()
	c := newClerk(l, room[0].Rules)
	for number := l.First; number < l.First+l.Count; number++ {
		if pause != nil {
			pause()
		}
		if c.play(room.table(number), number); ctx.Err() != nil {
			return Sheet{}, ctx.Err()
		}
	}
	return c.finish(), nil
}
