package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/lab/sim"
)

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
