package innersea

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
)

// The values of the option "scenario".
const (
	campaign     = "campaign"
	troyScenario = "troy"
	tutorial     = "tutorial"
)

func family(name string, most int, help string, entries func(game.Config) ([]game.Entry, error)) game.Option {
	return game.Option{Name: name, Kind: game.Number, Max: most, Help: help, Entries: entries}
}

var options = slices.Concat(seatingOptions, campaignOptions, competitionOptions, battleOptions, fightSheetOptions, civilizationOptions)

var fightSheetOptions, civilizationOptions = gamesheet.Options(cardSheet, wonderSheet), gamesheet.Options(civilizationSheet)

var seatingOptions = []game.Option{
	gamekit.Choice("scenario", []string{campaign, troyScenario, tutorial},
		"The whole campaign, one Competition for two players, or that Competition as a lesson."),
	{
		Name: "civilization", Kind: game.Choice, PerSeat: true, Default: anyCivilization, Choices: civilizationChoices(),
		Help: "A seat's civilization. Two players have Troy and Mycenae, and each further player brings in the next.",
	},
}

var campaignOptions = []game.Option{
	gamekit.Number("epochs", 4, 1, 8, "Epochs in a campaign."),
	gamekit.Number("epoch_turns", 2, 1, 4, "Turns in an epoch."),
	gamekit.Number("supply", 50, 5, 100, "Disks that each civilization has."),
	gamekit.Number("start_cards", 3, 0, 10, "Cards that each player starts with."),
	gamekit.Number("start_talents", 1, 0, 20, "Talents that each player starts with."),
	gamekit.Number("growth", 2, 0, 10, "Disks gained each turn, before settlements and seas."),
	gamekit.Number("seas_per_disk", 2, 1, 12, "Seas occupied for each further disk of growth."),
	gamekit.Number("land_limit", 3, 3, 10, "Disks that a player keeps in a land area at the Reckoning."),
	gamekit.Number("sea_limit", 2, 1, 10, "Disks that a player keeps in a sea at the Reckoning."),
	gamekit.Number("draw", 3, 0, 10, "Cards drawn each turn, before cities."),
	gamekit.Number("cities_per_card", 4, 1, 30, "Cities for each further card drawn."),
	gamekit.Number("hand_limit", 6, 0, 20, "Cards kept after the Draw."),
	gamekit.Number("card_price", 1, 1, 10, "Talents that buy a card."),
	gamekit.Number("wonder_cost", 4, 1, 20, "Talents and cards, in any mix, that build a wonder."),
	gamekit.Number("building_points", 2, 0, 10, "Points for building a wonder, scored at once."),
	gamekit.Number("wonder_points", 1, 0, 10, "Points for each wonder held when an epoch ends."),
	gamekit.Number("talents_per_point", 2, 1, 10, "Talents that become a point when an epoch ends."),
	family("copies", mostCopies, "Copies of a card in the deck, as in copies.war-machines=8.", deckEntries),
}

var competitionOptions = []game.Option{
	gamekit.Number("temple_charges", 2, 0, 10, "Uses of the Grand Temple in an epoch."),
	gamekit.Number("armor_rounds", usualArmorRounds, 0, 10, "Rounds in which Armored Infantry loses nothing."),
	gamekit.Number("loot", 1, 0, 10, "Talents of loot for a victory on land."),
	gamekit.Number("loot_losses", 3, 1, 10, "Coloured disks that a beaten side must have lost for there to be loot."),
}

var battleOptions = []game.Option{
	gamekit.Number("troy_disks", exampleBattle.armies[troy].disks, 1, 20, "Scenario troy: Troy's coloured disks."),
	gamekit.Number("troy_white", exampleBattle.armies[troy].white, 0, 10, "Scenario troy: white disks from Troy's ability."),
	gamekit.Number("troy_talents", exampleBattle.armies[troy].talents, 0, 10, "Scenario troy: Troy's talents."),
	family("troy_cards", 5, "Scenario troy: Troy's hand, as in troy_cards.chariots=2. A spare card can only be paid.",
		handEntries(troy)),
	gamekit.Number("mycenae_disks", exampleBattle.armies[mycenae].disks, 1, 20, "Scenario troy: Mycenae's coloured disks."),
	gamekit.Number("mycenae_white", exampleBattle.armies[mycenae].white, 0, 10, "Scenario troy: white disks from Mycenae's ability."),
	gamekit.Number("mycenae_talents", exampleBattle.armies[mycenae].talents, 0, 10, "Scenario troy: Mycenae's talents."),
	family("mycenae_cards", 5, "Scenario troy: Mycenae's hand, as in mycenae_cards.spare=1.",
		handEntries(mycenae)),
	gamekit.Choice("temple", []string{"mycenae", "troy", "none"},
		"Scenario troy: who owns the Grand Temple here. There is none at sea."),
	gamekit.Choice("start_player", []string{"mycenae", "troy"},
		"Scenario troy: who is first in turn order."),
	gamekit.Choice("terrain", []string{"land", "sea"},
		"Scenario troy: where the Competition is."),
}

