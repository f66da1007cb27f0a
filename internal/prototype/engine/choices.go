package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// The values that the machine holds for an open choice.
const (
	heldPrompt = iota
	heldChoices
	heldPicks // of choose_some
)

// A choice is what the script waits for.
type choice struct {
	decider game.Seat
	game.Decision

	some        bool // it is a list, picked one step at a time
	least, most int
	step        int
	anyBlind    bool
	finished    bool // in a sealed choice, the steps that are left only hide how many were picked
}

// looksLike reports whether a viewer could not tell two choices apart.
func (c choice) looksLike(other choice, viewer game.Seat) bool {
	if viewer == c.decider {
		return c == other
	}
	return c.decider == other.decider && c.Decision == other.Decision && c.step == other.step
}

// done ends choose_some. Every other move is odd.
const done game.Move = 0

// Decision describes the open choice.
func (s *State) Decision() game.Decision { return s.choice.Decision }

// choose opens a choice of one, or with limits of some.
func (s *State) choose(player, prompt, choices script.Value, limits []script.Value, sealed bool) script.Value {
	m := &s.machine
	s.checkPlaying()
	if s.sealing && !sealed {
		s.failNestedChoice()
	}
	c := choice{decider: s.wantPlayer(player, "the one who chooses")}
	m.WantString(prompt, "the prompt")
	list := m.Sequence(choices)
	n := len(m.Items(list))
	if n > MaxChoices {
		m.Failf("there are %d choices, over the limit of %d: ask for the parts one after another", n, MaxChoices)
	}
	c.Sealed, c.Unsettled = sealed, !sealed && s.turn != game.None && s.turn != c.decider
	c.Veiled = sealed || s.mayKnowSecrets(c.decider)
	if !s.rerunning {
		s.continues = s.decider == c.decider && m.Direct.Changes == 0
	}
	c.Midway = s.continues && !sealed
	m.Held[heldPrompt], m.Held[heldChoices] = prompt, list
	if limits != nil {
		s.setLimits(&c, limits[0], limits[1], n)
		m.Held[heldChoices], m.Held[heldPicks] = m.ListOf(m.Items(list)...), m.ListOf()
		if n == 0 && !c.Veiled || c.most == 0 {
			picks := m.Held[heldPicks]
			clear(m.Held[:])
			return picks
		}
	} else if n == 0 {
		m.Failf("there is nothing to choose from: test for an empty list first, or add a word such as \"pass\"")
	}
	s.choice = c
	s.listMoves()
	return script.Pause
}

// longestSealed is how many steps a sealed list may have. Each player takes them all.
const longestSealed = 30

func (s *State) setLimits(c *choice, least, most script.Value, n int) {
	m := &s.machine
	c.some, c.most = true, MaxChoices
	if least != script.None {
		c.least = m.WantInt(least, "least")
	}
	if most != script.None {
		c.most = m.WantInt(most, "most")
	}
	if c.least < 0 || c.most < min(c.least, n) {
		m.Failf("least is %d and most is %d: least must be from 0 to most", c.least, c.most)
	}
	if c.Sealed && c.most > longestSealed {
		m.Failf("choose_all needs a most of %d or less, since each player takes that many steps", longestSealed)
	}
	c.least = min(c.least, n)
}

func (s *State) mayKnowSecrets(seat game.Seat) bool {
	for _, hand := range s.rules.hands[seat] {
		if s.zones[hand].count > 0 {
			return true
		}
	}
	return s.faceDown > 0 || s.rules.whispers
}

// listMoves makes one move of each set of choices that are alike.
func (s *State) listMoves() {
	s.moves, s.places = s.moves[:0], s.places[:0]
	var choices []script.Value
	if !s.finished {
		choices = s.machine.Items(s.machine.Held[heldChoices])
	}
	s.machine.Charge(4 * len(choices))
	if s.anyBlind = false; !s.listPlainPieces(choices) {
		s.listAny(choices)
	}
	if s.some && (s.finished || s.step >= s.least) {
		s.moves, s.places = append(s.moves, done), append(s.places, -1)
	}
}

// listPlainPieces is listAny for the commonest list: pieces that the decider sees, none of
// which has a twin, in the order of their sheet.
func (s *State) listPlainPieces(choices []script.Value) bool {
	moves, places := slices.Grow(s.moves, len(choices))[:len(choices)], slices.Grow(s.places, len(choices))[:len(choices)]
	plain, pieces, decider, seen, last := s.rules.plainMoves, s.pieces, only(s.decider), game.Everyone, -1
	for i, v := range choices {
		id := v.Payload()
		if v.Tag() != tagPiece || id <= last || plain[id] == done || pieces[id].seen&decider == 0 || pieces[id].faceDown {
			return false
		}
		moves[i], places[i], seen, last = plain[id], int32(i), seen&pieces[id].seen, id
	}
	if s.moves, s.places = moves, places; seen != game.Everyone {
		s.readSecret(seen)
	}
	return true
}

