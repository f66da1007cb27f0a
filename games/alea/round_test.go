package alea

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestSetUpByPlayerCount(t *testing.T) {
	for players, wanted := range map[int][]int{2: {6, 2, 5, 8}, 3: {6, 3, 5, 8}, 4: {5, 4, 6, 8}, 5: {5, 5, 7, 8}} {
		v := position(t, players, nil).seenBy(game.None)
		kittest.Want(t, "rounds, provinces, patricians and dice", []int{v.Rounds, len(v.Provinces), len(v.Patricians), v.Players[0].Dice}, wanted)
		kittest.Want(t, "Senate cards and Fortuna tiles", []int{v.SenatePile, v.FortunaPile}, []int{19, 30})
	}
}

func TestThePublishedVariant(t *testing.T) {
	for players, wanted := range map[int][]int{2: {4, 1, 17}, 3: {5, 2, 17}, 4: {6, 2, 19}} {
		g := position(t, players, published.Options(players))
		kittest.Want(t, "columns, Senate winners and cards", []int{g.columns(), g.rules.senateWinners, g.deck.size()}, wanted)
		if g.rolls("1"); players < 4 {
			g.WantMovesLike("templum")
		}
	}
}

func TestFewerCardsThanWinnersIsRefused(t *testing.T) {
	_, err := Game.Ruleset(game.Settings{Players: 3, Options: with{"senate_draw": 1}})
	if err == nil || !strings.Contains(err.Error(), "senate_winners") {
		t.Errorf("got %v", err)
	}
}

func TestAChipRerollsAnyDiceAsOftenAsThereAreChips(t *testing.T) {
	g := position(t, 2, with{"dice": 3, "start_chips": 2})
	g.rolls("1 4 4")
	g.Plays("chip")
	g.WantMovesLike("reroll", "reroll 1", "reroll 4", "reroll 4 4", "reroll 1 4", "reroll 1 4 4")
	g.Plays("reroll 1 4: roll 6: roll 2")
	kittest.Want(t, "the roll", g.roll.list(), []int{2, 4, 6})
	g.Plays("chip")
	g.Plays("reroll 2: roll 5")
	g.WantMovesLike("chip")
	g.wantChips(0, 2)
}

func TestTheLapIsFinishedOnceSomeoneRunsOutOfDice(t *testing.T) {
	g := position(t, 3, with{"dice": 3})
	g.places("forum 1", "castrum 6 6 6")
	if g.turn != 2 || g.phase != rolling {
		t.Fatalf("the third seat should have its turn, not seat %d in phase %d", g.turn, g.phase)
	}
	g.places("senatus 2")
	g.wantLatrina(2, 0, 2)
	kittest.Want(t, "the Senatus, Castrum and Forum pickers", g.pickAll(), []game.Seat{2, 1, 0})
	g.wantChips(2, 0, 2)
}

func TestTheNextRoundHasNewTilesAndTheNextStartPlayer(t *testing.T) {
	g := position(t, 3, nil)
	provinces, patricians := g.provinces, g.patricians
	g.endRound()
	if g.round != 2 || g.turn != 1 || g.provinces&provinces != 0 || g.patricians&patricians != 0 {
		t.Errorf("the second round begins as %+v", g.seenBy(game.None))
	}
	g.wantEach("the dice", func(p player) int { return int(p.hand) }, 8, 8, 8)
	if g.provincePile[provinces.first()] != 0 {
		t.Error("a province that nobody took is back in the pile")
	}
}

func TestWithoutChipsTheLatrinaPaysNothingAndThriftIsOut(t *testing.T) {
	g := position(t, 2, with{"chips": false, "start_chips": 3})
	g.endRound()
	g.wantChips(0, 0)
	kittest.Want(t, "Thrift and the deck", []int{int(g.deck[thrift]), g.deck.size()}, []int{0, 18})
}

func TestShortPilesGiveWhatTheyHave(t *testing.T) {
	g := position(t, 2, with{"provinces": 8, "forum_columns": 10})
	for range 3 {
		g.endRound()
	}
	kittest.Want(t, "provinces and columns", []int{g.provinces.size(), g.columns()}, []int{1, 6})
	g.endRound()
	g.rolls("1")
	g.WantMovesLike("forum")
}

