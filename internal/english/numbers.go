package english

import "strings"

var numberWords = strings.Fields(`no one two three four five six seven eight nine ten eleven twelve
	thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

// Spelled returns "one die" or "three 5s". A number above twenty stays in digits.
func Spelled(n int, noun string) string {
	if n < 0 || n >= len(numberWords) {
		return Count(n, noun)
	}
	return numberWords[n] + " " + Plural(n, noun)
}

// Some returns "a chip" or "three chips". The noun must be one that takes "a".
func Some(n int, noun string) string {
	if n == 1 {
		return "a " + noun
	}
	return Spelled(n, noun)
}
