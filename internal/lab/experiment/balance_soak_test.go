//go:build soak

package experiment_test

import "testing"

func TestBalanceDropsAChangeThatFreshGamesDoNotBearOut(t *testing.T) {
	// With so few games, the search also changes Frontier.
	s := ask("alea", "do: balance, bots: random, games: 600, column: senate.points, set: {senate.Laurels.points: 20}")
	if len(s.Changes) != 1 || s.Changes[0].Key != "senate.Laurels.points" || s.Changes[0].To > 4 {
		t.Errorf("got %+v", s.Changes)
	}
}
