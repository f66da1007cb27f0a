package cards

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"lusory.example/game"
	"lusory.example/internal/sheet"
	"lusory.example/internal/textfile"
)

// ConfigFile is the file in a folder that holds its [Config].
const ConfigFile = "game.yaml"

// A Config is the part of game.yaml that is about cards.
type Config struct {
	Title  string               `json:"title"`
	Sheets sheet.SettingsByName `json:"sheets"`
	Looks  Looks                `json:"looks"`
}

// ReadConfig reads a folder's game.yaml, if it has one. It ignores the other keys at the
// top of the file, and refuses unknown keys under its own.
func ReadConfig(folder fs.FS, encoding textfile.Encoding) (config Config, notes []string, err error) {
	const maxBytes = 1 << 20
	file, err := sheet.ReadLimited(folder, ConfigFile, maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return config, nil, nil
	}
	if err == nil {
		text, note := textfile.Decode(file, encoding)
		if notes, err = config.parse(text); note != "" {
			notes = append(notes, ConfigFile+": "+note)
		}
	}
	if err != nil {
		return Config{}, nil, fmt.Errorf("%s: %w", ConfigFile, err)
	}
	return config, notes, nil
}

// ParseLooks returns the looks in the text of game.yaml.
func ParseLooks(text string) (Looks, error) {
	var config Config
	_, err := config.parse(text)
	return config.Looks, err
}

func (c *Config) parse(text string) (notes []string, err error) {
	doc, err := textfile.ParseYAML(text, textfile.Limits{})
	if err != nil || doc.Root == nil {
		return nil, err
	}
	for _, warning := range doc.Warnings {
		notes = append(notes, fmt.Sprintf("%s: %v.", ConfigFile, &warning))
	}
	var keys struct {
		Sheets, Looks map[string]map[string]any
	}
	if err := cmp.Or(yaml.NodeToValue(doc.Root, &keys), yaml.NodeToValue(doc.Root, c)); err != nil {
		return nil, textfile.Explain(err, "")
	}
	return notes, cmp.Or(checkKeys[sheet.Settings]("sheets", keys.Sheets), checkKeys[Look]("looks", keys.Looks))
}

func checkKeys[Entry any](section string, entries map[string]map[string]any) error {
	var known []string
	for field := range reflect.TypeFor[Entry]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		known = append(known, key)
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		for _, key := range slices.Sorted(maps.Keys(entries[name])) {
			if !slices.Contains(known, key) {
				return fmt.Errorf("%s: %.60s: %w", section, name, game.Unknown("key", key, known))
			}
		}
	}
	return nil
}
