// Package gamekit has what the built-in games share, and no other game needs:
// short ways to declare options, to handle bags, to rank moves and to add up a score.
package gamekit

import (
	"strings"

	"lusory.example/game"
)

// Key spells a name as tags and option keys do: "war-machines".
func Key(name string) string { return keySpelling.Replace(strings.ToLower(name)) }

var keySpelling = strings.NewReplacer(" ", "-", "'", "")

// Scored returns a result whose scores add up from their parts. A part named "" is
// left out.
func Scored(players int, parts []string, points func(seat game.Seat, part int) int) game.Result {
	result := game.Result{Scores: make([]int, players), Parts: make([]game.Part, 0, len(parts))}
	for i, name := range parts {
		if name == "" {
			continue
		}
		part := game.Part{Name: name, Points: make([]int, players)}
		for seat := range game.Seat(players) {
			part.Points[seat] = points(seat, i)
			result.Scores[seat] += part.Points[seat]
		}
		result.Parts = append(result.Parts, part)
	}
	return result
}
