package game

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// An OptionKind is the type of an option's value.
type OptionKind string

// The kinds of option, each with the Go type of its values.
const (
	Number   OptionKind = "number"   // int, from Min to Max
	Switch   OptionKind = "switch"   // bool
	Choice   OptionKind = "choice"   // string, one of Choices
	Numbers  OptionKind = "numbers"  // []int of MinLen to MaxLen items, each from Min to Max
	Document OptionKind = "document" // string of at most Max bytes, or the name of one in Library
)

// An Option is a rule that a designer may change. Flags, forms, validation,
// sweeps and the rulebook's table all come from this one declaration.
type Option struct {
	Name string // lower case with underscores: "forum_columns"
	Help string // one line
	Kind OptionKind

	// Default is the value in the game as designed, of the Go type of the Kind.
	Default any
	// ByPlayers replaces Default for some player counts.
	ByPlayers map[int]any
	// Older is the value for records made before the option existed. An option
	// added after a release must have it.
	Older any

	// These limit the values, as each Kind says.
	Min, Max       int
	MinLen, MaxLen int
	Choices        []string

	// Library holds the built-in documents by name, and Format says what they are.
	// A file given for the format "deck" is imported, and one for an unknown format is
	// read as plain text.
	Library map[string]string
	Format  string

	// PerSeat gives each seat a value of its own, under the keys "army.0",
	// "army.1" and so on. The bare name sets them all.
	PerSeat bool
	// Entrants lists the values of a per-seat option that a tournament may try.
	Entrants func(Config) []string

	// Entries makes a Number option a family with a value for each name, under
	// keys such as "copies.Riot". It returns the names and their defaults, and may
	// read the options that are not families. A family may follow a Document of the same
	// name, such as a sheet whose cells are its members.
	Entries func(Config) ([]Entry, error)
}

// An Entry is one member of a family of options.
type Entry struct {
	Name    string `json:"name"`
	Default int    `json:"default"`
}

// A Variant is a named set of option values.
type Variant struct {
	Name, Help string
	// Options returns the values that differ from the defaults, by key.
	Options func(players int) map[string]any
}

// DefaultFor returns the option's default at a player count.
func (o *Option) DefaultFor(players int) any {
	if value, ok := o.ByPlayers[players]; ok {
		return value
	}
	return o.Default
}

// Range says in words which values the option takes.
func (o *Option) Range() string {
	switch o.Kind {
	case Number:
		return fmt.Sprintf("%d to %d", o.Min, o.Max)
	case Switch:
		return "on or off"
	case Choice:
		return oneOf(o.Choices)
	case Numbers:
		length := fmt.Sprintf("%d to %d", o.MinLen, o.MaxLen)
		if o.MinLen == o.MaxLen {
			length = strconv.Itoa(o.MinLen)
		}
		return fmt.Sprintf("%s numbers from %d to %d, with commas between", length, o.Min, o.Max)
	}
	return oneOf(append(slices.Sorted(maps.Keys(o.Library)), "a "+o.Format+" of your own"))
}

// parse turns a value from a flag, JSON, YAML or Go into the option's own type.
func (o *Option) parse(key string, given any) (any, error) {
	text := FormatValue(given)
	var value any
	ok := false
	switch o.Kind {
	case Number:
		value, ok = o.number(text)
	case Switch:
		value, ok = switchWords[strings.ToLower(strings.TrimSpace(text))]
	case Choice:
		value, ok = strings.TrimSpace(text), slices.Contains(o.Choices, strings.TrimSpace(text))
	case Numbers:
		value, ok = o.numbers(text)
	case Document:
		return o.document(key, text)
	}
	if !ok {
		return nil, fmt.Errorf("%s=%s: must be %s", key, clip(text), o.Range())
	}
	return value, nil
}

var switchWords = map[string]bool{
	"on": true, "true": true, "yes": true, "1": true,
	"off": false, "false": false, "no": false, "0": false,
}

func (o *Option) number(text string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	return n, err == nil && o.Min <= n && n <= o.Max
}

func (o *Option) numbers(text string) ([]int, bool) {
	list := []int{}
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		n, ok := o.number(field)
		if !ok || len(list) == o.MaxLen {
			return nil, false
		}
		list = append(list, n)
	}
	return list, len(list) >= o.MinLen
}

// document returns content. It looks a name up in the library, and never opens a path.
func (o *Option) document(key, text string) (string, error) {
	if content, ok := o.Library[text]; ok {
		return content, nil
	}
	if len(text) > o.Max {
		return "", fmt.Errorf("%s: %d bytes is over the limit of %d", key, len(text), o.Max)
	}
	if !strings.ContainsAny(text, "\r\n{") { // as in IsContent of internal/document
		return "", Unknown("built-in "+key, text, slices.Sorted(maps.Keys(o.Library)))
	}
	return text, nil
}

// FormatValue writes an option's value as it is typed after KEY= in a flag.
func FormatValue(value any) string {
	switch v := value.(type) {
	case bool:
		if v {
			return "on"
		}
		return "off"
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1e15 {
			return strconv.FormatInt(int64(v), 10)
		}
	case []int:
		return formatList(v)
	case []any:
		return formatList(v)
	case nil:
		return "null"
	}
	return fmt.Sprint(value)
}

func formatList[T any](list []T) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = FormatValue(item)
	}
	return strings.Join(items, ",")
}
