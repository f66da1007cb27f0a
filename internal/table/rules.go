package table

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/store"
)

// A ruleset is a game's rules together with their stored form.
type ruleset struct {
	*game.Ruleset
	stored store.Rules
	model  foundModel
}

type rulesBody struct {
	Game     string         `json:"game"`
	Revision int            `json:"revision"`
	Players  int            `json:"players"`
	Options  map[string]any `json:"options"`
	Source   string         `json:"prototype,omitempty"`
}

// The bounds of the cache that lets tables share their rules.
const (
	maxCachedRulesets = 64
	maxCachedBytes    = 2 << 20
)

func (h *Hub) cachedRules(id string) *ruleset {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if r := h.rulesets[id]; r != nil {
		return r
	}
	for _, r := range h.largeRules {
		if r.stored.ID == id {
			return r
		}
	}
	return nil
}

func (h *Hub) cacheRules(r *ruleset) *ruleset {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	bytes := len(r.stored.Body)
	for _, other := range h.rulesets {
		bytes += len(other.stored.Body)
	}
	if len(h.rulesets) >= maxCachedRulesets || bytes > maxCachedBytes {
		clear(h.rulesets)
	}
	h.rulesets[r.stored.ID] = r
	return r
}

// shareRules returns the hub's one copy of equal rules.
func (h *Hub) shareRules(rules *game.Ruleset) (*ruleset, error) {
	body, err := json.Marshal(rulesBody{rules.Game.Name, rules.Revision, rules.Players, rules.Values(), rules.Game.Source})
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(body)
	id := hex.EncodeToString(sum[:16])
	if r := h.cachedRules(id); r != nil {
		return r, nil
	}
	return h.cacheRules(&ruleset{Ruleset: rules, stored: store.Rules{ID: id, Body: body}}), nil
}

func (h *Hub) storedRules(ctx context.Context, id string) (*ruleset, error) {
	if r := h.cachedRules(id); r != nil {
		return r, nil
	}
	errNoRules := refuse(Missing, "no table has been played by those rules")
	if _, err := hex.DecodeString(id); err != nil {
		return nil, errNoRules
	}
	// Rules may hold a large document, so few are read at once.
	select {
	case h.parsing <- struct{}{}:
		defer func() { <-h.parsing }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if r := h.cachedRules(id); r != nil {
		return r, nil
	}
	stored, err := h.store.Rules(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoRules
	}
	if err != nil {
		return nil, err
	}
	var body rulesBody
	if err := json.Unmarshal(stored, &body); err != nil {
		return nil, err
	}
	var rules *game.Ruleset
	g, err := h.games.Resolve(body.Game, body.Source)
	if err == nil {
		rules, err = g.Recorded(body.Revision, body.Players, body.Options)
	}
	if err != nil {
		return nil, refuse(Broken, "this program cannot play by that table's rules: %v", err)
	}
	return h.cacheRules(&ruleset{Ruleset: rules, stored: store.Rules{ID: id, Body: stored}}), nil
}

// Rules returns the rules that a table plays by.
func (h *Hub) Rules(ctx context.Context, id string, c Caller) (rules api.TableRules, err error) {
	err = h.visit(ctx, id, c, func(t *liveTable, _ access) error {
		rules = api.TableRules{Details: gameinfo.Describe(t.rules.Ruleset), Changes: t.rules.changes()}
		return nil
	})
	return rules, err
}

// Ruleset returns a table's rules themselves, to anyone who may watch it.
func (h *Hub) Ruleset(ctx context.Context, id string, c Caller) (rules *game.Ruleset, err error) {
	err = h.visit(ctx, id, c, func(t *liveTable, _ access) error {
		rules = t.rules.Ruleset
		return nil
	})
	return rules, err
}

// changes returns the options that differ from their defaults, in words.
func (r *ruleset) changes() map[string]string {
	changes := map[string]string{}
	for key, value := range r.Values() {
		o, err := r.Game.Option(key)
		if err != nil {
			continue
		}
		text, usual := game.FormatValue(value), game.FormatValue(o.DefaultFor(r.Players))
		if o.Kind == game.Document {
			text, usual = document.Name(o, text), document.Name(o, usual)
		}
		if o.Entries != nil || text != usual {
			changes[key] = text
		}
	}
	return changes
}

// prototypeTitle is "" for a game in Go, whose title every page knows.
func (r *ruleset) prototypeTitle() string {
	if r.Game.Source == "" {
		return ""
	}
	return r.Game.Title
}
