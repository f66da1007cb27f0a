package teach

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/engine"
)

func hash(parts ...any) string {
	sum := sha256.New()
	_ = json.NewEncoder(sum).Encode(parts) // they are all plain data
	return hex.EncodeToString(sum.Sum(nil)[:8])
}

// Key identifies a ruleset but for its player count. It has the version of the rules and then,
// after a +, a hash of any options that differ from their defaults.
func Key(rules *game.Ruleset) string {
	changed := map[string]string{}
	for key, value := range rules.Values() {
		o, _ := rules.Game.Option(key) // the ruleset has checked its keys
		text, usual := game.FormatValue(value), game.FormatValue(o.DefaultFor(rules.Players))
		if o.Entries != nil || text != cmp.Or(o.Library[usual], usual) {
			changed[key] = text
		}
	}
	if len(changed) == 0 {
		return version(rules)
	}
	return version(rules) + "+" + hash(changed)
}

// version is the same for a prototype's copies, whatever their names, art and looks.
func version(rules *game.Ruleset) string {
	if rules.Game.Source != "" {
		return engine.Of(rules.Rules).Origin().RulesHash
	}
	return fmt.Sprint(rules.Game.Name, "@", rules.Revision)
}

// Keys returns what a model's Info.Rules says of the rulesets that it trained on.
func Keys(rulesets []*game.Ruleset) string {
	var keys []string
	for _, rules := range rulesets {
		if key := Key(rules); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	// A model of a large sweep lists only its first settings.
	return strings.Join(keys[:min(len(keys), game.MaxSeats)], " ")
}

func ownName(key string, players int) string    { return "own-" + hash(key, players) }
func taughtName(key string, players int) string { return "taught-" + hash(key, players) }
func latestName(rules *game.Ruleset) string     { return "latest-" + hash(rules.Game.Name) }

func namesFor(name func(key string, players int) string, rulesets []*game.Ruleset) (names []string) {
	for _, rules := range rulesets {
		names = append(names, name(Key(rules), rules.Players))
	}
	return names
}
