package alea

import (
	"slices"

	"lusory.example/game"
)

const (
	turnsARoundMeasure = iota
	castrumEarlyMeasure
	castrumLateMeasure
	forumEarlyMeasure
	forumLateMeasure
	castrumEdgeMeasure
	forumEdgeMeasure
	tileEdgeMeasure
	wastedDiceMeasure
	wastedSenatusMeasure
	wastedCastrumMeasure
	wastedForumMeasure
	emptyRoundsMeasure
	unplacedDiceMeasure
	chipsEarnedMeasure
	chipsSpentMeasure
	unhousedMeasure
	pointsADieMeasure
)

// An early die is placed in the first half of its round's turns. An invested die is one
// in the Senatus, the Castrum or the Forum, where it can lose.
var measures = []game.Measure{
	turnsARoundMeasure:   {Name: "turns_a_round", Label: "the turns that a player has in a round"},
	castrumEarlyMeasure:  {Name: "castrum_early", Label: "the province value won by an early Castrum die"},
	castrumLateMeasure:   {Name: "castrum_late", Label: "the province value won by a late Castrum die"},
	forumEarlyMeasure:    {Name: "forum_early", Label: "the patrician value won by an early Forum die"},
	forumLateMeasure:     {Name: "forum_late", Label: "the patrician value won by a late Forum die"},
	castrumEdgeMeasure:   {Name: "castrum_edge", Label: "the start player’s edge over the last in province value a round"},
	forumEdgeMeasure:     {Name: "forum_edge", Label: "the start player’s edge over the last in patrician value a round"},
	tileEdgeMeasure:      {Name: "tile_edge", Label: "the start player’s edge over the last in tile value a round"},
	wastedDiceMeasure:    {Name: "wasted_dice", Label: "the share of invested dice that win nothing", Share: true},
	wastedSenatusMeasure: {Name: "wasted_dice.senatus", Label: "the share of Senatus dice that win nothing", Share: true},
	wastedCastrumMeasure: {Name: "wasted_dice.castrum", Label: "the share of Castrum dice that win nothing", Share: true},
	wastedForumMeasure:   {Name: "wasted_dice.forum", Label: "the share of Forum dice that win nothing", Share: true},
	emptyRoundsMeasure:   {Name: "empty_rounds", Label: "the share of rounds that a player ends empty-handed", Share: true},
	unplacedDiceMeasure:  {Name: "unplaced_dice", Label: "the share of dice that are never placed", Share: true},
	chipsEarnedMeasure:   {Name: "chips_earned", Label: "the chips that a player earns"},
	chipsSpentMeasure:    {Name: "chips_spent", Label: "the chips that a player spends on re-rolls"},
	unhousedMeasure:      {Name: "unhoused", Label: "the share of patricians left without a home", Share: true},
	pointsADieMeasure:    {Name: "points_a_die", Label: "the yield in points of a die that wins something"},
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
			round.enter(r, e)
		}
	}
	winningDice += round.close(r, tally)
	observe(tally, chipsEarnedMeasure, earned, r.players)
	observe(tally, chipsSpentMeasure, spent, r.players)
	points := 0
	for _, p := range end.(*state).seated() {
		h := r.bestHousing(&p.estate)
		parts := r.score(&p.estate, &h)
		points += parts.total() - parts[chipPart]
		observe(tally, unhousedMeasure, h.unhoused.size(), p.patricians.size())
	}
	observe(tally, pointsADieMeasure, points, winningDice)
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

func (b *roundBook) enter(r *rules, e *game.Event) {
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
		b.creditGroup(e.Seat, e.Arg(1), int(r.land(province(e.Arg(0))).value))
	case patricianEvent:
		b.rewarded = b.rewarded.With(e.Seat)
		b.patricians[e.Seat] += int(r.person(patrician(e.Arg(0))).value)
		b.forum[e.Arg(1)].won = float64(r.person(patrician(e.Arg(0))).value)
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
	tally.Add(turnsARoundMeasure, float64(b.turns/r.players))
	b.observeStakes(tally, b.castrum, castrumEarlyMeasure, castrumLateMeasure)
	b.observeStakes(tally, b.forum, forumEarlyMeasure, forumLateMeasure)
	last := (int(b.start) + r.players - 1) % r.players
	provinces, patricians := b.provinces[b.start]-b.provinces[last], b.patricians[b.start]-b.patricians[last]
	observe(tally, castrumEdgeMeasure, provinces, 1)
	observe(tally, forumEdgeMeasure, patricians, 1)
	observe(tally, tileEdgeMeasure, provinces+patricians, 1)
	placed, lost := 0, 0
	for building, measure := range [...]int{toSenatus: wastedSenatusMeasure, toCastrum: wastedCastrumMeasure, toForum: wastedForumMeasure} {
		if action(building) != toTemplum {
			observe(tally, measure, b.lost[building], b.placed[building])
			placed, lost = placed+b.placed[building], lost+b.lost[building]
		}
	}
	observe(tally, wastedDiceMeasure, lost, placed)
	placed += b.placed[toTemplum]
	observe(tally, unplacedDiceMeasure, r.players*r.dice-placed, r.players*r.dice)
	observe(tally, emptyRoundsMeasure, r.players-b.rewarded.Len(), r.players)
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
