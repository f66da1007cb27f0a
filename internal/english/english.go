// Package english has the bits of English that games, reports and commands share.
package english

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Plural returns a noun as it stands after a number: "disk", "disks", "dice".
func Plural(n int, noun string) string {
	switch {
	case n == 1:
		return noun
	case noun == "die":
		return "dice"
	}
	return noun + "s"
}

// Count returns "1 disk" or "3 dice".
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + Plural(n, noun) }

// List returns "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Capital makes a text's first letter upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
