package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"runtime"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/document"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
	"lusory.example/internal/textfile"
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
		{"POST /api/lab/studies/{id}/resume", s.changeStudy(s.scheduler.Resume)},
		{"POST /api/lab/studies/{id}/next/{step}/{flaw}", s.startNextStep},
		{"DELETE /api/lab/studies/{id}", s.deleteStudy},
	}
	for i, rt := range routes {
		routes[i].handle = s.ownerOnly(func(w http.ResponseWriter, r *http.Request) error {
			err := store.ErrNotFound
			if id := r.PathValue("id"); id == "" || store.IsID(id) {
				err = rt.handle(w, r)
			}
			if errors.Is(err, store.ErrNotFound) {
				return refuse(http.StatusNotFound, "there is no such study: it may have been deleted")
			}
			return refusedStudy(err)
		})
	}
	return routes
}

func refusedStudy(err error) error {
	if errors.As(err, new(scheduler.Refusal)) {
		return badRequest(err)
	}
	return err
}

// openLab starts on the stored studies. They leave a core to the tables, and pause
// while a bot thinks at one.
func (s *Server) openLab() {
	s.scheduler = scheduler.New(scheduler.Config{
		Games: s.Games, Store: s.Store, Log: s.Log, Teacher: s.teacher, Workers: max(runtime.GOMAXPROCS(0)-1, 1),
		Pace: table.PeoplesPace, Busy: func() bool { return s.hub.Thinking() > 0 },
	})
	s.background.Go(func() { s.scheduler.Serve(s.ctx) })
}

func (s *Server) listStudies(w http.ResponseWriter, r *http.Request) error {
	list, err := s.scheduler.List(r.Context())
	entries := make([]*scheduler.Entry, len(list.Studies))
	for i := range entries {
		entries[i] = &list.Studies[i]
	}
	return answer(w)(list, cmp.Or(err, s.nameSubjects(r.Context(), entries...)))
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
	study, err := studyfile.BuiltIn(s.Games, r.PathValue("game"))
	if err != nil {
		return refuse(http.StatusNotFound, "%v", err)
	}
	return s.submitStudy(w, r, scheduler.Submission{Study: study, Command: cmdline.Program + " lab run " + r.PathValue("game")})
}

func (s *Server) startStudy(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(r, studyfile.MaxFileBytes)
	if err != nil {
		return err
	}
	encoding, err := queryEncoding(r)
	if err != nil {
		return err
	}
	text, note := textfile.Decode(body, encoding)
	if note != "" {
		addWarnings(w.Header(), []string{note})
	}
	study, err := studyfile.Parse([]byte(text))
	if err != nil {
		return badRequest(err)
	}
	if err := s.importStudyDocuments(r, study); err != nil {
		return err
	}
	return s.submitStudy(w, r, scheduler.Submission{Study: study})
}

func (s *Server) startNextStep(w http.ResponseWriter, r *http.Request) error {
	step, _ := strconv.Atoi(r.PathValue("step")) // no step or flaw has the number 0
	flaw, _ := strconv.Atoi(r.PathValue("flaw"))
	next, err := s.scheduler.NextStep(r.Context(), r.PathValue("id"), step, flaw)
	if err != nil {
		return err
	}
	return s.submitStudy(w, r, next)
}

// importStudyDocuments fixes a study's version, and imports the documents that it holds. It opens no path.
func (s *Server) importStudyDocuments(r *http.Request, study *studyfile.Study) error {
	if study.Game != "" && study.Prototype == "" {
		g, err := s.findGame(r, study.Game, http.StatusBadRequest)
		if err != nil {
			return err
		}
		study.Pin(g)
	}
	g, _ := s.Games.Resolve(study.Game, study.Prototype)
	if g == nil {
		return nil // planning the study reports a wrong game
	}
	return study.ReadDocuments(g, func(o *game.Option, name, text string) (string, error) {
		content, err := document.ImportInline(o, text)
		if err != nil {
			return "", refuse(http.StatusBadRequest, "%.80s: %v", name, err)
		}
		return content, nil
	})
}

func (s *Server) submitStudy(w http.ResponseWriter, r *http.Request, submission scheduler.Submission) error {
	save, err := s.studio.SaveOfStudy(r.Context(), submission.Study)
	if err != nil {
		return err
	}
	return s.submitUnder(w, r, submission, save.Name, save.Number)
}

func (s *Server) showStudy(w http.ResponseWriter, r *http.Request) error {
	page, err := s.scheduler.Page(r.Context(), r.PathValue("id"))
	if err == nil {
		err = s.nameSubjects(r.Context(), &page.Entry)
	}
	return answer(w)(page, err)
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
	return noContent(w, s.Store.DeleteStudy(r.Context(), r.PathValue("id")))
}

func (s *Server) exportStudy(w http.ResponseWriter, r *http.Request) error {
	id, format := r.PathValue("id"), r.URL.Query().Get("format")
	if format == "yaml" {
		return s.exportStudyFile(w, r, id)
	}
	if format != "html" && format != "json" && format != "sheet" {
		return badRequest(game.Unknown("format", format, []string{"html", "json", "yaml", "sheet"}))
	}
	found, err := s.scheduler.Report(r.Context(), id)
	if err != nil {
		return err
	}
	if found == nil {
		return refuse(http.StatusConflict, "the study has no report yet")
	}
	if format == "sheet" {
		return exportBalancedSheet(w, found)
	}
	name := scheduler.FileName(found.Game, id) + "." + format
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

func exportBalancedSheet(w http.ResponseWriter, found *report.Report) error {
	for _, step := range found.Steps {
		if len(step.Changes) > 0 {
			name, _, _ := strings.Cut(step.Balance.Column, ".")
			offerDownload(w, name+".csv", "text/csv; charset=utf-8")
			_, err := w.Write(textfile.MarkUTF8([]byte(step.Balance.Sheet)))
			return err
		}
	}
	return refuse(http.StatusConflict, "the study proposes no new numbers")
}

func (s *Server) exportStudyFile(w http.ResponseWriter, r *http.Request, id string) error {
	submission, err := s.scheduler.Submission(r.Context(), id)
	if err != nil {
		return err
	}
	text, err := submission.Study.YAML()
	if err != nil {
		return err
	}
	offerDownload(w, scheduler.FileName(submission.Study.Game, id)+".yaml", "application/yaml")
	_, err = w.Write(text)
	return err
}
