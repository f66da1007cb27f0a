package server

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/workshop"
)

// maxDeckObjects bounds the memory of a deck sent as JSON, where "{}" is a whole card.
const maxDeckObjects = 50_000

func (s *Server) deckRoutes() []route {
	return []route{
		{"GET /api/decks", s.describeWorkshop},
		{"GET /api/decks/built-in/{name}", s.showBuiltInDeck},
		{"POST /api/decks/import", s.limitFiles(s.importDeck)},
		{"POST /api/decks/check", s.checkDeck},
		{"POST /api/decks/export", s.limitFiles(s.exportDeck)},
	}
}

func (s *Server) deckOption() (*game.Game, *game.Option, error) {
	g, o := workshop.FindOption(s.Games)
	if g == nil {
		return nil, nil, refuse(http.StatusNotFound, "this server has no game that plays decks")
	}
	return g, o, nil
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
	if err := takeSlot(r); err != nil {
		return err
	}
	imported, err := workshop.Read(name+".yaml", []byte(content))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, imported)
}

func (s *Server) importDeck(w http.ResponseWriter, r *http.Request) error {
	file, err := readBody(r, workshop.MaxFileBytes)
	if err != nil {
		return err
	}
	options := workshop.Options{Draft: r.URL.Query().Get("draft") == "1"}
	if options.Encoding, err = queryEncoding(r); err != nil {
		return err
	}
	return answer(w)(withSlot(r, func() (*workshop.ImportedDeck, error) {
		return workshop.Import(r.URL.Query().Get("name"), file, options)
	}))
}

func readDeckJSON(r *http.Request, value any) error {
	body, err := readBody(r, maxRulesBody)
	if err != nil {
		return err
	}
	if bytes.Count(body, []byte("{")) > maxDeckObjects {
		return refuse(http.StatusRequestEntityTooLarge, "the deck is over the limit of %d cards and effects", maxDeckObjects)
	}
	return decodeJSON(body, value)
}

func (s *Server) checkDeck(w http.ResponseWriter, r *http.Request) error {
	var draft workshop.DeckDraft
	if err := readDeckJSON(r, &draft); err != nil {
		return err
	}
	check, err := workshop.Check(&draft)
	if err != nil {
		return badRequest(err)
	}
	if g, o := workshop.FindOption(s.Games); g != nil && len(check.Problems) == 0 {
		check.Warnings = workshop.Warnings(&draft.Deck, g, o)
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
	var warnings []string
	file, err := withSlot(r, func() (file []byte, err error) {
		file, warnings, err = deckFile(&d, format, cmp.Or(r.URL.Query().Get("paper"), "a4"))
		return file, err
	})
	if err != nil {
		return err
	}
	addWarnings(w.Header(), warnings)
	return writeFile(w, fmt.Sprintf("%.100s.%s", cmp.Or(deck.Slug(d.Name), "deck"), format), deckFileTypes[format], file)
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
