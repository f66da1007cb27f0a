package textfile

import "unicode/utf8"

// MarkUTF8 puts a byte order mark before text that is not all ASCII. Without one, Excel does not
// take a CSV file for UTF-8.
func MarkUTF8(text []byte) []byte {
	if utf8.RuneCount(text) == len(text) {
		return text
	}
	return append([]byte("\ufeff"), text...)
}
