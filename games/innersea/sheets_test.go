package innersea

import (
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/internal/kittest"
)

// The rows after the built-in ones in moreCards.
const (
	elephants = pirates + 1 + iota
	earthquake
	tribute
	colony
)

var moreCards = cardsCSV + `War Elephants,4,land or sea,,3,,,1,1,,,,
Earthquake,3,event,any land,1,yes,,,,,,,1
Tribute,3,event,rival,,,,,,1,,2,
Colony,3,event,new sea,,,1,,,,,,
`

var ownSheets = with{
	"cards":   moreCards,
	"wonders": "Name,Talents,Points,Shelter,Losses\nMausoleum,1,3,yes,\nColossus,,,,2\n",
	"civilizations": "Name,Home,First camp,Growth,White land,Seas per point\n" +
		"Rome,Italy,Adriatic Sea,1,2,\nTroy,Troy,,,,\nEgypt,Egypt,Libya,,,\nTartessos,Iberia,,,,1\n",
}

func TestANewCompetitionCardWorksOnLandAndAtSea(t *testing.T) {
	for _, a := range []area{hellas, aegeanSea} {
		g := emptyMap(t, 2, with{"cards": moreCards, "civilizations.Troy.white_first_land": 0, "civilizations.Mycenae.white_first_land": 0})
		g.put(troy, 2, a)
		g.put(mycenae, 6, a)
		g.give(troy, 0, elephants)
		g.toCompetition()
		g.by(troy, "commit War Elephants", "ready")
		// 2+1 face 3. The armour spares one round, and then each round costs both a disk.
		g.wantDisks(a, 2, 0)
		kittest.Want(g, "the armoured rounds", len(g.EventsOf(shieldEvent)), 1)
		kittest.Want(g, "the text", g.View(game.None).(view).Cards[elephants].Text,
			"An opponent loses three disks, and you add a white one. You skip your loss in the first round.")
	}
}

func TestNewEventsCombineTheParts(t *testing.T) {
	g := emptyMap(t, 2, with{"cards": moreCards})
	g.put(troy, 1, thrace)
	g.put(mycenae, 5, hellas)
	g.give(troy, 0, earthquake, tribute, colony)
	g.give(mycenae, 1)
	g.toCards()
	g.by(troy, "play Earthquake in Hellas: draw Storm")
	g.wantDisks(hellas, 0, 2)
	g.by(mycenae, "pass")
	g.by(troy, "play Tribute on Mycenae")
	kittest.Want(g, "the talents", []int16{g.players[troy].talents, g.players[mycenae].talents}, []int16{2, 0})
	g.WantMoves("play Colony in Black Sea", "play Colony in Aegean Sea", "buy", "pass")
	g.by(troy, "play Colony in Black Sea")
	g.wantDisks(blackSea, 1, 0)
	kittest.Want(g, "the text", g.rules.deck[earthquake].text, "In one land area, each rival loses half its disks, rounded down, and one more. Draw a card.")
}

func TestBotsUseNewCardsWhereTheyHelp(t *testing.T) {
	g := emptyMap(t, 2, with{"cards": moreCards})
	g.put(troy, 3, thrace)
	g.put(mycenae, 3, hellas)
	g.give(troy, 0, earthquake)
	g.toCards()
	kittest.Want(g, "the event", g.Choice(g.Bot("easy")), "play Earthquake in Hellas")

	g = emptyMap(t, 2, with{"cards": moreCards})
	g.put(troy, 3, hellas)
	g.put(mycenae, 6, hellas)
	g.give(troy, 0, elephants)
	g.toCompetition()
	kittest.Want(g, "the commitment", g.Choice(g.Bot("easy")), "commit War Elephants")
}

func TestAWeakerEgyptGrowsLessAndWinsLess(t *testing.T) {
	weaker := with{"civilizations.Egypt.growth": 0, "civilizations.Egypt.talents": 0}
	g := start(t, 4, weaker)
	kittest.Want(g, "its growth and income", []int{int(g.players[egypt].toPlace), g.incomeOf(game.Seat(egypt))}, []int{2, 0})
	kittest.Want(g, "its ability", g.View(game.None).(view).Players[egypt].Ability, "It has no ability.")
	wins := func(options with) float64 {
		return kittest.NewMatch(t, Game, game.Settings{Players: 4, Options: options, Variant: "short"}, "easy").Means(40)["won_as.egypt"]
	}
	if before, after := wins(nil), wins(weaker); after > before/2 {
		t.Errorf("Egypt wins %.2f of the games, and %.2f once weakened", before, after)
	}
}

