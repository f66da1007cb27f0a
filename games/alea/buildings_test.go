package alea

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

func TestTheFirstVisitToTheTemplumIsAnyOneDie(t *testing.T) {
	g := position(t, 3, nil)
	g.rolls("1 3 6")
	g.WantMovesLike("templum", "templum 1", "templum 3", "templum 6")
}

func TestEachVisitToTheTemplumIsOneDieLargerWithAHigherSum(t *testing.T) {
	g := position(t, 3, nil)
	g.places("templum 4")
	g.rolls("1 2 2 3 1")
	g.WantMovesLike("templum", "templum 2 3")
	g.Plays("templum 2 3")
	g.rolls("2 2 2 1")
	g.WantMovesLike("templum", "templum 2 2 2")
}

func TestAPlayerInTheTemplumAddsOnlyTheMissingDice(t *testing.T) {
	g := position(t, 2, nil)
	g.places("templum 4", "templum 2 3")
	g.rolls("1")
	g.WantMovesLike("templum", "templum 1 1")
	g.Plays("templum 1 1")
	g.wantRow(g.templumView(game.None), "0:1-1-4", "1:2-3")
	g.wantEach("the tiles drawn", func(p player) int { return p.drawn.size() }, 3, 2)
}

func TestTheTemplumLeaderMayAddADie(t *testing.T) {
	g := position(t, 2, nil)
	g.places("templum 6", "forum 1")
	g.rolls("1 2")
	g.WantMovesLike("templum", "templum 1", "templum 2")
}

func TestTheLargestTemplumGroupKeepsItsBestTwoTilesAndOthersOne(t *testing.T) {
	g := position(t, 3, nil)
	g.rolls("1")
	g.Plays("templum 1: draw fortuna 1")
	g.rolls("2")
	g.Plays("templum 2 2: draw fortuna 2: draw fortuna 3")
	g.rolls("3")
	g.Plays("templum 3 3 3: draw fortuna 2: draw fortuna 1: draw fortuna 3")
	kittest.Want(t, "the leader's own view", g.seenBy(2).Templum[0].Tiles, []int{3, 2, 1})
	kittest.Want(t, "a rival's view", g.seenBy(0).Templum[0].Tiles, []int{0, 0, 0})
	g.endRound()
	g.wantEach("Fortuna's points", func(p player) int { return p.fortunas.value() }, 1, 3, 5)
	kittest.Want(t, "the tiles face up", g.seenBy(game.None).Players[2].Fortunas, []int{3, 2})
	kittest.Want(t, "the pile", g.fortunaPile[:3], []uint8{7, 13, 6})
	g.wantChips(7, 6, 5)
}

func TestTheTemplumSaysWhatItNeeds(t *testing.T) {
	g := position(t, 2, with{"dice": maxDice})
	g.places("templum 4")
	kittest.Want(t, "after a 4", g.seenBy(1).Needs.Templum, "Exactly two dice, with a total of 5 or more.")
	kittest.Want(t, "for a spectator", g.seenBy(game.None).Needs.Templum, "Exactly two dice, with a total of 5 or more.")
	kittest.Want(t, "for the leader, who waits", g.seenBy(0).Needs.Templum, "Exactly one die, of any value.")
	g.players[0].offering = alike(maxDice, 1)
	kittest.Want(t, "after the largest group there can be", g.seenBy(1).Needs.Templum, "Exactly thirteen dice, of any value.")
}

func TestNoBuildingAsksForDiceWhileTheRoundIsScored(t *testing.T) {
	g := position(t, 2, nil)
	g.places("templum 4", "castrum 5 5")
	g.endRound()
	n := g.seenBy(0).Needs
	kittest.Want(t, "the notes", []string{n.Templum, n.Senatus, n.Castrum, n.Forum, n.Latrina},
		[]string{"Scored.", "Scored.", "Its winners are picking.", "Still to be scored.", "Still to be scored."})
}

func TestAnEmptyFortunaPileGivesNoTile(t *testing.T) {
	g := position(t, 2, nil)
	g.players[1].fortunas, g.fortunaPile = g.fortunaPile, fortunas{}
	g.places("templum 3")
	g.wantEach("the tiles drawn", func(p player) int { return p.drawn.size() }, 0, 0)
}

