package sim

import (
	"cmp"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/lab/stats"
)

// A Summary is the result of a run.
type Summary struct {
	Game        string  `json:"game"`
	Players     int     `json:"players"`
	Version     string  `json:"version,omitempty"`  // of a prototype
	Together    bool    `json:"together,omitempty"` // so every seat has the same wins
	Model       string  `json:"model,omitempty"`    // the id of the one that the bots had
	Seed        uint64  `json:"seed"`
	Games       int     `json:"games"`
	Unfinished  int     `json:"unfinished"` // stopped by a limit or a fault
	Draws       int     `json:"draws"`      // finished without a sole winner
	Moves       int64   `json:"moves"`      // whole decisions, in all games together
	Steps       int64   `json:"steps"`      // the parts of those decisions
	Seconds     float64 `json:"seconds"`
	Seats       []Seat  `json:"seats"`
	Bots        []Bot   `json:"bots"` // in the lineup's order
	Failed      int     `json:"failed"`
	Faults      []Fault `json:"faults,omitempty"` // the first few of the failed games
	Interrupted bool    `json:"interrupted,omitempty"`
}

// A Share is a share of the wins, with its 95% interval. A shared win is split
// between its winners, and any other game without a winner between all. Where the
// players win together, a win is whole for each, and any other game is nothing.
type Share struct {
	WinShare float64 `json:"win_share"`
	Low      float64 `json:"low"`
	High     float64 `json:"high"`
}

// A Seat is one seat's wins.
type Seat struct {
	Seat game.Seat `json:"seat"`
	Share
}

// A Bot is one bot's wins, in whichever seat.
type Bot struct {
	Bot string `json:"bot"`
	Share
}

// A Fault is a game in which the rules or a bot failed.
type Fault struct {
	Game   int    `json:"game"` // counted from 1
	Error  string `json:"error"`
	Record string `json:"record,omitempty"` // a file
}

const (
	maxFaults = 5
	// wholeWin can be split evenly between any number of seats.
	wholeWin = 840
)

type wins struct{ sum, squares int64 }

func (w *wins) add(other wins) { w.sum, w.squares = w.sum+other.sum, w.squares+other.squares }

func (w wins) share(games int) Share {
	e := stats.Once(games, float64(w.sum)/wholeWin, float64(w.squares)/(wholeWin*wholeWin)).Estimate(true)
	return Share{e.Mean, e.Low, e.High}
}

type totals struct {
	games, unfinished, draws, failed int
	moves, steps                     int64
	seats, bots                      [game.MaxSeats]wins
	faults                           []Fault
}

func (t *totals) add(table *Table, number int, o Outcome) {
	t.games++
	t.moves += int64(o.Moves)
	t.steps += int64(o.Steps)
	if o.Unfinished {
		t.unfinished++
	} else if o.Draw() {
		t.draws++
	}
	if o.Fault != "" {
		t.failed++
		t.keep(Fault{Game: number + 1, Error: o.Fault})
	}
	players := len(table.Bots)
	winners := cmp.Or(o.Winners, game.Seats(1<<players-1))
	part := int64(wholeWin / uint32(winners.Len()))
	if table.Rules.Together() {
		winners, part = o.Winners, wholeWin
	}
	seat := table.SeatOf(0, number)
	for slot := range players {
		if winners.Has(seat) {
			t.seats[seat].add(wins{part, part * part})
			t.bots[slot].add(wins{part, part * part})
		}
		seat = seat.Next(players)
	}
}

func (t *totals) keep(faults ...Fault) {
	t.faults = append(t.faults, faults...)
	slices.SortFunc(t.faults, func(a, b Fault) int { return a.Game - b.Game })
	t.faults = t.faults[:min(len(t.faults), maxFaults)]
}

func (t *totals) merge(other *totals) {
	t.games += other.games
	t.unfinished += other.unfinished
	t.draws += other.draws
	t.failed += other.failed
	t.moves += other.moves
	t.steps += other.steps
	for i := range t.seats {
		t.seats[i].add(other.seats[i])
		t.bots[i].add(other.bots[i])
	}
	t.keep(other.faults...)
}

func (r *Run) summarize(t *totals, took time.Duration) *Summary {
	s := &Summary{
		Game: r.Rules.Game.Name, Players: r.Rules.Players, Version: r.Rules.Game.Version, Together: r.Rules.Together(), Seed: r.Seed,
		Games: t.games, Unfinished: t.unfinished, Draws: t.draws, Moves: t.moves, Steps: t.steps,
		Seconds: took.Seconds(), Failed: t.failed, Faults: t.faults, Interrupted: t.games < r.Games,
	}
	for i := range r.Rules.Players {
		s.Seats = append(s.Seats, Seat{game.Seat(i), t.seats[i].share(t.games)})
		s.Bots = append(s.Bots, Bot{r.Bots[i%len(r.Bots)], t.bots[i].share(t.games)})
	}
	return s
}
