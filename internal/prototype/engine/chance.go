package engine

import (
	"strconv"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// The verbs of chance among numbered outcomes.
var (
	rolls = numbered("roll")
	picks = numbered("pick")
	takes = numbered("take")
)

var numerals = sync.OnceValue(func() []string {
	names := make([]string, MaxChoices)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return names
})

// numbered returns a chance for each number of outcomes, since one must not be made in play.
func numbered(verb string) func() []game.Chance {
	return sync.OnceValue(func() []game.Chance {
		chances := make([]game.Chance, MaxChoices+1)
		for n := range chances {
			chances[n] = game.Chance{Verb: verb, Names: numerals()[:n]}
		}
		return chances
	})
}

func oneOf(verb func() []game.Chance, n int) *game.Chance { return &verb()[n] }

func (s *State) roll(sides int) script.Value {
	if sides < 1 || sides > MaxChoices {
		s.machine.Failf("a die cannot have %d sides: it must have 1 to %d", sides, MaxChoices)
	}
	s.change()
	face := 1 + s.luck.Roll(oneOf(rolls, sides))
	if s.log != nil {
		s.tellRoll(face, sides)
	}
	return script.Int(face)
}

func (s *State) pickAtRandom(choices []script.Value) script.Value {
	if len(choices) == 0 || len(choices) > MaxChoices {
		s.machine.Failf("pick is given %d choices, and needs 1 to %d", len(choices), MaxChoices)
	}
	s.change()
	v := choices[s.luck.Roll(oneOf(picks, len(choices)))]
	if s.log != nil {
		s.tellEach(game.Everyone, false, eventPick, game.None, func(viewer game.Seat) string { return s.words(v, viewer) })
	}
	return v
}

func (s *State) rollDie(die script.Value) script.Value {
	id := die.Payload()
	s.checkReceiver(die, die.Tag() == tagPiece && s.rules.row(id).die != nil, callRollDie)
	s.checkNotInPile(id)
	s.change()
	p, row := &s.pieces[id], s.rules.row(id)
	audience := p.seen
	if z := s.rules.info(int(p.zone)); z.order == inHand {
		audience = z.seen
	}
	s.setSide(id, row.firstSideLike(s.luck.RollFor(audience, row.die)), eventRollDie)
	return row.sides[p.side]
}
