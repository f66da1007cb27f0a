package server_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"lusory.example/games/dvorak"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/deck"
	"lusory.example/internal/document"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/workshop"
)

const castleSheet = "Name\tType\tText\tQty\tArtist\nMoat\tThing\tYour castle is safe.\t12\tMe\n"

func openWorkshop(t *testing.T, limits server.Limits) site {
	return openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games, c.Limits = catalog.New(dvorak.Game), limits })
}

func TestADeckIsImportedCheckedAndExported(t *testing.T) {
	s := openWorkshop(t, server.Limits{})
	about := servertest.Call[workshop.Workshop](s.Client, "GET /api/decks", nil)
	same(t, "the workshop", []any{about.Game, about.Option, about.BuiltIn}, `["dvorak","deck",["lighthouse","pirates","roman-politics"]]`)
	same(t, "a built-in deck", len(servertest.Call[workshop.ImportedDeck](s.Client, "GET /api/decks/built-in/roman-politics", nil).Deck.Cards), "67")

	imported := servertest.Call[workshop.ImportedDeck](s.Client, "POST /api/decks/import?name=Castles.tsv", castleSheet)
	d := *imported.Deck
	same(t, "the import", []any{d.Name, d.Total(), imported.TextOnly, len(imported.Notes)}, `["Castles",12,["Moat"],1]`)

	d.Cards[0].Effects = []deck.Effect{{Do: []string{"drew 1 card"}}}
	check := servertest.Call[workshop.DeckCheck](s.Client, "POST /api/decks/check", workshop.DeckDraft{Deck: d, Show: "cards.0"})
	same(t, "the check", []any{check.Problems[0].Path, check.TextOnly, check.Face.Lines[0].Text}, `["cards.0.effects.0.do.0",[],"Moat"]`)
	s.Refused("POST /api/decks/export?format=pdf", d, http.StatusBadRequest, "did you mean")
	unfinished := s.Send("POST /api/decks/export", d).Body
	s.Refused("POST /api/decks/import", unfinished, http.StatusBadRequest, "did you mean")
	same(t, "the draft", servertest.Call[workshop.ImportedDeck](s.Client, "POST /api/decks/import?draft=1", unfinished).Deck, servertest.JSON(d))

	d.Cards[0].Effects[0].Do[0], d.Cards[0].Name = "draw 1 card", "堀\U0010fffd, \"deep\""
	sheet := s.Send("POST /api/decks/export?format=csv", d).Body
	same(t, "the sheet", servertest.Call[workshop.ImportedDeck](s.Client, "POST /api/decks/import", sheet).Deck, servertest.JSON(d))
	printed := s.Send("POST /api/decks/export?format=pdf&paper=letter", d)
	warning, _ := url.PathUnescape(printed.Header.Get("Lusory-Warning"))
	same(t, "the PDF", []any{printed.Body[:4], printed.Header.Get("Content-Disposition"), strings.Contains(warning, `\U0010fffd", so a box`)},
		`["%PDF","attachment; filename=castles.pdf",true]`)
}

func TestDeckRoutesRefuseWhatIsWrongOrTooMuch(t *testing.T) {
	s := openWorkshop(t, server.Limits{FilesAMinute: 6})
	s.Refused("GET /api/decks/built-in/lighthose", nil, http.StatusNotFound, "did you mean lighthouse")
	s.Refused("POST /api/decks/import?draft=1", s.Send("POST /api/decks/export", `{"format": 2, "cards": []}`).Body, http.StatusBadRequest, "newer Lusory")
	s.Refused("POST /api/decks/check", `{"deck": {}, "show": "cards.0"}`, http.StatusBadRequest, "a place in the deck")
	s.Refused("POST /api/decks/check", `{"deck": {"cards": [{}`+strings.Repeat(",{}", 50_000)+`]}}`, http.StatusRequestEntityTooLarge, "limit")
	s.Refused("POST /api/decks/import", "Name,Type,Copies\nMoat,Thing,5000\n", http.StatusBadRequest, "row 2 (Moat)")
	s.Refused("POST /api/decks/import", strings.Repeat("a", workshop.MaxFileBytes/2), http.StatusBadRequest, "over the limit")
	s.Refused("POST /api/decks/export?format=doc", nil, http.StatusBadRequest, "unknown format")
	s.Refused("POST /api/decks/export?format=pdf&paper=a9", `{"cards": [{"name": "Moat", "type": "Thing"}]}`, http.StatusBadRequest, "unknown paper")
	servertest.Eventually(t, "the client is slowed down", func() bool {
		return s.Send("POST /api/decks/import", castleSheet).Status == http.StatusTooManyRequests
	})
	openSite(t, storetest.SQLite(t)).Refused("GET /api/decks", nil, http.StatusNotFound, "no game that plays decks")
}

