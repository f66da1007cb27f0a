package workshop

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A rawCard is a card as a file spells it.
type rawCard struct {
	place                                 string
	name, typeLine, copies, text, flavour string
	corner, creator                       string
	picture, lasting, effects             string
}

func (raw rawCard) card() (deck.Card, error) {
	card := deck.Card{Name: norm.NFC.String(oneLine(raw.name)), Text: norm.NFC.String(raw.text), Flavour: norm.NFC.String(raw.flavour), Picture: raw.picture}
	if card.Name == "" {
		return card, errors.New("the card has no name")
	}
	if raw.corner != "" {
		card.Flavour = strings.TrimSpace(card.Flavour + "\nCorner value: " + raw.corner)
	}
	for phrase := range strings.Lines(raw.lasting) {
		if phrase = strings.TrimSpace(phrase); phrase != "" {
			card.Lasting = append(card.Lasting, phrase)
		}
	}
	var err error
	if card.Copies, err = parseCopies(raw.copies); err != nil {
		return card, err
	}
	if err := setType(&card, raw.typeLine); err != nil {
		return card, err
	}
	return card, setEffects(&card, raw.effects)
}

// A count may be written as 3, 3.0, 3,00, 3E+00, x3 or 3×. Three digits after a point
// could be thousands, so they are refused unless an exponent follows.
var copiesPattern = regexp.MustCompile(`^(?i)['x×+]?\s*(\d+(?:[.,]0{1,2})?|\d(?:[.,]\d+)?e[-+]?\d{1,2})\s*[x×]?$`)

func parseCopies(text string) (int, error) {
	if text == "" {
		return 1, nil
	}
	if match := copiesPattern.FindStringSubmatch(norm.NFKC.String(text)); match != nil {
		// The pattern leaves only one error, a number too large, which comes as infinity.
		switch copies, _ := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1), 64); {
		case copies > deck.MaxCards:
			return 0, fmt.Errorf("%.40s copies is over the limit of %d cards", text, deck.MaxCards)
		case copies == math.Trunc(copies):
			return int(copies), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a number of copies: write a whole number, such as 3", text)
}

// typePattern takes "Things", "Action card", "Action." and "Thing (Person)" too.
var typePattern = regexp.MustCompile(`^(?i)(thing|action|title)s?(?: cards?)?(?:\.| ?\((.*?)\)?| ?[-–—:/,](.*)| (.+))?$`)

func setType(card *deck.Card, line string) error {
	if line = oneLine(norm.NFC.String(line)); line == "" {
		return nil
	}
	match := typePattern.FindStringSubmatch(line)
	if match == nil {
		return fmt.Errorf("%w (a kind goes after a dash, as in Thing - Person)", game.Unknown("type", line, []string{deck.Thing, deck.Action}))
	}
	card.SetTypeLine(match[1] + " - " + strings.Join(match[2:], ""))
	return nil
}

// noEffects is what a sheet's Effects cell says of a card that needs none.
const noEffects = "none"

// setEffects reads a cell that holds a card's effects as a deck file has them.
func setEffects(card *deck.Card, cell string) error {
	if cell == "" || strings.EqualFold(cell, noEffects) {
		card.Plain = cell != ""
		return nil
	}
	d, err := deck.Parse([]byte("cards:\n- effects:\n    " + strings.ReplaceAll(cell, "\n", "\n    ")))
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		return fmt.Errorf("in its effects: %s", problems[0].Message)
	}
	if err != nil {
		return err
	}
	card.Effects = d.Cards[0].Effects
	return nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
