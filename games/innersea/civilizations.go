package innersea

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
)

// A civilization is a row of the sheet. It is in play when there are more players than its number.
type civilization int8

const (
	// These two fight the single battles, which keep the built-in sheet.
	troy civilization = iota
	mycenae

	maxPlayers                   = 6
	unclaimed       civilization = -1
	anyCivilization              = "any"
)

// A people is what the sheet says of a civilization.
type people struct {
	name, key, ability string
	home               area
	camps              []area

	bonus        // its talents come while its homeland is a city
	seasPerPoint int
	lootBonus    int // how many more times the loot of its first fight counts

	whiteAtHome             int
	whiteFirst, whiteAlways [2]int // by terrain

	usefulness [maxCardKinds]int // of each card to its bots, in per cent of an ordinary one
}

func areaNames(among areaSet) (names []string) {
	for a := range among.each {
		names = append(names, a.String())
	}
	return names
}

var civilizationSheet = &gamesheet.Sheet{
	Name: "civilizations", Help: "The civilizations, in the order in which they join the game.", CSV: civilizationsCSV, MaxRows: maxPlayers,
	Columns: slices.Concat([]gamesheet.Column{
		{Heading: "Home", Choices: areaNames(lands), Help: "The land where it starts with a city."},
		{Heading: "First camp", Choices: append(areaNames(lands|seas), ""), Optional: true, Help: "An area where it starts with a disk."},
		{Heading: "Second camp", Choices: append(areaNames(lands|seas), ""), Optional: true, Help: "Another such area."},
	}, bonusColumns("Talents at each Reckoning, while its homeland is a city."), []gamesheet.Column{
		number("Seas per point", 12, "Seas held alone that score a point each turn. With 0, none do."),
		number("Loot bonus", 3, "How many more times the loot of its first fight of a turn counts."),
		number("White at home", 5, "White disks in every fight for its homeland, which is then not its first land fight."),
		number("White first land", 5, "White disks in its first land fight of a turn."),
		number("White land", 5, "White disks in every land fight."),
		number("White first sea", 5, "White disks in its first sea fight of a turn."),
		number("White sea", 5, "White disks in every sea fight."),
	}),
}

func readCivilizations(t *gamesheet.Table) ([]people, error) {
	var civs []people
	var settler [areaCount]string
	names := areaNames(lands | seas)
	for i, key := range keysOf(t) {
		row := t.Rows[i]
		civ := people{
			name: row.Key, key: key, bonus: bonusOf(row), seasPerPoint: row.Int("Seas per point"), lootBonus: row.Int("Loot bonus"),
			whiteAtHome: row.Int("White at home"),
			whiteFirst:  [2]int{land: row.Int("White first land"), sea: row.Int("White first sea")},
			whiteAlways: [2]int{land: row.Int("White land"), sea: row.Int("White sea")},
		}
		var start []area
		for _, column := range [...]string{"Home", "First camp", "Second camp"} {
			a := area(slices.Index(names, row.Text(column)))
			if a == nowhere {
				continue
			}
			if settler[a] != "" {
				return nil, row.Errorf(column, "%s already starts in %s: pick a free area", settler[a], a.inWords())
			}
			settler[a], start = civ.name, append(start, a)
		}
		civ.home, civ.camps = start[0], start[1:]
		civ.ability = civ.inWords()
		civs = append(civs, civ)
	}
	return civs, nil
}

// mapFor returns the areas in play: those of the player count, or of a larger one if a
// civilization starts outside them.
func mapFor(civs []people) areaSet {
	players := len(civs)
	for _, civ := range civs {
		for _, a := range append([]area{civ.home}, civ.camps...) {
			players = max(players, atlas[a].players)
		}
	}
	return areasFor(players)
}

func civilizationChoices() []string {
	choices := []string{anyCivilization}
	for _, civ := range builtIn().civs {
		choices = append(choices, civ.key)
	}
	return choices
}

func indexOf(civs []people, key string) civilization {
	return civilization(slices.IndexFunc(civs, func(civ people) bool { return civ.key == key }))
}

// claim returns the civilization that an option chooses. A new one answers to the name of
// the built-in one whose row it has.
func (p *components) claim(c game.Config, option string) (civilization, error) {
	key, usual := c.Text(option), builtIn().civs
	if civ := indexOf(p.civs, key); civ != unclaimed && key != anyCivilization {
		return civ, nil
	}
	civ := indexOf(usual, key)
	if civ != unclaimed && (int(civ) >= len(p.civs) || indexOf(usual, p.civs[civ].key) != unclaimed) {
		return civ, fmt.Errorf("%s=%s: the sheet civilizations has no such row", option, key)
	}
	return civ, nil
}

func (s *state) peopleOf(p *player) *people { return &s.rules.civs[p.civilization] }

// allies returns the white disks that a player's ability would add to a Competition in
// an area, given the others that it fights before it this turn.
func (s *state) allies(p *player, a area, fought areaSet) int {
	civ, t := s.peopleOf(p), a.terrain()
	if civ.whiteAtHome > 0 {
		if a == civ.home {
			return civ.whiteAlways[t] + civ.whiteAtHome
		}
		fought &^= setOf(civ.home)
	}
	if t == land && fought&lands == 0 || t == sea && fought&seas == 0 {
		return civ.whiteAlways[t] + civ.whiteFirst[t]
	}
	return civ.whiteAlways[t]
}
