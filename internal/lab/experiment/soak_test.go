//go:build soak && unix

package experiment_test

import (
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lusory.example/internal/catalog"
	"lusory.example/internal/examples"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/teach"
)

// A plant is one flaw, made by replacing a text in one file of an example. None is a flaw that the
// example has already, as Harbour has a weak Gossip and a slight edge for the first seat.
type plant struct {
	name, example, file, old, new string
	kind, subject                 string
}

var plants = []plant{
	{"cheap card", "harbour", "goods.csv", "Saffron,Good,6", "Saffron,Good,1", "dominant", "Saffron"},
	{"card out of reach", "harbour", "goods.csv", "Tea,Good,4", "Tea,Good,400", "dead", "Tea"},
	{"worthless card", "harbour", "goods.csv", "Wool,Good,2,2", "Wool,Good,8,0", "dead", "Wool"},
	{"endless loop", "harbour", "rules.star", "def buy(player, card):\n",
		"def buy(player, card):\n    while card.name == \"Pilot\" and choose(player, \"Sail on?\", [\"sail on\", \"land\"]) == \"sail on\":\n        pass\n", "endless", ""},
	{"lottery", "harbour", "rules.star", `        score(player, "Coins"`, "        score(player, \"Lottery\", roll(2000))\n        score(player, \"Coins\"", "luck", ""},
	{"runaway leader", "harbour", "rules.star", "        table.round += 1\n",
		"        table.round += 1\n        score(pick([p for p in players if p.score == max([q.score for q in players])]), \"Fame\", 2)\n", "runaway_leader", ""},
	{"handicap", "hearts", "rules.star", "def play():\n", "def play():\n    score(players[0], \"Handicap\", -5)\n", "turn_order", "first seat"},
	{"only the queen counts", "hearts", "rules.star", `"Penalty cards", points)`, `"Penalty cards", 13 if points >= 13 else 0)`, "draws", ""},
	{"rich stand", "feudal-dice", "stands.csv", "Baker,1,1,", "Baker,1,30,", "dominant", "Baker"},
	{"no danger", "brushfire", "game.yaml", "default: [2, 3, 3]", "default: [0, 0, 0]", "difficulty", "too easy"},
}

// exampleFiles returns an example as studyFiles takes it, with one text replaced.
func exampleFiles(t *testing.T, example, file, old, replacement string) (files []string) {
	t.Helper()
	folder := examples.Folder(example)
	for _, entry := range must(fs.ReadDir(folder, ".")) {
		text := string(must(fs.ReadFile(folder, entry.Name())))
		if entry.Name() == file {
			if !strings.Contains(text, old) {
				t.Fatalf("%s of %s lacks %q", file, example, old)
			}
			text = strings.Replace(text, old, replacement, 1)
		}
		files = append(files, entry.Name(), text)
	}
	return files
}

func cpuTime(t *testing.T) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		t.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func TestAReportWithNoFlagsFindsNineOfTenPlantedFlaws(t *testing.T) {
	missed := 0
	for _, p := range plants {
		t.Run(p.name, func(t *testing.T) {
			began, runner := cpuTime(t), experiment.Runner{Workers: 2, Teacher: &teach.Teacher{Games: catalog.New(), Workers: 2}}
			flaws := studyFiles(t, runner, "do: report", exampleFiles(t, p.example, p.file, p.old, p.new)...).Flaws
			at := slices.IndexFunc(flaws, func(f report.Flaw) bool { return f.Kind == p.kind && strings.Contains(f.Subject, p.subject) })
			if at < 0 || at > 2 {
				missed++
			}
			t.Logf("place %d of %d, after %v of CPU", at+1, len(flaws), (cpuTime(t) - began).Round(time.Second))
			for _, f := range flaws {
				t.Log(f.Text)
			}
		})
	}
	if missed > 1 {
		t.Errorf("%d of %d planted flaws are not among the first three", missed, len(plants))
	}
}

// In Hearts the deal decides who starts, and in this Liar's Dice a lot does, so their seats are fair.
// In Quarry the seats never meet, and its factions are equal. A report's full 4,400 games seldom stray
// by the 2.5 points that a flaw takes, so these are the 1,100 of a slow game. Nothing is confirmed,
// which could only take flaws back.
func TestAFairGameIsSeldomCalledUnfair(t *testing.T) {
	runner := experiment.Runner{Workers: 2, Teacher: &teach.Teacher{Games: catalog.New(), Workers: 2, LearnGames: 1500, Storages: []teach.Storage{teach.Folder(t.TempDir())}}}
	example := func(files []string) func(int) report.Section {
		return func(seed int) report.Section {
			step := "do: report, games: 1100, confirm: false, measures: wins, seed: " + strconv.Itoa(seed)
			return studyFiles(t, runner, step, files...).Steps[0]
		}
	}
	alarms, runs := 0, 0
	for _, c := range []struct {
		name, bots string
		runs       int
		report     func(seed int) report.Section
	}{
		{"quarry", "easy", 240, func(seed int) report.Section {
			return ask("quarry", "do: report, bots: easy, games: 1100, set: {masons: 0, mine: 2}, players: %d, seed: %d", 2+seed%3, seed)
		}},
		{"liars-dice", "learned", 100, example(exampleFiles(t, "liars-dice", "rules.star", "bidder = players[0]", "bidder = pick(players)"))},
		{"hearts", "learned", 20, example(exampleFiles(t, "hearts", "", "", ""))},
	} {
		before := alarms
		for seed := 1; seed <= c.runs; seed++ {
			s := c.report(seed)
			wantText(t, s.Setup, c.bots+" bots")
			if slices.ContainsFunc(s.Flaws, func(f report.Flaw) bool { return f.Kind == "faction" || f.Kind == "turn_order" }) {
				alarms++
			}
		}
		runs += c.runs
		t.Logf("%s: %d of %d runs name a flaw of fairness", c.name, alarms-before, c.runs)
	}
	if alarms > runs/20 {
		t.Errorf("%d of %d is over 5%%", alarms, runs)
	}
}

// The change lengthens the game and leaves the seats fair. The looks test both.
func TestStoppingEarlyKeepsTheErrorRates(t *testing.T) {
	const runs = 300
	alarms, misses := 0, 0
	for seed := 1; seed <= runs; seed++ {
		if ask("quarry", "do: compare, against: {rounds: 4}, measures: [seat.0, moves], seed: %d", seed).Differences[0].Significant {
			alarms++
		}
		// A round more is 3.5 points more, which is clear at the first look.
		if s := ask("quarry", "do: compare, against: {rounds: 4}, measures: score, seed: %d", seed); s.Games != 500 {
			t.Fatalf("%d games were played", s.Games)
		} else if d := s.Differences[0]; math.Abs(d.Estimate-3.5) > (d.High-d.Low)/2 {
			misses++
		}
	}
	t.Logf("%d false findings and %d missed intervals in %d runs", alarms, misses, runs)
	if expected, slack := allowance(runs); float64(max(alarms, misses)) > expected+slack {
		t.Error("too many")
	}
}
