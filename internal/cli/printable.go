package cli

import (
	"io"
	"strings"
	"unicode"
)

// A printableWriter keeps text from steering a terminal. All errors, notes, logs and tables pass
// through one, since any of them may quote a file.
type printableWriter struct{ to io.Writer }

func (w printableWriter) Write(text []byte) (int, error) {
	// Map also replaces the bytes that are not UTF-8, some of which a terminal obeys.
	safe := strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, string(text))
	if _, err := io.WriteString(w.to, safe); err != nil {
		return 0, err
	}
	return len(text), nil
}
