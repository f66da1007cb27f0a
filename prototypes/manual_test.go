package prototypes_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/internal/prototype"
	"lusory.example/internal/prototype/check"
)

var fileInAPage = regexp.MustCompile("(?ms)^```\\w+ file=(\\S+)\n(.*?)^```$")

func readPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// foldersIn returns the files that a page of the manual prints, by their folders.
func foldersIn(t *testing.T, page string) map[string]fstest.MapFS {
	t.Helper()
	folders := map[string]fstest.MapFS{}
	for _, block := range fileInAPage.FindAllStringSubmatch(readPage(t, page), -1) {
		folder := path.Dir(block[1])
		if folders[folder] == nil {
			folders[folder] = fstest.MapFS{}
		}
		folders[folder][path.Base(block[1])] = &fstest.MapFile{Data: []byte(block[2])}
	}
	return folders
}

func recipe(t *testing.T, name string) fstest.MapFS { return foldersIn(t, "recipes.md")[name] }

func millLane(t *testing.T) fstest.MapFS { return foldersIn(t, "tutorial.md")["mill-lane"] }

// edited returns a folder after one change to one of its files.
func edited(t *testing.T, folder fstest.MapFS, file, old, new string) fstest.MapFS {
	t.Helper()
	text := string(folder[file].Data)
	if !strings.Contains(text, old) {
		t.Fatalf("%s lacks %q", file, old)
	}
	folder[file] = &fstest.MapFile{Data: []byte(strings.Replace(text, old, new, 1))}
	return folder
}

// problemsOf returns what "lusory check" finds in a fifth of its games.
func problemsOf(folder fs.FS) (lines []string) {
	p, err := prototype.Load("example", folder)
	problems := prototype.AsProblems(err)
	if err == nil {
		problems = check.Within(p, 5).Problems
	}
	for _, problem := range problems {
		lines = append(lines, problem.String())
	}
	return lines
}

func TestEveryGameInTheManualPassesItsCheck(t *testing.T) {
	folders := foldersIn(t, "recipes.md")
	if headings := strings.Count(readPage(t, "recipes.md"), "\n## "); len(folders) != headings {
		t.Fatalf("%d recipes have %d folders", headings, len(folders))
	}
	folders["mill-lane"] = millLane(t)
	for name, folder := range folders {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if problems := problemsOf(folder); problems != nil {
				t.Error(strings.Join(problems, "\n"))
			}
		})
	}
}