func TestOwnCivilizationsAndWondersReachTheWholeGame(t *testing.T) {
	g := exampleOf(kittest.Start(t, Game, 2, ownSheets, with{"civilization.0": "troy"}))
	rome := &g.players[1]
	kittest.Want(g, "the factions", g.Result().Factions, []string{"Troy", "Rome"})
	kittest.Want(g, "Rome's start", rome.occupies, setOf(italy, adriaticSea))
	kittest.Want(g, "the map, which must reach Italy", g.rules.inPlay, areasFor(4))
	kittest.Want(g, "Rome's white disks", []int{g.allies(rome, hellas, setOf(italy)), g.allies(rome, blackSea, 0)}, []int{2, 0})
	g.wonders[0] = site{italy, 1}
	g.decider = 0
	kittest.Want(g, "the Mausoleum's benefit", []any{g.incomeOf(1), g.rules.pointsFor(0), g.exposed(1)}, []any{1, 4, false})
	kittest.Want(g, "the last tag", g.Rules.Tags()[len(g.Rules.Tags())-1].Name, "colossus")
	kittest.Want(g, "the printed Colossus", g.rules.Printed()[2].Cells[2], []string{"Colossus", "Wonder", "In a Competition here, spend a charge: an opponent loses two disks."})
	for _, want := range []string{"There are 67 cards", "| Tribute | 3 | Take two talents from a rival. Take a talent. |", "| Rome | A city in Italy", "| Mausoleum |"} {
		if !strings.Contains(g.rules.Rulebook(), want) {
			t.Errorf("the rulebook does not say %q", want)
		}
	}
}

func TestASingleBattleTakesANewCard(t *testing.T) {
	g := start(t, 2, with{"scenario": "troy", "cards": moreCards, "troy_cards.war-elephants": 1, "start_player": "troy"})
	g.WantMoves("commit Chariots", "commit Armored Infantry", "commit War Elephants", "ready")
}

func TestTheOlderOptionsChangeTheSheet(t *testing.T) {
	r := start(t, 2, with{"cards": moreCards, "copies.war-elephants": 9, "copies.storm": 7, "cards.Storm.copies": 1, "armor_rounds": 4}).rules
	kittest.Want(t, "the copies and the armour", []int{int(r.copies.copies[elephants]), int(r.copies.copies[storm]), r.deck[armoredInfantry].armor}, []int{9, 1, 4})
}

func TestABadSheetIsRefusedWithItsPlace(t *testing.T) {
	for want, options := range map[string]with{
		"cards, row 2 (War Machines), Draw: only an event has this":      {"cards.War Machines.draw": 1},
		"row 8 (Harvest), White: only a Competition card has this":       {"cards.Harvest.white": 1},
		"row 10 (Trade), Disks: it needs an area":                        {"cards.Trade.disks": 1},
		"row 13 (Storm), Steal: it needs a victim":                       {"cards.Storm.steal": 1},
		"row 2 (Flood), Target: nothing happens in that area":            {"cards": "Name,Use,Target\nFlood,event,any land\n"},
		"row 2 (Flood), Use: \"evnt\" is unknown: did you mean event?":   {"cards": "Name,Use\nFlood,evnt\n"},
		"wonders, row 6 (Pyramids): only one wonder can have charges":    {"wonders.Pyramids.losses": 1},
		"row 3 (Sparta), Home: Athens already starts in Hellas":          {"civilizations": "Name,Home\nAthens,Hellas\nSparta,Hellas\n"},
		"players=2: the sheet civilizations has only 1 row":              {"civilizations": "Name,Home\nAthens,Hellas\n"},
		"civilization.0=minos: the sheet civilizations has no such row":  {"civilizations": ownSheets["civilizations"], "civilization.0": "minos"},
		"a sheet cards of your own has no effect with scenario=tutorial": {"cards": moreCards, "scenario": "tutorial"},
		"civilizations.Troy.growth=1 has no effect with scenario=troy":   {"civilizations.Troy.growth": 1, "scenario": "troy"},
	} {
		if _, err := Game.Ruleset(game.Settings{Players: 2, Options: options}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
