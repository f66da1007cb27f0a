package alea

import (
	"slices"

	"lusory.example/game"
)

func (r *rules) Tags() []game.Tag {
	var tags []game.Tag
	for building := toTemplum; building <= toForum; building++ {
		if building != toTemplum || r.templum {
			tags = append(tags, game.Tag{Name: actionNames[building], Label: "the " + buildingNames[building], Group: "building"})
		}
	}
	if r.chips {
		tags = append(tags, game.Tag{Name: "reroll", Label: "re-rolls", Group: "chip"})
	}
	for kind, c := range senateCards {
		if r.deck[kind] > 0 {
			tags = append(tags, game.Tag{Name: c.tag, Label: c.name, Group: "Senate card"})
		}
	}
	return tags
}

// numberTags notes where Tags lists each action and card, since some leave with an option.
func (r *rules) numberTags() {
	for place, tag := range r.Tags() {
		for a, name := range actionNames[:toLatrina] {
			if tag.Name == name {
				r.actionTags[a] = place
			}
		}
		for kind, c := range senateCards {
			if tag.Name == c.tag {
				r.cardTags[kind] = place
			}
		}
		if tag.Name == "reroll" {
			r.actionTags[spendChip] = place
		}
	}
}

func (s *state) MoveTags(m game.Move, buf []int) []int {
	switch a := actionOf(m); {
	case a <= toForum || a == spendChip:
		return append(buf, s.rules.actionTags[a])
	case a == keepCard:
		return append(buf, s.rules.cardTags[kindOf(m)])
	}
	return buf
}

const (
	turnsARound = iota
	castrumEarly
	castrumLate
	forumEarly
	forumLate
	castrumEdge
	forumEdge
	tileEdge
	wastedDice
	wastedSenatus
	wastedCastrum
	wastedForum
	emptyRounds
	unplacedDice
	chipsEarned
	chipsSpent
	unhousedShare
	pointsADie
)

// An early die is placed in the first half of its round's turns. An invested die is one
// in the Senatus, the Castrum or the Forum, where it can lose.
var measures = []game.Measure{
	turnsARound:   {Name: "turns_a_round", Label: "the turns that a player has in a round"},
	castrumEarly:  {Name: "castrum_early", Label: "the province value won by an early Castrum die"},
	castrumLate:   {Name: "castrum_late", Label: "the province value won by a late Castrum die"},
	forumEarly:    {Name: "forum_early", Label: "the patrician value won by an early Forum die"},
	forumLate:     {Name: "forum_late", Label: "the patrician value won by a late Forum die"},
	castrumEdge:   {Name: "castrum_edge", Label: "the start player’s edge over the last in province value a round"},
	forumEdge:     {Name: "forum_edge", Label: "the start player’s edge over the last in patrician value a round"},
	tileEdge:      {Name: "tile_edge", Label: "the start player’s edge over the last in tile value a round"},
	wastedDice:    {Name: "wasted_dice", Label: "the share of invested dice that win nothing", Share: true},
	wastedSenatus: {Name: "wasted_dice.senatus", Label: "the share of Senatus dice that win nothing", Share: true},
	wastedCastrum: {Name: "wasted_dice.castrum", Label: "the share of Castrum dice that win nothing", Share: true},
	wastedForum:   {Name: "wasted_dice.forum", Label: "the share of Forum dice that win nothing", Share: true},
	emptyRounds:   {Name: "empty_rounds", Label: "the share of rounds that a player ends empty-handed", Share: true},
	unplacedDice:  {Name: "unplaced_dice", Label: "the share of dice that are never placed", Share: true},
	chipsEarned:   {Name: "chips_earned", Label: "the chips that a player earns"},
	chipsSpent:    {Name: "chips_spent", Label: "the chips that a player spends on re-rolls"},
	unhousedShare: {Name: "unhoused", Label: "the share of patricians left without a home", Share: true},
	pointsADie:    {Name: "points_a_die", Label: "the yield in points of a die that wins something"},
}

func (r *rules) Measures() []game.Measure { return measures }

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	var round roundBook
	var earned, spent, winningDice int
	for i := range events {
		switch e := &events[i]; e.Kind {
		case roundEvent:
			winningDice += round.close(r, tally)
			round = roundBook{start: e.Seat}
		case rerollEvent:
			spent++
		case chipsEvent:
			earned += e.Arg(0)
		default:
			round.enter(e)
		}
	}
	winningDice += round.close(r, tally)
	observe(tally, chipsEarned, earned, r.players)
	observe(tally, chipsSpent, spent, r.players)
	points := 0
	for _, p := range end.(*state).seated() {
		h := p.bestHousing()
		parts := r.score(&p.estate, &h)
		points += parts.total() - parts[chipPart]
		observe(tally, unhousedShare, h.unhoused.size(), p.patricians.size())
	}
	observe(tally, pointsADie, points, winningDice)
}

