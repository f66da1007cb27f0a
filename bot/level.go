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
	byChance method = iota
	byLookahead
	bySearch
	byTextbook
)

// Simulations checks a level's name, and returns how many simulations a move it
// runs in a game. That is 0 for random and easy.
func Simulations(level string, g *game.Game) (int, error) {
	_, simulations, err := parseLevel(level, g)
	return simulations, err
}

func normalOf(g *game.Game) int { return cmp.Or(g.Advice.Normal, 1000) }

// eightfolds returns how many times over a budget is eight times the normal one.
func eightfolds(g *game.Game, simulations int) (n int) {
	for enough := 8 * normalOf(g); enough <= simulations; enough *= 8 {
		n++
	}
	return n
}

func parseLevel(level string, g *game.Game) (method, int, error) {
	switch level {
	case "random":
		return byChance, 0, nil
	case "easy":
		return byLookahead, 0, nil
	case "normal":
		return bySearch, normalOf(g), nil
	case "hard":
		return bySearch, cmp.Or(g.Advice.Hard, 50_000), nil
	}
	name, budget, _ := strings.Cut(level, ":")
	how, ok := map[string]method{"search": bySearch, "mcts": byTextbook}[name]
	if !ok {
		return 0, 0, game.Unknown("bot", name, []string{"random", "easy", "normal", "hard", "search:N", "mcts:N"})
	}
	simulations, err := strconv.Atoi(budget)
	if err != nil || simulations < 1 || simulations > MaxSimulations {
		return 0, 0, fmt.Errorf("bot %.40q: write %s:N, with N from 1 to %d simulations a move", level, name, MaxSimulations)
	}
	return how, simulations, nil
}
