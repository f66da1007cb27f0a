package alea

import (
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestFinalScores(t *testing.T) {
	g := position(t, 2, nil)
	r := g.rules
	for _, c := range []struct {
		rule   string
		pieces []string
		points int
	}{
		{"an empty province scores one less", []string{"red 4", "blue 1"}, 3},
		{"a patrician needs a province of its colour", []string{"red 4", "blue man 3"}, 3},
		{"a province houses a man and a woman", []string{"red 4", "red man 2", "red woman 1"}, 7},
		{"but not two men", []string{"red 4", "red man 2", "red man 3"}, 7},
		{"a couple parts to fill two provinces", []string{"red 4", "red 2", "red man 2", "red woman 1"}, 9},
		{"the wild province takes any colours", []string{"wild 0", "red man 2", "blue woman 3"}, 5},
		{"and never scores below 0", []string{"wild 0"}, 0},
		{"Open Borders lets foreigners in, at the lower value", []string{"Open Borders", "red 4", "blue man 3", "grey woman 2"}, 8},
		{"and one native restores the value", []string{"Open Borders", "red 4", "blue man 3", "red woman 2"}, 9},
		{"and needs a province", []string{"Open Borders", "blue man 3"}, 0},
		{"Governor counts tiles, the wild one too, but no Frontier", []string{"Governor", "Frontier", "red 1", "wild 0"}, 2 + 1},
		{"a Frontier is a wild province worth 2", []string{"Frontier", "red man 1"}, 3},
		{"Dynasty counts couples", []string{"Dynasty", "red 1", "red man 1", "red woman 1"}, 3 + 1},
		{"two Dynasties keep a couple together", []string{"Dynasty", "Dynasty", "red 1", "red 2", "red man 1", "red woman 1"}, 4 + 2},
		{"Cartographer counts colours, and the wild one has none", []string{"Cartographer", "red 1", "red 2", "blue 1", "wild 0"}, 1 + 2},
		{"Census counts every two housed", []string{"Census", "red 1", "blue 1", "red man 1", "red woman 1", "blue man 1", "grey man 1"}, 5 + 1},
		{"Matrons counts housed women", []string{"Matrons", "red 1", "red man 1", "red woman 1", "blue woman 1"}, 3 + 1},
		{"Fathers counts housed men", []string{"Fathers", "red 1", "red man 1", "blue man 1"}, 2 + 1},
		{"Hospitality counts the unhoused", []string{"Hospitality", "red man 3", "blue man 1"}, 2},
		{"Orator counts cards, itself too; Laurels are 3", []string{"Orator", "Laurels", "Laurels"}, 3 + 6},
	} {
		e := g.owning(c.pieces...)
		h := r.bestHousing(&e)
		kittest.Want(t, c.rule, []int{r.score(&e, &h).total(), r.merit(&e) / point}, []int{c.points, c.points})
	}
}

func TestFortunaTilesAndChipsScoreWithTheirCards(t *testing.T) {
	g := position(t, 2, nil)
	r := g.rules
	for chips, wanted := range map[uint8]score{
		5:  {fortunaPart: 7, senatePart: 3 + 2, chipPart: 2},
		14: {fortunaPart: 7, senatePart: 3 + 5, chipPart: 7},
	} {
		e := g.owning("Fortune's Child", "Thrift")
		e.fortunas, e.chips = fortunas{1, 0, 2}, chips
		h := r.bestHousing(&e)
		kittest.Want(t, "the parts", r.score(&e, &h), wanted)
	}
}

func TestTiesGoToTheHigherValueOfUnhousedPatricians(t *testing.T) {
	for _, c := range []struct {
		first, second []string
		winners       []game.Seat
		ending        string
	}{
		{[]string{"red 3", "blue man 1"}, []string{"green 3", "blue man 2"}, []game.Seat{1}, "unhoused patricians broke a tie"},
		{[]string{"red 4"}, []string{"green 3", "blue man 3"}, []game.Seat{0}, "the last round was scored"},
		{[]string{"red 3", "grey man 2"}, []string{"green 3", "blue man 2"}, []game.Seat{0, 1}, "the win was shared"},
		// Under Hospitality the woman scores 1 either way, so she stays outside.
		{[]string{"Hospitality", "red 1", "red man 2", "red woman 1"}, []string{"green 2", "green man 2"}, []game.Seat{0}, "unhoused patricians broke a tie"},
	} {
		g := position(t, 2, nil)
		g.players[0].estate, g.players[1].estate = g.owning(c.first...), g.owning(c.second...)
		g.endGame(nil)
		kittest.Want(t, "the winners", g.Winners().List(), c.winners)
		kittest.Want(t, "the ending", g.Result().Ending, c.ending)
	}
}
