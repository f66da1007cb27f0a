package server

import (
	"context"
	"runtime"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/model"
	"lusory.example/internal/teach"
)

// Learning says how a server's bots get their models.
type Learning struct {
	// Folder, if set, has more models than the database: those that "lusory learn" kept.
	Folder teach.Folder
	// Cores is how many teach the owner's prototypes in the background. With 0 none do.
	Cores int
	// Games, if set, is the length of every training.
	Games int
}

const (
	teachEvery = 500 * time.Millisecond
	// A saved version is taught unasked once it has been left alone for a while, unless it is old.
	settledAfter = 30 * time.Second
	staleAfter   = 24 * time.Hour
)

// prepareTeaching must come before the hub, whose bots may ask for models at once.
func (s *Server) prepareTeaching() {
	s.teacher = &teach.Teacher{
		Games: s.Games, Storages: []teach.Storage{s.Store}, Workers: max(runtime.GOMAXPROCS(0)-1, 1), LearnGames: s.Learning.Games,
		Busy: func() bool { return s.hub.Thinking() > 0 },
		Warn: func(err error) { s.Log.Warn(err.Error()) },
	}
	if s.Learning.Folder != "" {
		s.teacher.Storages = append(s.teacher.Storages, s.Learning.Folder)
	}
	s.teaching = &teach.Background{Teacher: s.teacher, Cores: s.Learning.Cores, Allows: s.isStored, Done: func(g *game.Game, m *model.Model) {
		s.Log.Info("the bots have learned a prototype", "game", g.Name, "version", g.Version, "games", m.Games, "helps", m.Helps())
	}}
	s.Tables.Model = func(ctx context.Context, rules *game.Ruleset) string {
		s.teaching.Ask(ctx, rules.Game)
		return s.teacher.BestAvailable(ctx, rules)
	}
}

// isStored reports whether the owner has saved this very version. Nothing else is taught, so
// no visitor can add to the work.
func (s *Server) isStored(ctx context.Context, g *game.Game) bool {
	if s.Learning.Cores == 0 {
		return false
	}
	versions, err := s.Store.VersionNames(ctx, g.Name)
	return err == nil && slices.Contains(versions, g.Version)
}

// teachInBackground teaches what tables have asked for and what the owner has lately saved,
// until the server stops.
func (s *Server) teachInBackground() {
	var looked time.Time
	asked := map[string]string{} // the version of each prototype
	for {
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(teachEvery):
		}
		if time.Since(looked) > settledAfter/2 {
			looked = time.Now()
			s.askForSaved(asked)
		}
		s.teaching.TeachWaiting(s.ctx)
	}
}

func (s *Server) askForSaved(asked map[string]string) {
	current, _ := s.Store.CurrentVersions(s.ctx) // the next look tries again
	for _, v := range current {
		if age := time.Since(time.UnixMilli(v.Created)); age < settledAfter || age > staleAfter || asked[v.Name] == v.Version {
			continue
		}
		if g, err := s.studio.Find(s.ctx, v.Name+"@"+v.Version); err == nil {
			s.teaching.Ask(s.ctx, g)
		}
		asked[v.Name] = v.Version
	}
}
