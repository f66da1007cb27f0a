package textfile

import (
	"regexp"
	"strings"
)

var codeFence = regexp.MustCompile("(?m)^```.*$")

// Unfenced removes the Markdown code fence around a text that was pasted from a chat
// or a web page. Every line keeps its number.
func Unfenced(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), "```") {
		return codeFence.ReplaceAllString(text, "")
	}
	return text
}
