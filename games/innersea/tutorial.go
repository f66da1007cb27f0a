package innersea

import "lusory.example/game"

// learner turns the tutorial's pages, for both sides, until it takes over.
const learner game.Seat = 0

// A page explains a position of the example, and holds the moves that lead on.
type page struct {
	text  string
	moves []move
}

var (
	takeLoss  = move{action: loseDisk}
	useTalent = move{action: payTalent}
	ready     = move{action: endCommitting}
)

func commit(kind card) move { return move{action: commitCard, card: kind} }

var lesson = []page{
	{"Troy has landed four disks among the three of Mycenae's city, so the area is contested. " +
		"Each side's ability adds a white disk: a helper for this fight only. Mycenae is first, and will commit both its cards face down.",
		[]move{commit(warMachines), commit(mercenaries), ready}},
	{"Troy answers with two cards of its own. Its third, Ramming Speed, works only at sea, but any card kept in hand can be paid in place of a disk.",
		[]move{commit(chariots), commit(armoredInfantry), ready}},
	{"Before the cards turn over, Mycenae will spend a charge of the Grand Temple. " +
		"Troy loses a disk, the white one first, and Mycenae adds a coloured disk and a white one.",
		[]move{{action: invokeTemple}, takeLoss}},
	{"The cards are face up, and resolve in turn order. War Machines would cost Troy two disks. For the first, Troy will pay its talent.",
		[]move{useTalent}},
	{"For the second it will discard Ramming Speed. That saves both disks, and leaves Troy with nothing more to pay.",
		[]move{{action: discardCard, card: rammingSpeed}}},
	{"Unreliable Mercenaries change sides: Troy must lose a disk, and Mycenae adds a white one.", []move{takeLoss}},
	{"Troy's Chariots undo that. Mycenae will lose a white disk, and Troy adds one of its colour.", []move{takeLoss}},
	{"Now come the rounds: each side loses a disk, the smaller first. Armored Infantry spares Troy for two rounds, so only Mycenae loses one.",
		[]move{takeLoss}},
	{"Round 2. Troy's armour holds once more. This time Mycenae will pay its talent and keep the disk.", []move{useTalent}},
	{"Round 3. The armour is spent, and four disks face five. Troy is smaller and loses first, then Mycenae loses its last white disk.",
		[]move{takeLoss, takeLoss}},
	{"Round 4. Neither side has anything left to pay, so each loses a disk.", []move{takeLoss, takeLoss}},
	{"Round 5 will leave one disk against two. Two single disks could share the area, but while a side has two the fight goes on.",
		[]move{takeLoss, takeLoss}},
	{"Round 6. Troy loses its last disk first, which ends the fight before Mycenae's loss is due. " +
		"Beating three or more disks earns loot, doubled by Mycenae's ability. " +
		"But its city is now a settlement: no point for it this turn, and a disk of growth in the next.",
		[]move{takeLoss}},
}

func (s *state) turnPage(log *game.Log) {
	moves := lesson[s.lessonAt-1].moves
	s.lessonAt++
	for _, m := range moves {
		if m.action == invokeTemple {
			m.rival = int8(s.decider.Next(s.rules.players))
		}
		s.play(m, nil, log)
	}
}

func (s *state) takeOver(log *game.Log) {
	s.lessonAt = 0
	log.Tell(takeOverEvent, learner)
}
