package deck

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

var (
	strayMarks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")
	codeFence  = regexp.MustCompile("(?m)^```.*$")
)

// Text returns a file's content as UTF-8 with plain line ends, whether it was saved as
// UTF-8, UTF-16 or Windows-1252, or pasted with a code fence around it. Every line
// keeps its number.
func Text(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte{0xff, 0xfe}), bytes.HasPrefix(file, []byte{0xfe, 0xff}):
		// These decoders replace what they cannot read, and never fail.
		file, _ = utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder().Bytes(file[:len(file)&^1])
	case !utf8.Valid(file):
		file, _ = charmap.Windows1252.NewDecoder().Bytes(file)
	}
	text := strayMarks.Replace(string(file))
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		return codeFence.ReplaceAllString(text, "")
	}
	return text
}