var variants = []game.Variant{
	gamekit.Variant("tutorial", map[string]any{"scenario": tutorial},
		"Step through Troy's attack on Mycenae, and take over when you like. Two players."),
	gamekit.Variant("troy", map[string]any{"scenario": troyScenario},
		"One Competition, Troy against Mycenae, with any numbers. Two players."),
	gamekit.Variant("short", map[string]any{"epochs": 2}, "A campaign of two epochs."),
}

// rules holds the options, named as they are above.
type rules struct {
	components
	civilizationChance *game.Chance

	players  int
	scenario string
	battle   battle                   // unless the scenario is the campaign
	claims   [maxPlayers]civilization // unclaimed for a seat that takes what it is dealt
	inPlay   areaSet
	copies   cards
	lootBuys bool // whether loot may buy cards as soon as the Competition phase is over

	epochs, epochTurns, turns                      int
	supply, startCards, startTalents               int
	growth, seasPerDisk                            int
	landLimit, seaLimit                            int
	draw, citiesPerCard, handLimit                 int
	cardPrice, wonderCost, wonderPoints            int
	buildingPoints, talentsPerPoint, templeCharges int
	loot, lootLosses                               int
}

func newRules(c game.Config) (game.Rules, error) {
	if err := checkScope(c); err != nil {
		return nil, err
	}
	return readRules(c)
}

func readRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, scenario: c.Text("scenario"), lootBuys: c.Revision >= 2,
		epochs: c.Int("epochs"), epochTurns: c.Int("epoch_turns"), turns: c.Int("epochs") * c.Int("epoch_turns"),
		supply: c.Int("supply"), startCards: c.Int("start_cards"), startTalents: c.Int("start_talents"),
		growth: c.Int("growth"), seasPerDisk: c.Int("seas_per_disk"),
		landLimit: c.Int("land_limit"), seaLimit: c.Int("sea_limit"),
		draw: c.Int("draw"), citiesPerCard: c.Int("cities_per_card"), handLimit: c.Int("hand_limit"),
		cardPrice: c.Int("card_price"), wonderCost: c.Int("wonder_cost"), wonderPoints: c.Int("wonder_points"),
		buildingPoints: c.Int("building_points"), talentsPerPoint: c.Int("talents_per_point"), templeCharges: c.Int("temple_charges"),
		loot: c.Int("loot"), lootLosses: c.Int("loot_losses"),
	}
	if err := r.read(c); err != nil {
		return nil, err
	}
	if len(r.civs) < r.players {
		return nil, fmt.Errorf("players=%d: the sheet civilizations has only %s, and each player needs one", r.players, english.Count(len(r.civs), "row"))
	}
	r.copies, r.inPlay, r.civilizationChance = r.printRun, mapFor(r.civs[:r.players]), &game.Chance{Verb: "draw"}
	for _, civ := range r.civs {
		r.civilizationChance.Names = append(r.civilizationChance.Names, civ.name)
	}
	r.appraiseRows(c.Int("armor_rounds"))
	if r.scenario != campaign {
		if err := r.readBattle(c); err != nil {
			return nil, err
		}
	}
	if err := r.readClaims(c); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *rules) NewState() game.State { return &state{rules: r} }

func entryValue(c game.Config, family string, entry game.Entry) int {
	if value, given := c.Entry(family, entry.Name); given {
		return value
	}
	return entry.Default
}

func (r *rules) readClaims(c game.Config) error {
	var claimed [maxPlayers]bool
	for seat := range game.Seat(r.players) {
		key := game.SeatKey("civilization", seat)
		civ, err := r.claim(c, key)
		r.claims[seat] = civ
		switch {
		case err != nil:
			return err
		case civ == unclaimed:
			continue
		case int(civ) >= r.players:
			return fmt.Errorf("%s=%s: %s is in play only with %d or more players", key, c.Text(key), r.civs[civ].name, civ+1)
		case claimed[civ]:
			return fmt.Errorf("%s=%s: another seat has %s; give each seat its own, as in civilization.0=%[2]s", key, c.Text(key), r.civs[civ].name)
		}
		claimed[civ] = true
	}
	return nil
}
