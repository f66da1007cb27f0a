package gametest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"lusory.example/game"
)

type candidate struct {
	settings game.Settings
	rules    *game.Ruleset
}

func rulesetsToTry(g *game.Game, plan Plan, luck *game.Luck) ([]candidate, error) {
	if err := checkDeclaration(g); err != nil {
		return nil, fmt.Errorf("%s: %w", g.Name, err)
	}
	required := slices.Clone(plan.Settings)
	for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
		required = append(required, game.Settings{Players: players})
	}
	for _, v := range g.Variants {
		required = append(required, game.Settings{Variant: v.Name})
	}
	var list []candidate
	for _, s := range required {
		rules, err := g.Ruleset(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", asTyped(g, s), err)
		}
		list = append(list, candidate{s, rules})
	}
	if len(g.Options) == 0 {
		return list, nil
	}
	// A game may refuse a combination of options, so some draws are thrown away.
	usual := list[len(plan.Settings)].rules.Config
	wanted := cmp.Or(plan.RandomRulesets, 12)
	for tries := 50 * wanted; wanted > 0; tries-- {
		if tries == 0 {
			return nil, fmt.Errorf("%s refuses nearly all random options: narrow their ranges", g.Name)
		}
		s := randomSettings(g, usual, luck)
		if rules, err := g.Ruleset(s); err == nil && !isFreeform(rules) {
			list = append(list, candidate{s, rules})
			wanted--
		}
	}
	return list, nil
}

// isFreeform reports whether people run a game by hand, so that random moves need not end it.
func isFreeform(rules *game.Ruleset) bool {
	_, ok := rules.Rules.NewState().(game.Freeform)
	return ok
}

func randomSettings(g *game.Game, usual game.Config, luck *game.Luck) game.Settings {
	s := game.Settings{Players: between(luck, g.MinPlayers, g.MaxPlayers), Options: map[string]any{}}
	if len(g.Variants) > 0 && luck.Intn(4) == 0 {
		s.Variant = oneOf(luck, g.Variants).Name
	}
	for i := range g.Options {
		if luck.Intn(3) != 0 && len(g.Options) > 2 {
			continue
		}
		o := &g.Options[i]
		key := o.Name
		if o.PerSeat {
			key = game.SeatKey(o.Name, game.Seat(luck.Intn(s.Players)))
		}
		switch {
		case o.Entrants != nil:
			s.Options[key] = oneOf(luck, o.Entrants(usual))
		case o.Entries != nil:
			if entries, err := o.Entries(usual); err == nil && len(entries) > 0 {
				entry := oneOf(luck, entries)
				s.Options[key+"."+entry.Name] = randomNumber(luck, o, entry.Default)
			}
		default:
			s.Options[key] = randomValue(luck, o, s.Players)
		}
	}
	return s
}

func randomValue(luck *game.Luck, o *game.Option, players int) any {
	switch o.Kind {
	case game.Number:
		usual, _ := o.DefaultFor(players).(int)
		return randomNumber(luck, o, usual)
	case game.Switch:
		return luck.Intn(2) == 0
	case game.Choice:
		return oneOf(luck, o.Choices)
	case game.Numbers:
		list := make([]int, between(luck, o.MinLen, o.MaxLen))
		for i := range list {
			list[i] = between(luck, o.Min, o.Max)
		}
		return list
	}
	return oneOf(luck, slices.Sorted(maps.Keys(o.Library)))
}

// randomNumber favours the ends of the range, where faults hide, and values near
// the usual one, which designers try.
func randomNumber(luck *game.Luck, o *game.Option, usual int) int {
	switch luck.Intn(6) {
	case 0:
		return o.Min
	case 1:
		return o.Max
	}
	return between(luck, max(o.Min, usual/2), min(o.Max, max(o.Min, usual*2+1)))
}

func between(luck *game.Luck, low, high int) int { return low + luck.Intn(high-low+1) }

func oneOf[T any](luck *game.Luck, list []T) T { return list[luck.Intn(len(list))] }
