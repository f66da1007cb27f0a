package alea

import (
	"fmt"
	"strconv"
	"strings"

	"lusory.example/internal/english"
)

func (p province) inWords() string {
	if p == wildProvince {
		return "the wild province"
	}
	return fmt.Sprintf("the %s province worth %d", colourNames[p.colour()], p.value())
}

func (p patrician) inWords() string {
	return fmt.Sprintf("the %s %s worth %d", colourNames[p.colour()], sexNames[p.sex()], p.value())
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
