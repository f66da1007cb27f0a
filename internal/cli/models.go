package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/model"
	"lusory.example/internal/store"
	"lusory.example/internal/teach"
)

// modelFolder returns where models are kept without a database. Each program has its own,
// since their games differ.
func modelFolder() (teach.Folder, error) {
	if dir := os.Getenv("LUSORY_MODELS"); dir != "" {
		return teach.Folder(dir), nil
	}
	dir, err := os.UserCacheDir()
	return teach.Folder(filepath.Join(dir, "lusory", cmdline.Program+"-models")), err
}

// newTeacher returns a teacher that keeps models in a database, if there is one, or else in the
// user's folder. It finds those of both.
func (a *app) newTeacher(db *store.Store, workers int) (*teach.Teacher, error) {
	t := &teach.Teacher{Games: a.games, Workers: workers, Warn: func(err error) { a.noteOnce("%v", err) }}
	if text := os.Getenv("LUSORY_LEARN_GAMES"); text != "" {
		if err := (boundedInt{&t.LearnGames, 1, teach.MaxGames}).Set(text); err != nil {
			return nil, wrongUsef("LUSORY_LEARN_GAMES=%.40s: %w", text, err)
		}
	}
	if db != nil {
		t.Storages = append(t.Storages, db)
	}
	if folder, err := modelFolder(); err == nil {
		t.Storages = append(t.Storages, folder)
	}
	return t, nil
}

// modelFlags are the flags of a command that seats bots.
type modelFlags struct {
	model      string
	learnGames int
}

func (f *modelFlags) addModel(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.model, "model", "", "the bots' `MODEL`: a file from \"lusory learn\", a kept model's id, or none")
}

func (f *modelFlags) add(cmd *cobra.Command) {
	f.addModel(cmd)
	numberFlag(cmd, &f.learnGames, "learn-games", 0, 1, teach.MaxGames, "if bots must be taught first, train for only this many games")
}

// readModel returns the file that a path or a kept model's id names, if it is a sound model.
func readModel(ctx context.Context, t *teach.Teacher, name string) (file string, err error) {
	if exists(name) || !teach.IsID(name) {
		file, err = teach.ReadFile(name)
	} else {
		file, err = t.File(ctx, name)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf(`%w: name a file from "lusory learn"`, failed.Err)
	}
	if err == nil {
		_, err = model.Load(file)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// givenModel returns the model that --model names for some rules.
func (a *app) givenModel(ctx context.Context, t *teach.Teacher, name string, rules *game.Ruleset) (string, error) {
	file, err := readModel(ctx, t, name)
	if err != nil {
		return "", err
	}
	if err := t.CheckPlayers(file, rules); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if !t.Fits(file, rules) {
		a.noteOnce("%s was trained with other options than these, so it may play them less well", name)
	}
	return file, nil
}

// A botLineup is the bots that a command needs a model for.
type botLineup struct {
	levels  []string
	workers int
	// advises is for a hint or a review, which takes the best model available and trains none if
	// there is one. Other games take only a model that a seed makes the same on any machine.
	advises bool
}

// withModel returns some rules with the model that their bots should have. It trains one if it must.
func (a *app) withModel(ctx context.Context, rules *game.Ruleset, flags modelFlags, s botLineup) (*game.Ruleset, error) {
	required := slices.Contains(s.levels, "learned")
	if flags.model == studyfile.NoModel && required {
		return nil, wrongUsef("--model=none: learned bots need a model, so leave that out or name other bots")
	}
	t, err := a.newTeacher(nil, s.workers)
	if err != nil {
		return nil, err
	}
	file := ""
	switch {
	case flags.model == studyfile.NoModel:
	case flags.model != "":
		file, err = a.givenModel(ctx, t, flags.model, rules)
	case model.Check(rules) != nil || !slices.ContainsFunc(s.levels, teach.UsesModel):
	case s.advises:
		if file = t.BestAvailable(ctx, rules); file == "" && required {
			file, err = a.fitModel(ctx, t, "", rules, flags.learnGames)
		}
	default:
		if file = cmp.Or(t.Own(ctx, rules), t.Shipped(rules)); required {
			file, err = a.fitModel(ctx, t, file, rules, flags.learnGames)
		}
	}
	return teach.With(rules, file), err
}

// modelInPlay returns the id of the model that some of the bots judge by, or "".
func modelInPlay(rules *game.Ruleset, levels []string) string {
	if slices.Contains(levels, "learned") || slices.ContainsFunc(levels, teach.UsesModel) && teach.Helps(rules.Model) {
		return model.ID(rules.Model)
	}
	return ""
}

const teachingNote = "Teaching the bots these rules first. What they learn is kept for next time."

// fitModel returns a model that fits some rules: the given one if it does, or else one that is
// trained from there. From may be "", and games 0 for a training of the usual length.
func (a *app) fitModel(ctx context.Context, t *teach.Teacher, from string, rules *game.Ruleset, games int) (string, error) {
	lesson := teach.Further(from, rules)
	if from == "" {
		lesson = teach.First(rules)
	} else if t.Fits(from, rules) {
		return from, nil
	}
	bar := a.newProgressBar()
	defer bar.clear()
	lesson.Games, lesson.Progress = games, func(games, total int) {
		a.noteOnce(teachingNote)
		bar.show("teaching the bots", games, total)
	}
	file, err := t.Train(ctx, lesson)
	if ctx.Err() != nil {
		return "", errors.New("interrupted while teaching the bots")
	}
	return file, err
}

// readStudyModels reads the model files that a study names, and names them by their ids.
func readStudyModels(ctx context.Context, t *teach.Teacher, study *studyfile.Study, directory string) error {
	plays := []*studyfile.Play{&study.Play}
	for i := range study.Steps {
		plays = append(plays, &study.Steps[i].Play)
	}
	for _, play := range plays {
		path := resolvePath(directory, play.Model)
		if play.Model == "" || play.Model == studyfile.NoModel || teach.IsID(path) && !exists(path) {
			continue
		}
		file, err := readModel(ctx, t, path)
		if err != nil {
			return err
		}
		play.Model = t.Add(ctx, file)
	}
	return nil
}
