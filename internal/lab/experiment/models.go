package experiment

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/model"
	"lusory.example/internal/teach"
)

// This file gives a step's bots their models. What it trains depends on the study alone.

const (
	// Up to this many sides get a full further training each. More share that much among them.
	fullyTaughtSides = 8
	// With more sides than this, each would learn too little alone, and all get one model.
	mostTaughtSides = 48
)

// stepModels are the models of a running step.
type stepModels struct {
	model string                 // the file of the base's model, or ""
	sides map[string]batch.Model // by setting; any other has the base's
}

// setting identifies the rules of an arm.
func setting(a batch.Arm) string {
	text, _ := json.Marshal([]any{a.Players, a.Variant, a.Options, a.Source}) // it is plain data
	return string(text)
}

func (m *stepModels) modelFor(a batch.Arm) batch.Model {
	if a.Model.ID != "" {
		return a.Model
	}
	if own, ok := m.sides[setting(a)]; ok {
		return own
	}
	return m.sides[""]
}

func (s *step) canLearn() bool {
	return s.Model != studyfile.NoModel && model.Check(s.base.rules) == nil
}

// levels returns the bots that play the step's own games.
func (s *step) levels() (levels []string) {
	if s.Do == "tournament" && s.Option == "" {
		return slices.Concat(s.Entrants, s.Include)
	}
	for _, arm := range s.arms {
		levels = append(levels, arm.Bots...)
	}
	return levels
}

// choosesBots reports whether the step leaves it to the lab which bot plays.
func (s *step) choosesBots() bool {
	return len(s.asked.Bots) == 0 && (s.Do != "tournament" || s.Option != "" || len(s.given.Entrants) == 0)
}

// requiresModel reports whether the step cannot be played without a model.
func (s *step) requiresModel() bool {
	return s.needsModel || s.ConfirmBot == "learned" || slices.Contains(s.levels(), "learned")
}

// searches reports whether the step's own games have a bot that takes a model if one helps.
func (s *step) searches() bool { return slices.ContainsFunc(s.levels(), teach.UsesModel) }

func (s *step) checkModelKeys() error {
	switch {
	case s.LearnGames < 0 || s.LearnGames > teach.MaxGames:
		return fmt.Errorf("learn_games=%d: must be 1 to %d", s.LearnGames, teach.MaxGames)
	case s.Model != "" && s.Model != studyfile.NoModel && !teach.IsID(s.Model):
		return fmt.Errorf("model=%.80s: must be the id of a kept model, or none: only the command line opens a file", s.Model)
	case !s.requiresModel():
		return nil
	case s.Model == studyfile.NoModel:
		return errors.New("model=none: learned bots need a model, so leave that out or name other bots")
	}
	return model.Check(s.base.rules)
}

// PinModels writes into the plan and its study what the teacher's own settings and models
// would change, so that both give the same result anywhere. It returns the files that the
// study names, and refuses one that is missing or is of other rules.
func (p *Plan) PinModels(ctx context.Context, teacher *teach.Teacher, study *studyfile.Study) (files []string, err error) {
	derived := p.totalSteps == 1 && p.Command == p.steps[0].command()
	for _, s := range p.steps {
		if s.Model == "" && s.canLearn() && (s.choosesBots() || s.requiresModel() || s.searches()) {
			if own := teacher.Own(ctx, s.base.rules); own != "" {
				s.Model = model.ID(own)
			}
			s.LearnGames = cmp.Or(s.LearnGames, teacher.LearnGames)
		}
		if teach.IsID(s.Model) {
			file, err := s.namedModel(ctx, teacher)
			if err != nil {
				return nil, err
			}
			files, s.LearnGames = append(files, file), cmp.Or(s.LearnGames, teacher.LearnGames)
		}
		for _, play := range []*studyfile.Play{&s.asked, &study.Steps[s.number-1].Play} {
			play.Model, play.LearnGames = s.Model, s.LearnGames
		}
	}
	if derived {
		p.Command = p.steps[0].command()
	}
	return files, nil
}

func (s *step) namedModel(ctx context.Context, teacher *teach.Teacher) (string, error) {
	file, err := teacher.File(ctx, s.Model)
	if errors.Is(err, teach.ErrNotKept) {
		return "", fmt.Errorf("model=%s: %w: give its file with --model, or leave it out to have one made", s.Model, err)
	}
	if err == nil {
		err = teacher.CheckVersion(file, s.base.rules)
	}
	if err != nil {
		return "", fmt.Errorf("model=%s: %w", s.Model, err)
	}
	return file, nil
}

