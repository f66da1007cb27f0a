package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lusory.example/docs"
	"lusory.example/internal/prototype/engine"
)

// wantNamed checks that a part of the reference has a name, as code.
func wantNamed(t *testing.T, part, name string) {
	t.Helper()
	word := regexp.MustCompile(`\b` + name + `\b`)
	for _, code := range regexp.MustCompile("`[^`]*`").FindAllString(part, -1) {
		if word.MatchString(code) {
			return
		}
	}
	t.Errorf("the reference lacks %s", name)
}

// namesIn finds names in the source of a package that has no list of them.
func namesIn(t *testing.T, folder, pattern string, least int) (names []string) {
	t.Helper()
	files, _ := filepath.Glob(filepath.Join("../internal", folder, "*.go"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			if !strings.HasSuffix(file, "_test.go") {
				names = append(names, string(match[1]))
			}
		}
	}
	if len(names) < least {
		t.Fatalf("%s finds only %q in %s", pattern, names, folder)
	}
	return names
}

func TestTheReferenceHasEveryKeyOfGameYAML(t *testing.T) {
	part, _, _ := strings.Cut(docs.Reference, "## rules.star")
	const keys, words = `"(\w+)": +(?:func\(n \*node\)|done|kind|read)`, `(?m)(?:ZoneKind|PieceKind|Wins|Each) = "(\w+)"`
	for _, name := range append(namesIn(t, "prototype/design", keys, 40), namesIn(t, "prototype/design", words, 20)...) {
		wantNamed(t, part, name)
	}
}

func TestTheReferenceHasEveryNameOfAScript(t *testing.T) {
	_, part, _ := strings.Cut(docs.Reference, "## rules.star")
	for _, f := range engine.Functions() {
		params := strings.TrimPrefix(strings.TrimPrefix(strings.Join(f.Params, `(=[^,)]+)?, `), `self`), `(=[^,)]+)?, `)
		if f.Rest {
			params = `[^)]*` + f.Params[len(f.Params)-1]
		}
		if !regexp.MustCompile(`\b` + f.Name + `\(` + params + `(=[^,)]+)?\)`).MatchString(part) {
			t.Errorf("the reference lacks %s with the parameters %q", f.Name, f.Params)
		}
	}
	for _, names := range engine.Members() {
		for _, name := range names {
			wantNamed(t, part, name)
		}
	}
	for _, name := range namesIn(t, "script", `(?m)(?:declare\("|method\(of(?:Lists|Dicts)[\w|]*, "|^def )([a-z]+)`, 40) {
		wantNamed(t, part, name)
	}
}
