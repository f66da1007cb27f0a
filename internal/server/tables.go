package server

import (
	"bytes"
	"context"
	"fmt"
	"net/http"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
)

func (s *Server) tableRoutes() []route {
	return []route{
		{"GET /api/tables", s.listTables},
		{"POST /api/tables", s.limitTables(s.createTable)},
		{"GET /api/tables/{id}", s.getTable},
		{"DELETE /api/tables/{id}", s.deleteTable},
		{"GET /api/tables/{id}/live", s.followTable},
		{"GET /api/tables/{id}/rules", withoutBody(s, s.hub.Rules)},
		{"GET /api/tables/{id}/rulebook", s.showTableRulebook},
		{"GET /api/tables/{id}/pictures/{file}", s.showPicture},
		{"GET /api/tables/{id}/log", s.showLog},
		{"POST /api/tables/{id}/moves", withBody(s, s.hub.Move)},
		{"POST /api/tables/{id}/preview", withBody(s, s.hub.Preview)},
	}
}

func (s *Server) peopleRoutes() []route {
	return []route{
		{"GET /api/invitations/{code}", s.showInvitation},
		{"POST /api/invitations/{code}", s.join},
		{"POST /api/tables/{id}/transfer", withoutBody(s, s.hub.Transfer)},
		{"POST /api/tables/{id}/name", withBody(s, s.hub.Rename)},
		{"POST /api/tables/{id}/chat", withBody(s, s.hub.Chat)},
		{"POST /api/tables/{id}/notes", withBody(s, s.hub.Note)},
		{"POST /api/tables/{id}/answers", withBody(s, s.hub.Answer)},
		{"POST /api/tables/{id}/settings", withBody(s, s.hub.Configure)},
		{"POST /api/tables/{id}/hint", withoutBody(s, s.hub.Hint)},
		{"POST /api/tables/{id}/takeback", withBody(s, s.hub.TakeBack)},
		{"POST /api/tables/{id}/vote", withBody(s, s.hub.Vote)},
		{"POST /api/tables/{id}/resign", withoutBody(s, s.hub.Resign)},
		{"POST /api/tables/{id}/handover", withBody(s, s.hub.HandOver)},
		{"POST /api/tables/{id}/rematch", s.limitTables(s.rematch)},
	}
}

func (s *Server) finishedRoutes() []route {
	return []route{
		{"GET /api/tables/{id}/record", s.downloadRecord},
		{"POST /api/records", s.limitTables(s.uploadRecord)},
		{"GET /api/tables/{id}/replay", s.replay},
		{"GET /api/tables/{id}/review", withoutBody(s, s.hub.Review)},
		{"POST /api/tables/{id}/branch", s.limitTables(s.branch)},
	}
}

// withoutBody makes a route of a hub's method that takes no body.
func withoutBody[Reply any](s *Server, method func(context.Context, string, table.Caller) (Reply, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := s.caller(r)
		if err != nil {
			return err
		}
		return answer(w)(method(r.Context(), r.PathValue("id"), c))
	}
}

// withBody makes a route of a hub's method that takes the body.
func withBody[Body, Reply any](s *Server, method func(context.Context, string, table.Caller, Body) (Reply, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := s.caller(r)
		if err != nil {
			return err
		}
		var body Body
		if err := readJSON(r, maxBody, &body); err != nil {
			return err
		}
		return answer(w)(method(r.Context(), r.PathValue("id"), c, body))
	}
}

func writeCreated(w http.ResponseWriter, created api.Created, err error) error {
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/tables/"+created.ID)
	return writeJSON(w, http.StatusCreated, created)
}

func (s *Server) listTables(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.hub.Tables(r.Context(), store.Hash(deviceToken(r))))
}

func (s *Server) createTable(w http.ResponseWriter, r *http.Request) error {
	var request api.NewTable
	if err := readJSON(r, maxRulesBody, &request); err != nil {
		return err
	}
	g, err := s.findGame(r, request.Game, http.StatusBadRequest)
	if err != nil {
		return err
	}
	if err := document.ImportOptions(g, request.Options); err != nil {
		return badRequest(err)
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	created, err := s.hub.Create(r.Context(), c, g, request)
	return writeCreated(w, created, err)
}

func (s *Server) showLog(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	before, err := optionalNumber(r, "before")
	if err != nil {
		return err
	}
	return answer(w)(s.hub.Log(r.Context(), r.PathValue("id"), c, before))
}

func (s *Server) deleteTable(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err == nil {
		err = s.hub.Delete(r.Context(), r.PathValue("id"), c)
	}
	return noContent(w, err)
}

func (s *Server) showInvitation(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.hub.Invitation(r.Context(), r.PathValue("code"), s.recognise(w, r)))
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	var naming api.Naming
	if err := readJSON(r, maxBody, &naming); err != nil {
		return err
	}
	return answer(w)(s.hub.Join(r.Context(), r.PathValue("code"), s.recognise(w, r), naming.Name))
}

func (s *Server) rematch(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	created, err := s.hub.Rematch(r.Context(), r.PathValue("id"), c)
	return writeCreated(w, created, err)
}

func (s *Server) downloadRecord(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	if err := takeSlot(r); err != nil {
		return err
	}
	file, err := s.hub.Record(r.Context(), r.PathValue("id"), c)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := file.Write(&text); err != nil {
		return err
	}
	return writeFile(w, fmt.Sprintf("%s-%s.json", file.Game, r.PathValue("id")), "application/json", text.Bytes())
}

func (s *Server) uploadRecord(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r, maxRecord)
	if err != nil {
		return err
	}
	// A record may be UTF-16, so this counts the commas in its texts too.
	if bytes.Count(body, []byte(",")) > maxRecordValues {
		return tooManyValues(maxRecordValues)
	}
	// A short record may still be long to replay.
	if err := takeSlot(r); err != nil {
		return err
	}
	file, err := record.Read(bytes.NewReader(body))
	if err != nil {
		return badRequest(err)
	}
	if file.Prototype != nil {
		if err := s.allowFile(r); err != nil {
			return err
		}
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	created, err := s.hub.Upload(r.Context(), c, file)
	return writeCreated(w, created, err)
}

// replay lets anyone take any viewpoint, so it does not ask who is calling.
func (s *Server) replay(w http.ResponseWriter, r *http.Request) error {
	step, err := optionalNumber(r, "step")
	if err != nil {
		return err
	}
	seat, err := queryNumber(r, "seat", int(game.Referee))
	if err != nil {
		return err
	}
	return answer(w)(s.hub.Replay(r.Context(), r.PathValue("id"), step, game.Seat(seat)))
}

func (s *Server) branch(w http.ResponseWriter, r *http.Request) error {
	var request api.NewBranch
	if err := readJSON(r, maxBody, &request); err != nil {
		return err
	}
	if err := takeSlot(r); err != nil {
		return err
	}
	c, err := s.tableMaker(w, r)
	if err != nil {
		return err
	}
	created, err := s.hub.Branch(r.Context(), r.PathValue("id"), c, request)
	return writeCreated(w, created, err)
}
