package workshop

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	// On a copied page a card is its name, a line like these, and then its text.
	pageTypeLine = regexp.MustCompile(`(?m)^[ \t]*(?:Thing|Action|Title)(?:[ \t]*[-–—][ \t]*[^\n.:!?]{1,40})?[ \t]*$`)
	pageFooter   = regexp.MustCompile(`^(?:Retrieved from |Categor(?:y|ies):|Navigation menu$|This page was last )`)
	pageHeading  = regexp.MustCompile(`\[ ?edit[^\]]*\]$`)
	pageCredit   = regexp.MustCompile(`^\|?\s*Designers?[\s|]+([^|]+)`)
)

type pageLine struct {
	number int
	text   string
}

// readPage reads a wiki page that was copied from a browser as plain text.
func (b *builder) readPage(text string) error {
	var lines []pageLine
	var names []int // indexes into lines
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = oneLine(line)
		if len(names) > 0 && pageFooter.MatchString(line) {
			b.note("From line %d on is taken for the page's footer, and left out.", number)
			break
		}
		switch {
		case line == "":
			continue
		case len(names) > 0 && pageHeading.MatchString(line):
			b.note("line %d is taken for a heading, and left out: %.60q.", number, line)
			continue
		case len(names) > maxRows:
			return fmt.Errorf("the page is over the limit of %d cards", maxRows)
		case pageTypeLine.MatchString(line) && len(lines) > 0 && (len(names) == 0 || names[len(names)-1] < len(lines)-2):
			names = append(names, len(lines)-1)
		}
		lines = append(lines, pageLine{number, line})
	}
	if len(names) == 0 {
		return errNoHeader
	}
	b.takePreface(lines[:names[0]])
	for i := 0; i < len(names) && !b.tooManyProblems(); i++ {
		card := lines[names[i]:]
		if i+1 < len(names) {
			card = lines[names[i]:names[i+1]]
		}
		b.add(rawCard{copies: 1, place: fmt.Sprint("line ", card[0].number), name: card[0].text, typeLine: card[1].text, text: b.pageText(card[2:])})
	}
	return nil
}

func (b *builder) takePreface(lines []pageLine) {
	if len(lines) == 0 {
		return
	}
	b.note("Lines 1 to %d come before the first card, and are left out.", lines[len(lines)-1].number)
	// A page's title may start with its folder: "User:Name/Title".
	b.deck.Name = lines[0].text[strings.LastIndexByte(lines[0].text, '/')+1:]
	for _, line := range lines {
		if match := pageCredit.FindStringSubmatch(line.text); match != nil && b.deck.Credit == "" {
			b.deck.Credit = "Designed by " + strings.TrimSpace(match[1]) + "."
		}
	}
}

// pageText joins a card's lines. Copying a page can repeat a card's last lines.
func (b *builder) pageText(lines []pageLine) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.text
	}
	const longestRepeat = 20
	for n := min(len(texts)/2, longestRepeat); n > 0; n-- {
		if end := len(texts); slices.Equal(texts[end-n:], texts[end-2*n:end-n]) {
			b.note("Where copying has repeated a card's last lines, they are kept once.")
			texts = texts[:end-n]
			break
		}
	}
	return strings.Join(texts, "\n")
}
