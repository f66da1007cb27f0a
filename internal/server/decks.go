package server

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/lab"
	"lusory.example/internal/workshop"
)

const (
	// Reading a workbook or writing a PDF can take a core and much memory, so few run at
	// once, and the others wait a little.
	deckFilesAtOnce = 2
	deckFileWait    = 5 * time.Second

	// mostDeckObjects bounds the memory of a deck sent as JSON, where "{}" is a whole card.
	mostDeckObjects = 50_000
	mostWarnings    = 10
)

func (s *Server) deckRoutes() []route {
	return []route{
		{"GET /api/decks", s.describeWorkshop},
		{"GET /api/decks/built-in/{name}", s.showBuiltInDeck},
		{"POST /api/decks/import", s.limitDeckFiles(s.importDeck)},
		{"POST /api/decks/check", checkDeck},
		{"POST /api/decks/export", s.limitDeckFiles(s.exportDeck)},
	}
}

func (s *Server) deckOption() (*game.Game, *game.Option, error) {
	g, o := workshop.FindOption(s.Games)
	if g == nil {
		return nil, nil, refuse(http.StatusNotFound, "this server has no game that plays decks")
	}
	return g, o, nil
}

// importDeckOption lets a request give its deck as any text that the workshop imports.
func (s *Server) importDeckOption(gameName string, options map[string]any) error {
	g, o := workshop.FindOption(s.Games)
	if g == nil || g.Name != gameName {
		return nil
	}
	if text, given := options[o.Name].(string); given {
		var err error
		if options[o.Name], err = workshop.OptionValue(text); err != nil {
			return refuse(http.StatusBadRequest, "%s: %v", o.Name, err)
		}
	}
	return nil
}

// importDeckDocuments does the same for the documents of a study.
func (s *Server) importDeckDocuments(study *lab.Study) error {
	if g, _ := workshop.FindOption(s.Games); g == nil || g.Name != study.Game {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(study.Documents)) {
		var err error
		if study.Documents[name], err = workshop.OptionValue(study.Documents[name]); err != nil {
			return refuse(http.StatusBadRequest, "%.80s: %v", name, err)
		}
	}
	return nil
}

func (s *Server) describeWorkshop(w http.ResponseWriter, _ *http.Request) error {
	g, o, err := s.deckOption()
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, workshop.Workshop{
		Game: g.Name, Option: o.Name, BuiltIn: append([]string{}, slices.Sorted(maps.Keys(o.Library))...),
		Vocabulary: deck.Vocabulary, Pictures: deck.Pictures,
	})
}

func (s *Server) showBuiltInDeck(w http.ResponseWriter, r *http.Request) error {
	_, o, err := s.deckOption()
	if err != nil {
		return err
	}
	name := r.PathValue("name")
	content, known := o.Library[name]
	if !known {
		return refuse(http.StatusNotFound, "%v", game.Unknown("deck", name, slices.Sorted(maps.Keys(o.Library))))
	}
	imported, err := workshop.Read(name+".yaml", []byte(content))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, imported)
}

func (s *Server) limitDeckFiles(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if l := s.clients.of(r).deckFiles; l != nil && !l.Allow() {
			return refuse(http.StatusTooManyRequests, "that is over the limit of %d deck files a minute: try again later", l.Burst())
		}
		return handle(w, r)
	}
}

// inTurn does the work on a deck file. Callers read before it and write after it, so
// that a slow connection holds up nobody else.
func (s *Server) inTurn(r *http.Request, work func() error) error {
	select {
	case s.deckFiles <- struct{}{}:
		defer func() { <-s.deckFiles }()
		if err := work(); err != nil {
			return badRequest(err)
		}
		return nil
	case <-r.Context().Done():
		return r.Context().Err()
	case <-time.After(deckFileWait):
		return refuse(http.StatusTooManyRequests, "the server is busy with other decks: try again in a moment")
	}
}

func (s *Server) importDeck(w http.ResponseWriter, r *http.Request) error {
	file, err := readBody(r, workshop.MaxFileBytes)
	if err != nil {
		return err
	}
	read := workshop.Read
	if r.URL.Query().Get("draft") == "1" {
		read = workshop.ReadDraft
	}
	var imported *workshop.ImportedDeck
	err = s.inTurn(r, func() (err error) {
		imported, err = read(r.URL.Query().Get("name"), file)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, imported)
}

func readDeckJSON(r *http.Request, value any) error {
	body, err := readBody(r, maxRulesBody)
	if err != nil {
		return err
	}
	if bytes.Count(body, []byte("{")) > mostDeckObjects {
		return refuse(http.StatusRequestEntityTooLarge, "the deck is over the limit of %d cards and effects", mostDeckObjects)
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	return readJSON(r, maxRulesBody, value)
}

func checkDeck(w http.ResponseWriter, r *http.Request) error {
	var draft workshop.DeckDraft
	if err := readDeckJSON(r, &draft); err != nil {
		return err
	}
	check, err := workshop.Check(&draft)
	if err != nil {
		return badRequest(err)
	}
	return writeJSON(w, http.StatusOK, check)
}

var deckFileTypes = map[string]string{"yaml": "application/yaml", "csv": "text/csv; charset=utf-8", "pdf": "application/pdf"}

func (s *Server) exportDeck(w http.ResponseWriter, r *http.Request) error {
	format := cmp.Or(r.URL.Query().Get("format"), "yaml")
	if deckFileTypes[format] == "" {
		return badRequest(game.Unknown("format", format, slices.Sorted(maps.Keys(deckFileTypes))))
	}
	var d deck.Deck
	if err := readDeckJSON(r, &d); err != nil {
		return err
	}
	var file []byte
	var warnings []string
	err := s.inTurn(r, func() (err error) {
		file, warnings, err = deckFile(&d, format, cmp.Or(r.URL.Query().Get("paper"), "a4"))
		return err
	})
	if err != nil {
		return err
	}
	if more := len(warnings) - mostWarnings; more > 0 {
		warnings = append(warnings[:mostWarnings], fmt.Sprintf("There are %d more warnings.", more))
	}
	for _, warning := range warnings {
		w.Header().Add("Lusory-Warning", url.PathEscape(warning))
	}
	offerDownload(w, fmt.Sprintf("%.100s.%s", cmp.Or(deck.Slug(d.Name), "deck"), format), deckFileTypes[format])
	_, err = w.Write(file)
	return err
}

// deckFile writes YAML even for a deck with mistakes, so that unfinished work can be kept.
func deckFile(d *deck.Deck, format, paper string) (file []byte, warnings []string, err error) {
	if format == "yaml" {
		return d.YAML(), nil, nil
	}
	if _, err := deck.Compile(d); err != nil {
		return nil, nil, err
	}
	if format == "pdf" {
		return workshop.PDF(d, paper)
	}
	file, err = workshop.CSV(d)
	return file, nil, err
}
