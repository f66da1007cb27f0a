package server

import (
	"context"
	"errors"
	"net/http"
	"path"
	"strconv"

	"lusory.example/internal/api"
	"lusory.example/internal/cards"
	"lusory.example/internal/studio"
)

// maxChange is the limit of a change's JSON, in which art takes a third more than its size.
const maxChange = 32 << 20

func (s *Server) studioRoutes() []route {
	const item = "/api/studio/items/{name}"
	routes := []route{
		{"GET /api/studio", s.listItems},
		{"GET /api/studio/reference", showReference},
		{"POST /api/studio/import", s.importItem},
		{"POST /api/studio/items", s.createItem},
		{"GET " + item, s.showWork},
		{"DELETE " + item, s.deleteItem},
		{"POST " + item + "/check", changeCall(s.studio.Check)},
		{"POST " + item + "/preview/card", itemCall(s.studio.Card)},
		{"POST " + item + "/preview/table", itemCall(s.studio.Table)},
		{"POST " + item + "/saves", changeCall(s.studio.Change)},
		{"GET " + item + "/saves", s.showHistory},
		{"PUT " + item + "/saves/{number}/label", s.labelSave},
		{"POST " + item + "/saves/{number}/restore", s.restoreSave},
		{"GET " + item + "/difference", s.showDifference},
		{"GET " + item + "/zip", s.downloadZip},
		{"GET " + item + "/files/{path...}", s.downloadItemFile},
		{"GET " + item + "/print", s.printItem},
		{"GET " + item + "/play", s.showPlayable},
		{"GET " + item + "/bots", s.showBots},
		{"POST " + item + "/bots", s.showBots},
		{"POST " + item + "/playcheck", s.playCheck},
		{"POST " + item + "/tables", s.createTestTable},
		{"POST " + item + "/study", s.studyItem},
		{"POST " + item + "/compare", s.compareSaves},
		{"PUT " + item + "/testers", s.openToTesters},
		{"DELETE " + item + "/testers", s.openToTesters},
		{"GET /api/tables/{id}/test", s.inspectTable},
		{"POST /api/tables/{id}/test/seat", s.swapSeat},
	}
	for i, rt := range routes {
		routes[i].handle = s.ownerOnly(inStudio(rt.handle))
	}
	return append(routes,
		route{"GET /api/testers/{token}", inStudio(s.showTesters)},
		route{"POST /api/testers/{token}/tables", s.limitTables(inStudio(s.createTestersTable))},
	)
}

// inStudio gives the studio's errors their statuses.
func inStudio(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := handle(w, r)
		if conflict, ok := errors.AsType[*studio.Conflict](err); ok {
			return writeJSON(w, http.StatusConflict, conflict)
		}
		switch {
		case errors.As(err, new(studio.Missing)):
			return refuse(http.StatusNotFound, "%v", err)
		case errors.As(err, new(studio.Refusal)):
			return badRequest(err)
		}
		return refusedStudy(err)
	}
}

// itemCall makes the handler of a call that takes an item's name and a body.
func itemCall[Request, Reply any](call func(context.Context, string, Request) (Reply, error)) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		var request Request
		if err := readJSON(r, maxChange, &request); err != nil {
			return err
		}
		return answer(w)(call(r.Context(), r.PathValue("name"), request))
	}
}

// changeCall is itemCall for a call that applies a change, and returns the work as it then is.
func changeCall(call func(context.Context, string, studio.Change) (studio.Work, error)) handler {
	return itemCall(func(ctx context.Context, name string, c studio.Change) (studio.Work, error) {
		return withRulebook(call(ctx, name, c))
	})
}

func withRulebook(work studio.Work, err error) (studio.Work, error) {
	if err == nil {
		work.Rulebook, err = toHTML(work.Texts["rulebook.md"])
	}
	return work, err
}

// saveNumbers returns the numbers of saves in the query, with 0 for one that is left out.
func saveNumbers(r *http.Request, first, second string) (a, b int, err error) {
	if a, err = queryNumber(r, first, 0); err == nil {
		b, err = queryNumber(r, second, 0)
	}
	return a, b, err
}

func pathSave(r *http.Request) (int, error) {
	number, err := strconv.ParseInt(r.PathValue("number"), 10, 32)
	if err != nil || number < 1 {
		return 0, refuse(http.StatusNotFound, "%.20q is not the number of a version", r.PathValue("number"))
	}
	return int(number), nil
}

func (s *Server) listItems(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.studio.List(r.Context()))
}

