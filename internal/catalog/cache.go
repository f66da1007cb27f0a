package catalog

import (
	"slices"
	"sync"

	"lusory.example/game"
)

// The bounds of the cache. A loaded prototype takes some tens of times its source's bytes.
const (
	maxCachedGames = 32
	maxCachedBytes = 2 << 20
)

// A cache holds the prototypes that were made last. The newest stays, whatever its size.
type cache struct {
	mutex sync.Mutex
	games []*game.Game // the most recently used first
}

func (c *cache) get(name, source string) *game.Game {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for i, g := range c.games {
		if g.Name == name && g.Source == source {
			copy(c.games[1:], c.games[:i])
			c.games[0] = g
			return g
		}
	}
	return nil
}

func (c *cache) put(g *game.Game) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.games = slices.Insert(c.games, 0, g)
	bytes := 0
	for i, g := range c.games {
		if bytes += len(g.Source); i > 0 && (i == maxCachedGames || bytes > maxCachedBytes) {
			c.games = slices.Delete(c.games, i, len(c.games))
			return
		}
	}
}
