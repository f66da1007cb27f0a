package teach

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/model"
	"lusory.example/internal/prototype/engine"
)

// Own returns what "lusory learn" kept for some rules, or else for the same game with its
// usual options, or "".
func (t *Teacher) Own(ctx context.Context, rules *game.Ruleset) string {
	key := Key(rules)
	if file := t.named(ctx, ownName(key, rules.Players)); file != "" || key == version(rules) {
		return file
	}
	return t.named(ctx, ownName(version(rules), rules.Players))
}

// Shipped returns the model that comes with the program for a game, or "". A prototype gets
// that of the example whose script it has.
func (t *Teacher) Shipped(rules *game.Ruleset) string {
	file, _ := t.shipped(rules)
	return file
}

func (t *Teacher) shipped(rules *game.Ruleset) (file string, sameVersion bool) {
	if rules.Game.Model != "" || rules.Game.Source == "" {
		return rules.Game.Model, rules.Game.Model != ""
	}
	example := t.Games.ExampleWithScript(engine.Of(rules.Rules).Origin().Script)
	if example == nil || example.Model == "" {
		return "", false
	}
	usual, err := example.Ruleset(game.Settings{})
	return example.Model, err == nil && version(usual) == version(rules)
}

// Fits reports whether a model was trained for these very rules and this player count.
func (t *Teacher) Fits(file string, rules *game.Ruleset) bool {
	key := Key(rules)
	if shipped, sameVersion := t.shipped(rules); sameVersion && file == shipped {
		return key == version(rules)
	}
	m, err := model.Load(file)
	return err == nil && slices.Contains(strings.Fields(m.Rules), key) && slices.Contains(m.Players, rules.Players)
}

// BestAvailable returns the best model that there is for some rules without training, or "". It may
// be one for other options, or for another version of the prototype.
func (t *Teacher) BestAvailable(ctx context.Context, rules *game.Ruleset) string {
	if model.Check(rules) != nil {
		return ""
	}
	shipped, sameVersion := t.shipped(rules)
	for _, key := range slices.Compact([]string{Key(rules), version(rules)}) {
		if file := t.named(ctx, ownName(key, rules.Players)); file != "" {
			return file
		}
		if sameVersion && key == version(rules) {
			return shipped
		}
		if file := t.named(ctx, taughtName(key, rules.Players)); file != "" {
			return file
		}
	}
	return cmp.Or(t.earlier(ctx, rules), shipped)
}

// earlier returns the last model of a prototype's name, unless the game has changed too much.
func (t *Teacher) earlier(ctx context.Context, rules *game.Ruleset) string {
	if rules.Game.Source == "" {
		return ""
	}
	file := t.named(ctx, latestName(rules))
	if m, err := model.Load(file); err != nil || !recognizes(m, rules) {
		return ""
	}
	return file
}

// UsesModel reports whether a level of bot plays by a model if it has one.
func UsesModel(level string) bool {
	return slices.Contains([]string{"learned", "normal", "hard"}, level) || strings.HasPrefix(level, "search:")
}

// With returns a copy of some rules that carries a model.
func With(rules *game.Ruleset, file string) *game.Ruleset {
	taught := *rules
	taught.Model = file
	return &taught
}
