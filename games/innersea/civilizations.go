package innersea

import "lusory.example/internal/gamekit"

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
	// What the ability adds each turn.
	disks, disksAtSea, cards int
}{
	troy: {
		name: "Troy", home: troyHome, camps: [2]area{ionia, aegeanSea},
		ability: "Amazon Allies add a white disk to every fight for its homeland, and to one more land fight a turn: the first.",
	},
	mycenae: {
		name: "Mycenae", home: mycenaeHome, camps: [2]area{hellas, ionianSea},
		ability: "Its first land fight of a turn starts with a white disk. Loot from its very first fight of a turn is doubled.",
	},
	minos: {
		name: "Minos", home: crete, camps: [2]area{cretanSea, libyanSea},
		ability: "All its sea fights start with a white disk. Each three seas that it has to itself score a point a turn.",
	},
	egypt: {
		name: "Egypt", home: egyptHome, camps: [2]area{libya, egyptianSea}, disks: 2,
		ability: "Grows by two more disks. As long as its homeland is a city, it earns a talent a turn.",
	},
	phoenicia: {
		name: "Phoenicia", home: phoeniciaHome, camps: [2]area{syria, levantineSea}, disks: 1, disksAtSea: 1, cards: 1,
		ability: "Grows by two more disks, of which one must go to sea. Takes an extra card in the Draw.",
	},
	carthage: {
		name: "Carthage", home: carthageHome, camps: [2]area{tripolitania, gulfOfSyrtis},
		ability: "A white disk joins every fight for its homeland, and its first sea fight of a turn.",
	},
}

func (c civilization) String() string { return civilizations[c].name }
func (c civilization) key() string    { return gamekit.Key(c.String()) }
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
// Competition in an area, given the others that it fights before it this turn.
func (p *player) allies(a area, fought areaSet) int {
	onLand, atHome := a.terrain() == land, a == p.civilization.home()
	var helped bool
	switch p.civilization {
	case troy:
		helped = atHome || onLand && fought&lands&^setOf(troyHome) == 0
	case mycenae:
		helped = onLand && fought&lands == 0
	case minos:
		helped = !onLand
	case carthage:
		helped = atHome || !onLand && fought&seas == 0
	}
	if helped {
		return 1
	}
	return 0
}
