package deck

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the vocabulary's tables into the docs again")

const page = "../../docs/vocabulary.md"

func referenceTables() string {
	var fields, blanks, words strings.Builder
	for _, section := range Vocabulary {
		out, heading := &fields, "## `"+section.Name+"`"
		if section.Blank {
			out, heading = &blanks, "### `{"+section.Name+"}`"
		}
		if len(section.Phrases) == 0 {
			fmt.Fprintf(&words, "| `{%s}` | %s |\n", section.Name, section.Help)
			continue
		}
		fmt.Fprintf(out, "\n%s\n\n%s\n\n| Phrase | Meaning |\n|---|---|\n", heading, section.Help)
		for _, p := range section.Phrases {
			fmt.Fprintf(out, "| `%s` | %s |\n", p.Pattern, p.Help)
		}
	}
	return fields.String() + "\n## Blanks\n\n| Blank | Takes |\n|---|---|\n" + words.String() + blanks.String() +
		"\n## Pictures\n\n" + strings.Join(Pictures, ", ") + ".\n"
}

func readPage(t *testing.T) string {
	t.Helper()
	content, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func TestTheDocsListTheVocabulary(t *testing.T) {
	const mark = "-update -->\n"
	prose, tables, _ := strings.Cut(readPage(t), mark)
	if *update {
		if err := os.WriteFile(page, []byte(prose+mark+referenceTables()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if tables != referenceTables() {
		t.Error("docs/vocabulary.md is stale: run go test ./internal/deck -update")
	}
}

func TestTheDocsExampleAndItsMistakeAreTrue(t *testing.T) {
	_, example, _ := strings.Cut(readPage(t), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	if _, err := Load([]byte(example)); err != nil {
		t.Fatal(err)
	}
	_, err := Load([]byte(strings.Replace(example, "opponent's Tree", "opponent's Tre", 1)))
	if message := fmt.Sprint(InFile("my-deck.yaml", err)); !strings.Contains(readPage(t), "\n"+message+"\n") {
		t.Errorf("the docs do not show %s", message)
	}
}
