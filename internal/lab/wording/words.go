package wording

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
)

// Count writes a whole number with commas: "4,400".
func Count(n int) string { return Amount.digits(float64(n), 0) }

// Counted writes "1 game" or "4,400 games".
func Counted(n int, thing string) string {
	return Count(n) + " " + english.Plural(n, thing)
}

var saysShare = regexp.MustCompile(`(?i)^(the |how |a share|share )|\b(chance|rate|odds)\b`)

// Noun returns a measure's label as it fits "this raises … from 1 to 2".
func Noun(m batch.Measure) string {
	switch {
	case strings.HasPrefix(m.Label, "share "):
		return "the " + m.Label
	case m.Share && !saysShare.MatchString(m.Label):
		return "the share of " + m.Label
	}
	return m.Label
}

// Effect says what something does to a measure, in words that follow their subject.
func Effect(m batch.Measure, noun string, before, after float64) string {
	from, to := UnitOf(m).FormatPair(before, after)
	up, down := "raises "+noun, "lowers "+noun
	if m.Name == batch.Moves {
		up, down, to = "lengthens the game", "shortens the game", to+" moves"
	}
	if after < before {
		up = down
	}
	return fmt.Sprintf("%s from %s to %s", up, from, to)
}

// FactorOut takes out the words with which all labels begin and end. It returns those as a
// frame, such as "games won as …", and what is left of each label.
func FactorOut(labels []string) (frame string, items []string) {
	words, shortest := make([][]string, len(labels)), math.MaxInt
	for i, label := range labels {
		words[i] = strings.Fields(label)
		shortest = min(shortest, len(words[i]))
	}
	shared := func(word func([]string) string) bool {
		return !slices.ContainsFunc(words, func(other []string) bool { return word(other) != word(words[0]) })
	}
	head, tail := 0, 0
	for head+1 < shortest && shared(func(w []string) string { return w[head] }) {
		head++
	}
	for head > 0 && slices.Contains([]string{"the", "a", "an"}, strings.ToLower(words[0][head-1])) {
		head--
	}
	for head+tail+1 < shortest && shared(func(w []string) string { return w[len(w)-1-tail] }) {
		tail++
	}
	if head+tail < 2 {
		return "", labels
	}
	for _, w := range words {
		items = append(items, strings.Join(w[head:len(w)-tail], " "))
	}
	first := words[0]
	return strings.Join(slices.Concat(first[:head], []string{"…"}, first[len(first)-tail:]), " "), items
}

// SomeOf lists the first few of many items.
func SomeOf(items []string, most int) string {
	if len(items) > most+1 {
		items = append(items[:most:most], Count(len(items)-most)+" more")
	}
	return english.List(items)
}

// PlayerCount returns "two-player" and the like.
func PlayerCount(players int) string {
	return [...]string{"", "one", "two", "three", "four", "five", "six", "seven", "eight"}[players] + "-player"
}

// YesOrBlank writes a truth value as a table's cell.
func YesOrBlank(is bool) string {
	if is {
		return "yes"
	}
	return ""
}
