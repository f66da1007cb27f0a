package kittest

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lusory.example/game"
)

// Want checks that two values are deeply equal.
func Want[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// WantSame checks that two lists have the same items, in any order.
func WantSame(t testing.TB, what string, got, want []string) {
	t.Helper()
	if got, want = slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)); !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", what, got, want)
	}
}

// WantMoves checks all the legal moves.
func (e *Example) WantMoves(moves ...string) {
	e.Helper()
	WantSame(e, "the moves", e.Legal(), moves)
}

// WantMovesLike checks all the legal moves that begin with a prefix.
func (e *Example) WantMovesLike(prefix string, moves ...string) {
	e.Helper()
	like := slices.DeleteFunc(e.Legal(), func(move string) bool { return !strings.HasPrefix(move, prefix) })
	WantSame(e, "the moves like "+prefix, like, moves)
}

// WantLegal checks that each of some moves is legal.
func (e *Example) WantLegal(moves ...string) {
	e.Helper()
	for _, move := range moves {
		if !e.May(move) {
			e.Errorf("%q is not among %q", move, e.Legal())
		}
	}
}

// WantIllegal checks that none of some moves is legal.
func (e *Example) WantIllegal(moves ...string) {
	e.Helper()
	for _, move := range moves {
		if e.May(move) {
			e.Errorf("%q is legal", move)
		}
	}
}

// WantTags checks the tags of a legal move.
func (e *Example) WantTags(move string, tags ...string) {
	e.Helper()
	var got []string
	for _, tag := range e.State.(game.Tagger).MoveTags(e.find(move), nil) {
		got = append(got, e.Rules.Tags()[tag].Name)
	}
	WantSame(e, "the tags of "+move, got, tags)
}

// WantDecider checks who must choose.
func (e *Example) WantDecider(seat game.Seat) {
	e.Helper()
	Want(e, "the decider", e.State.Decider(), seat)
}

// WantPrompt checks what the decider is told to do.
func (e *Example) WantPrompt(prompt string) {
	e.Helper()
	Want(e, "the prompt", e.State.(game.Prompter).Prompt(), prompt)
}

// WantScores checks each seat's score.
func (e *Example) WantScores(scores ...int) {
	e.Helper()
	Want(e, "the scores", e.State.Result().Scores, scores)
}

// WantEnd checks that the game is over, how it ended and who won.
func (e *Example) WantEnd(ending string, winners ...game.Seat) {
	e.Helper()
	e.WantDecider(game.None)
	Want(e, "the ending", e.State.Result().Ending, ending)
	Want(e, "the winners", e.State.Winners().List(), game.SeatsOf(winners...).List())
}

// WantMeans checks that some measures have been observed, with these means.
func (e *Example) WantMeans(want map[string]float64) {
	e.Helper()
	means := e.Means()
	maps.DeleteFunc(means, func(name string, _ float64) bool { _, wanted := want[name]; return !wanted })
	Want(e, "the measures", means, want)
}
