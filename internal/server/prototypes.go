package server

import (
	"bytes"
	"errors"
	"net/http"

	"lusory.example/internal/prototype"
	"lusory.example/internal/studio"
)

func (s *Server) prototypeRoutes() []route {
	return []route{
		{"GET /api/prototypes", s.ownerOnly(s.listPrototypes)},
		{"POST /api/prototypes", s.ownerOnly(s.uploadPrototype)},
		{"GET /api/prototypes/{name}", s.ownerOnly(s.listVersions)},
		{"DELETE /api/prototypes/{name}", s.ownerOnly(s.deletePrototype)},
	}
}

func (s *Server) listPrototypes(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.studio.Current(r.Context()))
}

func (s *Server) uploadPrototype(w http.ResponseWriter, r *http.Request) error {
	body, err := readUpload(r)
	if err != nil {
		return err
	}
	folder, top, err := prototype.Unzip(bytes.NewReader(body), int64(len(body)), studio.MaxBytes)
	if err != nil {
		return badRequest(err)
	}
	name := r.URL.Query().Get("name")
	if name == "" && top != "" {
		name = prototype.NameFor(top)
	}
	saved, err := s.studio.Save(r.Context(), name, folder)
	if errors.As(err, new(studio.Refusal)) {
		return badRequest(err)
	}
	if err != nil {
		return err
	}
	w.Header().Set("Location", "/api/prototypes/"+saved.Name)
	return writeJSON(w, http.StatusCreated, saved)
}

var errNoPrototype = refuse(http.StatusNotFound, "no prototype of that name is stored")

func (s *Server) listVersions(w http.ResponseWriter, r *http.Request) error {
	if prototype.CheckName(r.PathValue("name")) != nil {
		return errNoPrototype
	}
	versions, err := s.studio.Versions(r.Context(), r.PathValue("name"))
	if err == nil && len(versions) == 0 {
		err = errNoPrototype
	}
	return answer(w)(versions, err)
}

func (s *Server) deletePrototype(w http.ResponseWriter, r *http.Request) error {
	item, err := s.studio.Item(r.Context(), r.PathValue("name"))
	if err == nil && item.Kind == studio.KindPrototype {
		err = s.studio.Delete(r.Context(), item.Name)
	} else if err == nil {
		err = errNoPrototype
	}
	if errors.As(err, new(studio.Missing)) {
		err = errNoPrototype
	}
	return noContent(w, err)
}