func TestTheSenatusTakesAnyStraightFromOneDieUp(t *testing.T) {
	g := position(t, 2, nil)
	g.rolls("1 3 4 5")
	g.WantMovesLike("senatus", "senatus 1", "senatus 3", "senatus 4", "senatus 5", "senatus 3 4", "senatus 4 5", "senatus 3 4 5")
}

func TestAStraightMayNotEqualAnother(t *testing.T) {
	g := position(t, 3, nil)
	g.places("senatus 3 4", "senatus 3")
	g.rolls("3 4")
	g.WantMovesLike("senatus", "senatus 4")
	g.Plays("senatus 4")
	g.places("forum 1")
	g.rolls("2 4")
	g.WantMovesLike("senatus", "senatus 2", "senatus 2 4")
}

func TestAPlayerHasOneStraightAndExtendsItAtEitherEnd(t *testing.T) {
	g := position(t, 2, nil)
	g.places("senatus 3 4", "forum 1")
	g.rolls("1 2 3 4 5")
	g.WantMovesLike("senatus", "senatus 2", "senatus 1 2", "senatus 5", "senatus 2 5", "senatus 1 2 5")
	g.Plays("senatus 2 5")
	g.wantRow(g.senatusView(), "0:2-3-4-5")
}

func TestLongerStraightsRankFirstAndThenHigherOnes(t *testing.T) {
	g := position(t, 3, nil)
	g.places("senatus 3 4 5", "senatus 4 5 6", "senatus 2 3 4 5")
	g.wantRow(g.senatusView(), "2:2-3-4-5", "1:4-5-6", "0:3-4-5")
}

func TestTheBestStraightKeepsOneOfThreeCardsAndTheSecondOneOfTheRest(t *testing.T) {
	g := position(t, 3, with{"dice": 2})
	g.places("senatus 1 2", "senatus 5 6")
	g.rolls("2 3")
	g.Plays("senatus 2 3: draw Census: draw Orator: draw Thrift")
	g.wantLatrina(2, 0, 0)
	g.WantMovesLike("keep", "keep Census", "keep Orator", "keep Thrift")
	g.Plays("keep Orator")
	g.WantMovesLike("keep", "keep Census", "keep Thrift")
	g.Plays("keep Census")
	if g.players[1].cards[orator] != 1 || g.players[2].cards[census] != 1 || g.deck[thrift] != 1 {
		t.Errorf("the cards went astray: %v", g.seenBy(game.Referee).Players)
	}
	if told := g.Told(2); strings.Contains(told, "Orator") || !strings.Contains(told, "Bo keeps a Senate card.") {
		t.Errorf("the second straight reads:\n%s", told)
	}
	if shown := g.seenBy(0).Players[1]; len(shown.Cards) != 0 || shown.HiddenCards != 1 || shown.Score != 0 {
		t.Errorf("a rival sees %+v", shown)
	}
}

func TestWithOneSenateWinnerTheSecondStraightGoesToTheLatrina(t *testing.T) {
	g := position(t, 2, with{"dice": 2, "senate_winners": 1})
	g.places("senatus 1 2", "senatus 5 6")
	kittest.Want(t, "the pickers", g.pickAll(), []game.Seat{1})
	g.wantChips(2, 0)
}

func TestAShortDeckGivesWhatItHas(t *testing.T) {
	g := position(t, 2, with{"dice": 2})
	g.players[0].cards, g.deck = g.deck, cards{}
	g.players[0].cards[orator], g.deck[orator] = 0, 1
	g.places("senatus 1 2", "senatus 5 6")
	g.WantMovesLike("keep", "keep Orator")
	g.Plays("keep Orator")
	g.wantChips(2, 0)
}

func TestACastrumGroupMayNotEqualAnother(t *testing.T) {
	g := position(t, 2, nil)
	g.places("castrum 5 5 5")
	g.rolls("5 5 5 5 1")
	g.WantMovesLike("castrum 5", "castrum 5", "castrum 5 5", "castrum 5 5 5 5")
}

