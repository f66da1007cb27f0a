package server

import (
	"context"
	"errors"
	"net/http"
	"runtime"

	"lusory.example/game"
	"lusory.example/internal/lab"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/store"
)

func (s *Server) labRoutes() []route {
	routes := []route{
		{"GET /api/lab", s.listStudies},
		{"POST /api/lab/measures/{game}", s.listMeasures},
		{"POST /api/lab/built-in/{game}", s.startBuiltInStudy},
		{"POST /api/lab/studies", s.startStudy},
		{"GET /api/lab/studies/{id}", s.showStudy},
		{"GET /api/lab/studies/{id}/export", s.exportStudy},
		{"POST /api/lab/studies/{id}/cancel", s.changeStudy(s.Store.CancelStudy)},
		{"POST /api/lab/studies/{id}/resume", s.changeStudy(s.desk.Resume)},
		{"DELETE /api/lab/studies/{id}", s.deleteStudy},
	}
	for i, rt := range routes {
		routes[i].handle = s.ownerOnly(func(w http.ResponseWriter, r *http.Request) error {
			err := store.ErrNotFound
			if id := r.PathValue("id"); id == "" || store.IsID(id) {
				err = rt.handle(w, r)
			}
			switch {
			case errors.Is(err, store.ErrNotFound):
				return refuse(http.StatusNotFound, "there is no such study: it may have been deleted")
			case errors.As(err, new(desk.Refusal)):
				return badRequest(err)
			}
			return err
		})
	}
	return routes
}

// openLab starts on the stored studies. They leave a core to the tables, and pause
// while a bot thinks at one.
func (s *Server) openLab() {
	s.desk = desk.New(desk.Config{
		Games: s.Games, Store: s.Store, Log: s.Log, Workers: max(runtime.GOMAXPROCS(0)-1, 1),
		Busy: func() bool { return s.hub.Thinking() > 0 },
	})
	s.background.Go(func() { s.desk.Serve(s.ctx) })
}

func (s *Server) listStudies(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.desk.Shelf(r.Context()))
}

func (s *Server) listMeasures(w http.ResponseWriter, r *http.Request) error {
	rules, err := s.requestedRules(r)
	if err != nil {
		return err
	}
	var measures []game.Measure
	for _, m := range batch.Measures(rules) {
		measures = append(measures, m.Measure)
	}
	return writeJSON(w, http.StatusOK, measures)
}

func (s *Server) startBuiltInStudy(w http.ResponseWriter, r *http.Request) error {
	study, err := lab.BuiltIn(s.Games, r.PathValue("game"))
	if err != nil {
		return refuse(http.StatusNotFound, "%v", err)
	}
	return s.submitStudy(w, r, desk.Order{Study: study, Command: lab.Program + " lab run " + r.PathValue("game")})
}

func (s *Server) startStudy(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r, lab.MaxFileBytes)
	if err != nil {
		return err
	}
	study, err := lab.Parse(body)
	if err != nil {
		return badRequest(err)
	}
	if err := s.importDeckDocuments(study); err != nil {
		return err
	}
	return s.submitStudy(w, r, desk.Order{Study: study})
}

func (s *Server) submitStudy(w http.ResponseWriter, r *http.Request, order desk.Order) error {
	entry, err := s.desk.Submit(r.Context(), order)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, entry)
}

func (s *Server) showStudy(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.desk.Page(r.Context(), r.PathValue("id")))
}

func (s *Server) changeStudy(change func(ctx context.Context, id string) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := change(r.Context(), r.PathValue("id")); err != nil {
			return err
		}
		return s.showStudy(w, r)
	}
}

func (s *Server) deleteStudy(w http.ResponseWriter, r *http.Request) error {
	if err := s.Store.DeleteStudy(r.Context(), r.PathValue("id")); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *Server) exportStudy(w http.ResponseWriter, r *http.Request) error {
	id, format := r.PathValue("id"), r.URL.Query().Get("format")
	if format == "yaml" {
		return s.exportStudyFile(w, r, id)
	}
	if format != "html" && format != "json" {
		return badRequest(game.Unknown("format", format, []string{"html", "json", "yaml"}))
	}
	found, err := s.desk.Report(r.Context(), id)
	if err != nil {
		return err
	}
	if found == nil {
		return refuse(http.StatusConflict, "the study has no report yet")
	}
	name := desk.FileName(found.Game, id) + "." + format
	if format == "json" {
		offerDownload(w, name, "application/json")
		return writeJSON(w, http.StatusOK, found.Data())
	}
	site := "http://" + r.Host
	if s.PublicURL != nil {
		site = s.PublicURL.String()
	}
	offerDownload(w, name, "text/html; charset=utf-8")
	return found.WriteHTML(w, site)
}

func (s *Server) exportStudyFile(w http.ResponseWriter, r *http.Request, id string) error {
	order, err := s.desk.Order(r.Context(), id)
	if err != nil {
		return err
	}
	text, err := order.Study.YAML()
	if err != nil {
		return err
	}
	offerDownload(w, desk.FileName(order.Study.Game, id)+".yaml", "application/yaml")
	_, err = w.Write(text)
	return err
}
