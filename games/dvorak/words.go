package dvorak

import (
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

// whom names a player by their place from the decider, since a label knows no names.
func (s *state) whom(seat game.Seat) string {
	switch {
	case seat == s.decider:
		return "yourself"
	case s.rules.players == 2:
		return "your rival"
	case seat == s.after(s.decider, 1):
		return "the next player"
	case s.decider == s.after(seat, 1):
		return "the previous player"
	}
	return "the opposite player"
}

func (s *state) whose(seat game.Seat) string {
	if seat == s.decider {
		return "your"
	}
	return s.whom(seat) + "'s"
}

// withoutArticle lets a name follow a possessive.
func withoutArticle(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "The "), "A ")
}

func (r *rules) counters(n int) string {
	return english.Count(n, strings.TrimSpace(r.deck.Counter+" counter"))
}

func indefinite(noun string) string {
	if noun = withoutArticle(noun); strings.IndexAny(noun, "AEIOUaeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// purposes say in a word or two what a step does, before its object if it has one.
var purposes = map[deck.Verb]string{
	deck.Draw: "draw", deck.Recover: "take from the discard pile", deck.PlayMore: "gain a play",
	deck.Claim: "claim a title",
	deck.Look:  "spy on", deck.Peek: "spy on", deck.Steal: "steal from", deck.Fetch: "fetch a copy of",
	deck.Destroy: "destroy", deck.Return: "return", deck.Take: "take", deck.Give: "give it to", deck.Share: "share",
	deck.AddCounters: "add counters to", deck.RemoveCounters: "take counters from", deck.RemoveUpTo: "take counters from",
	deck.Negate: "negate", deck.Exchange: "exchange", deck.Attach: "attach it to",
}

func purposeOf(a *ability) string {
	if len(a.Steps) == 0 || a.Steps[0].Players != deck.You {
		return ""
	}
	step := &a.Steps[0]
	switch {
	case a.compound || step.Kind != nil || step.Things == deck.This && step.Verb != deck.Give:
		return ""
	case aimsAtTarget(step):
		return purposes[step.Verb] + " " + targetWords(a)
	}
	return purposes[step.Verb]
}

func targetWords(a *ability) string {
	switch a.Target.Aim {
	case deck.AnyPlayer:
		return "a player"
	case deck.AnOpponent:
		return "a rival"
	case deck.AnyPlay:
		return "a play"
	case deck.AnyAction:
		return "an Action"
	case deck.YourThing:
		return indefinite(a.Target.Kind.Name) + " of yours"
	case deck.OpponentsThing:
		if a.Target.Free {
			return "a rival's free " + withoutArticle(a.Target.Kind.Name)
		}
		return "a rival's " + withoutArticle(a.Target.Kind.Name)
	}
	return indefinite(a.Target.Kind.Name)
}

func aimsAtTarget(step *deck.Step) bool {
	switch step.Verb {
	case deck.Look, deck.Peek, deck.Steal, deck.Give, deck.Negate:
		return true
	}
	return step.Things == deck.TheTarget
}

// firstFew keeps a list of names short enough for one line.
func firstFew(names []string, most int) string {
	if len(names) > most {
		names = append(names[:most:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(names, "; ")
}
