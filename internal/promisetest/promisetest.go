// Package promisetest compares what the program offers with a recorded listing, each
// line of which is a promise: a release may add lines, and never lose one.
package promisetest

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/invopop/jsonschema"
)

var update = flag.Bool("update", false, "add what is new to the listings of promises")

// Check compares the current lines with the listing file, and fails for each difference.
// With -update it adds the new lines to the listing, but a lost one still fails.
func Check(t *testing.T, listing string, now []string) {
	t.Helper()
	text, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(recorded, now))))
	for _, line := range all {
		if !slices.ContainsFunc(now, func(today string) bool { return today == line || widens(today, line) }) {
			t.Errorf("gone or changed, which breaks users' programs: %s", line)
		} else if !*update && !slices.Contains(recorded, line) {
			t.Errorf("new, so hide it or record it with -update: %s", line)
		}
	}
	if *update {
		if err := os.WriteFile(listing, []byte(strings.Join(all, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// widens reports whether a field takes all the values that it took, and more after them.
func widens(today, before string) bool {
	values, isEnum := strings.CutSuffix(before, "]}")
	return isEnum && strings.Contains(values, "enum:[") && strings.HasPrefix(today, values+",")
}

// Fields has a line for each JSON field of some values' types, with a question mark if
// it may be left out.
func Fields(t *testing.T, values ...any) (lines []string) {
	t.Helper()
	plain := strings.NewReplacer(`"type":`, "", `"$ref":"#/$defs/`, "", `"`, "")
	for _, value := range values {
		for name, object := range jsonschema.Reflect(value).Definitions {
			for field := object.Properties.Oldest(); field != nil; field = field.Next() {
				schema, err := json.Marshal(field.Value)
				if err != nil {
					t.Fatal(err)
				}
				optional := "?"
				if slices.Contains(object.Required, field.Key) {
					optional = ""
				}
				lines = append(lines, fmt.Sprintf("%s.%s%s %s", name, field.Key, optional, plain.Replace(string(schema))))
			}
		}
	}
	return lines
}
