package game

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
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
	// Model is what bots play these rules with: [Game.Model], unless another is put here.
	Model string
}

// Start allocates a state and sets a game up.
func (r *Ruleset) Start(luck *Luck, log *Log) State {
	s := r.Rules.NewState()
	s.Setup(luck, log)
	return s
}

// Together reports whether nobody has an opponent: the game is won [Game.Together], or one
// player plays it alone.
func (r *Ruleset) Together() bool { return r.Game.Together || r.Players == 1 }

// Share returns a seat's part of the win, as [Seats.Share] does. In a game that is played
// [Ruleset.Together], it is 1 for a common win and 0 for anything else.
func (r *Ruleset) Share(winners Seats, seat Seat) float64 {
	if !r.Together() {
		return winners.Share(seat, r.Players)
	}
	if winners.Has(seat) {
		return 1
	}
	return 0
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
	name, _, dotted := strings.Cut(key, ".")
	var found *Option
	names := make([]string, len(g.Options))
	for i := range g.Options {
		o := &g.Options[i]
		if names[i] = o.Name; o.Name == name && (found == nil || dotted == (o.Entries != nil)) {
			found = o
		}
	}
	if found == nil {
		return nil, Unknown(g.Name+" option", name, slices.Compact(names))
	}
	return found, nil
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
	return &Ruleset{Game: g, Config: c, Rules: rules, Model: g.Model}, nil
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
	if text := FormatValue(given); err != nil && o.Entries != nil && o.Kind == Number && strings.ContainsFunc(text, unicode.IsLetter) {
		return fmt.Errorf("%s=%s: only numbers can be set so", key, clip(text))
	}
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
				return fmt.Errorf("%s: %w", o.Name, unknownEntry(name, slices.Sorted(maps.Keys(known))))
			}
		}
	}
	return nil
}
