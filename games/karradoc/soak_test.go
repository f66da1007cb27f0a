//go:build soak

package karradoc

import (
	"testing"

	"lusory.example/game"
)

func TestUnderFivePercentOfNormalGamesEndWithoutACapture(t *testing.T) {
	const games = 100
	g, luck, bloodless := start(t), game.NewLuck(1), 0
	s, normal := g.state, g.Bot("normal")
	captured := func() bool { return s.sides[south].captured.size()+s.sides[north].captured.size() > 0 }
	for range games {
		for s.Setup(luck, nil); s.Decider() != game.None && !captured(); {
			s.Play(normal.Choose(t.Context(), s), luck, nil)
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
