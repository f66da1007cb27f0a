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

// exampleBattle is the battle by which the published game's developer explains the rules.
var exampleBattle = battle{
	area: mycenaeHome, temple: mycenae, first: mycenae,
	armies: [2]army{
		troy:    {disks: 4, white: 1, talents: 1, hand: cardsOf(chariots, armoredInfantry, rammingSpeed)},
		mycenae: {disks: 3, white: 1, talents: 1, hand: cardsOf(warMachines, mercenaries)},
	},
}

// spareCard stands for any card that is of no use in a Competition but as a payment.
const spareCard = firstEvent

func handEntries(hand cards) []game.Entry {
	entries := make([]game.Entry, spareCard+1)
	for kind := range spareCard + 1 {
		entries[kind] = game.Entry{Name: kind.key(), Default: int(hand.copies[kind])}
	}
	entries[spareCard].Name = "spare"
	return entries
}

func (r *rules) readBattle(c game.Config) error {
	r.battle = exampleBattle
	if r.scenario == troyScenario {
		r.battle = battleOf(c)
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

// battleSupply is more than the largest army with all that it could add.
const battleSupply = 50

func battleOf(c game.Config) battle {
	b := battle{area: mycenaeHome, temple: civilizationByKey(c.Text("temple")), first: civilizationByKey(c.Text("start_player"))}
	if c.Text("terrain") == "sea" {
		b.area, b.temple = aegeanSea, unclaimed
	}
	for civ := range b.armies {
		key := civilization(civ).key()
		a := army{disks: c.Int(key + "_disks"), white: c.Int(key + "_white"), talents: c.Int(key + "_talents")}
		for kind, entry := range handEntries(exampleBattle.armies[civ].hand) {
			a.hand.add(card(kind), entryValue(c, key+"_cards", entry))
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
		if p.civilization == b.temple {
			s.wonders[grandTemple], s.templeCharges = site{b.area, int8(seat)}, int8(s.rules.templeCharges)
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
