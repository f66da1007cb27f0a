//go:build soak

package karradoc

import (
	"testing"

	"lusory.example/game"
)

func TestUnderFivePercentOfNormalGamesEndWithoutACapture(t *testing.T) {
	const games = 100
	m, bloodless := newMatch(t, "normal", "normal", game.Settings{}), 0
	s := m.state
	captured := func() bool { return s.sides[south].captured.size()+s.sides[north].captured.size() > 0 }
	for range games {
		for s.Setup(m.luck, nil); s.Decider() != game.None && !captured(); {
			s.Play(m.bots[s.Decider()].Choose(t.Context(), s), m.luck, nil)
		}
		if !captured() {
			bloodless++
		}
	}
	t.Logf("%d of %d games end without a capture", bloodless, games)
	if 20*bloodless >= games {
		t.Fail()
	}
}
