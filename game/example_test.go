package game_test

import (
	"fmt"

	"lusory.example/game"
)

// In Nim the players take one or two matches in turn, and whoever takes the last wins.
var nimGame = &game.Game{
	Name: "nim", Title: "Nim", MinPlayers: 2, MaxPlayers: 2,
	Options: []game.Option{{Name: "matches", Help: "Matches at the start.", Kind: game.Number, Default: 21, Min: 1, Max: 99}},
	Rules:   func(c game.Config) (game.Rules, error) { return &nimRules{c.Int("matches")}, nil },
}

type nimRules struct{ matches int }

func (r *nimRules) NewState() game.State { return &nim{rules: r} }

type nim struct {
	rules  *nimRules
	left   int
	turn   game.Seat
	scores [2]int
}

func (s *nim) Setup(*game.Luck, *game.Log) { *s = nim{rules: s.rules, left: s.rules.matches} }
func (s *nim) Decider() game.Seat          { return s.turn }
func (s *nim) CopyFrom(other game.State)   { *s = *other.(*nim) }
func (s *nim) Guess(game.Seat, *game.Luck) {}
func (s *nim) View(game.Seat) any          { return map[string]int{"matches": s.left} }
func (s *nim) Winners() game.Seats         { return game.Leaders(s.scores[:]) }
func (s *nim) Result() game.Result         { return game.Result{Scores: []int{s.scores[0], s.scores[1]}} }

func (s *nim) Moves(buf []game.Move) []game.Move {
	for n := range min(2, s.left) {
		buf = append(buf, game.Move(n+1))
	}
	return buf
}

func (s *nim) Play(m game.Move, _ *game.Luck, _ *game.Log) {
	if s.left -= int(m); s.left == 0 {
		s.scores[s.turn], s.turn = 1, game.None
	} else {
		s.turn = s.turn.Next(2)
	}
}

func (s *nim) Describe(m game.Move) game.MoveInfo {
	return game.MoveInfo{Text: fmt.Sprint("take ", m), Label: fmt.Sprint("Take ", m)}
}

// A whole game, and a program that plays it by always taking as much as it can.
func Example() {
	rules, err := nimGame.Ruleset(game.Settings{Options: map[string]any{"matches": 5}})
	if err != nil {
		fmt.Println(err)
		return
	}
	luck := game.NewLuck(1)
	state := rules.Start(luck, nil)
	for state.Decider() != game.None {
		moves := state.Moves(nil)
		move := moves[len(moves)-1]
		fmt.Println(state.Decider(), state.Describe(move).Text)
		state.Play(move, luck, nil)
	}
	fmt.Println("winners:", state.Winners().List())
	// Output:
	// 0 take 2
	// 1 take 2
	// 0 take 1
	// winners: [0]
}
