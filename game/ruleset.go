package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Settings are what a user asks for. The zero value is the game as designed.
type Settings struct {
	Players int            `json:"players,omitempty"` // 0 for the usual count
	Variant string         `json:"variant,omitempty"`
	Options map[string]any `json:"options,omitempty"` // by key, as text or typed; they override the variant
}

// A Ruleset is a game with its player count and options fixed.
type Ruleset struct {
	Game *Game
	Config
	Rules Rules // what Game.Rules made of the Config
}

// Start allocates a state and sets a game up.
func (r *Ruleset) Start(luck *Luck, log *Log) State {
	s := r.Rules.NewState()
	s.Setup(luck, log)
	return s
}

// Tags returns the tags that moves carry under these rules.
func (r *Ruleset) Tags() []Tag {
	if lister, ok := r.Rules.(TagLister); ok {
		return lister.Tags()
	}
	return nil
}

// Ruleset checks settings and fixes the rules. With no player count it takes the
// usual one or, if the options rule that out, the lowest that they allow.
func (g *Game) Ruleset(s Settings) (*Ruleset, error) {
	if s.Players != 0 {
		return g.fix(s, g.revision(), false)
	}
	s.Players = cmp.Or(g.UsualPlayers, g.MinPlayers)
	r, usualErr := g.fix(s, g.revision(), false)
	for s.Players = g.MinPlayers; r == nil && s.Players <= g.MaxPlayers; s.Players++ {
		r, _ = g.fix(s, g.revision(), false)
	}
	if r == nil {
		return nil, usualErr
	}
	return r, nil
}

// Recorded fixes the rules that a stored game was played by. Values come from
// [Config.Values], and no default stands in for a missing one.
func (g *Game) Recorded(revision, players int, values map[string]any) (*Ruleset, error) {
	if revision < 1 || revision > g.revision() {
		return nil, fmt.Errorf("%s has no rules revision %d: this program knows up to %d", g.Name, revision, g.revision())
	}
	return g.fix(Settings{Players: players, Options: values}, revision, true)
}

func (g *Game) revision() int { return max(g.Revision, 1) }

// Option returns the declaration behind a key, such as "supply" or "army.0".
func (g *Game) Option(key string) (*Option, error) {
	name, _, _ := strings.Cut(key, ".")
	names := make([]string, len(g.Options))
	for i := range g.Options {
		if g.Options[i].Name == name {
			return &g.Options[i], nil
		}
		names[i] = g.Options[i].Name
	}
	return nil, Unknown(g.Name+" option", name, names)
}

func (g *Game) fix(s Settings, revision int, recorded bool) (*Ruleset, error) {
	if s.Players < g.MinPlayers || s.Players > g.MaxPlayers {
		if g.MinPlayers == g.MaxPlayers {
			return nil, fmt.Errorf("players=%d: %s is for %d players", s.Players, g.Name, g.MinPlayers)
		}
		return nil, fmt.Errorf("players=%d: %s is for %d to %d players", s.Players, g.Name, g.MinPlayers, g.MaxPlayers)
	}
	variant, err := g.variant(s.Variant, s.Players)
	if err != nil {
		return nil, err
	}
	c := Config{Players: s.Players, Revision: revision, values: map[string]any{}}
	for _, layer := range []map[string]any{g.defaults(s.Players, recorded), variant, s.Options} {
		// In sorted order a bare per-seat name comes before its seats' own keys.
		for _, key := range slices.Sorted(maps.Keys(layer)) {
			if err := g.set(c, key, layer[key]); err != nil {
				return nil, err
			}
		}
	}
	if err := g.checkComplete(c); err != nil {
		return nil, err
	}
	if err := g.checkFamilies(c); err != nil {
		return nil, err
	}
	rules, err := g.Rules(c)
	if err != nil {
		return nil, err
	}
	return &Ruleset{Game: g, Config: c, Rules: rules}, nil
}

func (g *Game) variant(name string, players int) (map[string]any, error) {
	if name == "" {
		return nil, nil
	}
	names := make([]string, len(g.Variants))
	for i, v := range g.Variants {
		if v.Name == name {
			return v.Options(players), nil
		}
		names[i] = v.Name
	}
	return nil, Unknown(g.Name+" variant", name, names)
}

func (g *Game) defaults(players int, recorded bool) map[string]any {
	values := map[string]any{}
	for i := range g.Options {
		switch o := &g.Options[i]; {
		case o.Entries != nil:
		case !recorded:
			values[o.Name] = o.DefaultFor(players)
		case o.Older != nil:
			values[o.Name] = o.Older
		}
	}
	return values
}

// keys returns the keys under which an option that is not a family keeps values.
func (o *Option) keys(players int) []string {
	if !o.PerSeat {
		return []string{o.Name}
	}
	keys := make([]string, players)
	for seat := range keys {
		keys[seat] = SeatKey(o.Name, Seat(seat))
	}
	return keys
}

func (g *Game) set(c Config, key string, given any) error {
	o, err := g.Option(key)
	if err != nil {
		return err
	}
	keys := []string{key}
	switch {
	case o.Entries != nil:
		if key == o.Name {
			return fmt.Errorf("%s: say which one, as in %s.NAME=%s", key, key, clip(FormatValue(given)))
		}
	case key == o.Name:
		keys = o.keys(c.Players)
	case !slices.Contains(o.keys(c.Players), key):
		return Unknown(g.Name+" option", key, o.keys(c.Players))
	}
	value, err := o.parse(key, given)
	if err != nil {
		return err
	}
	for _, key := range keys {
		c.values[key] = value
	}
	return nil
}

func (g *Game) checkComplete(c Config) error {
	for i := range g.Options {
		o := &g.Options[i]
		for _, key := range o.keys(c.Players) {
			if _, ok := c.values[key]; !ok && o.Entries == nil {
				return fmt.Errorf("the option %s has no value", key)
			}
		}
	}
	return nil
}

func (g *Game) checkFamilies(c Config) error {
	keys := slices.Sorted(maps.Keys(c.values))
	for _, o := range g.Options {
		var known map[string]bool
		for _, key := range keys {
			name, member := strings.CutPrefix(key, o.Name+".")
			if o.Entries == nil || !member {
				continue
			}
			if known == nil {
				entries, err := o.Entries(c)
				if err != nil {
					return err
				}
				known = make(map[string]bool, len(entries))
				for _, entry := range entries {
					known[entry.Name] = true
				}
			}
			if !known[name] {
				return fmt.Errorf("%s: %w", o.Name, Unknown("name", name, slices.Sorted(maps.Keys(known))))
			}
		}
	}
	return nil
}
