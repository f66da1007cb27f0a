// Package experiment runs a study: it plays the games that each step needs, tests the
// results and writes the findings.
//
// Each kind of step has a file that plays and analyses its games, such as compare.go,
// and one that puts the results into words, such as compare_findings.go. The step
// "report" is in soundness.go and the files that begin with that name.
//
// A step plays rounds of games, and decides what to play next only from complete rounds.
// A round is cut into numbered batches whose results are merged in order. So the report
// is the same whether they were played here, on other machines or before a restart.
package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/studyfile"
)

// The limits of a study.
const (
	maxSteps    = 100
	MinGames    = 2 // of one setting
	MaxGames    = 100_000_000
	maxWords    = 300 // bytes in a title, a question or a label
	maxPatterns = 500 // measures or tags named in a step
)

// A Plan is a study that has been checked, and can be run.
type Plan struct {
	Title string
	// Command is what reproduces the whole study. Prepare sets it for a single step.
	Command    string
	game       *game.Game
	steps      []*step
	totalSteps int // how many steps the study has, before Only
}

// A step is a studyfile.Step with its defaults filled in and its rulesets checked.
type step struct {
	studyfile.Step
	given       studyfile.Step
	asked       studyfile.Play // without the defaults
	needsModel  bool           // whatever its bots
	number      int            // from 1
	game        *game.Game
	gameArg     string // what names the game in a command, or ""
	documents   map[string]string
	base        setup
	measures    []batch.Measure // of all its setups
	known       map[string]bool
	arms        []batch.Arm // of all its setups
	discovered  map[dryRun][]string
	estimates   bool // its states can judge a position
	botsDiffer  bool // the bots of some setup differ, so their wins mean something
	playersVary bool // the player count varies, so seats cannot be compared
	answer      func(*stepRun) error
}

type kind struct {
	question string
	keys     []string // that a step of this kind may have, besides those of Play
	prepare  func(*step) error
}

var kinds = map[string]kind{
	"report":     {"Is it sound?", []string{"measures"}, prepareReport},
	"compare":    {"What does the change do?", []string{"measures", "against"}, prepareCompare},
	"sweep":      {"How does the game move with the setting?", []string{"measures", "vary"}, prepareSweep},
	"tune":       {"Which values reach the target?", []string{"vary", "target"}, prepareTune},
	"worth":      {"What is each thing worth?", []string{"tags", "ways"}, prepareWorth},
	"balance":    {"Which numbers make the rows equal?", []string{"column"}, prepareBalance},
	"exploit":    {"How can one player beat the table?", nil, prepareExploit},
	"tournament": {"Which beats which?", []string{"option", "entrants", "include", "heat_games"}, prepareTournament},
}

// Prepare checks all of a study. It may play a few quick games to check the names of
// measures, but none that count.
func Prepare(games *catalog.Catalog, study *studyfile.Study) (*Plan, error) {
	if study.Game == "" {
		return nil, errors.New(`the study names no game: add a line such as "game: ` + games.Names()[0] + `"`)
	}
	g, err := games.Resolve(study.Game, study.Prototype)
	if err != nil {
		return nil, err
	}
	if n := len(study.Steps); n < 1 || n > maxSteps {
		return nil, fmt.Errorf("the study has %d steps: it must have 1 to %d", n, maxSteps)
	}
	if len(study.Title) > maxWords {
		return nil, fmt.Errorf("the title is over the limit of %d bytes", maxWords)
	}
	p := &Plan{Title: cmp.Or(study.Title, g.Title), game: g, totalSteps: len(study.Steps)}
	for i, given := range study.Steps {
		s := &step{Step: given, number: i + 1, game: g, gameArg: gameArgument(games, study, g), documents: study.Documents, known: map[string]bool{}, discovered: map[dryRun][]string{}}
		s.given, s.asked = given, given.Over(study.Play)
		s.Play = s.asked.Over(defaultPlay)
		if err := s.prepare(); err != nil {
			if len(study.Steps) > 1 {
				err = fmt.Errorf("step %d: %w", i+1, err)
			}
			return nil, err
		}
		p.steps = append(p.steps, s)
	}
	if len(p.steps) == 1 {
		p.Command = p.steps[0].command()
	}
	return p, nil
}