func (s *State) listAny(choices []script.Value) {
	var filter [16]uint64 // spares most moves the search for an equal one
listing:
	for place, v := range choices {
		k := s.keyOf(v, 0)
		s.anyBlind = s.anyBlind || k.blind != 0
		move := moveOf(k.hash)
		for set(filter[:]).has(int(move >> 21)) {
			s.machine.Charge(len(s.moves) / 8)
			other := slices.Index(s.moves, move)
			if other < 0 {
				break
			}
			if s.keyOf(choices[s.places[other]], 0).hash == k.hash {
				continue listing
			}
			move = (move + 2) & (1<<31 - 1) // two moves whose hashes collide
		}
		set(filter[:]).add(int(move >> 21))
		s.moves, s.places = append(s.moves, move), append(s.places, int32(place))
	}
	if s.anyBlind {
		s.sortMoves()
	}
}

// sortMoves hides the order of a list that has pieces which the decider cannot see.
func (s *State) sortMoves() {
	for i := range s.moves {
		s.machine.Charge(i / 4)
		for j := i; j > 0 && s.moves[j-1] > s.moves[j]; j-- {
			s.moves[j-1], s.moves[j], s.places[j-1], s.places[j] = s.moves[j], s.moves[j-1], s.places[j], s.places[j-1]
		}
	}
}

// answer makes one of the moves.
func (s *State) answer(index int) {
	m := &s.machine
	place, v, k := int(s.places[index]), script.None, key{}
	if place >= 0 {
		v = m.Items(m.Held[heldChoices])[place]
	}
	if place >= 0 && (s.anyBlind || s.log != nil || s.some && !s.Sealed) {
		if k = s.keyOf(v, 0); k.blind != 0 {
			place = s.pickBlind(k)
			v = m.Items(m.Held[heldChoices])[place]
		}
	}
	s.answered = s.Sealed
	s.markChosen(v)
	if s.log != nil {
		s.tellChoice(v, k, place < 0)
	}
	if (s.some || s.Sealed) && m.HasCheckpoint() {
		secret := k.secret || s.Sealed
		if s.trail = append(s.trail, pastStep{s.moves[index], int8(s.decider), secret}); secret {
			*s.readers() &= game.Only(s.decider)
		}
	}
	if s.some {
		if !s.pick(place) {
			s.listMoves()
			return
		}
		v = m.Held[heldPicks]
	}
	if !s.Sealed {
		if s.rerunning {
			panic(errAnotherPath)
		}
		s.dropCheckpoint()
	}
	m.Resume(v)
	m.Tidy()
	s.run()
}

// markChosen notes the pieces of hands in an answer, which the script may hold on to.
func (s *State) markChosen(v script.Value) {
	if v.IsSequence() {
		for _, part := range s.machine.Items(v) {
			s.markChosen(part)
		}
	} else if v.Tag() == tagPiece {
		p := &s.pieces[v.Payload()]
		if z := s.rules.info(int(p.zone)); z.order == inHand {
			if p.unsure = ^game.Seats(0); z.owner != s.decider && p.seen.Includes(s.decider) {
				p.unsure = p.unsure.Without(s.decider)
			}
		}
	}
}

// pick takes one step of choose_some, and reports whether that was the last.
func (s *State) pick(place int) (last bool) {
	m := &s.machine
	if s.step, s.Midway = s.step+1, true; place < 0 {
		s.finished = true
		return !s.Sealed || s.step == s.most
	}
	choices := m.Held[heldChoices]
	m.Append(m.Held[heldPicks], m.Items(choices)[place])
	m.Remove(choices, place, 1)
	return s.step == s.most || len(m.Items(choices)) == 0 && !s.Veiled
}

// pickBlind returns the place of a random one of the choices that look alike.
func (s *State) pickBlind(k key) int {
	s.numbers = s.numbers[:0]
	for place, v := range s.machine.Items(s.machine.Held[heldChoices]) {
		if s.keyOf(v, 0).hash == k.hash {
			s.numbers = append(s.numbers, uint16(place))
		}
	}
	s.readSecret(game.Nobody)
	return int(s.numbers[s.luck.RollFor(k.blind, oneOf(takes, len(s.numbers)))])
}

// seal begins choose_all.
func (s *State) seal() {
	s.checkPlaying()
	if s.sealing {
		s.failNestedChoice()
	}
	s.readSecret(game.Everyone)
	s.sealing = true
}

func (s *State) failNestedChoice() {
	s.machine.Failf("the function that lists the choices of choose_all must not ask for a choice")
}

// unseal ends choose_all, and lets out all of the answers but the hidden pieces.
func (s *State) unseal(players, answers []script.Value) {
	s.sealing, s.answered = false, false
	s.change()
	s.countEvents(len(answers))
	for i := 0; s.log != nil && i < len(answers); i++ {
		s.tellAnswer(game.Seat(players[i].Payload()), answers[i], true)
	}
}
