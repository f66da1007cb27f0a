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
		{"GET /api/games/{game}", s.describeGame},
		{"POST /api/games/{game}", s.describeGame},
		{"GET /api/games/{game}/rulebook", s.showRulebook},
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
	g, err := s.Games.Find(r.PathValue("game"))
	if err != nil {
		return nil, refuse(http.StatusNotFound, "%v", err)
	}
	return g, nil
}

// requestedRules returns the path's game under the settings in the query or the body.
func (s *Server) requestedRules(r *http.Request) (*game.Ruleset, error) {
	g, err := s.namedGame(r)
	if err != nil {
		return nil, err
	}
	settings := game.Settings{Variant: r.URL.Query().Get("variant")}
	if settings.Players, err = queryNumber(r, "players", 0); err != nil {
		return nil, err
	}
	if err := readJSON(r, maxRulesBody, &settings); err != nil {
		return nil, err
	}
	if err := s.importDeckOption(g.Name, settings.Options); err != nil {
		return nil, err
	}
	rules, err := g.Ruleset(settings)
	if err != nil {
		return nil, badRequest(err)
	}
	return rules, nil
}

func (s *Server) describeGame(w http.ResponseWriter, r *http.Request) error {
	rules, err := s.requestedRules(r)
	if err != nil {
		return err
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
