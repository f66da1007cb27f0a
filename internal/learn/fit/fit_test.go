package fit_test

import (
	"reflect"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/games/classic"
	"lusory.example/games/innersea"
	"lusory.example/internal/learn/fit"
)

// In a race each turn is a whole roll of the die, or half a roll and a useless
// ribbon. Its own weights prize the ribbons.
type race struct {
	game.State     // the methods that fitting never calls
	place, ribbons [2]int
	turn           game.Seat
}

var (
	die         = game.Numbered("roll", 1, 6)
	raceWeights = []float64{0.05, 0.2}
)

const finish = 25

type raceRules struct{}

func (raceRules) NewState() game.State { return new(race) }

func (s *race) Setup(*game.Luck, *game.Log)       { *s = race{} }
func (s *race) Decider() game.Seat                { return s.turn }
func (s *race) CopyFrom(other game.State)         { *s = *other.(*race) }
func (s *race) Guess(game.Seat, *game.Luck)       {}
func (s *race) Moves(buf []game.Move) []game.Move { return append(buf, 0, 1) }
func (s *race) Weights() ([]string, []float64)    { return []string{"place", "ribbons"}, raceWeights }

func (s *race) Play(m game.Move, luck *game.Luck, _ *game.Log) {
	s.place[s.turn] += 1 + luck.Roll(die)/int(1+m)
	s.ribbons[s.turn] += int(m)
	if s.turn = 1 - s.turn; max(s.place[0], s.place[1]) >= finish {
		s.turn = game.None
	}
}

func (s *race) Winners() game.Seats {
	if s.place[0] >= finish {
		return game.SeatsOf(0)
	}
	return game.SeatsOf(1)
}

func (s *race) Features(seat game.Seat, features []float64) {
	features[0], features[1] = float64(s.place[seat]), float64(s.ribbons[seat])
}

func (s *race) Estimate(strength []float64) {
	for seat := range strength {
		strength[seat] = game.Dot(raceWeights, []float64{float64(s.place[seat]), float64(s.ribbons[seat])})
	}
}

func run(t *testing.T, g *game.Game, workers int) (fit.Result, error) {
	t.Helper()
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		t.Fatal(err)
	}
	return fit.Run(t.Context(), []*game.Ruleset{rules}, fit.Options{Bot: "easy", Games: 400, Rounds: 2, Workers: workers, Report: func(string) {}})
}

func TestFittingLearnsThatRibbonsWinNoRace(t *testing.T) {
	g := &game.Game{Name: "race", MinPlayers: 2, MaxPlayers: 2, Rules: func(game.Config) (game.Rules, error) { return raceRules{}, nil }}
	result, err := run(t, g, 1)
	if err != nil || result.Strength-result.Margin < 1.4 || result.Weights[1] > result.Weights[0] {
		t.Errorf("got %+v and %v", result, err)
	}
	if again, _ := run(t, g, 4); !reflect.DeepEqual(again, result) {
		t.Errorf("four workers give %+v, and one gave %+v", again, result)
	}
}

func TestAGameWithoutFeaturesIsRefused(t *testing.T) {
	if _, err := run(t, classic.Pig, 1); err == nil || !strings.Contains(err.Error(), "no weights") {
		t.Errorf("got %v", err)
	}
}

func TestGamesThatNeverSettleAreRefused(t *testing.T) {
	battle, err := innersea.Game.Ruleset(game.Settings{Variant: "troy"})
	if err != nil {
		t.Fatal(err)
	}
	_, err = fit.Run(t.Context(), []*game.Ruleset{battle}, fit.Options{Bot: "easy", Games: 20, Workers: 1})
	if err == nil || !strings.Contains(err.Error(), "nothing to fit") {
		t.Errorf("got %v", err)
	}
}

// In a relay the two runners have eight turns to go a common distance.
type relay struct {
	race
	turns int
}

type relayRules struct{}

func (relayRules) NewState() game.State { return new(relay) }

func (s *relay) Setup(*game.Luck, *game.Log) { *s = relay{} }
func (s *relay) CopyFrom(other game.State)   { *s = *other.(*relay) }

func (s *relay) Play(m game.Move, luck *game.Luck, log *game.Log) {
	s.race.Play(m, luck, log)
	if s.turns++; s.turns == 8 {
		s.turn = game.None
	}
}

func (s *relay) Winners() game.Seats {
	if s.place[0]+s.place[1] < 22 {
		return 0
	}
	return game.SeatsOf(0, 1)
}

func TestFittingFindsWhatWinsTogether(t *testing.T) {
	result, err := run(t, &game.Game{
		Name: "relay", MinPlayers: 2, MaxPlayers: 2, Together: true, Rules: func(game.Config) (game.Rules, error) { return relayRules{}, nil },
	}, 2)
	if err != nil || result.Strength-result.Margin < 1.2 || result.Weights[0] <= result.Weights[1] {
		t.Errorf("got %+v, %v", result, err)
	}
}
