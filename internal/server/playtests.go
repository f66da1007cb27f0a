package server

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/lab/sim"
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

// The bots' figures beside a playtest are a quick look. The lab gives the full one.
const (
	figuresBot   = "easy"
	figuresGames = 1000
	figuresLimit = 5 * time.Second
)

// A figureCache is locked while bots play, so that only one run goes at a time.
type figureCache struct {
	mutex sync.Mutex
	bySet map[string]api.BotFigures
}

func (s *Server) showBotFigures(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	rules, err := s.hub.PlaytestRules(r.Context(), id)
	if err != nil {
		return err
	}
	return answer(w)(s.figures.get(s.ctx, id, rules))
}

func (c *figureCache) get(ctx context.Context, id string, rules *game.Ruleset) (api.BotFigures, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if figures, ok := c.bySet[id]; ok {
		return figures, nil
	}
	run := &sim.Run{Rules: rules, Lineup: sim.Lineup{Bots: []string{figuresBot}}, Games: figuresGames, Seed: 1, Workers: 1}
	if err := run.Check(); err != nil {
		return api.BotFigures{}, refuse(http.StatusConflict, "%v", err)
	}
	ctx, cancel := context.WithTimeout(ctx, figuresLimit)
	defer cancel()
	summary, err := run.Play(ctx)
	if err != nil || summary.Games == 0 {
		return api.BotFigures{}, refuse(http.StatusConflict, "the bots finished no game in %v: run a study in the lab instead", figuresLimit)
	}
	figures := api.BotFigures{Bot: figuresBot, Games: summary.Games, Decisions: float64(summary.Moves) / float64(summary.Games)}
	for _, seat := range summary.Seats {
		figures.Seats = append(figures.Seats, api.BotShare(seat.Share))
	}
	if c.bySet == nil {
		c.bySet = map[string]api.BotFigures{}
	}
	c.bySet[id] = figures
	return figures, nil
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
		"name", "step", "fun", "clarity", "text",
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
			strconv.FormatBool(p.Over), strconv.FormatBool(p.Branched), cell(strings.Join(players, "; ")), cell(strings.Join(winners, "; ")),
			cell(strings.ReplaceAll(game.FormatValue(result.Scores), ",", "; ")), cell(result.Ending), "", "", "", "", "",
		})
		said := func(kind string, cells ...string) {
			rows = append(rows, append(append([]string{p.ID, kind}, make([]string, gameColumns)...), cells...))
		}
		for _, note := range p.Notes {
			said("note", cell(note.Name), strconv.Itoa(note.Step), "", "", cell(note.Text))
		}
		for _, a := range p.Answers {
			said("answers", cell(a.Name), "", rating(a.Fun), rating(a.Clarity), cell(a.Change))
		}
	}
	// The byte order mark tells a spreadsheet that this is UTF-8.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// cell keeps a spreadsheet from taking text for a formula.
func cell(text string) string {
	if text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0])) {
		return "'" + text
	}
	return text
}

func rating(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
