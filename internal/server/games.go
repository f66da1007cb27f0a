package server

import (
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
)

func (s *Server) gameRoutes() []route {
	return []route{
		{"GET /api/games", s.listGames},
		{"GET /api/games/{name}", s.describeGame},
		{"POST /api/games/{name}", s.describeGame},
		{"GET /api/games/{name}/rulebook", s.showRulebook},
	}
}

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) error {
	list := make([]catalog.Summary, len(s.Games))
	for i, g := range s.Games {
		list[i] = catalog.Summarize(g)
	}
	return writeJSON(w, http.StatusOK, list)
}

func (s *Server) namedGame(r *http.Request) (*game.Game, error) {
	g, err := s.Games.Find(r.PathValue("name"))
	if err != nil {
		return nil, refuse(http.StatusNotFound, "%v", err)
	}
	return g, nil
}

func (s *Server) describeGame(w http.ResponseWriter, r *http.Request) error {
	g, err := s.namedGame(r)
	if err != nil {
		return err
	}
	settings := game.Settings{Variant: r.URL.Query().Get("variant")}
	if settings.Players, err = queryNumber(r, "players", 0); err != nil {
		return err
	}
	if err := readJSON(r, maxRulesBody, &settings); err != nil {
		return err
	}
	if err := s.importDeckOption(g.Name, settings.Options); err != nil {
		return err
	}
	rules, err := g.Ruleset(settings)
	if err != nil {
		return badRequest(err)
	}
	return writeJSON(w, http.StatusOK, catalog.Describe(rules))
}

// markdown leaves out raw HTML and script links. It aligns table cells by attribute,
// since the content security policy allows no inline style.
var markdown = goldmark.New(goldmark.WithExtensions(
	extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute)),
))

func (s *Server) showRulebook(w http.ResponseWriter, r *http.Request) error {
	g, err := s.namedGame(r)
	if err != nil {
		return err
	}
	var html strings.Builder
	err = markdown.Convert([]byte(catalog.Rulebook(g)), &html)
	return answer(w)(api.Rulebook{HTML: html.String()}, err)
}
