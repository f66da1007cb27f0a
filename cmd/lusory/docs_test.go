package main

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/xuri/excelize/v2"

	"lusory.example/internal/store/storetest"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$")
	command   = regexp.MustCompile(`^\s*(?:lusory|go run \./cmd/lusory)(\s|$)`)
	link      = regexp.MustCompile(`\]\(([^)#:\s]*)(?:#([^)]*))?\)`)
)

func docPages(t *testing.T) map[string]string {
	pages := map[string]string{}
	for _, pattern := range []string{"../../*.md", "../../docs/*.md", "../../docs/*/*.md"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			pages[path] = string(text)
		}
	}
	if len(pages) < 10 {
		t.Fatalf("only %d pages of docs were found", len(pages))
	}
	return pages
}

// commandsIn returns the lines of a text that run lusory.
func commandsIn(text string) (lines []string) {
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		if command.MatchString(line) {
			lines = append(lines, command.ReplaceAllString(strings.TrimSpace(line), "lusory$1"))
		}
	}
	return lines
}

// stepsIn returns the shell's lines that save a page's files and run its commands, in order.
func stepsIn(page string) (lines []string) {
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		switch language, file, content := block[1], block[2], block[3]; {
		case file != "":
			lines = append(lines, "mkdir -p $(dirname "+file+"); cat > "+file+" <<'END'\n"+content+"END")
		case language == "" || language == "sh":
			lines = append(lines, commandsIn(content)...)
		}
	}
	return lines
}

// runAsAReader types commands into a shell, in a folder that has a sheet of cards and
// a deck, beside a clone.
func runAsAReader(t *testing.T, lines []string) {
	t.Parallel()
	if _, err := exec.LookPath("bash"); err != nil {
		storetest.Lacking(t, "the docs' commands need bash")
	}
	home := t.TempDir()
	folder, clone := filepath.Join(home, "work"), filepath.Join(home, "lusory")
	root, _ := filepath.Abs("../..")
	if os.Mkdir(folder, 0o777) != nil || os.Symlink(root, clone) != nil {
		t.Fatal("the reader's folders cannot be made")
	}
	writeSampleCards(t, folder)
	script := `set -eo pipefail; export XDG_DATA_HOME="$PWD/data"; lusory() { lusory-briefly "$@"; }` + "\n"
	if strings.Contains(strings.Join(lines, "\n"), "postgres://") && os.Getenv("LUSORY_TEST_POSTGRES")+os.Getenv("CI") == "" {
		t.Log("LUSORY_TEST_POSTGRES is not set, so the commands that use PostgreSQL are skipped")
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, "postgres://") })
	}
	for _, line := range lines {
		if strings.Contains(line, "postgres://") {
			script += "export DOCS_POSTGRES='" + storetest.Postgres(t) + "'\n"
		}
		script += line + "\n"
	}
	output(t, folder, "bash", "-xc", script)
}

func writeSampleCards(t *testing.T, folder string) {
	output(t, folder, "lusory", "deck", "import", "lighthouse", "--out", "my-deck.yaml")
	sheet := output(t, folder, "lusory", "deck", "export", "lighthouse")
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(sheet), "\ufeff"))).ReadAll()
	book := excelize.NewFile()
	for i := 0; i < len(rows) && err == nil; i++ {
		cell, _ := excelize.CoordinatesToCellName(1, i+1)
		err = book.SetSheetRow("Sheet1", cell, &rows[i])
	}
	if err != nil || book.SaveAs(filepath.Join(folder, "cards.xlsx")) != nil || os.WriteFile(filepath.Join(folder, "cards.csv"), sheet, 0o666) != nil {
		t.Fatal("the sample cards cannot be written: ", err)
	}
}

func TestTheCommandsInTheDocsRun(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs dozens of processes")
	}
	for path, text := range docPages(t) {
		if len(commandsIn(text)) > 0 {
			t.Run(filepath.Base(path), func(t *testing.T) { runAsAReader(t, stepsIn(text)) })
		}
	}
}

var (
	subcommands = regexp.MustCompile(`(?s)Available Commands:\n(.*?)\n\n`)
	examples    = regexp.MustCompile(`(?s)Examples:\n(.*?)\n\n`)
)

func TestEveryCommandsHelpHasAnExampleThatRuns(t *testing.T) {
	// The reader has played before, and has written a study.
	lines := []string{"lusory owner", "echo '{format: 1, game: pig, steps: [{do: report}, {do: sweep, vary: players}]}' > my-study.yaml"}
	var visit func(path ...string)
	visit = func(path ...string) {
		help := string(output(t, "", "lusory", append(slices.Clone(path), "--help")...))
		example := examples.FindStringSubmatch(help)
		if name := strings.Join(append([]string{"lusory"}, path...), " "); example == nil || !strings.Contains(example[1], name) {
			t.Fatalf("%s --help has no example of it", name)
		}
		lines = append(lines, commandsIn(example[1])...)
		if list := subcommands.FindStringSubmatch(help); list != nil {
			for line := range strings.Lines(list[1]) {
				visit(append(slices.Clone(path), strings.Fields(line)[0])...)
			}
		}
	}
	visit()
	if !testing.Short() {
		runAsAReader(t, lines)
	}
}

// shippedFiles returns a test of whether a release archive has a file.
func shippedFiles(t *testing.T) func(file string) bool {
	var release struct{ Archives []struct{ Files []string } }
	text, err := os.ReadFile("../../.goreleaser.yaml")
	if err != nil || yaml.Unmarshal(text, &release) != nil || len(release.Archives) != 1 {
		t.Fatal("the files of a release cannot be read: ", err)
	}
	return func(file string) bool {
		return slices.ContainsFunc(release.Archives[0].Files, func(pattern string) bool {
			pattern = filepath.Join("../..", pattern)
			matches, _ := filepath.Match(pattern, file)
			return matches || strings.HasPrefix(file, pattern+string(filepath.Separator))
		})
	}
}

func TestTheLinksInTheDocsLeadSomewhere(t *testing.T) {
	pages, shipped := docPages(t), shippedFiles(t)
	heading, punctuation := regexp.MustCompile(`(?m)^#+ (.*)$`), regexp.MustCompile(`[^\pL\pN -]`)
	for path, text := range pages {
		for _, match := range link.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			_, err := os.Stat(target)
			anchored := slices.ContainsFunc(heading.FindAllStringSubmatch(pages[target], -1), func(h []string) bool {
				return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == match[2]
			})
			if err != nil || match[2] != "" && !anchored {
				t.Errorf("%s has the dead link %s", path, match[0])
			} else if !shipped(target) {
				t.Errorf("%s has the link %s, which is dead in a release archive", path, match[0])
			}
		}
	}
}
