package experiment

import (
	"cmp"
	"math"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/stats"
)

// A report looks for dominant and dead cards in two stages. A screen tries all tags together.
// The few suspects then get restricted games of their own, and only those games can make a flaw.

const (
	tagsTitle      = "What each choice is worth"
	wordGroup      = "word" // of the tags that are words of a prototype's moves
	screenedSeats  = 1500   // for each tag and way
	suspectGames   = 800    // for each suspect and way
	fewestTried    = 48     // games for each suspect and way
	fewestScreened = 60     // seats for each tag and way; a smaller screen is not played
	mostDominant   = 2      // suspects of that kind
	mostDead       = 4
	dominantOdds   = 2.5  // of winning with a tag, against without it
	slightEffect   = 0.06 // as a share of wins
)

// A candidate is a tag that the report's bots had as a choice.
type candidate struct {
	game.Tag
	batch.Screened
	taken            stats.Estimate // of its offers, in free play
	gap              stats.Difference
	suspicion        string // the kind of flaw
	barred, favoured *series
}

// playTags screens the tags, and tries the suspects.
func (r *soundness) playTags() error {
	var offered []game.Tag
	for _, tag := range r.base.rules.Tags() {
		if taken := r.games.Estimate(batch.TakePrefix + tag.Name); taken.Games > 0 {
			offered, r.candidates = append(offered, tag), append(r.candidates, &candidate{Tag: tag, taken: taken})
		}
	}
	players, seconds := r.base.arm.Players, screenSeconds
	if r.Games != 0 {
		seconds = min(seconds, max(r.seconds/25, briefSeconds)/3) // the suspects may take twice as long again
	}
	affordable := min(r.affordable(r.games, r.Bots[0], players, seconds), cmp.Or(r.Games, MaxGames))
	games := min(affordable, screenGames(screenedSeats, players))
	if len(offered) == 0 || games < max(screenGames(fewestScreened, players), min(r.Games, 1500)) {
		r.tagsUntried, r.candidates = len(offered) > 0, nil
		return nil
	}
	// A seat that favours a tag may loop for ever, and that shows long before the usual limit.
	limited, length := r.base, r.games.ByMeasure[batch.Moves].Spread
	limited.arm.MaxMoves = min(cmp.Or(r.MaxMoves, sim.UsualMaxMoves), int(10*length.Quantile(0.5).Mean)+100)
	screen := r.newScreen(limited, offered)
	screen.probe = true
	if err := r.playEach("screening", games, screen); err != nil {
		r.candidates = nil
		return err
	}
	for i, c := range r.candidates {
		c.Screened, c.gap = screen.Screened[i], screen.Screened[i].Gap(stats.Alpha)
	}
	// In a slow game, a few suspects that can be decided tell more than many that cannot.
	suspects := r.pickSuspects()
	suspects = suspects[:min(len(suspects), max(affordable/fewestTried, 1))]
	var all []*series
	for _, c := range suspects {
		c.barred, c.favoured = r.newRestricted(limited, "bar", c.Name), r.newRestricted(limited, "favour", c.Name)
		c.barred.probe, c.favoured.probe, all = true, true, append(all, c.barred, c.favoured)
	}
	if len(all) == 0 {
		return nil
	}
	err := r.playEach("trying suspects", min(max(affordable/len(all), games/8, fewestTried), suspectGames), all...)
	if err != nil {
		r.candidates = nil
	}
	return err
}

// peers returns the median of a figure over the other candidates of a group, and how many they are.
func (r *soundness) peers(c *candidate, figure func(*candidate) float64) (float64, int) {
	var figures []float64
	for _, other := range r.candidates {
		if other != c && other.Group == c.Group {
			figures = append(figures, figure(other))
		}
	}
	return median(figures), len(figures)
}

func stalls(seats batch.ScreenedSeats) stats.Estimate {
	return stats.Once(seats.Wins.Games, float64(seats.Unfinished), float64(seats.Unfinished)).Estimate(true)
}

// seldomTaken reports whether the bots pass a tag by far more often than the others of its group.
func (r *soundness) seldomTaken(c *candidate) bool {
	usual, peers := r.peers(c, func(c *candidate) float64 { return c.taken.Mean })
	return peers >= 2 && c.taken.High < min(usual/3, 0.15)
}

// pickSuspects returns the candidates that deserve games of their own, the gravest first.
func (r *soundness) pickSuspects() (suspects []*candidate) {
	// pick takes the candidates that score highest, and above 0.
	pick := func(kind string, most int, score func(*candidate) float64) {
		for _, c := range slices.SortedStableFunc(slices.Values(r.candidates), func(a, b *candidate) int { return cmp.Compare(score(b), score(a)) }) {
			if most > 0 && c.suspicion == "" && score(c) > 0 {
				c.suspicion, suspects, most = kind, append(suspects, c), most-1
			}
		}
	}
	gap := func(c *candidate) float64 { return c.gap.Estimate }
	pick(endlessFlaw, 1, func(c *candidate) float64 {
		return stats.Subtract(stalls(c.Favoured), stalls(c.Barred), stats.Alpha/float64(len(r.candidates))).Low
	})
	pick(dominantFlaw, mostDominant, func(c *candidate) float64 {
		usual, _ := r.peers(c, gap)
		if c.gap.Low <= 0 || gap(c) < max(2*usual, slightEffect) {
			return 0
		}
		if c.Group == wordGroup {
			return gap(c)
		}
		return 1 + gap(c) // a strong card makes the words of its move look strong too, so it comes first
	})
	pick(deadFlaw, mostDead, func(c *candidate) float64 {
		if _, peers := r.peers(c, gap); peers < 2 || c.gap.Low > 0 || !r.seldomTaken(c) && c.gap.High > -slightEffect {
			return 0
		}
		return 1 - c.taken.Mean - gap(c)
	})
	pick(emptyChoiceFlaw, 1, func(c *candidate) float64 {
		// It must be a choice that a player meets again and again, and not one card of many.
		offers := r.games.ByMeasure[batch.TakePrefix+c.Name]
		each := offers.X / float64(max(r.games.Estimate(batch.Choices).Games*r.base.arm.Players, 1))
		if _, peers := r.peers(c, gap); peers > 2 && c.Group != wordGroup || each < 2 || !r.skillPays || math.Abs(c.taken.Mean-0.5) > 0.25 ||
			c.gap.Low > 0 || c.gap.High < 0 {
			return 0
		}
		return each
	})
	return suspects
}