func TestAFileBecomesADocumentOption(t *testing.T) {
	s := openWorkshop(t, server.Limits{})
	d := servertest.Call[document.Document](s.Client, "POST /api/games/dvorak/documents/deck?name=Castles.tsv&encoding=windows-1251",
		strings.Replace(castleSheet, "Moat", "\xd0\xee\xe2", 1))
	same(t, "the import", []any{strings.Contains(d.Content, "name: Castles"), strings.Contains(d.Content, "name: Artist")}, `[true,true]`)
	s.Refused("POST /api/tables", `{"game": "dvorak", "seats": ["human", "bot:easy"], "options": {"deck": `+servertest.JSON(d.Content)+`}}`,
		http.StatusBadRequest, "no effects: Ров")
	s.Refused("POST /api/games/dvorak/documents/deck", "Name,Qty\nMoat,5000\n", http.StatusBadRequest, "row 2 (Moat)")
	s.Refused("POST /api/games/dvorak/documents/dek", castleSheet, http.StatusNotFound, "did you mean deck")
	s.Refused("POST /api/games/dvorak/documents/hand_size", castleSheet, http.StatusBadRequest, "takes no file")
}

func TestASheetIsPlayedByHandAndBotsSayWhatItLacks(t *testing.T) {
	s := openWorkshop(t, server.Limits{})
	options := `"options": {"deck": ` + servertest.JSON(castleSheet) + `}`
	s.Refused("POST /api/tables", `{"game": "dvorak", "seats": ["human", "bot:easy"], `+options+`}`, http.StatusBadRequest, "no effects: Moat")
	s.owner().Refused("POST /api/lab/studies", `{"format": 1, "game": "dvorak", "documents": {"mine": `+servertest.JSON(castleSheet)+`},
		"set": {"deck": "mine"}, "steps": [{"do": "report"}]}`,
		http.StatusBadRequest, "no effects: Moat")

	s.Refused("POST /api/games/dvorak", `{"options": {"deck": "Name,Qty\nMoat,5000\n"}}`, http.StatusBadRequest, "row 2 (Moat)")
	s.Refused("POST /api/games/dvorak", `{"options": {"deck": "name: Mine\ncard: []\n"}}`, http.StatusBadRequest, "did you mean cards")

	p := s.Create(`{"game": "dvorak", "seats": ["human", "human"], ` + options + `}`)
	p.Seats[0].Play("draw")
	p.Seats[1].Play("play Moat", "counters #1 +2", `propose {"name": "Dragon", "type": "Thing"}`)
	p.Seats[0].Play("yes")
	table := p.Seats[1].Play("win 1")
	same(t, "the end", []any{table.Manual, table.Result.Winners}, `[true,[1]]`)
	file := p.Seats[0].Send(p.Seats[0].Route("GET /record"), nil).Body
	reopened := servertest.Call[api.Created](s.Client, "POST /api/records", file)
	if body := s.Send("GET /api/tables/"+reopened.ID, nil).Body; !strings.Contains(body, "name: Dragon") {
		t.Errorf("the record has lost the new card: %.300s", body)
	}
}
