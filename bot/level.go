package bot

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
)

// MaxSimulations is the largest N of search:N and mcts:N.
const MaxSimulations = 10_000_000

type method int

const (
	byRandom method = iota
	byLookahead
	byModel
	bySearch
	byMCTS
)

// Simulations checks a level's name, and returns how many simulations a move it
// runs in a game. That is 0 for random, easy and learned.
func Simulations(level string, g *game.Game) (int, error) {
	_, simulations, err := parseLevel(level, g)
	return simulations, err
}

func normalBudget(g *game.Game) int { return cmp.Or(g.Advice.Normal, 1000) }

// budgetTier is 0 for a normal budget, 1 from 8 times that, 2 from 64 times, and so on.
func budgetTier(g *game.Game, simulations int) (n int) {
	for enough := 8 * normalBudget(g); enough <= simulations; enough *= 8 {
		n++
	}
	return n
}

func parseLevel(level string, g *game.Game) (method, int, error) {
	switch level {
	case "random":
		return byRandom, 0, nil
	case "easy":
		return byLookahead, 0, nil
	case "learned":
		return byModel, 0, nil
	case "normal":
		return bySearch, normalBudget(g), nil
	case "hard":
		return bySearch, cmp.Or(g.Advice.Hard, 50_000), nil
	}
	name, budget, _ := strings.Cut(level, ":")
	how, ok := map[string]method{"search": bySearch, "mcts": byMCTS}[name]
	if !ok {
		return 0, 0, game.Unknown("bot", name, []string{"random", "easy", "learned", "normal", "hard", "search:N", "mcts:N"})
	}
	simulations, err := strconv.Atoi(budget)
	if err != nil || simulations < 1 || simulations > MaxSimulations {
		return 0, 0, fmt.Errorf("bot %.40q: write %s:N, with N from 1 to %d simulations a move", level, name, MaxSimulations)
	}
	return how, simulations, nil
}
