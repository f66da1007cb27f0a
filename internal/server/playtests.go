package server

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/escape"
	"lusory.example/internal/record"
)

func (s *Server) playtestRoutes() []route {
	return []route{
		{"GET /api/playtests", s.ownerOnly(s.listPlaytestSets)},
		{"GET /api/playtests/{id}", s.ownerOnly(s.listPlaytests)},
		{"GET /api/playtests/{id}/bots", s.ownerOnly(s.showBotFigures)},
		{"GET /api/playtests/{id}/export", s.ownerOnly(s.exportPlaytests)},
	}
}

func (s *Server) listPlaytestSets(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.hub.PlaytestSets(r.Context()))
}

func (s *Server) listPlaytests(w http.ResponseWriter, r *http.Request) error {
	return answer(w)(s.hub.Playtests(r.Context(), r.PathValue("id")))
}

func (s *Server) showBotFigures(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	rules, err := s.hub.PlaytestRules(r.Context(), id)
	if err != nil {
		return err
	}
	// The run goes on if the caller leaves, since its figures are kept.
	figures, err := s.figures.Get(s.ctx, id, rules)
	if err != nil {
		return refuse(http.StatusConflict, "%v", err)
	}
	return writeJSON(w, http.StatusOK, figures)
}

func (s *Server) exportPlaytests(w http.ResponseWriter, r *http.Request) error {
	all, err := s.hub.Playtests(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%s-playtests-%.6s", all.Set.Game, all.Set.ID)
	switch format := r.URL.Query().Get("format"); format {
	case "json":
		offerDownload(w, name+".json", "application/json")
		return writeJSON(w, http.StatusOK, all)
	case "csv", "":
		offerDownload(w, name+".csv", "text/csv; charset=utf-8")
		return writePlaytestSheet(w, all)
	default:
		return badRequest(game.Unknown("format", format, []string{"csv", "json"}))
	}
}

// writePlaytestSheet gives each game a row, followed by one for each of its notes
// and answers.
func writePlaytestSheet(w io.Writer, all api.Playtests) error {
	rows := [][]string{{
		"table", "row", "played", "minutes", "decisions", "over", "branched", "seats", "winners", "scores", "ending",
		"name", "step", "fun", "clarity", "text", "completed", "notes_withheld",
	}}
	const gameColumns = 9
	for _, p := range all.Tables {
		var players, winners []string
		result := cmp.Or(p.Result, &record.Result{})
		for _, sitter := range p.Seats {
			if sitter.Bot != "" {
				sitter.Name += " (bot: " + sitter.Bot + ")"
			}
			players = append(players, sitter.Name)
		}
		for _, seat := range result.Winners {
			winners = append(winners, p.Seats[seat].Name)
		}
		rows = append(rows, []string{
			p.ID, "game", p.Played.Format(time.DateTime), strconv.FormatFloat(p.Minutes, 'f', 1, 64), strconv.Itoa(p.Decisions),
			strconv.FormatBool(p.Over), strconv.FormatBool(p.Branched), escape.Cell(strings.Join(players, "; ")), escape.Cell(strings.Join(winners, "; ")),
			escape.Cell(strings.ReplaceAll(game.FormatValue(result.Scores), ",", "; ")), escape.Cell(result.Ending), "", "", "", "", "",
			strconv.FormatBool(p.Completed), strconv.Itoa(p.NotesWithheld),
		})
		said := func(kind string, cells ...string) {
			rows = append(rows, slices.Concat([]string{p.ID, kind}, make([]string, gameColumns), cells, []string{"", ""}))
		}
		for _, note := range p.Notes {
			said("note", escape.Cell(note.Name), strconv.Itoa(note.Step), "", "", escape.Cell(note.Text))
		}
		for _, a := range p.Answers {
			said("answers", escape.Cell(a.Name), "", rating(a.Fun), rating(a.Clarity), escape.Cell(a.Change))
		}
	}
	// The byte order mark tells a spreadsheet that this is UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func rating(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
