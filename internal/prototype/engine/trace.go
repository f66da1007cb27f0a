package engine

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// A Trace collects what a check needs to know of the games that a state plays.
type Trace struct {
	Steps      int
	EventLines []int  // for each event logged, the line of the script that caused it
	Branches   []bool // which of the rules' Branches were taken
}

// Traced returns a new state that reports to a trace.
func (r *Rules) Traced(t *Trace) *State {
	s := r.newState()
	s.trace, s.machine.Reached = t, t.Branches
	return s
}

// A Branch is a function's body or an arm of an if statement.
type Branch = script.Branch

// Branches lists the script's branches, in rules made with coverage.
func (r *Rules) Branches() []Branch { return r.program.Facts().Branches }

// DictKeys returns the strings that are written as keys in each dict of the script.
func (r *Rules) DictKeys() [][]script.Literal { return r.program.Facts().DictKeys }

// Pieces returns how many pieces the game has.
func (r *Rules) Pieces() int { return len(r.rowOf) }

// TooLong reports whether the game was stopped after [MaxMoves].
func (s *State) TooLong() bool { return s.stopped && s.movesLeft <= 0 }

// IsSecret is the Secret of [State.Describe], at less cost.
func (s *State) IsSecret(m game.Move) bool {
	v := s.choiceOf(m)
	return s.Sealed || v != script.Unset && s.keyOf(v, 0).secret
}

// Subject names what an event tells of, for a sentence about its line of the script.
func Subject(e game.Event) string {
	switch e.Kind {
	case eventScore:
		return "this score"
	case eventCounter:
		return "this counter's new value"
	case eventSay, eventAnnounce:
		return "this line of the log"
	case eventEnd:
		return "the end of the game"
	case eventMove:
		return "this move of pieces"
	}
	return "what happens here"
}

// Line returns the line at which the script waits.
func (s *State) Line() int { return s.machine.Line() }

// SecretLine returns the line at which the script first read a secret on its way to the
// open choice, or 0.
func (s *State) SecretLine() int { return s.machine.CheckpointLine() }

// DifferingVariable returns a variable that differs between two states, and the line at
// which its function waits.
func (s *State) DifferingVariable(other *State) (name string, line int) {
	return s.machine.Difference(&other.machine)
}

// Matches reports whether another state has the same faces in the same places, and the same variables.
func (s *State) Matches(other *State) bool {
	if s.Sealed || s.some || s.facesHash() != other.facesHash() {
		return false
	}
	_, line := s.DifferingVariable(other)
	return line == 0
}

func (s *State) facesHash() (h uint64) {
	for id := range s.pieces {
		p, place := &s.pieces[id], 0
		if !p.inSet() && p.next != nothing {
			place = 1 + s.look(int(p.next))
		}
		h += mix(uint64(p.zone)<<32|uint64(s.look(id)), uint64(place))
	}
	return h
}

// A Row is a row of a sheet that has pieces.
type Row struct {
	File, Name string
	Line       int
}

// Rows lists the rows, with a zero one for each that has no pieces.
func (r *Rules) Rows() []Row {
	rows := make([]Row, len(r.rows))
	for _, i := range r.rowOf {
		rows[i] = Row{r.rows[i].sheet.File, r.rows[i].key, r.rows[i].line}
	}
	return rows
}

// MarkMoved notes the rows that have a piece outside the pile in which it started.
func (s *State) MarkMoved(rows []bool) {
	for id, p := range s.pieces {
		if home := s.rules.homes[id].zone; p.zone != home || s.rules.zones[home].order != inPile {
			rows[s.rules.rowOf[id]] = true
		}
	}
}

// Check reports a piece that is in no zone or in two, or that someone sees without knowing it.
func (s *State) Check() error {
	found := make([]int, len(s.pieces))
	faceDown := 0
	for zone := range s.zones {
		if s.rules.info(zone).order == onBoard {
			continue
		}
		pieces := s.appendPieces(nil, zone)
		if len(pieces) != int(s.zones[zone].count) {
			return fmt.Errorf("%s counts %d pieces, and holds %d", s.rules.info(zone).id, s.zones[zone].count, len(pieces))
		}
		for _, id := range pieces {
			if found[id]++; int(s.pieces[id].zone) != zone {
				return fmt.Errorf("%s is in %s, and says that it is not", s.rules.row(int(id)).key, s.rules.info(zone).id)
			}
		}
	}
	if id := slices.IndexFunc(found, func(n int) bool { return n != 1 }); id >= 0 {
		return fmt.Errorf("%s is in %d zones", s.rules.row(id).key, found[id])
	}
	for viewers := s.tracked; viewers != 0; viewers &= viewers - 1 {
		if err := s.checkPools(firstViewer(viewers)); err != nil {
			return err
		}
	}
	for _, p := range s.pieces {
		if p.faceDown {
			faceDown++
		}
	}
	if faceDown != s.faceDown {
		return fmt.Errorf("%d pieces are face down, and %d are counted", faceDown, s.faceDown)
	}
	return nil
}

func (s *State) checkPools(viewer game.Seat) error {
	backs := map[uint8]uint8{}
	for id := range s.pieces {
		p, back := &s.pieces[id], s.backs[s.backIndex(id)]
		z, pool := s.rules.info(int(p.zone)), p.pool(viewer)
		switch other, listed := backs[pool]; {
		case pool != 0 && p.seen.Includes(viewer):
			return fmt.Errorf("viewer %d sees %s, and does not know it", viewer, s.rules.row(id).key)
		case pool != 0 && listed && other != back:
			return fmt.Errorf("a pool of viewer %d has two backs", viewer)
		case z.order == inPile && s.set(z).has(id) && (pool == 0 || pool != s.pieces[s.set(z).from(0)].pool(viewer)):
			return fmt.Errorf("the bag of %s is not one pool for viewer %d", z.id, viewer)
		}
		backs[pool] = back
	}
	return nil
}