func TestAGroupIsReinforcedButNeverIntoAMatch(t *testing.T) {
	g := position(t, 2, nil)
	g.places("castrum 5 5", "castrum 5 5 5")
	g.rolls("5 5 1")
	g.WantMovesLike("castrum 5", "castrum 5 5")
	g.Plays("castrum 5 5")
	g.wantRow(g.castrumView(), "0:5-5-5-5", "1:5-5-5")
}

func TestGroupsPickProvincesBySizeAndThenValue(t *testing.T) {
	g := position(t, 3, nil)
	g.places("castrum 1 1 1", "castrum 6 6", "castrum 4 4", "castrum 5 5")
	g.wantRow(g.castrumView(), "0:1-1-1", "1:6-6", "0:5-5", "2:4-4")
	g.endRound()
	kittest.Want(t, "the pickers", g.pickAll(), []game.Seat{0, 1, 0})
	g.wantEach("the provinces", func(p player) int { return p.provinces.size() }, 2, 1, 0)
	g.wantChips(3, 6, 8)
}

func TestTheForumTakesOneDieOrTwoThatSumToFive(t *testing.T) {
	g := position(t, 2, nil)
	g.rolls("1 2 3 4 5")
	g.WantMovesLike("forum", "forum 1", "forum 2", "forum 3", "forum 4", "forum 5", "forum 1 4", "forum 2 3")
}

func TestAForumPairMayBeTwoEqualDiceUnderAnotherSum(t *testing.T) {
	g := position(t, 2, with{"forum_pair": 4})
	g.rolls("2 6")
	g.WantMovesLike("forum", "forum 2", "forum 6")
	g.Plays("forum 2")
	g.rolls("2 2 6")
	g.WantMovesLike("forum", "forum 2", "forum 2 2", "forum 6")
}

func TestADieGoesAheadOfItsEqualAndPushesTheLastOutOfTheForum(t *testing.T) {
	g := position(t, 2, nil)
	g.places("forum 6", "forum 5", "forum 4", "forum 2", "forum 3", "forum 3")
	g.wantRow(g.forumView(), "1:2", "1:3", "0:3", "0:4", "1:5")
	g.wantLatrina(1, 0)
	g.endRound()
	kittest.Want(t, "the pickers", g.pickAll(), []game.Seat{1, 1, 0, 0, 1})
}

func TestEveryDiePlacedInTheForumMustLandOnAColumn(t *testing.T) {
	g := position(t, 2, nil)
	g.places("forum 1 4", "forum 2 3", "forum 3")
	g.rolls("1 2 3 4 5")
	g.WantMovesLike("forum", "forum 1", "forum 2", "forum 3", "forum 4", "forum 2 3")
}

func TestOnlyARollThatFitsNowhereGoesToTheLatrina(t *testing.T) {
	g := position(t, 3, with{"dice": 3, "forum_columns": 1, "templum": false, "start_chips": 1})
	g.places("castrum 4", "senatus 1 2", "forum 1", "senatus 6")
	g.rolls("3")
	g.WantMovesLike("latrina")
	g.Plays("chip")
	g.Plays("reroll 3: roll 4")
	g.WantMoves("latrina")
	g.Plays("latrina")
	g.wantLatrina(0, 1, 0)
}

func TestADetailShowsWhereDiceLandAndWhoIsPushedOut(t *testing.T) {
	g := position(t, 2, with{"forum_columns": 3})
	g.places("forum 2 3", "forum 5")
	g.rolls("1 4 2 3")
	d := g.Describe(toForum.with(straight(2, 3))).Detail.(detail)
	g.wantRow(d.After, "0:2", "0:2", "0:3", "0:3", "1:5")
	var added, wins []bool
	for _, c := range d.After {
		added, wins = append(added, len(c.Added) > 0), append(wins, c.Wins)
	}
	kittest.Want(t, "the new dice", added, []bool{true, false, true, false, false})
	kittest.Want(t, "those that stay", wins, []bool{true, true, true, false, false})
	kittest.Want(t, "the outcome", d.Outcome, "Picks patricians first and third, and pushes two dice out.")
}