// teach gets the step's models. A step that names no bots becomes one with learned bots, if
// those are stronger than easy ones.
func (run *stepRun) teach() (err error) {
	if run.Teacher == nil || !run.canLearn() {
		return nil
	}
	rules, from := run.base.rules, run.Teacher.Shipped(run.base.rules)
	switch {
	case run.Model != "":
		from, err = run.namedModel(run.ctx, run.Teacher)
	case from == "" && (run.choosesBots() || run.requiresModel()):
		if from, err = run.train("teaching the bots", teach.First(rules)); err != nil && !run.requiresModel() {
			return run.ctx.Err() // the rules fail, which the step's own games will show
		}
	}
	if err == nil && run.choosesBots() {
		err = run.chooseBots(from)
	}
	if err != nil || !run.requiresModel() && !teach.Helps(from) {
		return err
	}
	run.useModel(from)
	// A search makes do with a model of other options, unless that could favour one side.
	if !run.requiresModel() && (!run.searches() || len(uniqueBy(run.arms, setting)) == 1) {
		return nil
	}
	if run.teachArms(run.arms) != nil {
		// Some side's rules fail, as its games will show. To stay equal, no side is taught.
		run.sides, run.section.Taught = nil, nil
		run.useModel(from)
	}
	run.useModel(run.modelFor(run.base.arm).File)
	return run.ctx.Err()
}

func (run *stepRun) useModel(file string) {
	if run.sides == nil {
		run.sides = map[string]batch.Model{}
	}
	run.model, run.sides[""] = file, batch.NewModel(file)
	run.section.Model = run.sides[""].ID
}

func (run *stepRun) chooseBots(file string) error {
	stronger, err := run.Teacher.BeatsEasy(run.ctx, file, run.base.rules)
	if err != nil || !stronger {
		return run.ctx.Err()
	}
	again, err := run.withBots("learned")
	if err == nil {
		run.step = again
	}
	return err
}

// withBots returns the step as it would be if its default bot were another.
func (s *step) withBots(level string) (*step, error) {
	again := &step{
		Step: s.given, given: s.given, asked: s.asked, number: s.number, game: s.game, gameArg: s.gameArg, documents: s.documents,
		known: map[string]bool{}, discovered: s.discovered,
	}
	again.Play = s.asked.Over(studyfile.Play{Bots: studyfile.Words{level}}).Over(defaultPlay)
	return again, again.prepare()
}

// train returns the file of a lesson's model, and shows the progress.
func (run *stepRun) train(doing string, lesson teach.Lesson) (string, error) {
	if run.Teacher == nil {
		return "", errors.New("this run cannot teach bots")
	}
	lesson.Games = cmp.Or(run.LearnGames, lesson.Games)
	lesson.Progress = func(games, total int) {
		run.progress.Doing, run.progress.Done, run.progress.Total = doing, games, total
		run.sendProgress()
	}
	return run.Teacher.Train(run.ctx, lesson)
}

// teachArms gives each of some arms' rules the same further training from the base's model,
// unless that fits them all. New series of those rules then have their own models.
func (run *stepRun) teachArms(arms []batch.Arm) error {
	arms = uniqueBy(arms, setting)
	var rulesets []*game.Ruleset
	fits := true
	for _, arm := range evenlySpread(arms, mostTaughtSides) {
		rules, err := arm.Ruleset(run.game)
		if err != nil {
			return err
		}
		rulesets, fits = append(rulesets, rules), fits && run.Teacher.Fits(run.model, rules)
	}
	if fits {
		return nil
	}
	if len(arms) > mostTaughtSides {
		return run.teachFurther("teaching the bots all the settings", 1, arms, rulesets)
	}
	for i := range arms {
		doing := "teaching the bots these rules"
		if len(arms) > 1 {
			doing = fmt.Sprintf("teaching the bots setting %d of %d", i+1, len(arms))
		}
		if err := run.teachFurther(doing, max(len(arms), fullyTaughtSides), arms[i:i+1], rulesets[i:i+1]); err != nil {
			return err
		}
	}
	return nil
}

// teachFurther trains one model for some arms, with one of so many shares of the step's training.
func (run *stepRun) teachFurther(doing string, shares int, arms []batch.Arm, rulesets []*game.Ruleset) error {
	lesson := teach.Further(run.model, rulesets...)
	lesson.Work, lesson.MostGames = lesson.Work*fullyTaughtSides/time.Duration(shares), lesson.MostGames*fullyTaughtSides/shares
	file, err := run.train(doing, lesson)
	if err != nil {
		return err
	}
	taught := batch.NewModel(file)
	for _, arm := range arms {
		run.sides[setting(arm)] = taught
	}
	run.section.Taught = append(run.section.Taught, report.Taught{Model: taught.ID, From: model.ID(run.model)})
	return nil
}

// describeModels returns what a section's setup says of the models of its own games.
func (run *stepRun) describeModels() string {
	switch taught := run.section.Taught; {
	case run.model == "" || !run.requiresModel() && !run.searches():
		return ""
	case len(taught) > 1:
		return " · model " + taught[0].From + ", with the same further training for each setting"
	case len(taught) == 1:
		return " · model " + taught[0].Model + ", trained further from " + taught[0].From
	}
	return " · model " + run.section.Model
}
