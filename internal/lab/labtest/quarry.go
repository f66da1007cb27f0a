// Package labtest has a small game in which a test can plant a flaw of a known size.
package labtest

import (
	"strconv"

	"lusory.example/game"
)

// Quarry is fair, and no choice in it matters, until an option says otherwise. A turn
// is one decision in two steps: a place to go, and then a colour.
// The player scores a roll of the die, and what those give.
var Quarry = &game.Game{
	Name: "quarry", Title: "Quarry", MinPlayers: 2, MaxPlayers: 4,
	Options: []game.Option{
		number("rounds", 3, 1, 100),
		number("head_start", 0, 0, 100), // for the first seat
		number("mine", 0, -100, 100),    // what going there gives
		number("swamp", 0, -100, 100),
		number("red", 0, 0, 100),      // what that colour gives
		number("stall", 0, 0, 6),      // the game never ends if its first roll is at most this
		number("crash", 0, 0, 6),      // the rules panic in the last round if it is
		number("masons", -1, -1, 100), // from 0, a lot makes seats Masons or Carters, and Masons start with this
		{Name: "tool", Kind: game.Number, Default: 0, Max: Tools - 1, PerSeat: true, Entrants: func(game.Config) []string {
			var tools []string
			for tool := range Tools {
				tools = append(tools, strconv.Itoa(tool))
			}
			return tools
		}},
		{Name: "notes", Kind: game.Document, Default: "none", Max: 1000, Format: "text", Library: map[string]string{"none": "\n"}},
	},
	Variants: []game.Variant{{Name: "long", Options: func(int) map[string]any { return map[string]any{"rounds": 6} }}},
	Advice:   game.Advice{Normal: 20},
	Study:    "format: 1\nbots: random\ngames: 200\nsteps:\n  - {question: Is it fair?, do: report}\n  - {do: compare, against: {variant: long}}\n",
	Rules: func(c game.Config) (game.Rules, error) {
		r := &rules{
			players: c.Players, rounds: c.Int("rounds") + len(c.Text("notes"))/10, headStart: c.Int("head_start"),
			gives: [5]int{0, c.Int("mine"), c.Int("swamp"), c.Int("red")}, stall: c.Int("stall"), crash: c.Int("crash"), masons: c.Int("masons"),
		}
		for seat := range game.Seat(c.Players) {
			r.tools[seat] = c.Int(game.SeatKey("tool", seat))
		}
		return r, nil
	},
}

// Most tools do nothing. The best gives 8 points, but its counter gives 20 against it
// and costs 8 against any other. Tools 1, 2 and 3 beat each other in a ring.
const (
	Tools       = 150
	BestTool    = 77
	CounterTool = 111
)

func number(name string, usual, least, most int) game.Option {
	return game.Option{Name: name, Kind: game.Number, Default: usual, Min: least, Max: most}
}

type rules struct {
	players, rounds, headStart, stall, crash, masons int
	gives                                            [5]int
	tools                                            [4]int
}

func (r *rules) NewState() game.State { return &state{rules: r} }

var moveNames = []string{"field", "mine", "swamp", "red", "blue"}

func (*rules) Tags() []game.Tag {
	return []game.Tag{
		{Name: "mine", Label: "the mine", Group: "place"}, {Name: "swamp", Label: "the swamp", Group: "place"},
		{Name: "red", Label: "red", Group: "colour"}, {Name: "gold", Label: "gold", Group: "colour"},
	}
}

// The first roll of a game is observed once for each round, so those observations are
// as far from independent as can be. Its average is 3.5.
func (*rules) Measures() []game.Measure {
	return []game.Measure{{Name: "omen", Label: "the first roll"}, {Name: "sixes", Label: "rolls that are a 6", Share: true}}
}

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	for range r.rounds {
		tally.Add(0, float64(end.(*state).omen))
	}
	for _, e := range events {
		tally.AddIf(1, e.Arg(0) == 6)
	}
}

func (r *rules) bonus(seat int) int {
	mine, theirs := r.tools[seat], r.tools[(seat+1)%r.players]
	switch {
	case mine == CounterTool && theirs == BestTool:
		return 20
	case mine == CounterTool:
		return -8
	case mine == BestTool, 1 <= mine && mine <= 3 && theirs == mine%3+1:
		return 8
	}
	return 0
}

var die = game.Numbered("roll", 1, 6)

type state struct {
	*rules
	scores      [4]int
	turns, omen int
	midway      bool
}

func (s *state) Setup(luck *game.Luck, _ *game.Log) {
	*s = state{rules: s.rules, omen: luck.Roll(die) + 1}
	for seat := range s.players {
		if s.scores[seat] = s.bonus(seat); s.mason(seat) {
			s.scores[seat] += s.masons
		}
	}
	s.scores[0] += s.headStart
}

// mason reports whether a seat is of the Masons, in a game with factions.
func (s *state) mason(seat int) bool { return s.masons >= 0 && (s.omen+seat)%2 == 0 }

func (s *state) Decider() game.Seat {
	if s.turns == s.rounds*s.players && s.omen > s.stall {
		return game.None
	}
	return game.Seat(s.turns % s.players)
}

func (s *state) Moves(buf []game.Move) []game.Move {
	if s.midway {
		return append(buf, 3, 4)
	}
	return append(buf, 0, 1, 2)
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	seat := s.Decider()
	if s.midway = !s.midway; !s.midway {
		s.scores[seat] += s.gives[m]
		s.turns++
		return
	}
	roll := luck.Roll(die) + 1
	if s.omen <= s.crash && s.turns == s.rounds*s.players-1 {
		panic("the quarry caves in")
	}
	log.Tell("roll", seat, roll)
	s.scores[seat] += roll + s.gives[m]
}

func (s *state) MoveTags(m game.Move, buf []int) []int {
	if m >= 1 && m <= 3 {
		return append(buf, int(m)-1)
	}
	return buf
}

func (s *state) Decision() game.Decision     { return game.Decision{Midway: s.midway} }
func (s *state) CopyFrom(other game.State)   { *s = *other.(*state) }
func (s *state) Guess(game.Seat, *game.Luck) {}
func (s *state) View(game.Seat) any          { return s.Result() }

func (s *state) Describe(m game.Move) game.MoveInfo {
	return game.MoveInfo{Text: moveNames[m], Label: moveNames[m]}
}

func (s *state) Winners() (winners game.Seats) {
	best := s.scores[0]
	for seat, score := range s.scores[:s.players] {
		if score > best {
			best, winners = score, 0
		}
		if score == best {
			winners = winners.With(game.Seat(seat))
		}
	}
	return winners
}

func (s *state) Estimate(strength []float64) {
	for seat := range strength {
		strength[seat] = float64(s.scores[seat]) / 4
	}
}

func (s *state) Result() game.Result {
	scores := append([]int{}, s.scores[:s.players]...)
	result := game.Result{Scores: scores, Parts: []game.Part{{Name: "stone", Points: scores}}, Ending: "=the last round"}
	for seat := 0; seat < s.players && s.masons >= 0; seat++ {
		faction := "Carters"
		if s.mason(seat) {
			faction = "Masons"
		}
		result.Factions = append(result.Factions, faction)
	}
	return result
}
