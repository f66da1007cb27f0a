//go:build soak

package dvorak

import (
	"testing"

	"lusory.example/game/gametest"
)

func TestManyRandomDecksKeepTheContract(t *testing.T) { checkRandomDecks(t, 300) }

func TestManyGamesWithEveryPhraseKeepTheContract(t *testing.T) {
	checkDecks(t, gametest.Plan{Seed: 1, Games: 40, RandomRulesets: 4})
}