// Game returns the game that the study is of.
func (p *Plan) Game() *game.Game { return p.game }

// Only narrows a plan to some of its steps, counted from 1.
func (p *Plan) Only(numbers []int) error {
	for _, number := range numbers {
		if number < 1 || number > len(p.steps) {
			return fmt.Errorf("steps=%d: must be 1 to %d", number, len(p.steps))
		}
	}
	p.steps = slices.DeleteFunc(p.steps, func(s *step) bool { return len(numbers) > 0 && !slices.Contains(numbers, s.number) })
	return nil
}

// commandFor returns the command that runs some of the study's steps.
func (p *Plan) commandFor(steps ...*step) string {
	if len(steps) == p.totalSteps {
		return p.Command
	}
	var numbers []string
	for _, s := range steps {
		numbers = append(numbers, strconv.Itoa(s.number))
	}
	return p.Command + " --steps " + strings.Join(numbers, ",")
}

// Questions lists what the steps ask.
func (p *Plan) Questions() []string {
	var questions []string
	for _, s := range p.steps {
		questions = append(questions, s.Question)
	}
	return questions
}

func (s *step) prepare() error {
	k, ok := kinds[s.Do]
	if !ok {
		return fmt.Errorf("do: %w", game.Unknown("command", s.Do, slices.Sorted(maps.Keys(kinds))))
	}
	if err := s.checkKeys(k); err != nil {
		return err
	}
	if s.Confirm == nil && (s.ConfirmBot != "" || s.ConfirmGames != 0) {
		s.Confirm = new(true)
	}
	if s.ConfirmBot != "" {
		if _, err := bot.Simulations(s.ConfirmBot, s.game); err != nil {
			return err
		}
	}
	s.Question = cmp.Or(strings.TrimSpace(s.Question), k.question)
	if s.Bots = studyfile.SplitList(strings.Join(s.Bots, ",")); len(s.Bots) == 0 {
		return errors.New("bots: name at least one")
	}
	if err := k.prepare(s); err != nil {
		return err
	}
	return s.checkModelKeys()
}

func (s *step) checkKeys(k kind) error {
	given := map[string]int{
		"measures": len(s.Measures), "against": len(s.Against), "vary": len(s.Vary), "target": len(s.Target),
		"tags": len(s.Tags), "ways": len(s.Ways), "option": len(s.Option), "entrants": len(s.Entrants),
		"include": len(s.Include), "heat_games": s.HeatGames, "column": len(s.Column),
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if given[key] != 0 && !slices.Contains(k.keys, key) {
			return fmt.Errorf("%s does not take %s: it takes %s", s.Do, key, cmp.Or(english.List(k.keys), "only the keys of every step"))
		}
	}
	for i, games := range []int{s.Games, s.ConfirmGames, s.HeatGames} {
		if games != 0 && (games < MinGames || games > MaxGames) {
			return fmt.Errorf("%s=%d: must be %d to %d", []string{"games", "confirm_games", "heat_games"}[i], games, MinGames, MaxGames)
		}
	}
	if len(s.Question) > maxWords {
		return fmt.Errorf("the question is over the limit of %d bytes", maxWords)
	}
	if len(s.Measures)+len(s.Tags) > maxPatterns {
		return fmt.Errorf("a step may name up to %d measures or tags: use a pattern or a group", maxPatterns)
	}
	return nil
}

var defaultPlay = studyfile.Play{Bots: studyfile.Words{"easy"}, Seed: new(uint64(1)), FixedSeats: new(false)}
