package bot_test

import (
	"testing"

	"lusory.example/game"
)

// In the game of loans a turn earns a point. The first may borrow three instead, to be
// paid back tenfold some turns later, and any may dawdle first at a small cost. The
// estimate sees points, and no debts.
type loans struct {
	players, term int
	habit         game.Move // its quick move
	turn, due     int
	points        [game.MaxSeats]float64
}

const (
	earn game.Move = iota
	dawdle
	borrow
)

func (s loans) NewState() game.State                         { return &s }
func (s *loans) Setup(*game.Luck, *game.Log)                 {}
func (s *loans) CopyFrom(other game.State)                   { *s = *other.(*loans) }
func (s *loans) Guess(game.Seat, *game.Luck)                 {}
func (s *loans) View(game.Seat) any                          { return nil }
func (s *loans) Winners() game.Seats                         { return 0 }
func (s *loans) Result() game.Result                         { return game.Result{} }
func (s *loans) Estimate(strength []float64)                 { copy(strength, s.points[:]) }
func (s *loans) Decider() game.Seat                          { return game.Seat(s.turn % s.players) }
func (s *loans) QuickMove([]game.Move, *game.Luck) game.Move { return s.habit }

func (s *loans) Describe(m game.Move) game.MoveInfo {
	return game.MoveInfo{Text: [...]string{"earn", "dawdle", "borrow"}[m]}
}

func (s *loans) Moves(buf []game.Move) []game.Move {
	if buf = append(buf, earn, dawdle); s.turn == 0 && s.term > 0 {
		buf = append(buf, borrow)
	}
	return buf
}

func (s *loans) Play(m game.Move, _ *game.Luck, _ *game.Log) {
	points := &s.points[s.Decider()]
	switch m {
	case dawdle:
		*points -= 0.3
		return
	case borrow:
		*points, s.due = *points+3, s.term
	default:
		*points++
	}
	if s.turn++; s.turn == s.due {
		s.points[0] -= 30
	}
}

func (s loans) ruleset() *game.Ruleset {
	g := &game.Game{Advice: game.Advice{Normal: 100, Turns: 3, Exploration: 0.02}}
	return &game.Ruleset{Game: g, Config: game.Config{Players: s.players}, Rules: s}
}

func openingOf(t *testing.T, level string, l loans) string {
	rules := l.ruleset()
	return choice(t, newBot(t, level, rules, 1), rules.Start(nil, nil))
}

func TestASearchLooksFurtherWithMoreSimulationsAndMorePlayers(t *testing.T) {
	for _, c := range []struct {
		level         string
		players, term int
		want          string
	}{
		{"easy", 2, 2, "borrow"},
		{"normal", 2, 3, "earn"},
		{"normal", 2, 4, "borrow"},
		{"search:6400", 2, 4, "earn"},
		{"search:6400", 2, 6, "borrow"},
		{"normal", 4, 3, "earn"},
		{"normal", 4, 6, "borrow"},
	} {
		if got := openingOf(t, c.level, loans{players: c.players, term: c.term}); got != c.want {
			t.Errorf("with %d players and a term of %d turns %s plays %s, want %s", c.players, c.term, c.level, got, c.want)
		}
	}
}

func TestASearchDoesNotDawdleToPutOffARivalsTurn(t *testing.T) {
	for _, level := range []string{"search:10", "normal", "search:5000"} {
		if got := openingOf(t, level, loans{players: 2}); got != "earn" {
			t.Errorf("%s plays %s", level, got)
		}
	}
}

func TestASearchEndsThoughTheQuickMovesNeverEndATurn(t *testing.T) {
	if got := openingOf(t, "normal", loans{players: 2, habit: dawdle}); got != "earn" {
		t.Errorf("it plays %s", got)
	}
}

func TestAnAssessmentCountsInFullWhatIsWithinSight(t *testing.T) {
	rules := loans{players: 2, term: 3}.ruleset()
	b, state := newBot(t, "search:600", rules, 1), rules.Start(nil, nil)
	// Three turns of earning leave the first seat a point ahead, which is worth 73%.
	if gain, _ := b.Gain(t.Context(), state, earn, borrow); gain < 0.65 || gain > 0.8 {
		t.Errorf("earning gains %.2f over a ruinous loan", gain)
	}
	state.Play(borrow, nil, nil)
	if chances := b.Chances(t.Context(), state); chances[0] > 0.01 {
		t.Errorf("the borrower's chance is %.2f", chances[0])
	}
}
