package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// tidy makes a person's text safe to show: it drops control characters and those
// that reorder the text around them, and keeps line breaks only if asked.
func tidy(text string, lines bool) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\n' && lines:
			return r
		case r == '\n' || r == '\t':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return -1
		}
		return r
	}, text))
}

func checkLength(what, text string, most int) error {
	if length := utf8.RuneCountInString(text); length > most {
		return refuse(Invalid, "%s has %d characters, over the limit of %d", what, length, most)
	}
	return nil
}

func tidyName(name string) (string, error) {
	name = tidy(name, false)
	return name, checkLength("the name", name, maxNameLength)
}

// shorten cuts text to a length. It is for text from a file, where an error would not help the user.
func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}
