package innersea

import "strings"

// A civilization is in play when there are more players than its number.
type civilization int8

const (
	troy civilization = iota
	mycenae
	minos
	egypt
	phoenicia
	carthage

	maxPlayers                   = 6
	unclaimed       civilization = -1
	anyCivilization              = "any"

	minoanSeasPerPoint = 3
)

var civilizations = [maxPlayers]struct {
	name    string
	home    area
	camps   [2]area
	ability string
}{
	troy: {"Troy", troyHome, [2]area{ionia, aegeanSea},
		"Amazon Allies: a white disk at home, and in its first other land Competition each turn."},
	mycenae: {"Mycenae", mycenaeHome, [2]area{hellas, ionianSea},
		"A white disk in its first land Competition each turn. Double loot in its first Competition of a turn."},
	minos: {"Minos", crete, [2]area{cretanSea, libyanSea},
		"A white disk in every sea Competition. A point each turn for every three seas held alone."},
	egypt: {"Egypt", egyptHome, [2]area{libya, egyptianSea},
		"One more disk of growth. A talent each turn while its home is a city."},
	phoenicia: {"Phoenicia", phoeniciaHome, [2]area{syria, levantineSea},
		"One more disk of growth, placed at sea. Draws one more card."},
	carthage: {"Carthage", carthageHome, [2]area{numidia, tyrrhenianSea},
		"A white disk at home, and in its first sea Competition each turn."},
}

func (c civilization) String() string { return civilizations[c].name }
func (c civilization) key() string    { return strings.ToLower(c.String()) }
func (c civilization) home() area     { return civilizations[c].home }

func civilizationChoices() []string {
	choices := []string{anyCivilization}
	for c := range civilization(maxPlayers) {
		choices = append(choices, c.key())
	}
	return choices
}

func civilizationByKey(key string) civilization {
	for c := range civilization(maxPlayers) {
		if c.key() == key {
			return c
		}
	}
	return unclaimed
}

// allies returns the white disks that the player's ability would add to a
// Competition in an area, given those that it has fought this turn.
func (p *player) allies(a area) int {
	onLand, atHome := a.terrain() == land, a == p.civilization.home()
	var helped bool
	switch p.civilization {
	case troy:
		helped = atHome || onLand && p.fought&lands&^setOf(troyHome) == 0
	case mycenae:
		helped = onLand && p.fought&lands == 0
	case minos:
		helped = !onLand
	case carthage:
		helped = atHome || !onLand && p.fought&seas == 0
	}
	if helped {
		return 1
	}
	return 0
}
