package stats

import (
	"math"
	"slices"
	"testing"

	"lusory.example/game"
)

func wantNear(t *testing.T, what string, got, want, slack float64) {
	t.Helper()
	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, slack)
	}
}

func coins(luck *game.Luck, games, inThousand int) Estimate {
	var m Moments
	for range games {
		m.Add(float64(min(max(inThousand-luck.Intn(1000), 0), 1)), 1)
	}
	return m.Estimate(true)
}

func TestIntervalsMatchTheTextbooks(t *testing.T) {
	never := Once(10, 0, 0).Estimate(true)
	wantNear(t, "Wilson's upper end for 0 of 10", never.High, 0.2775, 1e-4)
	var m Moments
	for _, value := range []float64{1, 2, 3, 4, 5} {
		m.Add(value, 1)
	}
	wantNear(t, "Student's upper end for 1 to 5", m.Estimate(false).High, 4.9632, 1e-4)
	wantNear(t, "Student's value at 60 degrees", critical(60, Alpha), 2.0003, 1e-4)
}

func TestRepeatingAnObservationAddsNoCertainty(t *testing.T) {
	var once, tenTimes Moments
	for value := range 20 {
		once.Add(float64(value), 1)
		tenTimes.Add(float64(10*value), 10)
	}
	wantNear(t, "the standard error", tenTimes.Estimate(false).SE, once.Estimate(false).SE, 1e-9)
}

func TestTestsKeepTheirLevelWithRareEventsAndFewGames(t *testing.T) {
	const runs = 1500
	luck := game.NewLuck(1)
	for _, c := range []struct{ games, inThousand int }{{5, 500}, {30, 50}, {300, 5}, {300, 250}} {
		var differ, unlike, missed float64
		for range runs {
			a, b, other := coins(luck, c.games, c.inThousand), coins(luck, c.games, c.inThousand), coins(luck, c.games, c.inThousand)
			gap := Subtract(a, b, Alpha)
			if gap.P < Alpha {
				differ++
			}
			if Alike([]Estimate{a, b, other}) < Alpha {
				unlike++
			}
			if gap.Low > 0 || gap.High < 0 {
				missed++
			}
		}
		if most := runs*Alpha + 3*math.Sqrt(runs*Alpha); max(differ, unlike, missed) > most {
			t.Errorf("%+v: %v false differences, %v false trends and %v misses in %d runs", c, differ, unlike, missed, runs)
		}
	}
}

func TestAFewGamesProveNoMoreAndNoLessThanTheyCan(t *testing.T) {
	wantNear(t, "the chance of 4 wins in 4, either way", Once(4, 4, 4).Estimate(true).Against(0.5), 2.0/16, 1e-12)
	short, long := Once(10, 400, 16_010).Estimate(false), Once(10, 1000, 100_010).Estimate(false)
	wantNear(t, "the chance that ten games all outlast ten others", Subtract(long, short, Alpha).P, 2.0/184_756, 1e-12)
}

// offers is a share of 100 observations a game, which come in clusters of a size.
func offers(luck *game.Luck, games, inThousand, cluster int) Estimate {
	var m Moments
	for range games {
		m.Add(float64(cluster)*coins(luck, 100/cluster, inThousand).Mean*float64(100/cluster), 100)
	}
	return m.Estimate(true)
}

func TestASmallShareOfManyObservationsIsTestedAsSharplyAsItIsKnown(t *testing.T) {
	luck := game.NewLuck(1)
	if gap := Subtract(offers(luck, 100, 24, 1), offers(luck, 100, 11, 1), Alpha); gap.P > 1e-6 {
		t.Errorf("1.1%% against 2.4%% of 10,000 gives %+v", gap)
	}
	const runs = 600
	for _, c := range []struct{ games, inThousand, cluster int }{{8, 20, 1}, {30, 1, 1}, {30, 10, 20}, {100, 2, 20}} {
		differ := 0.0
		for range runs {
			if Subtract(offers(luck, c.games, c.inThousand, c.cluster), offers(luck, c.games, c.inThousand, c.cluster), Alpha).P < Alpha {
				differ++
			}
		}
		if differ > runs*Alpha+3*math.Sqrt(runs*Alpha) {
			t.Errorf("%+v: %v false differences in %d runs", c, differ, runs)
		}
	}
}

