package server

import (
	"net/http"

	"lusory.example/game"
	"lusory.example/internal/model"
	"lusory.example/internal/studio"
)

// showBots tells how far the bots have learned a prototype. A POST also asks them to begin.
func (s *Server) showBots(w http.ResponseWriter, r *http.Request) error {
	p, err := s.requestedPlay(r)
	if err != nil {
		return err
	}
	if p.Item.Kind != studio.KindPrototype || !p.Scripted {
		return refuse(http.StatusBadRequest, "bots learn here only a prototype that has a script")
	}
	rules, err := p.Game.Ruleset(game.Settings{})
	if err != nil {
		return badRequest(err)
	}
	if r.Method == http.MethodPost {
		s.teaching.Ask(r.Context(), p.Game)
	}
	// The status comes first, so that a lesson that ends meanwhile is not missed by both.
	status, file := s.teaching.Status(p.Game), s.teacher.BestAvailable(r.Context(), rules)
	bots := studio.Bots{Number: p.Number, State: "idle", Matches: []model.Match{}}
	if m, err := model.Load(file); err == nil {
		bots.Games, bots.Matches = m.Games, append(bots.Matches, m.Matches...)
	}
	switch {
	case status.Learning:
		bots.State = "learning"
	case status.Failure != nil:
		bots.State, bots.Failure = "failed", status.Failure.Error()
	case file != "" && s.teacher.Fits(file, rules):
		bots.State = "learned"
	case status.Waiting:
		bots.State = "waiting"
	case s.Learning.Cores == 0:
		bots.State = "off"
	}
	return writeJSON(w, http.StatusOK, bots)
}
