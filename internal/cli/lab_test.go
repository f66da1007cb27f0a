package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/labtest"
	"lusory.example/internal/lab/report"
)

func inQuarry(t *testing.T, code int, line string) (out, status string) {
	t.Helper()
	var results, messages strings.Builder
	args := strings.Fields(strings.ReplaceAll(line, "'", ""))
	if got := Run(t.Context(), catalog.New(labtest.Quarry), nil, args, strings.NewReader(""), &results, &messages); got != code {
		t.Fatalf("%s exits with %d, want %d: %s", line, got, code, &messages)
	}
	return results.String(), messages.String()
}

func TestALabCommandIsReproducedByTheCommandThatItPrints(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"long.txt":       strings.Repeat("more ", 6),
		"studies/a.md":   strings.Repeat("more ", 4),
		"studies/s.yaml": "format: 1\ngame: quarry\nsteps:\n- {do: worth}\n- {do: compare, against: {notes: a.md}, measures: moves}",
	} {
		_ = os.Mkdir("studies", 0o755)
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for line, want := range map[string]string{
		"report quarry --players 3 --set head_start=9 --seed 0 --confirm-games 9": "The first seat wins",
		"compare quarry --against long mine=1 --against mine=2":                   "lengthens the game from 6 to 12 moves",
		"compare quarry --against notes=long.txt --measure moves":                 "notes to long.txt lengthens the game from 6 to 12 moves",
		"sweep quarry --vary players --vary rounds=1,3 --max-moves 9":             "did not finish",
		"tune quarry --vary rounds=1..9:2 --target moves=10":                      "rounds=5",
		"worth quarry --tag place --ways bar --set swamp=-9":                      "A trap",
		"tournament quarry --entrant 0 --entrant 77":                              "the tool 77 has the top",
		"run studies/s.yaml --steps 2":                                            "from 6 to 10 moves",
		"run quarry":                                                              "Is it fair?",
	} {
		first, _ := inQuarry(t, 0, "lab "+line+" --bots random --games 100 --json")
		var result struct{ Command string }
		if err := json.Unmarshal([]byte(first), &result); err != nil || !strings.Contains(first, want) {
			t.Errorf("%s: %v, and want %q in %.900s", line, err, want, first)
		}
		if again, _ := inQuarry(t, 0, strings.TrimPrefix(result.Command, "lusory")+" --json --workers 3"); again != first {
			t.Errorf("%s does not reproduce %s", result.Command, line)
		}
	}
}

func TestALabCommandWritesItsFilesAndGivesTheSameWithADatabase(t *testing.T) {
	t.Chdir(t.TempDir())
	const line = "lab report quarry --bots random --games 50 --json"
	plain, _ := inQuarry(t, 0, line)
	if saved, _ := inQuarry(t, 0, line+" --out r.html --csv r.csv --charts charts --records games --db lab.db"); saved != plain {
		t.Error("the result depends on where it is written")
	}
	for pattern, wanted := range map[string]bool{"r.html": true, "r.csv": true, "charts/quarry-1-wins-by-seat.svg": true, "games/*.json": true, "*.part": false} {
		if found, _ := filepath.Glob(pattern); (len(found) > 0) != wanted {
			t.Errorf("%s matches %v", pattern, found)
		}
	}
}

func TestSimAndLabNameTheCauseOfAFailure(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for _, c := range []struct {
		code        int
		line, cause string
	}{
		{2, "sim quarry --games 0", "games=0"},
		{2, "sim quarry --workers 0", "workers=0"},
		{2, "sim quarry --bots easy,easy,easy", "3 bots for 2 players"},
		{1, "sim quarry --set crash=6 --bots random --games 2", "quarry-1.json"},
		{2, "lab compare quarry", "against"},
		{2, "lab report quarry --games 1", "--games=1: must be 2 to"},
		{2, "lab report quarry --confirm-games 0", "--confirm-games=0"},
		{2, "lab report quarry --out r.csv", "use --csv"},
		{2, "lab report quarry --public-url play.example.org", "must be a URL"},
		{2, "review game.json --workers 0", "--workers=0: must be 1 to"},
		{2, "games --rulebook", "name it"},
		{2, "help lab reprot", "did you mean report?"},
		{2, "completion bsh", "did you mean bash"},
		{2, "lab report quarry --measure movs", "moves"},
		{2, "lab run quary", "quarry"},
		{2, "lab run quarry --steps 3", "1 to 2"},
		{1, "lab report quarry --games 99999999 --out no/such/r.html", "cannot write no/such/r.html"},
		{1, "lab report quarry --games 20 --set crash=6", "games failed"},
		{2, "worker --db lab.db", "PostgreSQL"},
	} {
		if _, status := inQuarry(t, c.code, c.line); !strings.Contains(status, c.cause) {
			t.Errorf("%s says %q, want %q", c.line, status, c.cause)
		}
	}
}

func TestCompareTakesAnotherVersionsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for folder, rounds := range map[string]string{"old": "2", "new": "3"} {
		script := "def play():\n    for player in players * " + rounds + ":\n        score(player, 'Pips', choose(player, 'Go.', [1, 2]))\n"
		if err := os.CopyFS(folder, fstest.MapFS{"game.yaml": {Data: []byte("format: 1\nplayers: 2")}, "rules.star": {Data: []byte(script)}}); err != nil {
			t.Fatal(err)
		}
	}
	study := "format: 1\ngame: old\ndocuments: {new: ./new}\nsteps: [{do: compare, against: {prototype: new}}]"
	if err := os.WriteFile("study.yaml", []byte(study), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"compare old --against prototype=new", "run study.yaml"} {
		if out, _ := inQuarry(t, 0, "lab "+line+" --bots random --games 20 --confirm=false"); !strings.Contains(out, "The version new lengthens the game from 4 to 6 moves") {
			t.Errorf("%s gives %s", line, out)
		}
	}
	if _, status := inQuarry(t, 2, "lab compare old --against prototype=quarry"); !strings.Contains(status, "a game in Go") {
		t.Errorf("got %s", status)
	}
}

func TestABalancedSheetIsMarkedAsUTF8ForExcel(t *testing.T) {
	t.Chdir(t.TempDir())
	files, err := outputs{sheet: "goods.csv"}.open("")
	if err == nil {
		err = files.save(&report.Report{Steps: []report.Section{{Balance: &report.Balance{Sheet: "Name\nCafé\n"}}}})
	}
	if file, _ := os.ReadFile("goods.csv"); err != nil || string(file) != "\ufeffName\nCafé\n" {
		t.Errorf("got %q and %v", file, err)
	}
}
