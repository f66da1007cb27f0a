package server

import (
	"context"
	"net/http"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/studio"
	"lusory.example/internal/table"
)

func (s *Server) requestedPlay(r *http.Request) (studio.Play, error) {
	at, err := queryNumber(r, "at", 0)
	if err != nil {
		return studio.Play{}, err
	}
	return s.studio.Play(r.Context(), r.PathValue("name"), at)
}

func (s *Server) showPlayable(w http.ResponseWriter, r *http.Request) error {
	p, err := s.requestedPlay(r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, p.Playable())
}

func (s *Server) createTestTable(w http.ResponseWriter, r *http.Request) error {
	var request studio.TestRequest
	if err := readJSON(r, maxRulesBody, &request); err != nil {
		return err
	}
	p, err := s.requestedPlay(r)
	if err != nil {
		return err
	}
	return s.createTableOf(w, r, p, request, s.hub.CreateTest)
}

func (s *Server) createTableOf(w http.ResponseWriter, r *http.Request, p studio.Play, request studio.TestRequest,
	create func(context.Context, table.Caller, *game.Game, api.NewTable) (api.Created, error),
) error {
	if err := document.ImportOptions(p.Game, request.Options); err != nil {
		return badRequest(err)
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	created, err := create(r.Context(), c, p.Game, p.Table(request))
	return writeCreated(w, created, err)
}

func (s *Server) inspectTable(w http.ResponseWriter, r *http.Request) error {
	var seen studio.Inspection
	var g *game.Game
	var options map[string]string
	err := s.hub.Inspect(r.Context(), r.PathValue("id"), func(rules *game.Ruleset, state game.State, seq int) {
		seen, options = studio.Inspect(rules, state)
		g, seen.Seq = rules.Game, seq
	})
	if err != nil {
		return err
	}
	save, err := s.studio.SaveOf(r.Context(), g, options)
	seen.Item, seen.Number = save.Name, save.Number
	return answer(w)(seen, err)
}

func (s *Server) swapSeat(w http.ResponseWriter, r *http.Request) error {
	var request api.HandOver
	if err := readJSON(r, maxBody, &request); err != nil {
		return err
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	return noContent(w, s.hub.SwapSeat(r.Context(), r.PathValue("id"), c, request))
}

func (s *Server) playCheck(w http.ResponseWriter, r *http.Request) error {
	const maxFaults = 5
	at, err := queryNumber(r, "at", 0)
	if err == nil {
		err = takeSlot(r)
	}
	if err != nil {
		return err
	}
	found, err := s.studio.PlayCheck(r.Context(), r.PathValue("name"), at)
	if err != nil {
		return err
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	report := studio.CheckReport{Problems: append(design.Problems{}, found.Problems...), Games: found.Games, Faults: []studio.Fault{}}
	for _, played := range found.Records[:min(len(found.Records), maxFaults)] {
		// A game too long for a table is still among the problems.
		created, err := s.hub.Upload(r.Context(), c, played)
		if err == nil {
			_ = s.hub.Inspect(r.Context(), created.ID, func(rules *game.Ruleset, state game.State, _ int) {
				seen, _ := studio.Inspect(rules, state)
				report.Faults = append(report.Faults, studio.Fault{Line: seen.Line, Text: seen.Fault, Table: created.ID})
			})
		}
	}
	return writeJSON(w, http.StatusOK, report)
}

func (s *Server) openToTesters(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.studio.OpenToTesters(r.Context(), r.PathValue("name"), r.Method == http.MethodPut))
}

func (s *Server) testersPlay(r *http.Request) (studio.Play, error) {
	if err := takeSlot(r); err != nil {
		return studio.Play{}, err
	}
	return s.studio.ForTesters(r.Context(), r.PathValue("token"))
}

func (s *Server) showTesters(w http.ResponseWriter, r *http.Request) error {
	p, err := s.testersPlay(r)
	if err != nil {
		return err
	}
	rules, err := p.Game.Ruleset(game.Settings{Options: p.Playable().Options})
	if err != nil {
		return badRequest(err)
	}
	html, err := toHTML(gameinfo.PlainRulebook(rules))
	return answer(w)(studio.Testers{Title: p.Item.Title, Number: p.Number, Summary: gameinfo.Summarize(p.Game), Scripted: p.Scripted, Rulebook: html}, err)
}

func (s *Server) createTestersTable(w http.ResponseWriter, r *http.Request) error {
	var request studio.TestRequest
	if err := readJSON(r, maxBody, &request); err != nil {
		return err
	}
	p, err := s.testersPlay(r)
	if err != nil {
		return err
	}
	return s.createTableOf(w, r, p, request, s.hub.Create)
}
