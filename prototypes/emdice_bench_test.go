package prototypes_test

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/games/emdice"
	"lusory.example/internal/examples"
)

// The two games take turns, and each of their seeded games counts by its quickest run, so a
// noisy machine slows neither. Both count whole decisions, and not their steps.
func BenchmarkEmdiceBesideItsScript(b *testing.B) {
	inGo, err := emdice.Game.Ruleset(game.Settings{})
	if err != nil {
		b.Fatal(err)
	}
	const games = 10
	states := [2]game.State{inGo.Rules.NewState(), rulesOf(b, "emdice-script", game.Settings{}).Rules.NewState()}
	luck, moves := game.NewLuck(1), make([]game.Move, 0, 1024)
	var quickest [2][games]time.Duration
	b.ReportAllocs()
	for b.Loop() {
		for i, state := range states {
			for seed, best := range quickest[i] {
				luck.Reseed(uint64(seed))
				start := time.Now()
				playRandomly(state, luck, moves)
				quickest[i][seed] = min(time.Since(start), cmp.Or(best, time.Hour))
			}
		}
	}
	var rates [2]float64
	for i, state := range states {
		decisions, seconds := 0.0, 0.0
		for seed, took := range quickest[i] {
			luck.Reseed(uint64(seed))
			for state.Setup(luck, nil); state.Decider() != game.None; {
				if !game.DecisionOf(state).Midway {
					decisions++
				}
				moves = state.Moves(moves[:0])
				state.Play(moves[luck.Intn(len(moves))], luck, nil)
			}
			seconds += took.Seconds()
		}
		rates[i] = decisions / seconds
	}
	b.ReportMetric(rates[0], "go-decisions/s")
	b.ReportMetric(rates[1], "script-decisions/s")
	b.ReportMetric(rates[1]/rates[0], "script/go")
}

// scriptsChoice lets a bot make the script's next steps on a copy, and returns the Go game's
// move that they come to.
func (p *pair) scriptsChoice(b *testing.B, rules *game.Ruleset, player *bot.Bot, phase string) int {
	state, luck := rules.Rules.NewState(), game.NewLuck(1)
	state.CopyFrom(p.inScript)
	step := func() string {
		move := player.Choose(b.Context(), state)
		text := state.Describe(move).Text
		state.Play(move, luck, nil)
		return text
	}
	_, offered := p.offered()
	var words []string
	switch role := p.role; phase {
	case "boost", "reroll":
		words = strings.Fields(offered[0])[:1]
	case "lead":
		if role = step(); role == "pass" {
			return slices.Index(offered, role)
		}
		fallthrough
	default:
		if words = strings.Fields(goText(step(), role)); words[0] != "dissent" {
			return slices.Index(offered, strings.Join(words, " "))
		}
	}
	// Dice are added one at a time, for as long as some move of the Go game has them all and more.
	hasMore := func(text string) bool {
		rest := strings.Fields(text)
		for _, word := range words {
			i := slices.Index(rest, word)
			if i < 0 {
				return false
			}
			rest = slices.Delete(rest, i, i+1)
		}
		return len(rest) > 0
	}
	for slices.ContainsFunc(offered, hasMore) {
		face, isDie := strings.CutPrefix(step(), "Die ")
		if !isDie {
			break
		}
		words = append(words, face)
	}
	return slices.IndexFunc(offered, func(text string) bool { return slices.Equal(sorted(strings.Fields(text)), sorted(words)) })
}

// BenchmarkScriptAgainstGo plays the script's learned bot against the Go game's easy one, with
// both games side by side. An operation is a game, and the seats take turns.
func BenchmarkScriptAgainstGo(b *testing.B) {
	inGo, _ := emdice.Game.Ruleset(game.Settings{Players: 2})
	inScript, _ := load(b, "emdice-script").Game.Ruleset(game.Settings{Players: 2})
	inScript.Model = examples.Model("emdice-script")
	learned, err := bot.New("learned", inScript, 1)
	if err != nil {
		b.Fatal(err)
	}
	easy, _ := bot.New("easy", inGo, 2)
	games, won, luck := 0.0, 0.0, game.NewLuck(3)
	for ; b.Loop(); games++ {
		p, seat := newPair(b, inGo, inScript, luck), game.Seat(games)%2
		for p.inGo.Decider() != game.None {
			if _, phase := goPosition(b, p.inGo); p.inGo.Decider() == seat {
				p.play(phase, p.scriptsChoice(b, inScript, learned, phase))
			} else {
				p.play(phase, slices.Index(p.inGo.Moves(nil), easy.Choose(b.Context(), p.inGo)))
			}
		}
		won += p.inGo.Winners().Share(seat, 2)
	}
	share := won / games
	b.ReportMetric(100*share, "%won")
	b.ReportMetric(196*math.Sqrt(share*(1-share)/games), "±")
}
