package alea

import (
	"fmt"
	"strconv"
	"strings"

	"lusory.example/internal/english"
)

var sexPlurals = [2]string{"men", "women"}

func (c *components) provinceInWords(p province) string {
	f := c.land(p)
	if f == (face{colour: wild}) {
		return "the wild province"
	}
	return fmt.Sprintf("the %s province worth %d", colourNames[f.colour], f.value)
}

func (c *components) patricianInWords(p patrician) string {
	f := c.person(p)
	return fmt.Sprintf("the %s %s worth %d", colourNames[f.colour], sexNames[f.sex], f.value)
}

// countedWords has each thing that a card can count, as one and as several. A colour goes where the % is.
var countedWords = [...][2]string{
	perProvince:    {"%province tile", "%province tiles"},
	perColour:      {"colour among your province tiles", "colours among your province tiles"},
	perPatrician:   {"%patrician, housed or not", "%patricians, housed or not"},
	perFortuna:     {"Fortuna tile you keep", "Fortuna tiles you keep"},
	perChip:        {"chip", "chips"},
	perCard:        {"of your Senate cards, this one included", "of your Senate cards, this one included"},
	perCouple:      {"housed couple", "housed couples"},
	perHoused:      {"housed %patrician", "housed %patricians"},
	perHousedMan:   {"housed %man", "housed %men"},
	perHousedWoman: {"housed %woman", "housed %women"},
	perUnhoused:    {"%patrician without a home", "%patricians without a home"},
}

// inWords writes a card's text from its columns, so that the two cannot differ.
func (sc *printedCard) inWords() string {
	text, colour := english.Count(sc.points, "point"), ""
	if sc.per == perChip { // chips score by themselves too
		text = strings.Replace(text, " ", " more ", 1)
	}
	if sc.colour != anyColour {
		colour = colourNames[sc.colour] + " "
	}
	switch words := countedWords[sc.per]; {
	case sc.every > 1:
		text += " for every " + english.Number(sc.every) + " " + strings.Replace(words[1], "%", colour, 1)
	case sc.per != nothing:
		text += " for each " + strings.Replace(words[0], "%", colour, 1)
	}
	if sc.limit > 0 {
		text += ", up to " + strconv.Itoa(sc.limit)
	}
	const opens = "One of your provinces houses patricians of any colours."
	switch {
	case sc.shelter == frontier:
		return fmt.Sprintf("A wild province worth %d. It is not a tile.", sc.worth)
	case sc.shelter == openBorders && sc.points == 0:
		return opens
	case sc.shelter == openBorders:
		return text + ". " + opens
	}
	return text + "."
}

// inWords writes "a 4", "three 5s" or "2-3-4".
func inWords(d dice) string {
	if d.lowest() == d.highest() {
		return english.Some(d.size(), strconv.Itoa(d.lowest()))
	}
	return dashed(d)
}

// thrown writes "a 4" or "4-4-6".
func thrown(d dice) string {
	if d.size() == 1 {
		return inWords(d)
	}
	return dashed(d)
}

func dashed(d dice) string { return strings.Join(numerals(d.list()), "-") }

func numerals(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return words
}

var buildingNames = [...]string{
	toTemplum: "Templum", toSenatus: "Senatus", toCastrum: "Castrum", toForum: "Forum", toLatrina: "Latrina",
}

var ordinals = [...]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
