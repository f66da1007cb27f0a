package bot_test

import (
	"slices"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/model"
)

// wager is one decision. Seat 0 takes half a point, or bets: it then calls a coin, and wins or
// loses a point. If it may peek, it instead names the secret number that it is shown, for a point.
type wager struct {
	loans
	peeks, betting bool
	secret         int
}

const (
	take game.Move = iota
	bet
	firstCall
)

var coin = game.Numbered("coin", 0, 1)

func (s wager) NewState() game.State                { return &s }
func (s *wager) CopyFrom(other game.State)          { *s = *other.(*wager) }
func (s *wager) Guess(_ game.Seat, luck *game.Luck) { s.secret = luck.Intn(9) }
func (s *wager) Decision() game.Decision            { return game.Decision{Midway: s.betting} }
func (s *wager) CanObserve() bool                   { return !s.betting }
func (s *wager) Observe(in *game.Inputs)            { in.Strength = s.points }

func (s *wager) Moves(buf []game.Move) []game.Move {
	switch {
	case !s.betting:
		return append(buf, take, bet)
	case s.peeks:
		return append(buf, firstCall+game.Move(s.secret))
	}
	return append(buf, firstCall, firstCall+1)
}

func (s *wager) Play(m game.Move, luck *game.Luck, _ *game.Log) {
	switch {
	case !slices.Contains(s.Moves(nil), m):
		panic("an illegal move")
	case m == bet:
		s.betting = true
		return
	case m == take:
		s.points[0] += 0.5
	case s.peeks || game.Move(luck.Roll(coin)) == m-firstCall:
		s.points[0]++
	default:
		s.points[0]--
	}
	s.betting, s.turn = false, s.turn+1
}

func trustingModel() string {
	m := &model.Model{Info: model.Info{Players: []int{2}}, Index: new(model.Index), Rows: make([]model.Row, 1), Trust: model.OutputUnit}
	return m.Encode()
}

// scriptedWager is like a prototype: it has no estimate, and any position may be observed.
type scriptedWager struct{ game.State }

func (s scriptedWager) NewState() game.State      { return scriptedWager{s.State.(*wager).NewState()} }
func (s scriptedWager) CopyFrom(other game.State) { s.State.CopyFrom(other.(scriptedWager).State) }
func (s scriptedWager) CanObserve() bool          { return true }
func (s scriptedWager) Observe(in *game.Inputs)   { s.State.(*wager).Observe(in) }

func TestLearnedLooksThroughTheStepsOfAScript(t *testing.T) {
	for peeks, want := range map[bool]game.Move{false: take, true: bet} {
		s := &wager{loans: loans{players: 2}, peeks: peeks}
		rules := s.ruleset()
		rules.Rules, rules.Model = scriptedWager{s}, trustingModel()
		for seed := range uint64(20) {
			if got := newBot(t, "learned", rules, seed).Choose(t.Context(), rules.Start(nil, nil)); got != want {
				t.Fatalf("with peeking %v and seed %d it plays %d, want %d", peeks, seed, got, want)
			}
		}
	}
}

func TestLearnedChoosesALaterStepKnowingWhatItIsShownButNotItsLuck(t *testing.T) {
	for peeks, want := range map[bool]game.Move{false: take, true: bet} {
		s := wager{loans: loans{players: 2}, peeks: peeks}
		rules := s.ruleset()
		rules.Rules, rules.Model, rules.Game.Secrets, rules.Game.Advice.Guesses = s, trustingModel(), true, 12
		for seed := range uint64(20) {
			if got := newBot(t, "learned", rules, seed).Choose(t.Context(), rules.Start(nil, nil)); got != want {
				t.Fatalf("with peeking %v and seed %d it plays %d, want %d", peeks, seed, got, want)
			}
		}
	}
}
