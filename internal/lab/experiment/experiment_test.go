package experiment_test

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"lusory.example/game"
	"lusory.example/games/alea"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/games/emdice"
	"lusory.example/games/innersea"
	"lusory.example/games/karradoc"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/labtest"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/prototype"
	"lusory.example/internal/record"
)

var games = catalog.New(
	labtest.Quarry, classic.Pig, classic.KuhnPoker, classic.ConnectFour, alea.Game, emdice.Game, dvorak.Game, innersea.Game, karradoc.Game,
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// skipIfShort leaves a long run of games out of -short, which is for the race detector. It is for
// a test that has one worker, or whose use of several another test repeats.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many games")
	}
}

// plan prepares a study whose steps are each given as the inside of a YAML mapping.
func plan(name string, steps ...string) (*experiment.Plan, error) {
	study, err := studyfile.Parse([]byte("format: 1\ngame: " + name + "\nbots: random\nconfirm: false\nsteps:\n- {" + strings.Join(steps, "}\n- {") + "}"))
	if err != nil {
		return nil, err
	}
	return experiment.Prepare(games, study)
}

func ask(name, step string, args ...any) report.Section {
	return must(must(plan(name, fmt.Sprintf(step, args...))).Run(context.Background(), experiment.Runner{Workers: 1})).Steps[0]
}

func finding(t *testing.T, s report.Section, kind string) report.Finding {
	t.Helper()
	at := slices.IndexFunc(s.Evidence, func(f report.Finding) bool { return f.Kind == kind })
	if at < 0 {
		t.Fatalf("no finding is of the kind %q: %q", kind, s.Findings)
	}
	return s.Evidence[at]
}

func wantText(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%.400q lacks %q", got, part)
		}
	}
}

var everyKind = []string{
	`do: report, games: 300, players: 3, set: {head_start: 2, stall: 1}, max_moves: 30, confirm: true, confirm_games: 20, question: "<b>Fair?"`,
	`do: compare, games: 200, against: [{variant: long, label: "=A <i>long game"}, {favour: mine, mine: 3}]`,
	`do: sweep, games: 40, vary: [rounds=1..9, head_start=0..7]`,
	`do: sweep, games: 40, vary: [players, variant]`,
	`do: tune, games: 200, vary: [rounds=1..20], target: {moves: 14}`,
	`do: worth, games: 200, set: {swamp: -5}, confirm: true, confirm_games: 20`,
	`do: tournament, games: 20, heat_games: 2`,
}

func TestAnyNumberOfWorkersGivesTheSameReportAndRows(t *testing.T) {
	var reports, rows [2]bytes.Buffer
	for i, workers := range []int{1, 8} {
		r := must(must(plan("quarry", everyKind...)).Run(t.Context(), experiment.Runner{Workers: workers, CSV: &rows[i], Records: true}))
		reports[i].Write(must(json.Marshal(r)))
		if lines := len(must(csv.NewReader(bytes.NewReader(rows[i].Bytes())).ReadAll())); lines != r.Games+1 {
			t.Errorf("%d lines of CSV for %d games", lines, r.Games)
		}
	}
	if reports[0].String() != reports[1].String() || rows[0].String() != rows[1].String() {
		t.Error("1 worker and 8 disagree")
	}
	wantText(t, rows[0].String(), ",'=A <i>long game,", ",'=the last round,")
}

func TestEveryFindingHasExamplesThatReplayAndAPageThatKeepsWordsAsText(t *testing.T) {
	skipIfShort(t)
	r := must(must(plan("quarry", everyKind...)).Run(t.Context(), experiment.Runner{Workers: 2, Records: true}))
	for _, step := range r.Steps {
		for _, f := range step.Evidence {
			if len(f.Examples) == 0 && !slices.Contains([]string{"not offered", "one-sided"}, f.Kind) || strings.Contains(f.Text, "%!") {
				t.Errorf("%q has %d examples", f.Text, len(f.Examples))
			}
			for _, example := range f.Examples {
				must(games.Replay(must(record.Read(bytes.NewReader(must(example.Record()))))))
			}
		}
	}
	var page strings.Builder
	if err := r.WriteHTML(&page, "http://lusory.example/"); err != nil {
		t.Fatal(err)
	}
	wantText(t, page.String(), "&lt;b&gt;Fair?", "<svg", `href="http://lusory.example/lab/example#H4sI`, "not playtests by people", "lusory lab report quarry")
	for _, banned := range []string{"<b>", "<i>", "<script", "src=", "NaN", "Inf"} {
		if text := page.String(); strings.Contains(text, banned+" ") || strings.HasPrefix(banned, "<") && strings.Contains(text, banned) {
			t.Errorf("the page holds %s", banned)
		}
	}
	for name, chart := range r.Charts() {
		if err := xml.Unmarshal(chart, new(struct{})); err != nil || bytes.Contains(chart, []byte("NaN")) {
			t.Errorf("%s is not a sound drawing: %v", name, err)
		}
	}
}

func TestAnExampleIsTheGameThatItsLabelSays(t *testing.T) {
	r := must(must(plan("pig", `do: report, games: 300, measures: moves`)).Run(t.Context(), experiment.Runner{Records: true}))
	for _, example := range finding(t, r.Steps[0], "length").Examples {
		moves := len(must(record.Read(bytes.NewReader(must(example.Record())))).Moves)
		wantText(t, example.Label, ": "+strconv.Itoa(moves))
	}
}

func TestAReportPlaysTheGamesThatSimDoes(t *testing.T) {
	run := sim.Run{Rules: must(classic.Pig.Ruleset(game.Settings{})), Lineup: sim.Lineup{Bots: []string{"random"}}, Games: 500, Seed: 9, Workers: 1}
	want := must(run.Play(t.Context())).Seats[0]
	if got := ask("pig", `do: report, games: 500, seed: 9, measures: seat.0`).Measures[0]; got.Mean != want.WinShare {
		t.Errorf("the report has %v, and sim %v", got.Mean, want.WinShare)
	}
}

