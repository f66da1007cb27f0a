package innersea

import (
	"cmp"
	"strings"

	"lusory.example/internal/english"
)

// The texts of cards, civilizations and wonders are made from their columns, so that
// they say what the rules do.

// sentences gathers a text.
type sentences []string

func (s *sentences) addIf(holds bool, sentence string) {
	if holds {
		*s = append(*s, english.Capital(sentence)+".")
	}
}

func (s sentences) or(empty string) string { return cmp.Or(strings.Join(s, " "), empty) }

func more(n int, noun string) string { return english.Spelled(n, "more "+noun) }

func (e *effect) inWords() string {
	var text sentences
	if e.use == asEvent {
		text.addIf(e.target.isArea(), e.areaInWords())
		text.addIf(e.target == oneRival, "take "+english.Some(e.steal, "talent")+" from a rival")
		text.addIf(e.target != oneRival && e.steal > 0, "take "+english.Some(e.steal, "talent")+" from that rival")
		text.addIf(e.talents > 0 && e.seaTalents == 0, "take "+english.Some(e.talents, "talent"))
		text.addIf(e.talents > 0 && e.seaTalents > 0, "take "+english.Some(e.talents, "talent")+", or "+english.Number(e.talents+e.seaTalents)+" if you occupy a sea")
		text.addIf(e.talents == 0 && e.seaTalents > 0, "take "+english.Some(e.seaTalents, "talent")+" if you occupy a sea")
		text.addIf(e.draw > 0, "draw "+english.Some(e.draw, "card"))
	} else {
		text.addIf(e.losses+e.disks+e.white > 0, e.disksInWords())
		text.addIf(e.armor == 1, "you skip your loss in the first round")
		text.addIf(e.armor > 1, "you skip your loss in the first "+english.Spelled(e.armor, "round"))
	}
	return text.or("No effect: it can only be paid.")
}

// disksInWords is a clause about the disks that a card or a wonder takes and adds in a Competition.
func (e *effect) disksInWords() string {
	var added []string
	switch {
	case e.disks > 0 && e.losses > 0:
		added = append(added, english.Number(e.disks)+" of your colour")
	case e.disks > 0:
		added = append(added, english.Some(e.disks, "disk")+" of your colour")
	}
	switch {
	case e.white > 0 && e.losses+e.disks > 0:
		added = append(added, english.Some(e.white, "white one"))
	case e.white > 0:
		added = append(added, english.Some(e.white, "white disk"))
	}
	var clauses []string
	if e.losses > 0 {
		clauses = append(clauses, "an opponent loses "+english.Some(e.losses, "disk"))
	}
	if len(added) > 0 {
		clauses = append(clauses, "you add "+english.List(added))
	}
	return strings.Join(clauses, ", and ")
}

var areaWords = [...]string{
	leadersCity: "a city of a rival with more points",
	yourLand:    "a land area that you occupy", yourSea: "a sea that you occupy",
	newLand: "a land area next to yours, where you have none", newSea: "a sea next to your areas, where you have none",
	anyLand: "one land area", anySea: "one sea",
}

func (e *effect) areaInWords() string {
	where, disks := areaWords[e.target], english.Some(e.disks, "disk")
	loss := english.Some(e.losses, "disk")
	switch {
	case e.losses == 0 && !e.half && (e.target == yourLand || e.target == yourSea):
		return "add " + disks + " to " + where
	case e.losses == 0 && !e.half:
		return "put " + disks + " in " + where
	case e.target == leadersCity && e.losses == e.disks && !e.half:
		return "in " + where + ", swap " + english.Spelled(e.losses, "disk") + " for " + english.Number(e.disks) + " of yours"
	case e.half && e.losses == 0:
		loss = "half its disks, rounded down"
	case e.half:
		loss = "half its disks, rounded down, and " + english.Number(e.losses) + " more"
	}
	if e.disks > 0 {
		loss += ", and you add " + disks
	}
	if e.target == leadersCity {
		return "in " + where + ", that rival loses " + loss
	}
	return "in " + where + ", each rival loses " + loss
}

func (b bonus) growthInWords() string {
	switch text := more(b.disks+b.disksAtSea, "disk"); {
	case b.disksAtSea == 0:
		return text
	case b.disks == 0:
		return text + ", placed at sea"
	default:
		return text + ", of which " + english.Number(b.disksAtSea) + " must go to sea"
	}
}

func (c *people) inWords() string {
	var text sentences
	white := func(n int, fights string) {
		text.addIf(n > 0, fights+" starts with "+english.Some(n, "white disk"))
	}
	white(c.whiteAtHome, "every fight for its homeland")
	if c.whiteAtHome > 0 {
		white(c.whiteFirst[land], "its first other land fight of a turn")
	} else {
		white(c.whiteFirst[land], "its first land fight of a turn")
	}
	white(c.whiteFirst[sea], "its first sea fight of a turn")
	for t, name := range [...]string{land: "land", sea: "sea"} {
		if c.whiteFirst[t] > 0 || terrain(t) == land && c.whiteAtHome > 0 {
			text.addIf(c.whiteAlways[t] > 0, "each of its "+name+" fights gets "+more(c.whiteAlways[t], "white disk"))
		} else {
			white(c.whiteAlways[t], "each of its "+name+" fights")
		}
	}
	text.addIf(c.lootBonus == 1, "loot from its very first fight of a turn is doubled")
	text.addIf(c.lootBonus > 1, "loot from its very first fight of a turn counts "+english.Number(c.lootBonus+1)+" times")
	text.addIf(c.seasPerPoint == 1, "each sea that it has to itself scores a point a turn")
	text.addIf(c.seasPerPoint > 1, "each "+english.Spelled(c.seasPerPoint, "sea")+" that it has to itself score a point a turn")
	text.addIf(c.disks+c.disksAtSea > 0, "grows by "+c.growthInWords())
	text.addIf(c.cards > 0, "takes "+more(c.cards, "card")+" in the Draw")
	text.addIf(c.talents > 0, "as long as its homeland is a city, it earns "+english.Some(c.talents, "talent")+" a turn")
	return text.or("It has no ability.")
}

func (c *people) startInWords() string {
	var camps []string
	for _, a := range c.camps {
		camps = append(camps, a.inWords())
	}
	if len(camps) == 0 {
		return "A city in " + c.home.String() + "."
	}
	return "A city in " + c.home.String() + ", and a disk in " + strings.Join(camps, " and in ") + "."
}

// inWords takes the names of the events that could harm its owner.
func (w *wonderRow) inWords(harmful []string) string {
	var text sentences
	text.addIf(w.blow != effect{}, "in a Competition here, spend a charge: "+w.blow.disksInWords())
	text.addIf(w.allSeas, "every sea is within your reach")
	text.addIf(w.disks+w.disksAtSea > 0, "each turn you grow by "+w.growthInWords())
	text.addIf(w.cards > 0, "draw "+more(w.cards, "card")+" each turn")
	text.addIf(w.talents > 0, english.Some(w.talents, "talent")+" at each Reckoning")
	text.addIf(w.points > 0, more(w.points, "point")+" when an epoch ends")
	const mostNamed = 5
	if len(harmful) == 0 || len(harmful) > mostNamed {
		harmful = []string{"events"}
	}
	text.addIf(w.shelter, english.List(harmful)+" cannot harm you")
	return text.or("It has no benefit besides its points.")
}