func showReference(w http.ResponseWriter, _ *http.Request) error {
	html, err := toHTML(studio.Reference())
	return answer(w)(api.Rulebook{HTML: html}, err)
}

func writeNewItem(w http.ResponseWriter, work studio.Work, err error) error {
	if work, err = withRulebook(work, err); err != nil {
		return err
	}
	w.Header().Set("Location", "/api/studio/items/"+work.Item.Name)
	return writeJSON(w, http.StatusCreated, work)
}

func (s *Server) createItem(w http.ResponseWriter, r *http.Request) error {
	var request studio.NewItem
	if err := readJSON(r, maxRulesBody, &request); err != nil {
		return err
	}
	work, err := s.studio.Create(r.Context(), request)
	return writeNewItem(w, work, err)
}

func (s *Server) importItem(w http.ResponseWriter, r *http.Request) error {
	body, err := readUpload(r)
	if err != nil {
		return err
	}
	work, err := s.studio.Import(r.Context(), r.URL.Query().Get("name"), r.URL.Query().Get("title"), body)
	return writeNewItem(w, work, err)
}

func (s *Server) showWork(w http.ResponseWriter, r *http.Request) error {
	at, after, err := saveNumbers(r, "at", "after")
	if err != nil {
		return err
	}
	if after > 0 {
		if item, err := s.studio.Item(r.Context(), r.PathValue("name")); err != nil || item.Latest == after {
			return noContent(w, err)
		}
	}
	return answer(w)(withRulebook(s.studio.Work(r.Context(), r.PathValue("name"), at)))
}

func (s *Server) deleteItem(w http.ResponseWriter, r *http.Request) error {
	return noContent(w, s.studio.Delete(r.Context(), r.PathValue("name")))
}

func (s *Server) labelSave(w http.ResponseWriter, r *http.Request) error {
	var request studio.Labelling
	number, err := pathSave(r)
	if err == nil {
		err = readJSON(r, maxBody, &request)
	}
	if err != nil {
		return err
	}
	return answer(w)(s.studio.Label(r.Context(), r.PathValue("name"), number, request.Label))
}

func (s *Server) restoreSave(w http.ResponseWriter, r *http.Request) error {
	number, err := pathSave(r)
	if err != nil {
		return err
	}
	return answer(w)(withRulebook(s.studio.Restore(r.Context(), r.PathValue("name"), number)))
}

func (s *Server) showDifference(w http.ResponseWriter, r *http.Request) error {
	from, to, err := saveNumbers(r, "from", "to")
	if err != nil {
		return err
	}
	return answer(w)(s.studio.Difference(r.Context(), r.PathValue("name"), from, to))
}

func (s *Server) downloadZip(w http.ResponseWriter, r *http.Request) error {
	at, err := queryNumber(r, "at", 0)
	if err == nil {
		err = takeSlot(r)
	}
	if err != nil {
		return err
	}
	name, file, err := s.studio.Zip(r.Context(), r.PathValue("name"), at)
	if err != nil {
		return err
	}
	return writeFile(w, name, "application/zip", file)
}

// downloadItemFile names no type, so that a browser never runs a designer's own SVG.
func (s *Server) downloadItemFile(w http.ResponseWriter, r *http.Request) error {
	at, err := queryNumber(r, "at", 0)
	if err != nil {
		return err
	}
	file, err := s.studio.File(r.Context(), r.PathValue("name"), at, r.PathValue("path"))
	if err != nil {
		return err
	}
	return writeFile(w, path.Base(r.PathValue("path")), "application/octet-stream", file)
}

func (s *Server) printItem(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	options := cards.PrintOptions{Paper: query.Get("paper"), Backs: query.Get("backs"), InkSaving: query.Get("ink_saving") == "1"}
	at, since, err := saveNumbers(r, "at", "changed")
	if bleed := query.Get("bleed"); err == nil && bleed != "" {
		if options.Bleed, err = strconv.ParseFloat(bleed, 64); err != nil {
			err = refuse(http.StatusBadRequest, "bleed=%.20s: must be a number of millimetres", bleed)
		}
	}
	if err == nil {
		err = takeSlot(r)
	}
	if err != nil {
		return err
	}
	pdf, err := s.studio.Print(r.Context(), r.PathValue("name"), at, since, query["without"], options)
	if err != nil {
		return err
	}
	addWarnings(w.Header(), pdf.Warnings)
	return writeFile(w, pdf.Name, "application/pdf", pdf.File)
}
