// Package sim plays games between bots. A game depends only on its rules, its
// lineup, a seed and its number, so any machine can play any game of a run.
package sim

import (
	"context"
	"fmt"
	"sync/atomic"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/record"
)

// UsualMaxMoves is where a game is stopped, unless its lineup says otherwise.
const UsualMaxMoves = 20_000

// A Lineup is who plays, and for how long at most.
type Lineup struct {
	// Bots has one level for all seats, or one for each. They move round by a seat
	// from game to game, unless Fixed is set.
	Bots  []string
	Fixed bool
	// MaxMoves stops a game as unfinished; 0 is UsualMaxMoves.
	MaxMoves int
}

// A Watcher looks at a game while it is played.
type Watcher interface {
	// Watch sees each move before it is made, and whether it begins a decision.
	Watch(state game.State, move game.Move, begins bool)
}

// A Table plays one game after another without allocating. It is for one goroutine.
type Table struct {
	Rules *game.Ruleset
	// Bots are in the lineup's order, one for each player.
	Bots []*bot.Bot
	// State is the game under way, and after Play its end.
	State game.State
	// Log, if set, holds the events of the last game played. Watcher may be nil.
	Log     *game.Log
	Watcher Watcher

	levels   []string
	fixed    bool
	maxMoves int
	luck     game.Luck
	last     game.Seat // that made the last step
	seated   [game.MaxSeats]*bot.Bot
	ctx      context.Context
	stopped  *atomic.Bool // mirrors ctx, which is too slow to ask at every move
	release  func() bool
}

// An Outcome is how one game came out.
type Outcome struct {
	Winners    game.Seats
	Moves      int  // whole decisions
	Steps      int  // their parts
	Repeats    int  // steps by the seat that made the step before
	Unfinished bool // stopped by a limit or a fault, and not by the rules
	Abandoned  bool // the context ended, so this game counts for nothing
	Together   bool // nobody had an opponent, so the game was won or lost and never drawn
	Fault      string
}

// Draw reports whether the rules ended the game without a sole winner.
func (o Outcome) Draw() bool { return !o.Unfinished && !o.Together && o.Winners.Len() != 1 }

// NewTable seats a lineup. Games are abandoned once ctx ends. The caller closes it.
func NewTable(ctx context.Context, rules *game.Ruleset, lineup Lineup) (*Table, error) {
	if n := len(lineup.Bots); n != 1 && n != rules.Players {
		return nil, fmt.Errorf("%d bots for %d players: name one for all seats, or one for each", n, rules.Players)
	}
	if lineup.MaxMoves < 0 || lineup.MaxMoves > record.MaxMoves {
		return nil, fmt.Errorf("max_moves=%d: must be 1 to %d", lineup.MaxMoves, record.MaxMoves)
	}
	t := &Table{Rules: rules, State: rules.Rules.NewState(), fixed: lineup.Fixed, maxMoves: lineup.MaxMoves, ctx: ctx}
	if t.maxMoves == 0 {
		t.maxMoves = UsualMaxMoves
	}
	for slot := range rules.Players {
		level := lineup.Bots[slot%len(lineup.Bots)]
		player, err := bot.New(level, rules, 0)
		if err != nil {
			return nil, err
		}
		t.Bots, t.levels = append(t.Bots, player), append(t.levels, level)
	}
	stopped := new(atomic.Bool)
	t.stopped, t.release = stopped, context.AfterFunc(ctx, func() { stopped.Store(true) })
	return t, nil
}

// Close lets go of the table's context.
func (t *Table) Close() { t.release() }

// SeatOf returns where one of the lineup's bots sits in a game.
func (t *Table) SeatOf(slot, number int) game.Seat {
	if t.fixed {
		return game.Seat(slot)
	}
	return game.Seat((slot + number) % len(t.Bots))
}

// Levels returns each seat's bot in a game.
func (t *Table) Levels(number int) []string {
	levels := make([]string, len(t.levels))
	for slot, level := range t.levels {
		levels[t.SeatOf(slot, number)] = level
	}
	return levels
}

func (t *Table) seatBots(seed uint64, number int) {
	seed = game.Seed(seed, uint64(number))
	t.luck.Reseed(seed)
	seat := t.SeatOf(0, number)
	for _, player := range t.Bots {
		t.seated[seat] = player
		player.Reseed(seed + 1 + uint64(seat))
		seat = seat.Next(len(t.Bots))
	}
}

// Play plays one game of a run, counted from 0. A panic of the rules or of a bot, or a
// fault in a script, leaves that game unfinished, with the fault in its outcome.
func (t *Table) Play(seed uint64, number int) (o Outcome) {
	defer t.recoverFault(&o)
	t.seatBots(seed, number)
	if t.Log != nil {
		t.Log.Events = t.Log.Events[:0]
	}
	state := t.State
	state.Setup(&t.luck, t.Log)
	stepper, _ := state.(game.Stepper)
	for seat := state.Decider(); seat != game.None; seat = state.Decider() {
		begins := stepper == nil || !stepper.Decision().Midway
		if !t.countStep(&o, seat, begins) {
			break
		}
		move := t.seated[seat].Choose(t.ctx, state)
		if t.Watcher != nil {
			t.Watcher.Watch(state, move, begins)
		}
		state.Play(move, &t.luck, t.Log)
	}
	t.finish(&o, state)
	return o
}

// countStep counts one more step, unless the game must stop before it.
func (t *Table) countStep(o *Outcome, seat game.Seat, begins bool) bool {
	if begins && o.Moves == t.maxMoves || o.Steps == record.MaxMoves || t.stopped.Load() {
		o.Unfinished = true
		return false
	}
	if begins {
		o.Moves++
	}
	if o.Steps > 0 && seat == t.last {
		o.Repeats++
	}
	o.Steps, t.last = o.Steps+1, seat
	return true
}

func (t *Table) finish(o *Outcome, state game.State) {
	// A search that was cut short may have changed the game, even at its last move.
	o.Abandoned, o.Together = t.ctx.Err() != nil, t.Rules.Together()
	if o.Unfinished {
		return
	}
	if o.Winners = state.Winners(); o.Winners == 0 {
		result := state.Result()
		o.Unfinished, o.Fault = result.Unfinished, result.Fault
	}
}

func (t *Table) recoverFault(o *Outcome) {
	if cause := recover(); cause != nil {
		o.Winners, o.Unfinished, o.Fault = 0, true, fmt.Sprintf("panic: %v", cause)
	}
}
