package lab

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
)

func count(n int) string { return plain.digits(float64(n), 0) }

func counted(n int, thing string) string {
	return count(n) + " " + english.Plural(n, thing)
}

func figure(e stats.Estimate) report.Figure {
	return report.Figure{Mean: e.Mean, Low: e.Low, High: e.High, Games: e.Games}
}

var saysShare = regexp.MustCompile(`(?i)^(the |how |a share|share )|\b(chance|rate|odds)\b`)

// noun returns a measure's label as it fits "this raises … from 1 to 2".
func noun(m batch.Measure) string {
	switch {
	case strings.HasPrefix(m.Label, "share "):
		return "the " + m.Label
	case m.Share && !saysShare.MatchString(m.Label):
		return "the share of " + m.Label
	}
	return m.Label
}

// effect says what something does to a measure, in words that follow their subject.
func effect(m batch.Measure, noun string, before, after float64) string {
	from, to := unitOf(m).pair(before, after)
	up, down := "raises "+noun, "lowers "+noun
	if m.Name == batch.Moves {
		up, down, to = "lengthens the game", "shortens the game", to+" moves"
	}
	if after < before {
		up = down
	}
	return fmt.Sprintf("%s from %s to %s", up, from, to)
}

// factor takes out the words with which all labels begin and end. It returns those as a
// frame, such as "games won as …", and what is left of each label.
func factor(labels []string) (frame string, items []string) {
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

// someOf lists the first few of many items.
func someOf(items []string, most int) string {
	if len(items) > most+1 {
		items = append(items[:most:most], count(len(items)-most)+" more")
	}
	return english.List(items)
}

func playerWord(players int) string {
	return [...]string{"", "one", "two", "three", "four", "five", "six", "seven", "eight"}[players] + "-player"
}
