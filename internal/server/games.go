package server

import (
	"errors"
	"net/http"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/studio"
)

func (s *Server) gameRoutes() []route {
	return []route{
		{"GET /api/games", s.listGames},
		{"GET /api/games/{game}", s.describeGame},
		{"POST /api/games/{game}", s.describeGame},
		{"GET /api/games/{game}/cover", s.showCover},
		{"GET /api/games/{game}/rulebook", s.showRulebook},
		{"POST /api/games/{game}/documents/{option}", s.limitFiles(s.importDocument)},
	}
}

func (s *Server) listGames(w http.ResponseWriter, r *http.Request) error {
	owner, err := s.isOwner(r)
	if owner {
		return answer(w)(s.studio.Summaries(r.Context()))
	}
	return answer(w)(gameinfo.Summaries(s.Games.All()), err)
}

func (s *Server) namedGame(r *http.Request) (*game.Game, error) {
	return s.findGame(r, r.PathValue("game"), http.StatusNotFound)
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
	if err := document.ImportOptions(g, settings.Options); err != nil {
		return nil, badRequest(err)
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
	return writeJSON(w, http.StatusOK, gameinfo.Describe(rules))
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
	return writeRulebook(w, gameinfo.Rulebook(g))
}

// showTableRulebook sends the rulebook of a table's own version, to anyone who may watch it.
func (s *Server) showTableRulebook(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	rules, err := s.hub.Ruleset(r.Context(), r.PathValue("id"), c)
	if err != nil {
		return err
	}
	if rules.Game.Source == "" {
		return writeRulebook(w, gameinfo.RulebookOf(rules))
	}
	if err := takeSlot(r); err != nil { // a prototype's may be a stranger's, and long
		return err
	}
	return writeRulebook(w, gameinfo.PlainRulebook(rules))
}

func writeRulebook(w http.ResponseWriter, rulebook string) error {
	html, err := toHTML(rulebook)
	return answer(w)(api.Rulebook{HTML: html}, err)
}

func toHTML(text string) (string, error) {
	var html strings.Builder
	err := markdown.Convert([]byte(text), &html)
	return html.String(), err
}

// findGame returns the game that a caller means by a name, or refuses with the status. Only the
// owner finds the stored prototypes.
func (s *Server) findGame(r *http.Request, name string, status int) (*game.Game, error) {
	if g := s.Games.InGo(name); g != nil {
		return g, nil
	}
	owner, err := s.isOwner(r)
	if err != nil {
		return nil, err
	}
	if !owner {
		g, err := s.Games.Find(name)
		if err != nil {
			return nil, refuse(status, "%v", err)
		}
		return g, nil
	}
	g, err := s.studio.Find(r.Context(), name)
	if errors.As(err, new(studio.Refusal)) {
		return nil, refuse(status, "%v", err)
	}
	return g, err
}

// importDocument turns a file into the value of one of a game's document options.
func (s *Server) importDocument(w http.ResponseWriter, r *http.Request) error {
	g, err := s.namedGame(r)
	if err != nil {
		return err
	}
	o, err := g.Option(document.Key(g, r.PathValue("option"), "-"))
	if err != nil {
		return refuse(http.StatusNotFound, "%v", err)
	}
	if o.Kind != game.Document {
		return refuse(http.StatusBadRequest, "%s takes no file: it must be %s", o.Name, o.Range())
	}
	file := document.File{Name: r.URL.Query().Get("name")}
	if file.Encoding, err = queryEncoding(r); err != nil {
		return err
	}
	if file.Bytes, err = readBody(r, document.MaxFileBytes); err != nil {
		return err
	}
	return answer(w)(withSlot(r, func() (document.Document, error) { return document.Import(o, file) }))
}
