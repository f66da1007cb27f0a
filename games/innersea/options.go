package innersea

import (
	"fmt"
	"slices"

	"lusory.example/game"
)

// The values of the option "scenario".
const (
	campaign     = "campaign"
	troyScenario = "troy"
	tutorial     = "tutorial"
)

func number(name string, usual, least, most int, help string) game.Option {
	return game.Option{Name: name, Kind: game.Number, Default: usual, Min: least, Max: most, Help: help}
}

func choice(name, help string, choices ...string) game.Option {
	return game.Option{Name: name, Kind: game.Choice, Default: choices[0], Choices: choices, Help: help}
}

func family(name string, most int, help string, entries []game.Entry) game.Option {
	return game.Option{
		Name: name, Kind: game.Number, Max: most, Help: help,
		Entries: func(game.Config) ([]game.Entry, error) { return entries, nil },
	}
}

var options = slices.Concat(seatingOptions, campaignOptions, competitionOptions, battleOptions)

var seatingOptions = []game.Option{
	choice("scenario", "The whole campaign, one Competition for two players, or that Competition as a lesson.",
		campaign, troyScenario, tutorial),
	{
		Name: "civilization", Kind: game.Choice, PerSeat: true, Default: anyCivilization, Choices: civilizationChoices(),
		Help: "A seat's civilization. Two players have Troy and Mycenae, and each further player brings in the next.",
	},
}

var campaignOptions = []game.Option{
	number("epochs", 4, 1, 8, "Epochs in a campaign."),
	number("epoch_turns", 2, 1, 4, "Turns in an epoch."),
	number("supply", 50, 5, 100, "Disks that each civilization has."),
	number("start_cards", 3, 0, 10, "Cards that each player starts with."),
	number("start_talents", 1, 0, 20, "Talents that each player starts with."),
	number("growth", 2, 0, 10, "Disks gained each turn, before settlements and seas."),
	number("seas_per_disk", 2, 1, 12, "Seas occupied for each further disk of growth."),
	number("land_limit", 3, 3, 10, "Disks that a player keeps in a land area at the Reckoning."),
	number("sea_limit", 2, 1, 10, "Disks that a player keeps in a sea at the Reckoning."),
	number("draw", 3, 0, 10, "Cards drawn each turn, before cities."),
	number("cities_per_card", 4, 1, 30, "Cities for each further card drawn."),
	number("hand_limit", 6, 0, 20, "Cards kept after the Draw."),
	number("card_price", 1, 1, 10, "Talents that buy a card."),
	number("wonder_cost", 4, 1, 20, "Talents and cards, in any mix, that build a wonder."),
	number("building_points", 2, 0, 10, "Points for building a wonder, scored at once."),
	number("wonder_points", 1, 0, 10, "Points for each wonder held when an epoch ends."),
	number("talents_per_point", 2, 1, 10, "Talents that become a point when an epoch ends."),
	family("copies", 20, "Copies of a card in the deck, as in copies.war-machines=8.", deckEntries()),
}

var competitionOptions = []game.Option{
	number("temple_charges", 2, 0, 10, "Uses of the Grand Temple in an epoch."),
	number("armor_rounds", 2, 0, 10, "Rounds in which Armored Infantry loses nothing."),
	number("loot", 1, 0, 10, "Talents of loot for a victory on land."),
	number("loot_losses", 3, 1, 10, "Coloured disks that a beaten side must have lost for there to be loot."),
}

var battleOptions = []game.Option{
	number("troy_disks", example.armies[troy].disks, 1, 20, "Scenario troy: Troy's coloured disks."),
	number("troy_white", example.armies[troy].white, 0, 10, "Scenario troy: white disks from Troy's ability."),
	number("troy_talents", example.armies[troy].talents, 0, 10, "Scenario troy: Troy's talents."),
	family("troy_cards", 5, "Scenario troy: Troy's hand, as in troy_cards.chariots=2. A spare card can only be paid.",
		handEntries(example.armies[troy].hand)),
	number("mycenae_disks", example.armies[mycenae].disks, 1, 20, "Scenario troy: Mycenae's coloured disks."),
	number("mycenae_white", example.armies[mycenae].white, 0, 10, "Scenario troy: white disks from Mycenae's ability."),
	number("mycenae_talents", example.armies[mycenae].talents, 0, 10, "Scenario troy: Mycenae's talents."),
	family("mycenae_cards", 5, "Scenario troy: Mycenae's hand, as in mycenae_cards.spare=1.",
		handEntries(example.armies[mycenae].hand)),
	choice("temple", "Scenario troy: who owns the Grand Temple here. There is none at sea.", "mycenae", "troy", "none"),
	choice("start_player", "Scenario troy: who is first in turn order.", "mycenae", "troy"),
	choice("terrain", "Scenario troy: where the Competition is.", "land", "sea"),
}

// rules holds the options, named as they are above.
type rules struct {
	players  int
	scenario string
	battle   battle                   // unless the scenario is the campaign
	claims   [maxPlayers]civilization // unclaimed for a seat that takes what it is dealt
	inPlay   areaSet
	copies   cards

	epochs, epochTurns, turns                      int
	supply, startCards, startTalents               int
	growth, seasPerDisk                            int
	landLimit, seaLimit                            int
	draw, citiesPerCard, handLimit                 int
	cardPrice, wonderCost, wonderPoints            int
	buildingPoints, talentsPerPoint, templeCharges int
	armorRounds, loot, lootLosses                  int
}

func newRules(c game.Config) (game.Rules, error) {
	if err := checkScope(c); err != nil {
		return nil, err
	}
	return readRules(c)
}

func readRules(c game.Config) (game.Rules, error) {
	r := &rules{
		players: c.Players, scenario: c.Text("scenario"), inPlay: areasFor(c.Players),
		epochs: c.Int("epochs"), epochTurns: c.Int("epoch_turns"), turns: c.Int("epochs") * c.Int("epoch_turns"),
		supply: c.Int("supply"), startCards: c.Int("start_cards"), startTalents: c.Int("start_talents"),
		growth: c.Int("growth"), seasPerDisk: c.Int("seas_per_disk"),
		landLimit: c.Int("land_limit"), seaLimit: c.Int("sea_limit"),
		draw: c.Int("draw"), citiesPerCard: c.Int("cities_per_card"), handLimit: c.Int("hand_limit"),
		cardPrice: c.Int("card_price"), wonderCost: c.Int("wonder_cost"), wonderPoints: c.Int("wonder_points"),
		buildingPoints: c.Int("building_points"), talentsPerPoint: c.Int("talents_per_point"), templeCharges: c.Int("temple_charges"),
		armorRounds: c.Int("armor_rounds"), loot: c.Int("loot"), lootLosses: c.Int("loot_losses"),
	}
	for kind, entry := range deckEntries() {
		r.copies.add(card(kind), entryValue(c, "copies", entry))
	}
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
		civ := civilizationByKey(c.Text(key))
		r.claims[seat] = civ
		switch {
		case civ == unclaimed:
			continue
		case int(civ) >= r.players:
			return fmt.Errorf("%s=%s: %s is in play only with %d or more players", key, c.Text(key), civ, civ+1)
		case claimed[civ]:
			return fmt.Errorf("%s=%s: another seat has %s; give each seat its own, as in civilization.0=%[2]s", key, c.Text(key), civ)
		}
		claimed[civ] = true
	}
	return nil
}
