// Package figures plays a quick run of bot games, to show beside people's playtests. A
// study gives the full picture.
package figures

import (
	"context"
	"fmt"
	"sync"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/lab/sim"
)

const (
	level     = "easy"
	maxGames  = 1000
	timeLimit = 5 * time.Second
)

// A Cache keeps the figures of each set of rules. The zero value is ready. It is locked
// while bots play, so that only one run goes at a time.
type Cache struct {
	mutex sync.Mutex
	byID  map[string]api.BotFigures
}

// Get returns the figures of the rules that an id stands for. An error says why bots
// cannot give any.
func (c *Cache) Get(ctx context.Context, id string, rules *game.Ruleset) (api.BotFigures, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if figures, ok := c.byID[id]; ok {
		return figures, nil
	}
	figures, err := play(ctx, rules)
	if err != nil {
		return figures, err
	}
	if c.byID == nil {
		c.byID = map[string]api.BotFigures{}
	}
	c.byID[id] = figures
	return figures, nil
}

func play(ctx context.Context, rules *game.Ruleset) (api.BotFigures, error) {
	run := &sim.Run{Rules: rules, Lineup: sim.Lineup{Bots: []string{level}}, Games: maxGames, Seed: 1, Workers: 1}
	if err := run.Check(); err != nil {
		return api.BotFigures{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	summary, err := run.Play(ctx)
	if err != nil || summary.Games == 0 {
		return api.BotFigures{}, fmt.Errorf("the bots finished no game in %v: run a study in the lab instead", timeLimit)
	}
	figures := api.BotFigures{
		Bot: level, Games: summary.Games, Unfinished: summary.Unfinished, Decisions: float64(summary.Moves) / float64(summary.Games),
	}
	for _, seat := range summary.Seats {
		figures.Seats = append(figures.Seats, api.BotShare(seat.Share))
	}
	return figures, nil
}
