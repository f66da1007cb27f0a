package studyfile

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
)

// Words are values as they are typed in flags. A file may give one, a list, or keys
// with values, which become KEY=VALUE.
type Words []string

// Values are values by key, as they are typed in flags.
type Values map[string]string

// Changes are alternatives to compare. A file may give just one.
type Changes []Values

// UnmarshalJSON implements [json.Unmarshaler].
func (w *Words) UnmarshalJSON(text []byte) error {
	if text[0] == '{' {
		var values Values
		err := json.Unmarshal(text, &values)
		*w = values.Pairs()
		return err
	}
	items := []json.RawMessage{text}
	if text[0] == '[' || text[0] == 'n' {
		if err := json.Unmarshal(text, &items); err != nil {
			return err
		}
	}
	for _, item := range items {
		word, err := flagText(item)
		if err != nil {
			return err
		}
		*w = append(*w, word)
	}
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (v *Values) UnmarshalJSON(text []byte) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(text, &fields); err != nil {
		return err
	}
	*v = Values{}
	for key, field := range fields {
		value, err := flagText(field)
		if err != nil {
			return fmt.Errorf("%.60s: %w", key, err)
		}
		(*v)[key] = value
	}
	return nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Changes) UnmarshalJSON(text []byte) error {
	if text[0] == '{' {
		text = slices.Concat([]byte("["), text, []byte("]"))
	}
	return json.Unmarshal(text, (*[]Values)(c))
}

func flagText(text []byte) (string, error) {
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		return "", err
	}
	if _, nested := value.(map[string]any); nested || value == nil {
		return "", fmt.Errorf("%.60s: must be a value or a list (write an option's member as KEY.NAME)", text)
	}
	return game.FormatValue(value), nil
}

// Keys returns the keys, sorted.
func (v Values) Keys() []string { return slices.Sorted(maps.Keys(v)) }

// Pairs returns each value as KEY=VALUE, sorted by key.
func (v Values) Pairs() []string {
	var pairs []string
	for _, key := range v.Keys() {
		pairs = append(pairs, key+"="+v[key])
	}
	return pairs
}

// SplitVary splits KEY=A,B,C. Values that hold commas go between semicolons.
func SplitVary(text string) (key string, values []string) {
	key, list, _ := strings.Cut(text, "=")
	if !strings.Contains(list, ";") {
		return strings.TrimSpace(key), SplitList(list)
	}
	for value := range strings.SplitSeq(list, ";") {
		if value = strings.TrimSpace(value); value != "" {
			values = append(values, value)
		}
	}
	return strings.TrimSpace(key), values
}

// SplitList splits A,B,C, and leaves out spaces and empty items.
func SplitList(text string) []string {
	var list []string
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item != "" {
			list = append(list, item)
		}
	}
	return list
}
