// Package batch plays a numbered part of a study, and totals its measures. A
// batch's result depends on the batch alone, so it can be played on any machine,
// stored, and merged with the others in order.
package batch

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/catalog"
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
	// Source, if set, is another version of the prototype, which this arm plays in its place.
	Source string `json:"prototype,omitempty"`
	// Model is that of the bots, and FirstModel takes its place for the lineup's first.
	Model      Model `json:"model,omitzero"`
	FirstModel Model `json:"first_model,omitzero"`
	// Bar and Favour list the tags that the lineup's first bot avoids and seeks, as [FindTags] takes them.
	Bar    string  `json:"bar,omitempty"`
	Favour string  `json:"favour,omitempty"`
	Duel   *Duel   `json:"duel,omitempty"`
	Screen *Screen `json:"screen,omitempty"`
}

// versions keeps the games that arms' sources have made.
var versions = catalog.New()

// A Duel seats two sides by turns, and swaps them from game to game. The first
// side's wins are the measure [FirstBot].
type Duel struct {
	Option string    `json:"option,omitempty"` // a per-seat option; without one the sides are bots
	Sides  [2]string `json:"sides"`
}

// A Range is some consecutively numbered games of one arm.
type Range struct {
	Arm   Arm    `json:"arm"`
	Seed  uint64 `json:"seed"`
	First int    `json:"first"`
	Count int    `json:"count"`
	// Keep, if set, lists the only measures wanted.
	Keep []string `json:"keep,omitempty"`
	// Spread lists the measures whose whole distribution is wanted.
	Spread []string `json:"spread,omitempty"`
	Rows   bool     `json:"rows,omitempty"`
	// FirstBotOnly takes the uses and offers of tags, and the scores, from the lineup's first bot
	// alone. It looks at the offers of every game.
	FirstBotOnly bool `json:"first_bot_only,omitempty"`
	// Paired says that these games have the seed and the numbers of the last range before
	// them that is not paired, and are to be compared with those.
	Paired bool `json:"paired,omitempty"`
}

// A Batch is a few seconds' work at most.
type Batch struct {
	Number int     `json:"number"` // from 0 in its study
	Game   string  `json:"game"`
	Source string  `json:"prototype,omitempty"` // of a game without Go
	Ranges []Range `json:"lots"`
}

// Ruleset returns an arm's rules.
func (a Arm) Ruleset(g *game.Game) (*game.Ruleset, error) {
	if a.Source != "" {
		var err error
		if g, err = versions.Resolve(g.Name, a.Source); err != nil {
			return nil, err
		}
	}
	options := make(map[string]any, len(a.Options))
	for key, value := range a.Options {
		options[key] = value
	}
	rules, err := g.Ruleset(game.Settings{Players: a.Players, Variant: a.Variant, Options: options})
	if err == nil {
		rules.Model = a.Model.File
	}
	return rules, err
}

// Check reports why an arm cannot be played, or returns the rules of its first game.
func (a Arm) Check(g *game.Game) (*game.Ruleset, error) {
	tables, err := a.beforeTraining().open(context.Background(), g)
	if err != nil {
		return nil, err
	}
	defer tables.close()
	tables[0].Rules.Model = a.Model.File
	return tables[0].Rules, nil
}

// Record plays one game of an arm again, and returns its record.
func (a Arm) Record(ctx context.Context, g *game.Game, seed uint64, number int) (*record.Record, error) {
	tables, err := a.open(ctx, g)
	if err != nil {
		return nil, err
	}
	defer tables.close()
	if a.Screen != nil {
		newScreener(*a.Screen, tables[0].Rules).restrict(tables.table(number), seed, number)
	}
	_, written := tables.table(number).Record(seed, number)
	return written, ctx.Err()
}

// A tables is the tables that an arm's games alternate between: two for a duel, or
// else one.
type tables []*sim.Table

func (r tables) table(number int) *sim.Table { return r[number%len(r)] }

func (r tables) close() {
	for _, table := range r {
		table.Close()
	}
}

func (a Arm) open(ctx context.Context, g *game.Game) (tables, error) {
	seatings := []Arm{a}
	if a.Duel != nil {
		seatings = []Arm{a.Seating(0), a.Seating(1)}
	}
	var tables tables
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
	barred, err := FindTags(rules, a.Bar)
	if err != nil {
		return nil, err
	}
	favoured, err := FindTags(rules, a.Favour)
	if err != nil {
		return nil, err
	}
	if len(favoured) > 0 && !slices.ContainsFunc(favoured, func(tag int) bool { return !slices.Contains(barred, tag) }) {
		return nil, fmt.Errorf("bar=%.60s and favour=%.60s: a bot cannot favour only what it is barred from", a.Bar, a.Favour)
	}
	table, err := a.newTable(ctx, rules)
	if err == nil {
		table.Bots[0].Restrict(barred, favoured)
	}
	return table, err
}

// Play returns the totals of each of a batch's ranges. pause, if set, is called before
// each game, and may wait for more urgent work.
func (b Batch) Play(ctx context.Context, g *game.Game, pause func()) ([]Totals, error) {
	var totals []Totals
	for rest := b.Ranges; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Paired {
			n++
		}
		some, err := playInStep(ctx, g, rest[:n], pause)
		if err != nil {
			return nil, err
		}
		totals, rest = append(totals, some...), rest[n:]
	}
	return totals, nil
}

// playInStep plays a range and those that are paired with it, one game of each at a time.
func playInStep(ctx context.Context, g *game.Game, ranges []Range, pause func()) ([]Totals, error) {
	all, collectors := make([]tables, len(ranges)), make([]*collector, len(ranges))
	for i, r := range ranges {
		var err error
		if all[i], err = r.Arm.open(ctx, g); err != nil {
			return nil, err
		}
		defer all[i].close()
		collectors[i] = newCollector(r, all[i][0].Rules)
	}
	for number := ranges[0].First; number < ranges[0].First+ranges[0].Count; number++ {
		for i, c := range collectors {
			if pause != nil {
				pause()
			}
			if c.play(all[i].table(number), number); ctx.Err() != nil {
				return nil, ctx.Err()
			}
			if i > 0 {
				c.pairWith(collectors[0])
			}
		}
	}
	totals := make([]Totals, len(ranges))
	for i, c := range collectors {
		totals[i] = c.finish()
	}
	return totals, nil
}
