package workshop

import (
	"errors"
	"regexp"
	"strings"

	"lusory.example/internal/deck"
)

var yamlKey = regexp.MustCompile(`(?m)^\w+:(\s|$)`)

// OptionValue makes a deck file of any text that [Read] takes, so that a record never
// depends on how a sheet is read. A built-in deck's name, and what is or means to be a
// deck file, are left for the game to judge.
func OptionValue(text string) (string, error) {
	if !strings.ContainsAny(text, "\r\n{") {
		return text, nil
	}
	if _, err := deck.Parse([]byte(text)); err == nil {
		return text, nil
	}
	imported, err := Read("", []byte(text))
	if errors.Is(err, errNoHeader) && yamlKey.MatchString(text) {
		return text, nil
	}
	if err != nil {
		return "", err
	}
	return imported.YAML, nil
}
