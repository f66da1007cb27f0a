package server

import (
	"io/fs"
	"net/http"

	"lusory.example/internal/prototype"
)

// showPicture sends a face, a back or a board of a table's prototype. It is drawn anew,
// so nothing of a designer's own SVG file reaches a browser.
func (s *Server) showPicture(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	rules, err := s.hub.Ruleset(r.Context(), r.PathValue("id"), c)
	if err != nil {
		return err
	}
	// The folder is kept for later requests, so it must outlive this one.
	folder := func() (fs.FS, error) { return s.studio.Folder(s.ctx, rules.Game) }
	svg, err := withSlot(r, func() ([]byte, error) { return s.pictures.SVG(rules, r.PathValue("file"), folder) })
	if err != nil {
		return err
	}
	if svg == nil {
		return refuse(http.StatusNotFound, "this table has no such picture")
	}
	w.Header().Set("Content-Type", "image/svg+xml")
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:; sandbox")
	w.Header().Set("Cache-Control", "private, max-age=86400")
	_, err = w.Write(svg)
	return err
}

func (s *Server) showCover(w http.ResponseWriter, r *http.Request) error {
	rules, err := s.requestedRules(r)
	if err != nil {
		return err
	}
	cover, ok := prototype.Cover(rules)
	if !ok {
		return refuse(http.StatusNotFound, "only a prototype has a cover here")
	}
	return writeJSON(w, http.StatusOK, cover)
}
