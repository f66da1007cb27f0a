package kittest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"lusory.example/game"
)

var (
	snakeCase = regexp.MustCompile(`^[a-z][a-z0-9]*(_[a-z0-9]+)*$`)
	kebabCase = regexp.MustCompile(`^[a-z0-9]+([-.][a-z0-9]+)*$`)
	sentence  = regexp.MustCompile(`^[A-Z].*\.$`)
)

// Conventions returns each name that is not spelt as the built-in games spell theirs,
// and each null in the views and details of a random game.
//
// Options, measures, kinds of event and JSON fields are in snake_case. Variants,
// choices, tags and a measure's member after its dot are in kebab-case. Help is a sentence.
func Conventions(g *game.Game) error {
	rules, err := g.Ruleset(game.Settings{})
	if err != nil {
		return err
	}
	faults := breaches{}
	faults.checkDeclarations(rules)
	faults.checkPlay(rules)
	if len(faults) > 0 {
		return fmt.Errorf("%s breaks the conventions:\n%s", g.Name, strings.Join(slices.Sorted(maps.Keys(faults)), "\n"))
	}
	return nil
}

// breaches is a set, since a game repeats each one at every move.
type breaches map[string]bool

func (b breaches) check(what, text string, form *regexp.Regexp) {
	if !form.MatchString(text) {
		b[fmt.Sprintf("the %s %q does not match %v", what, text, form)] = true
	}
}

func (b breaches) checkDeclarations(rules *game.Ruleset) {
	for _, o := range rules.Game.Options {
		b.check("option", o.Name, snakeCase)
		b.check("help", o.Help, sentence)
		for _, choice := range o.Choices {
			b.check("choice", choice, kebabCase)
		}
	}
	for _, v := range rules.Game.Variants {
		b.check("variant", v.Name, kebabCase)
		b.check("help", v.Help, sentence)
	}
	for _, tag := range rules.Tags() {
		b.check("tag", tag.Name, kebabCase)
	}
	if measurer, ok := rules.Rules.(game.Measurer); ok {
		for _, m := range measurer.Measures() {
			family, member, dotted := strings.Cut(m.Name, ".")
			if b.check("measure", family, snakeCase); dotted {
				b.check("member", member, kebabCase)
			}
		}
	}
}

func (b breaches) checkPlay(rules *game.Ruleset) {
	luck, log := game.NewLuck(1), new(game.Log)
	s := rules.Start(luck, log)
	for s.Decider() != game.None {
		moves := s.Moves(nil)
		m := moves[luck.Intn(len(moves))]
		if detail := s.Describe(m).Detail; detail != nil {
			b.checkJSON("detail", detail)
		}
		b.checkJSON("view", s.View(s.Decider()))
		s.Play(m, luck, log)
	}
	b.checkJSON("view", s.View(game.None))
	for _, e := range log.Events {
		b.check("event", e.Kind, snakeCase)
	}
}

func (b breaches) checkJSON(path string, value any) {
	var tree any
	text, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(text, &tree)); err != nil {
		b[path+": "+err.Error()] = true
		return
	}
	b.checkTree(path, tree)
}

func (b breaches) checkTree(path string, tree any) {
	switch tree := tree.(type) {
	case nil:
		b[path+" is null"] = true
	case []any:
		for _, item := range tree {
			b.checkTree(path, item)
		}
	case map[string]any:
		for field, item := range tree {
			b.check("field", field, snakeCase)
			b.checkTree(path+"."+field, item)
		}
	}
}
