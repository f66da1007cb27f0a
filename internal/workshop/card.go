package workshop

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lusory.example/internal/deck"
)

// A rawCard is a card as a file spells it.
type rawCard struct {
	place                         string
	copies                        int
	name, typeLine, text, flavour string
	corner, creator               string
	picture, lasting, effects     string
	fields                        []deck.Field
}

func (raw rawCard) card() (deck.Card, error) {
	card := deck.Card{Name: norm.NFC.String(oneLine(raw.name)), Text: norm.NFC.String(raw.text), Flavour: norm.NFC.String(raw.flavour), Picture: raw.picture}
	card.Copies, card.Fields = raw.copies, raw.fields
	if raw.corner != "" {
		card.Flavour = strings.TrimSpace(card.Flavour + "\nCorner value: " + raw.corner)
	}
	for phrase := range strings.Lines(raw.lasting) {
		if phrase = strings.TrimSpace(phrase); phrase != "" {
			card.Lasting = append(card.Lasting, phrase)
		}
	}
	setType(&card, raw.typeLine)
	return card, setEffects(&card, raw.effects)
}

// typePattern takes "Things", "Action card", "Action." and "Thing (Person)" too.
var typePattern = regexp.MustCompile(`^(?i)(thing|action|title)s?(?: cards?)?(?:\.| ?\((.*?)\)?| ?[-–—:/,](.*)| (.+))?$`)

func setType(card *deck.Card, line string) {
	card.Type = oneLine(norm.NFC.String(line))
	if match := typePattern.FindStringSubmatch(card.Type); match != nil {
		card.SetTypeLine(match[1] + " - " + strings.Join(match[2:], ""))
	}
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
