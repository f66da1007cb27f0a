package karradoc

type slot struct {
	owner     int8
	turnsLeft int8 // 0 for a free slot
}

func (t slot) isFree() bool { return t.turnsLeft == 0 }

func (s *state) hasFreeSlot() bool {
	return s.slots[0].isFree() || s.slots[1].isFree() || s.slots[2].isFree() || s.slots[3].isFree()
}

// dueSlot returns the slot whose piece must come back this turn, or nowhere. A side
// shields one piece a turn at most, so two are never due together.
func (s *state) dueSlot() square {
	for i, t := range s.slots {
		if t == (slot{owner: int8(s.mover), turnsLeft: 1}) {
			return firstSlot + square(i)
		}
	}
	return nowhere
}

func (s *state) countDownSlots() {
	for i := range s.slots {
		if t := &s.slots[i]; !t.isFree() && t.owner == int8(s.mover) {
			t.turnsLeft--
		}
	}
}

// nearestEmpty returns where the mover's piece goes when it is walled into its slot.
// Distance counts king moves; ties go toward file a, then toward the owner's side.
func (s *state) nearestEmpty(from square) square {
	best, nearest := nowhere, 2*maxBoardSize
	for file := range s.rules.size {
		for rows := range s.rules.size {
			sq := squareAt(file, s.rules.rankFromHome(s.mover, rows))
			if distance := max(s.rules.apart(from, sq)); distance < nearest && !s.occupied.has(sq) {
				best, nearest = sq, distance
			}
		}
	}
	return best
}
