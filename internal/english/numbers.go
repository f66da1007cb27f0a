package english

import (
	"strconv"
	"strings"
)

var numberWords = strings.Fields(`no one two three four five six seven eight nine ten eleven twelve
	thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

// Number returns "no", "one" or "three". A number above twenty stays in digits.
func Number(n int) string {
	if n < 0 || n >= len(numberWords) {
		return strconv.Itoa(n)
	}
	return numberWords[n]
}

// Spelled returns "one die" or "three 5s".
func Spelled(n int, noun string) string { return Number(n) + " " + Plural(n, noun) }

// Some returns "a chip" or "three chips". The noun must be one that takes "a".
func Some(n int, noun string) string {
	if n == 1 {
		return "a " + noun
	}
	return Spelled(n, noun)
}
