// Package promisetest compares what the program offers with a recorded listing, each
// line of which is a promise: a release may add lines, and never lose one.
package promisetest

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path"
	"reflect"
	"regexp"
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
		if !slices.Contains(now, line) && !keeps(now, line) {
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

// keeps reports whether one of today's lines keeps a recorded promise. That may date from before
// its type had a namesake, and so lack the package.
func keeps(now []string, recorded string) bool {
	return slices.ContainsFunc(now, func(today string) bool {
		if strings.Contains(today, "@") && !strings.Contains(recorded, "@") {
			today = qualifiedName.ReplaceAllString(today, "$1")
		}
		return today == recorded || widens(today, recorded)
	})
}

// widens reports whether a field takes all the values that it took, and more after them.
func widens(today, before string) bool {
	values, isEnum := strings.CutSuffix(before, "]}")
	return isEnum && strings.Contains(values, "enum:[") && strings.HasPrefix(today, values+",")
}

var qualifiedName = regexp.MustCompile(`(\w+)@\w+`)

// Fields has a line for each JSON field of some values' types, with a question mark if it may be
// left out. Where types of several packages have one name, each is written as NAME@PACKAGE.
func Fields(t *testing.T, values ...any) (lines []string) {
	t.Helper()
	namesakes := map[string][]string{} // the qualified names of each plain one
	reflector := jsonschema.Reflector{Namer: func(of reflect.Type) string {
		if of.PkgPath() == "" {
			return ""
		}
		return of.Name() + "@" + path.Base(of.PkgPath())
	}}
	terse := strings.NewReplacer(`"type":`, "", `"$ref":"#/$defs/`, "", `"`, "")
	for _, value := range values {
		for name, object := range reflector.Reflect(value).Definitions {
			if plain, _, _ := strings.Cut(name, "@"); !slices.Contains(namesakes[plain], name) {
				namesakes[plain] = append(namesakes[plain], name)
			}
			for field := object.Properties.Oldest(); field != nil; field = field.Next() {
				schema, err := json.Marshal(field.Value)
				if err != nil {
					t.Fatal(err)
				}
				optional := "?"
				if slices.Contains(object.Required, field.Key) {
					optional = ""
				}
				lines = append(lines, fmt.Sprintf("%s.%s%s %s", name, field.Key, optional, terse.Replace(string(schema))))
			}
		}
	}
	for i, line := range lines {
		lines[i] = qualifiedName.ReplaceAllStringFunc(line, func(qualified string) string {
			if name, _, _ := strings.Cut(qualified, "@"); len(namesakes[name]) == 1 {
				return name
			}
			return qualified
		})
	}
	return lines
}
