package table

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/store"
)

// A ruleset is rules with the form in which the store keeps them.
type ruleset struct {
	*game.Ruleset
	stored store.Rules
}

type rulesBody struct {
	Game     string         `json:"game"`
	Revision int            `json:"revision"`
	Players  int            `json:"players"`
	Options  map[string]any `json:"options"`
}

// mostRulesets bounds the cache that lets tables share their rules.
const mostRulesets = 64

func (h *Hub) cachedRules(id string) *ruleset {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.rulesets[id]
}

func (h *Hub) cacheRules(r *ruleset) *ruleset {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if len(h.rulesets) >= mostRulesets {
		clear(h.rulesets)
	}
	h.rulesets[r.stored.ID] = r
	return r
}

// shareRules returns the hub's one copy of equal rules.
func (h *Hub) shareRules(rules *game.Ruleset) (*ruleset, error) {
	body, err := json.Marshal(rulesBody{rules.Game.Name, rules.Revision, rules.Players, rules.Values()})
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(body)
	id := hex.EncodeToString(sum[:16])
	if r := h.cachedRules(id); r != nil {
		return r, nil
	}
	return h.cacheRules(&ruleset{rules, store.Rules{ID: id, Body: body}}), nil
}

func (h *Hub) storedRules(ctx context.Context, id string) (*ruleset, error) {
	if r := h.cachedRules(id); r != nil {
		return r, nil
	}
	errNoRules := refuse(Missing, "no table has been played by those rules")
	if _, err := hex.DecodeString(id); err != nil {
		return nil, errNoRules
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
	g, err := h.games.Find(body.Game)
	if err == nil {
		rules, err = g.Recorded(body.Revision, body.Players, body.Options)
	}
	if err != nil {
		return nil, refuse(Broken, "this program cannot play by that table's rules: %v", err)
	}
	return h.cacheRules(&ruleset{rules, store.Rules{ID: id, Body: stored}}), nil
}

// Rules returns the rules that a table plays by.
func (h *Hub) Rules(ctx context.Context, id string, c Caller) (rules api.TableRules, err error) {
	err = h.visit(ctx, id, c, func(t *live, _ access) error {
		rules = api.TableRules{Details: catalog.Describe(t.rules.Ruleset), Changes: t.rules.changes()}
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
		text := game.FormatValue(value)
		if o.Kind == game.Document {
			text = documentName(o, text)
		}
		usual := game.FormatValue(o.DefaultFor(r.Players))
		if o.Kind == game.Document && strings.ContainsAny(usual, "\n{") {
			usual = documentName(o, usual)
		}
		if o.Entries != nil || text != usual {
			changes[key] = text
		}
	}
	return changes
}

// documentName names a built-in document, and tells others apart by a short hash.
func documentName(o *game.Option, content string) string {
	for name, builtIn := range o.Library {
		if builtIn == content {
			return name
		}
	}
	sum := sha256.Sum256([]byte(content))
	return fmt.Sprintf("own %s %x", o.Format, sum[:3])
}
