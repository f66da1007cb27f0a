package alea

import (
	"strings"

	"lusory.example/game"
)

func primerFor(c game.Config) []string { return primer(c.Bool) }

// primer leaves out what the switches have closed.
func primer(on func(option string) bool) []string {
	say := func(shown bool, sentence string) string {
		if !shown {
			return ""
		}
		return sentence + " "
	}
	var lines []string
	for _, line := range []string{
		"On your turn, roll your dice and place some of them in one building. A round ends soon after someone runs out.",
		say(on("castrum"), "Matching dice in the Castrum win provinces.") + say(on("forum"), "Low dice in the Forum win patricians."),
		say(on("forum"), "A patrician scores only in a province of the same colour, and each province houses one man and one woman."),
		say(on("templum"), "High totals in the Templum win points outright.") + say(on("senatus"), "Straights in the Senatus win secret bonus cards."),
		say(on("chips") && on("latrina"), "Dice that win nothing earn chips for re-rolls.") + "After the last round, the most prestige wins.",
	} {
		if line != "" {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}