func TestTheGameEndsAfterItsLastRoundAndRevealsTheCards(t *testing.T) {
	g := position(t, 2, with{"rounds": 1, "dice": 1})
	g.places("forum 1")
	g.rolls("1")
	g.Plays("senatus 1: draw Laurels: draw Laurels: draw Orator")
	g.Plays("keep Laurels")
	g.pickAll()
	kittest.Want(t, "the scores", g.Result().Scores, []int{0, 3})
	kittest.Want(t, "the winners", g.Winners().List(), []game.Seat{1})
	if told := g.Told(game.None); !strings.Contains(told, "Bo reveals Laurels.\nBo ends with 3 prestige.") {
		t.Errorf("a spectator reads:\n%s", told)
	}
}

func TestMovesCarryTheTagOfTheirBuildingOrCard(t *testing.T) {
	g := position(t, 2, with{"templum": false})
	var got []string
	for _, m := range []game.Move{toSenatus.with(1), toForum.with(1), spendChip.with(0), keepCard.of(uint8(thrift)), rollAll.with(0)} {
		for _, tag := range g.MoveTags(m, nil) {
			got = append(got, g.rules.Tags()[tag].Name)
		}
	}
	kittest.Want(t, "the tags", got, []string{"senatus", "forum", "reroll", "thrift"})
}

func TestMeasuresCountARound(t *testing.T) {
	g := position(t, 2, with{"rounds": 1, "dice": 4, "provinces": 1, "forum_columns": 1})
	g.Events = []game.Event{{Kind: roundEvent}}
	g.places("castrum 2 2", "forum 4", "forum 3", "castrum 6 6 6")
	land, person := float64(g.rules.land(g.provinces.first()).value), float64(g.rules.person(g.patricians.first()).value)
	g.pickAll()
	tally := make(game.Tally, len(measures))
	g.rules.Measure(g.state, g.Events, tally)
	for measure, wanted := range map[int][]float64{
		turnsARoundMeasure: {2, 1}, castrumEarlyMeasure: {0, 2}, castrumLateMeasure: {land, 3}, forumEarlyMeasure: {0, 1}, forumLateMeasure: {person, 1},
		castrumEdgeMeasure: {-land, 1}, forumEdgeMeasure: {person, 1}, tileEdgeMeasure: {person - land, 1},
		wastedDiceMeasure: {3, 7}, wastedSenatusMeasure: {0, 0}, wastedCastrumMeasure: {2, 5}, wastedForumMeasure: {1, 2},
		emptyRoundsMeasure: {0, 2}, unplacedDiceMeasure: {1, 8}, chipsEarnedMeasure: {4, 2}, chipsSpentMeasure: {0, 2},
	} {
		kittest.Want(t, measures[measure].Name, []float64{tally[measure].Sum, tally[measure].Count}, wanted)
	}
}

func TestTheLogTellsALoneDieApartFromACount(t *testing.T) {
	g := position(t, 2, with{"dice": 2, "start_chips": 1})
	g.rolls("3 3")
	g.Plays("chip")
	g.Plays("reroll 3: roll 5")
	kittest.Want(t, "the log", strings.Split(g.Told(1), "\n"), []string{"Ada rolls 3-3.", "Ada spends a chip to re-roll a 3 and gets a 5."})
}

func TestTheTilesKeptAndTheChipsToAPointAreOptions(t *testing.T) {
	g := position(t, 2, with{"templum_keep": 1, "chips_per_point": 3, "start_chips": 7})
	kittest.Want(t, "the scores for seven chips", g.Result().Scores, []int{2, 2})
	g.places("templum 1")
	g.rolls("6")
	g.Plays("templum 6 6: draw fortuna 2: draw fortuna 3")
	g.endRound()
	kittest.Want(t, "the largest group's tiles", g.players[1].fortunas.list(), []int{3})
}

func TestTheSenateDrawIsAnOption(t *testing.T) {
	g := position(t, 2, with{"senate_draw": 5})
	g.places("senatus 1")
	g.endRound()
	kittest.Want(t, "the cards that the winner and a rival see", []int{len(g.seenBy(0).Offer), len(g.seenBy(1).Offer)}, []int{5, 0})
}
