package gametest

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"lusory.example/game"
)

func checkDeclaration(g *game.Game) error {
	if g.Name == "" || g.Title == "" || g.Rules == nil {
		return errors.New("a game needs a Name, a Title and Rules")
	}
	if g.MinPlayers < 1 || g.MaxPlayers < g.MinPlayers || g.MaxPlayers > game.MaxSeats {
		return fmt.Errorf("%d to %d players: must lie within 1 to %d", g.MinPlayers, g.MaxPlayers, game.MaxSeats)
	}
	seen := map[string]bool{}
	for i, o := range g.Options {
		switch {
		case o.Name == "" || strings.ContainsAny(o.Name, ".= ") || seen[o.Name] && (o.Entries == nil || i == 0 || !isDocumentOf(&g.Options[i-1], o.Name)):
			return fmt.Errorf("the option %q needs a name of its own, without a dot, a space or =", o.Name)
		case o.Help == "":
			return fmt.Errorf("the option %s has no Help", o.Name)
		case o.Kind == "":
			return fmt.Errorf("the option %s has no Kind", o.Name)
		case o.Kind != game.Switch && o.Kind != game.Choice && o.Max <= o.Min:
			return fmt.Errorf("the option %s needs a Max above its Min", o.Name)
		}
		seen[o.Name] = true
	}
	for _, v := range g.Variants {
		if v.Name == "" || v.Options == nil {
			return fmt.Errorf("the variant %q needs a Name and Options", v.Name)
		}
	}
	return nil
}

// isDocumentOf reports whether a family may follow an option and share a name: that of the
// document, or that name without its format.
func isDocumentOf(o *game.Option, family string) bool {
	return o.Kind == game.Document && (o.Name == family || o.Name == family+"_"+o.Format)
}

// The optional interfaces, by what may have them.
var (
	ofRules = []reflect.Type{reflect.TypeFor[game.Narrator](), reflect.TypeFor[game.Measurer](), reflect.TypeFor[game.TagLister]()}
	ofState = []reflect.Type{
		reflect.TypeFor[game.Stepper](), reflect.TypeFor[game.Prompter](), reflect.TypeFor[game.Checker](),
		reflect.TypeFor[game.Tagger](), reflect.TypeFor[game.Freeform](), reflect.TypeFor[game.QuickMover](),
		reflect.TypeFor[game.Shortlister](), reflect.TypeFor[game.Estimator](), reflect.TypeFor[game.Featured](),
	}
)

// checkOptionalMethods finds a method that is named like an optional one, but that
// nothing would ever call. The compiler has no word to say about those.
func checkOptionalMethods(r game.Rules) error {
	rules, state := reflect.TypeOf(r), reflect.TypeOf(r.NewState())
	return errors.Join(checkOwner("rules", rules, state, ofRules), checkOwner("state", state, rules, ofState))
}

func checkOwner(name string, owner, other reflect.Type, optional []reflect.Type) error {
	called := map[string]bool{}
	for _, wanted := range optional {
		for m := range wanted.Methods() {
			_, meant := owner.MethodByName(m.Name)
			_, misplaced := other.MethodByName(m.Name)
			if owner.Implements(wanted) {
				called[m.Name] = true
			} else if !called[m.Name] && (meant || misplaced) {
				return fmt.Errorf("%s is never called: to be a %v, the %s (%v) must have %s", m.Name, wanted, name, owner, signatures(wanted))
			}
		}
	}
	return nil
}

func signatures(t reflect.Type) string {
	var list []string
	for m := range t.Methods() {
		list = append(list, m.Name+strings.TrimPrefix(m.Type.String(), "func"))
	}
	return strings.Join(list, " and ")
}