func TestAReportWithNoNumberOfGamesGivesSeatsToAPointAndAHalf(t *testing.T) {
	if seat := ask("quarry", `do: report, measures: seat.0`).Measures[0]; seat.High-seat.Low > 0.03 {
		t.Errorf("got %+v", seat)
	}
}

func TestTheFewestGamesStillMakeAReport(t *testing.T) {
	for _, step := range []string{
		`do: report`, `do: compare, against: {crash: 6}`, `do: sweep, vary: crash=5..6`, `do: worth`, `do: tournament, entrants: [random, easy]`,
		`do: tune, vary: crash=5..6, target: {omen: 3}`, `do: report, set: {crash: 6}`, `do: report, measures: [faction.*]`,
		`do: compare, against: {crash: 6}, measures: omen`, `do: report, set: {stall: 6}, max_moves: 1`,
	} {
		r := must(must(plan("quarry", step+", games: 2, confirm: true")).Run(t.Context(), experiment.Runner{Records: true}))
		if must(json.Marshal(r)); len(r.Findings) == 0 || r.WriteText(new(bytes.Buffer)) != nil {
			t.Errorf("%s finds nothing", step)
		}
		r.Charts()
	}
}

func TestAnEndingThatNoGameHadIsTheFirstFinding(t *testing.T) {
	for _, step := range []string{`do: report, measures: [moves, ending.a flood]`, `do: tune, vary: rounds=1..2, target: {ending.a flood: 0}`} {
		wantText(t, ask("quarry", "%s, games: 20", step).Findings[0], "Never seen as an ending", "“a flood”")
	}
	if findings := ask("kuhn", `do: report, measures: ending.a fold, games: 20`).Findings; len(findings) != 1 {
		t.Errorf("an ending that happens gives %q", findings)
	}
}

// Karradoc's score has no parts until the armies are laid out.
func TestRowsHaveTheScoresParts(t *testing.T) {
	var rows bytes.Buffer
	r := must(must(plan("karradoc", `do: report, games: 4, measures: parts`)).Run(t.Context(), experiment.Runner{CSV: &rows}))
	head := must(csv.NewReader(&rows).Read())
	if parts := r.Steps[0].Measures; len(parts) == 0 || slices.ContainsFunc(parts, func(m report.Measure) bool { return !slices.Contains(head, m.Measure) }) {
		t.Errorf("the parts are %+v, and the columns %q", parts, head)
	}
}

func TestAnInterruptedStudyKeepsWhatFinished(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	r, err := must(plan("quarry", `do: worth, games: 20`, `do: report, games: 50000000`, `do: worth`)).Run(ctx, experiment.Runner{Progress: func(p experiment.Progress) {
		if p.Step == 2 && p.Done > 0 {
			interrupt()
		}
	}})
	if !errors.Is(err, context.Canceled) || !r.Interrupted || len(r.Steps) != 2 || r.Steps[1].Games == 0 {
		t.Errorf("got %v and %+v", err, r)
	}
}

func TestMemoryDoesNotGrowWithTheGames(t *testing.T) {
	skipIfShort(t)
	held := func(games int) (bytes uint64) {
		must(must(plan("kuhn", fmt.Sprintf(`do: report, measures: moves, games: %d`, games))).Run(t.Context(), experiment.Runner{Progress: func(p experiment.Progress) {
			if p.Done == p.Total {
				var m runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&m)
				bytes = m.HeapAlloc
			}
		}}))
		return bytes
	}
	if few, many := held(10_000), held(1_000_000); many > few+200_000 {
		t.Errorf("ten thousand games hold %d bytes, and a million %d", few, many)
	}
}

func TestBuiltInStudiesAreSound(t *testing.T) {
	for _, g := range games.All() {
		if strings.TrimSpace(g.Study) == "" {
			continue
		}
		study, err := studyfile.BuiltIn(games, g.Name)
		if err == nil {
			_, err = experiment.Prepare(games, study)
		}
		if err != nil {
			t.Errorf("%s: %v", g.Name, err)
		}
	}
}

// BenchmarkOverhead plays the same games through sim and through a report. Its figure
// is the report's time as a multiple of sim's.
func BenchmarkOverhead(b *testing.B) {
	for _, g := range games.All()[1:] {
		b.Run(g.Name, func(b *testing.B) {
			run := sim.Run{Rules: must(g.Ruleset(game.Settings{})), Lineup: sim.Lineup{Bots: []string{"easy"}}, Games: max(b.N, 2), Seed: 1, Workers: 1}
			must(run.Play(b.Context()))
			plain := b.Elapsed()
			ask(g.Name, `do: report, bots: easy, measures: "*", games: %d`, run.Games)
			b.ReportMetric(float64(b.Elapsed()-plain)/float64(plain), "lab/sim")
		})
	}
}

// studyFiles runs one step on a prototype that is given as names and contents by turns.
func studyFiles(t *testing.T, runner experiment.Runner, step string, files ...string) *report.Report {
	t.Helper()
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	p, err := prototype.Load("test", folder)
	if err != nil {
		t.Fatal(err)
	}
	study := must(studyfile.Parse([]byte("format: 1\nsteps: [{" + step + "}]")))
	study.Pin(p.Game)
	plan, err := experiment.Prepare(catalog.New(), study)
	if err != nil {
		t.Fatal(err)
	}
	return must(plan.Run(t.Context(), runner))
}

const twoPlayers = "format: 1\nplayers: 2\n"
