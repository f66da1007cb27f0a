package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// mostPoints bounds every stat, either way from 0.
const mostPoints = 9999

func boundPoints(n int) int { return min(max(n, -mostPoints), mostPoints) }

// A scope says what the words of an amount or a condition stand for. All of it is public.
type scope struct {
	you     game.Seat
	cards   int    // in that player's hand, without one that is being played
	owner   card   // "this", as printed
	source  *thing // "this", or nil if it is not in play
	subject game.Seat
	target  thingID
	aimedAt card // the target, as printed
	roll    int
}

// scopeOf is for one player's part in a play whose target has been named.
func (s *state) scopeOf(p *play, actor game.Seat) scope {
	return scope{
		you: actor, cards: len(s.hands[actor]), owner: s.rules.abilities[p.ability].owner, source: s.thing(p.source),
		subject: p.subject, target: p.target, aimedAt: s.task.aimedAt, roll: int(s.task.roll),
	}
}

func (s *state) holds(c *deck.Condition, a *ability, in *scope) bool {
	var holds bool
	switch c.Test {
	case deck.Controls:
		holds = s.countControlled(in.you, c.Kind, c.Counters) >= c.Number
	case deck.HoldsCards:
		holds = in.cards >= c.Number
	case deck.HasCounters:
		holds = in.source != nil && int(in.source.counters) >= c.Number
	case deck.OpponentsTurn:
		holds = in.you != s.active
	case deck.YourTurn:
		holds = in.you == s.active
	case deck.Outranked:
		holds = s.highestRank() < s.rules.rank(a.owner)
	case deck.Unused:
		holds = in.source == nil || in.source.used&a.useBit() == 0
	case deck.Compares:
		holds = c.Comparison.Holds(s.amount(c.Left, in), s.amount(c.Right, in))
	case deck.HasMost:
		holds = s.foremost(c.Left, deck.WithMost) == game.SeatsOf(in.you)
	}
	return holds != c.Not
}

func (s *state) amount(a *deck.Amount, in *scope) (sum int) {
	for ; a != nil; a = a.Plus {
		sum += s.term(a, in)
	}
	return sum
}

func (s *state) term(a *deck.Amount, in *scope) int {
	seat := in.you
	if a.Whose == deck.TargetPlayer {
		seat = in.subject
	}
	switch a.Of {
	case deck.ThingsControlled:
		return s.countThings(a, seat, in.source)
	case deck.CardsInHand:
		if seat == in.you {
			return in.cards
		}
		return len(s.hands[seat])
	case deck.PlayersStat:
		return s.total(seat, a.Stat)
	case deck.StatOfThis:
		return s.statOrPrinted(in.source, in.owner, a.Stat)
	case deck.StatOfTarget:
		return s.statOrPrinted(s.thing(in.target), in.aimedAt, a.Stat)
	case deck.CountersOnThis:
		if in.source != nil {
			return int(in.source.counters)
		}
	case deck.CardsToDraw:
		return s.cardsToDraw()
	case deck.CardsDiscarded:
		return s.discardsSize
	case deck.Opponents:
		return s.rules.players - 1
	case deck.TheRoll:
		return in.roll
	}
	return a.Number
}

func (s *state) countThings(a *deck.Amount, seat game.Seat, source *thing) (n int) {
	for i := range s.table {
		switch t := &s.table[i]; {
		case !a.Kind.Has[t.card] || a.Other && t == source:
		case a.Whose == deck.EachPlayer, a.Whose == deck.EachOpponent && t.controller != seat, a.Whose != deck.EachOpponent && t.countsFor(seat):
			n++
		}
	}
	return n
}

// foremost returns the players who have the most of something, or the fewest.
// Nobody has the most of what nobody has.
func (s *state) foremost(measure *deck.Amount, which deck.Players) game.Seats {
	return s.foremostIf(measure, which, game.None, 0)
}

// foremostIf is foremost, were one player to hold so many cards.
func (s *state) foremostIf(measure *deck.Amount, which deck.Players, holder game.Seat, cards int) game.Seats {
	var scores [maxPlayers]int
	anyone := false
	for seat := range s.rules.players {
		in := scope{you: game.Seat(seat), cards: len(s.hands[seat])}
		if in.you == holder {
			in.cards = cards
		}
		scores[seat] = s.amount(measure, &in)
		if anyone = anyone || scores[seat] != 0; which == deck.WithFewest {
			scores[seat] = -scores[seat]
		}
	}
	if which == deck.WithMost && !anyone {
		return 0
	}
	return game.Leaders(scores[:s.rules.players])
}

// total returns a player's own points of a stat, with those of their Things.
func (s *state) total(seat game.Seat, stat int) int {
	sum := int(s.points[seat][stat])
	for i := range s.table {
		if t := &s.table[i]; t.countsFor(seat) {
			sum += s.stat(t, stat)
		}
	}
	return boundPoints(sum)
}

// stat returns a number on a Thing, with its modifiers.
func (s *state) stat(t *thing, stat int) (sum int) {
	if has(t.lasting, deck.Worth) {
		for powers, i := s.face(t.card).powers, 0; i < len(powers); i++ {
			switch p := &powers[i]; {
			case p.Rule != deck.Worth || p.Stat != stat:
			case p.Times == nil:
				sum += p.Number
			default:
				sum += p.Number * s.amount(p.Times, &scope{you: t.controller, cards: len(s.hands[t.controller]), source: t})
			}
		}
	}
	s.eachPower(deck.Modifies, func(source *thing, p *deck.Power) {
		if p.Stat == stat && source.covers(p, t) {
			sum += p.Number
		}
	})
	return boundPoints(sum)
}

func (s *state) statOrPrinted(t *thing, c card, stat int) int {
	switch {
	case t != nil:
		return s.stat(t, stat)
	case c == noCard:
		return 0
	}
	return s.face(c).printed(stat)
}

// printed returns the part of a card's stat that depends on nothing else.
func (f *face) printed(stat int) (sum int) {
	for i := range f.powers {
		if p := &f.powers[i]; p.Rule == deck.Worth && p.Stat == stat && p.Times == nil {
			sum += p.Number
		}
	}
	return sum
}

func (s *state) fitsFilter(f *deck.Filter, t *thing, in *scope) bool {
	return f.Comparison.Holds(s.stat(t, f.Stat), s.amount(f.Amount, in))
}

func (s *state) changePoints(seat game.Seat, stat, change int, log *game.Log) {
	if change == 0 {
		return
	}
	own := &s.points[seat][stat]
	*own = int16(boundPoints(int(*own) + change))
	if log != nil {
		log.Tell(pointsEvent, seat, stat, change, s.total(seat, stat))
	}
}

var (
	die  = game.Numbered("roll", 1, 6)
	coin = &game.Chance{Verb: "flip", Names: []string{"tails", "heads"}}
)

func (s *state) rollDice(dice int, seat game.Seat, luck *game.Luck, log *game.Log) {
	s.task.roll = 0
	for range dice {
		s.task.roll += int16(luck.Roll(die) + 1)
	}
	s.spent.effects += int32(dice)
	log.Tell(diceEvent, seat, int(s.task.roll), dice)
}
