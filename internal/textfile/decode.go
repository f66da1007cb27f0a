// Package textfile reads the text files that people write. [Decode] turns bytes into
// text, and [ParseYAML] parses YAML within limits.
package textfile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Encoding is the name of a character encoding, as browsers know it: "windows-1251",
// "shift_jis". The empty one means UTF-8, or Windows-1252 for a file that is not UTF-8.
// It can be a flag's value and a field of a YAML or JSON file, which check the name.
type Encoding string

// UTF8 is for a format that allows nothing else.
const UTF8 Encoding = "utf-8"

// Set takes an encoding's name, and refuses one that is not known.
func (e *Encoding) Set(name string) error {
	if _, err := htmlindex.Get(name); err != nil && name != "" {
		return fmt.Errorf("unknown encoding %.40q: write a name such as utf-8, windows-1250, windows-1251, shift_jis, gbk or macintosh", name)
	}
	*e = Encoding(name)
	return nil
}

// UnmarshalText is [Encoding.Set].
func (e *Encoding) UnmarshalText(name []byte) error { return e.Set(string(name)) }

func (e Encoding) String() string { return string(e) }

// Type names the flag's kind of value.
func (Encoding) Type() string { return "string" }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode returns a file's text with plain line ends. A byte order mark overrides the
// encoding. The note is empty, unless the file was read as Windows-1252 for lack of a
// name: then the user must be shown it, since the letters may be wrong.
func Decode(file []byte, named Encoding) (text, note string) {
	from := unicode.UTF8
	if known, err := htmlindex.Get(string(named)); err == nil {
		from = known
	} else if !utf8.Valid(file) && !isUTF16(file) {
		from, file = charmap.Windows1252, bytes.TrimPrefix(file, []byte("\ufeff"))
		note = fmt.Sprintf("Line %d is not UTF-8, so the file was read as Windows-1252. If letters look wrong, "+
			"save it as UTF-8, or name its encoding, as in --encoding windows-1251.", firstInvalidLine(file))
	}
	if isUTF16(file) {
		file = file[:len(file)&^1] // a shell may have added a line end of one byte
	}
	// These decoders replace what they cannot read, and never fail.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), file)
	return lineEnds.Replace(string(decoded)), note
}

func isUTF16(file []byte) bool {
	return bytes.HasPrefix(file, []byte{0xff, 0xfe}) || bytes.HasPrefix(file, []byte{0xfe, 0xff})
}

func firstInvalidLine(file []byte) int {
	_, valid, _ := transform.Bytes(encoding.UTF8Validator, file)
	return 1 + strings.Count(lineEnds.Replace(string(file[:valid])), "\n")
}
