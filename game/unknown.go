package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Unknown returns the error for a wrong name, which offers the nearest right
// ones: unknown game "alia": did you mean alea?
func Unknown(what, given string, known []string) error {
	given = clip(given)
	switch near := Nearest(given, known); {
	case len(near) > 0:
		return fmt.Errorf("unknown %s %q: did you mean %s?", what, given, oneOf(near))
	case len(known) == 0:
		return fmt.Errorf("unknown %s %q: there are none", what, given)
	case len(known) > 2*mostListed:
		known = append(known[:mostListed:mostListed], strconv.Itoa(len(known)-mostListed)+" others")
	}
	return fmt.Errorf("unknown %s %q: try %s", what, given, oneOf(known))
}

// unknownEntry is Unknown for a name such as "Pottery.cost". Rows that share a name have a
// mark after it, as in "Pottery (food).cost", and those are what was meant.
func unknownEntry(given string, known []string) error {
	dot := strings.LastIndex(given, ".")
	var namesakes []string
	for _, name := range known {
		if dot > 0 && strings.HasSuffix(name, given[dot:]) && (strings.HasPrefix(name, given[:dot]+" (") || strings.HasPrefix(name, given[:dot]+" #")) {
			namesakes = append(namesakes, name)
		}
	}
	if len(namesakes) == 0 {
		return Unknown("name", given, known)
	}
	return fmt.Errorf("several rows are called %q: try %s", clip(given[:dot]), oneOf(namesakes[:min(len(namesakes), mostListed)]))
}

// Nearest returns up to three names that given may be a slip for or a part of.
func Nearest(given string, known []string) []string {
	const longest = 200 // bytes; the work grows with the square of the length
	if len(given) > longest {
		return nil
	}
	typed := strings.ToLower(given)
	limit := 1 + len(typed)/4
	var near []string
	for _, name := range known {
		lower := strings.ToLower(name)
		d := editDistance([]rune(typed), []rune(lower))
		if len(typed) >= 3 && strings.Contains(lower, typed) {
			d = min(d, 1)
		}
		if d < limit {
			limit, near = d, nil
		}
		if d == limit && len(near) < 3 && !slices.Contains(near, name) {
			near = append(near, name)
		}
	}
	return near
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	before, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, above, row = above, row, before
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(row[j]+1, above[j+1]+1, above[j]+change)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

func oneOf(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// clip shortens a user's text to what an error can quote.
func clip(text string) string {
	const most = 80
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

// mostListed is how many names an error gives of a long list.
const mostListed = 12
