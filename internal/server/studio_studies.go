package server

import (
	"context"
	"net/http"
	"slices"

	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/store"
	"lusory.example/internal/studio"
)

// maxLinkedStudies is how many of the newest studies are listed under their saves.
const maxLinkedStudies = 1000

func (s *Server) studyItem(w http.ResponseWriter, r *http.Request) error {
	p, err := s.requestedPlay(r)
	if err != nil {
		return err
	}
	study, err := p.Study()
	if err != nil {
		return err
	}
	study.Steps = []studyfile.Step{{Do: "report"}}
	return s.submitUnder(w, r, scheduler.Submission{Study: study}, p.Item.Name, p.Number)
}

func (s *Server) compareSaves(w http.ResponseWriter, r *http.Request) error {
	var request studio.Comparison
	if err := readJSON(r, maxBody, &request); err != nil {
		return err
	}
	study, later, err := s.studio.Compare(r.Context(), r.PathValue("name"), request)
	if err != nil {
		return err
	}
	return s.submitUnder(w, r, scheduler.Submission{Study: study}, later.Item.Name, later.Number)
}

// submitUnder starts a study, and lists it under an item's save unless the name is "".
func (s *Server) submitUnder(w http.ResponseWriter, r *http.Request, submission scheduler.Submission, name string, number int) error {
	entry, err := s.scheduler.Submit(r.Context(), submission)
	if err == nil && name != "" {
		err = s.Store.LinkStudy(r.Context(), entry.ID, name, number)
	}
	if err == nil {
		err = s.nameSubjects(r.Context(), &entry)
	}
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusCreated, entry)
}

// nameSubjects tells studies which save they are listed under.
func (s *Server) nameSubjects(ctx context.Context, entries ...*scheduler.Entry) error {
	links, err := s.Store.StudyLinks(ctx, maxLinkedStudies)
	for _, e := range entries {
		if at := slices.IndexFunc(links, func(l store.StudyLink) bool { return l.Study == e.ID }); at >= 0 {
			l := links[at]
			e.Of = &scheduler.Subject{Item: l.Name, Title: studio.TitleOf(l.Name, l.Details), Number: l.Number}
		}
	}
	return err
}

func (s *Server) showHistory(w http.ResponseWriter, r *http.Request) error {
	ctx, name := r.Context(), r.PathValue("name")
	before, err := queryNumber(r, "before", 0)
	if err != nil {
		return err
	}
	playtests, err := s.hub.PlaytestSets(ctx)
	if err != nil {
		return err
	}
	history, err := s.studio.History(ctx, name, before, playtests)
	if err != nil {
		return err
	}
	links, err := s.Store.StudyLinks(ctx, maxLinkedStudies)
	for _, link := range links {
		at := slices.IndexFunc(history.Saves, func(v studio.SaveReport) bool { return v.Number == link.Number })
		if link.Name != name || at < 0 {
			continue
		}
		entry, findings, err := s.scheduler.Findings(ctx, link.Study)
		if err != nil {
			return err
		}
		v := &history.Saves[at]
		v.Studies = append(v.Studies, studio.Study{ID: entry.ID, Title: entry.Title, State: entry.State, Findings: findings})
	}
	return answer(w)(history, err)
}
