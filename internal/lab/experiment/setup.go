package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/document"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/studyfile"
)

// A setup is an arm that is known to be playable.
type setup struct {
	label  string
	arm    batch.Arm
	rules  *game.Ruleset
	values studyfile.Values // what it changes of the step's rules
}

func (s setup) title() string { return cmp.Or(s.label, "base") }

// fairShare is the wins of each seat if none has an edge.
func (s *step) fairShare() float64 { return 1 / float64(s.base.arm.Players) }

// prepareBase checks the step's own rules and bots, and keeps them as its base.
func (s *step) prepareBase() (err error) {
	s.base, err = s.change(nil)
	return err
}

// change returns the step's setup with some values changed. Besides the game's
// options they may be players, variant, bots, bar, favour, prototype and label.
func (s *step) change(values studyfile.Values) (setup, error) {
	arm := batch.Arm{
		Players: s.Players, Variant: s.Variant, Options: map[string]string{}, Bots: s.Bots, Fixed: *s.FixedSeats, MaxMoves: s.MaxMoves,
	}
	for _, written := range s.Set.Keys() {
		value := s.Set[written]
		key := s.optionKey(written, value)
		arm.Options[key] = s.content(key, value)
	}
	var words []string
	label := ""
	for _, key := range values.Keys() {
		value := values[key]
		if _, err := s.game.Option(key); err != nil && key == "label" {
			label = value
			continue
		}
		if err := s.apply(&arm, key, value); err != nil {
			return setup{}, err
		}
		words = append(words, key+"="+brief(value))
	}
	if len(label) > maxWords {
		return setup{}, fmt.Errorf("the label is over the limit of %d bytes", maxWords)
	}
	if arm.Variant == "none" && !slices.ContainsFunc(s.game.Variants, func(v game.Variant) bool { return v.Name == "none" }) {
		arm.Variant = ""
	}
	rules, err := arm.Check(s.game)
	if err != nil {
		return setup{}, err
	}
	arm.Players = rules.Players
	s.addSetup(arm, rules)
	return setup{cmp.Or(label, strings.Join(words, ", ")), arm, rules, values}, nil
}

func (s *step) apply(arm *batch.Arm, key, value string) (err error) {
	key = s.optionKey(key, value)
	o, unknown := s.game.Option(key)
	switch {
	case unknown == nil:
		if o.PerSeat && key == o.Name {
			for seat := range game.Seat(game.MaxSeats) {
				delete(arm.Options, game.SeatKey(key, seat))
			}
		}
		arm.Options[key] = s.content(key, value)
	case key == "players":
		if arm.Players, err = strconv.Atoi(value); err != nil || arm.Players == 0 {
			return fmt.Errorf("players=%.40s: must be %d to %d", value, s.game.MinPlayers, s.game.MaxPlayers)
		}
	case key == "variant":
		arm.Variant = value
	case key == "bots":
		arm.Bots = studyfile.SplitList(value)
	case key == "prototype" && s.game.Source != "":
		if arm.Source = s.documents[value]; arm.Source == "" {
			return fmt.Errorf("prototype=%.40s: must name another version: its folder on the command line, or else its source under documents", value)
		}
	case key == "bar":
		arm.Bar = value
	case key == "favour":
		arm.Favour = value
	default:
		return s.unknownKey(key, unknown)
	}
	return nil
}

// unknownKey adds the lab's own keys to those that the game suggests for a wrong one.
func (s *step) unknownKey(key string, cause error) error {
	if strings.Contains(key, ".") {
		return cause
	}
	var keys []string
	for _, o := range s.game.Options {
		if keys = append(keys, o.Name); o.Name == key {
			return cause
		}
	}
	return game.Unknown(s.game.Name+" setting", key, append([]string{"players", "variant", "bots", "bar", "favour"}, slices.Compact(keys)...))
}

func (s *step) optionKey(key, value string) string {
	return document.Key(s.game, key, cmp.Or(s.documents[value], value))
}

func (s *step) content(key, value string) string {
	if o, _ := s.game.Option(key); o != nil && o.Kind == game.Document {
		return studyfile.Content(s.documents, key, value)
	}
	return value
}

// addSetup records a setup, and adds its measures to the step's.
func (s *step) addSetup(arm batch.Arm, rules *game.Ruleset) {
	if s.arms = append(s.arms, arm); len(s.arms) == 1 {
		_, s.estimates = rules.Rules.NewState().(game.Estimator)
	}
	s.botsDiffer = s.botsDiffer || !allSame(arm.Bots) || arm.Bar+arm.Favour != ""
	s.playersVary = s.playersVary || s.base.rules != nil && s.base.rules.Players != rules.Players
	for _, m := range batch.Measures(rules) {
		if !s.known[m.Name] {
			s.known[m.Name] = true
			s.measures = append(s.measures, m)
		}
	}
}

// brief returns a value as a label shows it.
func brief(value string) string {
	if document.IsContent(value) {
		return "(given in full)"
	}
	return value
}

// describe says in words how a setup's games are played.
func (s *step) describe() string {
	words := []string{s.game.Title}
	if s.game.Version != "" {
		words = append(words, fmt.Sprintf("version %.6s", s.game.Version))
	}
	if !s.playersVary {
		words = append(words, english.Count(s.base.arm.Players, "player"))
	}
	if s.base.arm.Variant != "" && !slices.ContainsFunc(s.Vary, func(v string) bool { return strings.HasPrefix(v, "variant") }) {
		words = append(words, "variant "+s.base.arm.Variant)
	}
	for _, key := range s.Set.Keys() {
		words = append(words, key+"="+brief(s.Set[key]))
	}
	if s.Do != "tournament" || s.Option != "" {
		words = append(words, strings.Join(s.Bots, ", ")+" bots")
	}
	return strings.Join(words, " · ")
}
