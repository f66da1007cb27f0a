package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/store"
	"lusory.example/internal/studio"
)

func (a *app) openCommand() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "open DIR",
		Short: "Open a prototype's folder in the studio, and follow each save",
		Long: "Serve a prototype's folder, and open the browser on it in the studio. Each save becomes a version, and\n" +
			"what you change in the page is written to the folder. Tables under way keep their version, and after a\n" +
			"save with a mistake new tables get the last good one.",
		Example: "  lusory new my-first-game\n  lusory open my-first-game",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := readEnvironment(cmd); err != nil {
				return err
			}
			config, err := a.serverConfig(&flags)
			if err != nil {
				return err
			}
			// A folder that does not load should touch no database.
			p, err := a.loadPrototype(args[0])
			if err != nil {
				return err
			}
			f := &follower{app: a, path: args[0], name: p.Game.Name}
			return a.serve(cmd.Context(), &flags, config, serveOptions{browse: true, game: p.Game.Name, prepare: f.start})
		},
	}
	flags.add(cmd)
	return cmd
}

// A follower keeps a prototype's folder and the studio in step.
type follower struct {
	*app
	path, name string
	last       string // what it said of the last save
}

// start stores the folder as it is, and returns what follows it from there.
func (f *follower) start(ctx context.Context, db *store.Store) (follow func(context.Context), err error) {
	mirror := &studio.Mirror{Studio: studio.Studio{Games: f.games, Store: db}, Name: f.name, Folder: f.path}
	if info, err := os.Stat(f.path); err == nil && !info.IsDir() {
		return func(ctx context.Context) { <-ctx.Done() }, f.saveZip(ctx, mirror.Studio)
	}
	watcher, err := studio.Watch(f.path)
	if err != nil {
		return nil, err
	}
	if err := f.read(ctx, mirror); err != nil {
		return nil, errors.Join(err, watcher.Close())
	}
	return func(ctx context.Context) {
		defer watcher.Close()
		watcher.Follow(ctx, func() bool { return mirror.Behind(ctx) }, func() {
			if err := f.read(ctx, mirror); ctx.Err() == nil {
				f.fail(err)
			}
		})
		f.fail(mirror.Close(context.WithoutCancel(ctx)))
	}, nil
}

func (f *follower) saveZip(ctx context.Context, to studio.Studio) error {
	folder, err := f.openFolder(f.path)
	if err != nil {
		return err
	}
	defer folder.Close()
	saved, err := to.Save(ctx, f.name, folder)
	if err == nil {
		f.tell(saved.Version, saved.Warnings)
	}
	return err
}

func (f *follower) read(ctx context.Context, mirror *studio.Mirror) error {
	work, err := mirror.Read(ctx)
	if err == nil {
		f.tell(work.Save.Version, work.Problems)
	}
	return err
}

// tell says what has come of a save. One without a version does not load.
func (f *follower) tell(version string, problems design.Problems) {
	if !f.isNew(fmt.Sprint(version, []design.Problem(problems))) {
		return
	}
	if printProblems(f.status, problems); version == "" {
		say(f.status, "%s That save does not load, so new tables keep the last good version.", clock())
	} else {
		say(f.status, "%s New tables of %s get version %.6s.", clock(), f.name, version)
	}
}

func (f *follower) fail(err error) {
	if err != nil && f.isNew(err.Error()) {
		say(f.status, "%s The folder and the studio are not in step: %v", clock(), err)
	}
}

func (f *follower) isNew(news string) bool {
	before := f.last
	f.last = news
	return news != before
}

func clock() string { return time.Now().Format(time.TimeOnly) }
