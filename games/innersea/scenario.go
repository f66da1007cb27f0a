package innersea

import (
	"errors"
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// An army is what one side brings to a single battle.
type army struct {
	disks, white, talents int
	hand                  cards
}

// A battle is a Competition played on its own, between Troy and Mycenae.
type battle struct {
	area          area
	armies        [2]army
	temple, first civilization
}

// These are the rows of the built-in sheet that the example names.
const (
	warMachines card = iota
	mercenaries
	chariots
	armoredInfantry
	rammingSpeed
)

// exampleBattle is the battle by which the published game's developer explains the rules.
var exampleBattle = battle{
	area: mycenaeHome, temple: mycenae, first: mycenae,
	armies: [2]army{
		troy:    {disks: 4, white: 1, talents: 1, hand: cardsOf(chariots, armoredInfantry, rammingSpeed)},
		mycenae: {disks: 3, white: 1, talents: 1, hand: cardsOf(warMachines, mercenaries)},
	},
}

// spareKey stands for any card that is of no use in a Competition but as a payment.
const spareKey = "spare"

// battleCards lists the Competition cards, and then the first event as the spare one.
func (l *cardList) battleCards() (kinds []card) {
	for kind := range (l.worksOn[land] | l.worksOn[sea]).each {
		kinds = append(kinds, kind)
	}
	if l.eventCards != 0 {
		kinds = append(kinds, l.eventCards.first())
	}
	return kinds
}

// handEntry gives a card the copies that the example's hand has of the card of that name.
func (l *cardList) handEntry(civ civilization, kind card) game.Entry {
	if l.eventCards.has(kind) {
		return game.Entry{Name: spareKey}
	}
	entry := game.Entry{Name: l.deck[kind].key}
	for usual, row := range builtIn().deck {
		if row.key == entry.Name {
			entry.Default = int(exampleBattle.armies[civ].hand.copies[usual])
		}
	}
	return entry
}

func handEntries(civ civilization) func(game.Config) ([]game.Entry, error) {
	return func(c game.Config) (entries []game.Entry, err error) {
		l, err := plainCards(c)
		if err != nil {
			return nil, err
		}
		for _, kind := range l.battleCards() {
			entries = append(entries, l.handEntry(civ, kind))
		}
		return entries, nil
	}
}

func (r *rules) readBattle(c game.Config) error {
	r.battle = exampleBattle
	if r.scenario == troyScenario {
		r.battle = r.battleOf(c)
	}
	if r.battle.armies[troy].disks+r.battle.armies[mycenae].disks == 2 {
		return errors.New("troy_disks=1 and mycenae_disks=1: single disks share an area in peace, so one side needs 2 or more")
	}
	if c.Players != 2 {
		return fmt.Errorf("players=%d: scenario=%s is for 2 players", c.Players, r.scenario)
	}
	r.supply, r.inPlay, r.copies = battleSupply, setOf(r.battle.area), cards{}
	for _, army := range r.battle.armies {
		army.hand.giveAll(&r.copies)
	}
	return nil
}

// battleSupply is more than the largest army with all that the built-in cards could add.
const battleSupply = 50

func (r *rules) battleOf(c game.Config) battle {
	b := battle{area: mycenaeHome, temple: indexOf(r.civs, c.Text("temple")), first: indexOf(r.civs, c.Text("start_player"))}
	if c.Text("terrain") == "sea" {
		b.area, b.temple = aegeanSea, unclaimed
	}
	for civ := range b.armies {
		key := r.civs[civ].key
		a := army{disks: c.Int(key + "_disks"), white: c.Int(key + "_white"), talents: c.Int(key + "_talents")}
		for _, kind := range r.battleCards() {
			a.hand.add(kind, entryValue(c, key+"_cards", r.handEntry(civilization(civ), kind)))
		}
		b.armies[civ] = a
	}
	return b
}

func (s *state) setUpBattle(log *game.Log) {
	b := &s.rules.battle
	s.order[1] = 1
	if s.players[0].civilization != b.first {
		s.order[0], s.order[1] = 1, 0
	}
	if s.rules.scenario == tutorial {
		s.lessonAt = 1
	}
	s.fight.area = b.area
	log.Tell(openEvent, game.None, int(b.area))
	for place := range s.rules.players {
		seat := s.seatAt(place)
		p := &s.players[seat]
		army := b.armies[p.civilization]
		p.supply, p.talents, p.hand = int16(s.rules.supply), int16(army.talents), army.hand
		s.addDisks(seat, b.area, army.disks)
		s.join(seat, army.white, log)
		if p.civilization == b.temple && s.rules.temple != noWonder {
			s.wonders[s.rules.temple], s.templeCharges = site{b.area, int8(seat)}, int8(s.rules.templeCharges)
		}
	}
	s.compete(nil, log)
}

// battleWinners returns the side left alone, or both for any other outcome.
func (s *state) battleWinners() game.Seats {
	for seat := range s.seats() {
		if s.heldAlone(seat) != 0 {
			return game.SeatsOf(seat)
		}
	}
	return game.SeatsOf(0, 1)
}

// battleResult scores the coloured disks that are left.
func (s *state) battleResult() game.Result {
	result := gamekit.Scored(s.rules.players, []string{"Disks left"}, func(seat game.Seat, _ int) int {
		return s.disksOf(seat, s.rules.battle.area)
	})
	switch {
	case s.step != over:
	case s.battleWinners().Len() == 1:
		result.Ending = "one side was left alone"
	default:
		result.Ending = "neither side was left alone"
	}
	return result
}
