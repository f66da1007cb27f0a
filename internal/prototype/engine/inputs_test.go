package engine_test

import (
	"slices"
	"testing"

	"lusory.example/game"
)

func TestAModelIsToldHowMuchOfATicketIsMissing(t *testing.T) {
	const zones = `zones:
  land: {kind: map, spaces: towns, routes: routes}
  hand: {kind: row, each: player, holds: tickets}
  yard: {kind: stack, each: player, holds: trains}`
	e := startGame(t, gameOf(t, zones, `
def play():
    for player in [players[0], players[1], players[0]]:
        player.yard.deal(choose(player, 'Claim.', table.land.routes))
`, "towns.csv", towns, "routes.csv", routes, "tickets.csv", "From,To\nAyr,Cork\n", "trains.csv", "Name,Copies\nTrain,2\n"))
	want := func(missing ...int) {
		t.Helper()
		var in game.Inputs
		e.state.(game.Observable).Observe(&in)
		for seat, length := range missing {
			if !slices.ContainsFunc(in.Of(game.Seat(seat)), func(i game.Input) bool { return int(i.Value) == length*4096/8 }) {
				t.Errorf("seat %d is not told that it lacks a length of %d: %v", seat, length, in.Of(game.Seat(seat)))
			}
		}
	}
	want(5, 5)
	e.play("Ayr – Bath (Red)")
	want(3, 5)
	e.play("bath – Cork")
	const noWay = 17
	want(noWay, 2)
}