func TestTwoEmptySidesStillLeaveRoomForADifference(t *testing.T) {
	never := Once(100, 0, 0).Estimate(true)
	wantNear(t, "the room", Subtract(never, never, Alpha).High, 0.037, 0.001)
}

func TestHolmStopsAtTheFirstFailure(t *testing.T) {
	if got, want := Holm([]float64{0.04, 0.01, 0.03, 0.015}), []bool{false, true, false, true}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSpreadIsSmallAndKeepsItsQuantiles(t *testing.T) {
	s := Spread{}
	for value := range 100_000 {
		s.Add(float64(value))
	}
	if len(s) > 3000 {
		t.Errorf("%d values are kept", len(s))
	}
	wantNear(t, "the ninth tenth", s.Quantile(0.9).Mean, 90_000, 100)
	games := 0
	for _, bin := range s.Bins(30) {
		games += bin.Games
	}
	wantNear(t, "the games in bins", float64(games), 100_000, 0)
}

func TestRatingsCoverTheTrueOnes(t *testing.T) {
	const runs = 150
	truth, luck, covered := []float64{-150, 0, 30, 120}, game.NewLuck(1), 0.0
	for range runs {
		var meetings []Meeting
		for a := range truth {
			for b := range a {
				chance := 1 / (1 + math.Pow(10, (truth[b]-truth[a])/400))
				meetings = append(meetings, Meeting{a, b, 100, 100 * coins(luck, 100, int(math.Round(1000*chance))).Mean})
			}
		}
		for i, rating := range Ratings(len(truth), meetings) {
			if rating.Low <= truth[i] && truth[i] <= rating.High {
				covered++
			}
		}
	}
	wantNear(t, "the coverage", covered/(4*runs), 0.95, 0.03)
}

func TestStrengthsConvergeForLopsidedPairs(t *testing.T) {
	for _, meetings := range [][]Meeting{
		{{0, 1, 100_000, 99_990}},
		{{0, 1, 20_000, 20_000}, {1, 2, 20_000, 20_000}},
		{{0, 1, 100_000, 50_000}, {2, 3, 100_000, 60_000}, {1, 2, 5000, 4999}},
	} {
		// At the best fit, each entrant wins just what the strengths expect.
		s := Strengths(4, meetings)
		surplus := make([]float64, len(s))
		for _, m := range meetings {
			extra := m.Wins - float64(m.Games)*s[m.A]/(s[m.A]+s[m.B])
			surplus[m.A], surplus[m.B] = surplus[m.A]+extra, surplus[m.B]-extra
		}
		for i := range s {
			wantNear(t, "an entrant's surplus of wins", surplus[i]+0.5-s[i]/(s[i]+1), 0, 1e-4)
		}
	}
}

func TestNoNumberIsNoFinding(t *testing.T) {
	if got := Holm([]float64{math.NaN(), 0.001, 0.9}); !slices.Equal(got, []bool{false, true, false}) {
		t.Errorf("got %v", got)
	}
	wantNear(t, "the p-value against a certainty", Once(50, 50, 50).Estimate(true).Against(1), 1, 0)
}

func TestPairedTestsKeepTheirLevelHoweverAlikeThePairs(t *testing.T) {
	luck := game.NewLuck(1)
	for _, c := range []struct{ games, redrawnInThousand int }{{10, 300}, {40, 50}, {400, 5}, {400, 100}, {100, 1000}} {
		for _, share := range []bool{true, false} {
			const runs = 600
			alarms, misses := 0, 0
			for range runs {
				var a, b Moments
				var products Products
				for range c.games {
					x := float64(luck.Intn(2))
					y := x
					if luck.Intn(1000) < c.redrawnInThousand {
						y = float64(luck.Intn(2))
					}
					a.Add(x, 1)
					b.Add(y, 1)
					products.Add(x, 1, y, 1)
				}
				d := SubtractPaired(a.Estimate(share), b.Estimate(share), products.Covariance(a, b), Alpha)
				if d.P <= Alpha {
					alarms++
				}
				if d.Low > 0 || d.High < 0 {
					misses++
				}
			}
			if most := 0.05*runs + 3*math.Sqrt(0.05*0.95*runs); float64(max(alarms, misses)) > most {
				t.Errorf("%+v: %d false findings and %d misses in %d runs", c, alarms, misses, runs)
			}
		}
	}
}