// observe makes several observations of a measure at once.
func observe(tally game.Tally, measure, sum, count int) {
	tally[measure].Sum += float64(sum)
	tally[measure].Count += float64(count)
}

// A stake is dice put into the Castrum or the Forum on one turn.
type stake struct {
	claim
	turn int
	won  float64 // the value of its tile, or its dice's share of that
}

// A roundBook gathers one round's events.
type roundBook struct {
	start          game.Seat
	turns          int
	placed, lost   [toLatrina]int
	castrum, forum []stake // the Forum's in the order of its columns, and then those pushed out
	provinces      [maxPlayers]int
	patricians     [maxPlayers]int
	rewarded       game.Seats
}

func (b *roundBook) enter(e *game.Event) {
	d := dice(e.Arg(0))
	switch e.Kind {
	case rollEvent:
		b.turns++
	case templumEvent:
		b.placed[toTemplum] += d.size()
	case senatusEvent:
		b.placed[toSenatus] += d.size()
	case castrumEvent:
		b.placed[toCastrum] += d.size()
		b.castrum = append(b.castrum, stake{claim: newClaim(e.Seat, d.size(), d.lowest()), turn: b.turns})
	case forumEvent:
		b.placed[toForum] += d.size()
		for ; d != 0; d -= alike(1, d.lowest()) {
			b.seatDie(stake{claim: newClaim(e.Seat, 1, d.lowest()), turn: b.turns})
		}
	case lostEvent:
		b.lost[e.Arg(0)] += e.Arg(1)
	case fortunaEvent, keepEvent:
		b.rewarded = b.rewarded.With(e.Seat)
	case provinceEvent:
		b.rewarded = b.rewarded.With(e.Seat)
		b.creditGroup(e.Seat, e.Arg(1), province(e.Arg(0)).value())
	case patricianEvent:
		b.rewarded = b.rewarded.With(e.Seat)
		b.patricians[e.Seat] += patrician(e.Arg(0)).value()
		b.forum[e.Arg(1)].won = float64(patrician(e.Arg(0)).value())
	}
}

func (b *roundBook) seatDie(die stake) {
	column := 0
	for column < len(b.forum) && b.forum[column].face < die.face {
		column++
	}
	b.forum = slices.Insert(b.forum, column, die)
}

// creditGroup shares a province's value among the turns that built its group.
func (b *roundBook) creditGroup(seat game.Seat, face, value int) {
	b.provinces[seat] += value
	size := 0
	for _, s := range b.castrum {
		if s.seat() == seat && int(s.face) == face {
			size += int(s.size)
		}
	}
	for i, s := range b.castrum {
		if s.seat() == seat && int(s.face) == face {
			b.castrum[i].won = float64(value*int(s.size)) / float64(size)
		}
	}
}

// close observes a finished round, and returns how many of its dice won something.
func (b *roundBook) close(r *rules, tally game.Tally) int {
	if b.turns == 0 {
		return 0
	}
	tally.Add(turnsARound, float64(b.turns/r.players))
	b.observeStakes(tally, b.castrum, castrumEarly, castrumLate)
	b.observeStakes(tally, b.forum, forumEarly, forumLate)
	last := (int(b.start) + r.players - 1) % r.players
	provinces, patricians := b.provinces[b.start]-b.provinces[last], b.patricians[b.start]-b.patricians[last]
	observe(tally, castrumEdge, provinces, 1)
	observe(tally, forumEdge, patricians, 1)
	observe(tally, tileEdge, provinces+patricians, 1)
	placed, lost := 0, 0
	for building, measure := range [...]int{toSenatus: wastedSenatus, toCastrum: wastedCastrum, toForum: wastedForum} {
		if action(building) != toTemplum {
			observe(tally, measure, b.lost[building], b.placed[building])
			placed, lost = placed+b.placed[building], lost+b.lost[building]
		}
	}
	observe(tally, wastedDice, lost, placed)
	placed += b.placed[toTemplum]
	observe(tally, unplacedDice, r.players*r.dice-placed, r.players*r.dice)
	observe(tally, emptyRounds, r.players-b.rewarded.Len(), r.players)
	return placed - lost
}

func (b *roundBook) observeStakes(tally game.Tally, stakes []stake, early, late int) {
	for _, s := range stakes {
		measure := late
		if 2*s.turn <= b.turns {
			measure = early
		}
		tally[measure].Sum += s.won
		tally[measure].Count += float64(s.size)
	}
}
