package servertest

import (
	"time"

	"lusory.example/game"
)

// Flood tests the limits on a game's work. It never ends, and its options set how many
// events, rolls and seconds each move takes.
var Flood = &game.Game{
	Name: "flood", Title: "Flood", MinPlayers: 2, MaxPlayers: 2, Secrets: true,
	Options: []game.Option{
		{Name: "events", Help: "Events that everyone sees in a move.", Kind: game.Number, Default: 0, Max: 1 << 30},
		{Name: "secrets", Help: "Events that only the first seat sees in a move.", Kind: game.Number, Default: 0, Max: 1 << 30},
		{Name: "rolls", Help: "Dice rolled in a move.", Kind: game.Number, Default: 0, Max: 1 << 30},
		{Name: "seconds", Help: "How long a move takes at a table.", Kind: game.Number, Default: 0, Max: 60},
		{Name: "setup", Help: "Whether the setup costs as much as a move.", Kind: game.Switch, Default: false},
	},
	Rules: func(c game.Config) (game.Rules, error) { return &floodRules{c}, nil },
}

type floodRules struct{ game.Config }

func (r *floodRules) NewState() game.State                  { return &flood{rules: r} }
func (*floodRules) Narrate(e game.Event, _ []string) string { return e.Kind }

type flood struct {
	rules *floodRules
	moves int
}

func (s *flood) Setup(luck *game.Luck, log *game.Log) {
	if s.rules.Bool("setup") {
		s.Play(0, luck, log)
	}
	s.moves = 0
}

func (s *flood) Play(_ game.Move, luck *game.Luck, log *game.Log) {
	s.moves++
	if log == nil {
		return // a bot's search has no log, and stays cheap
	}
	for range s.rules.Int("rolls") {
		luck.Roll(die)
	}
	for range s.rules.Int("events") {
		log.Tell("splash", game.None, s.moves)
	}
	for range s.rules.Int("secrets") {
		log.TellTo(game.Only(0), "whisper", game.None, s.moves)
	}
	time.Sleep(time.Duration(s.rules.Int("seconds")) * time.Second)
}

// Moves offers two that play alike, since a table plays a person's only legal move by itself.
func (*flood) Moves(buf []game.Move) []game.Move { return append(buf, step, roll) }

func (*flood) Describe(m game.Move) game.MoveInfo {
	return game.MoveInfo{Text: moveTexts[m], Label: moveTexts[m]}
}

func (s *flood) Decider() game.Seat        { return game.Seat(s.moves % 2) }
func (s *flood) CopyFrom(other game.State) { *s = *other.(*flood) }
func (*flood) Guess(game.Seat, *game.Luck) {}
func (s *flood) View(game.Seat) any        { return s.moves }
func (*flood) Winners() game.Seats         { return 0 }
func (*flood) Result() game.Result         { return game.Result{Scores: []int{0, 0}} }
