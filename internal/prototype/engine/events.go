package engine

import (
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// The kinds of event, with their numbers. A face is a piece's row+1, or 0 if hidden. A
// place is a zone's number, or negative for an attached zone. No event holds a piece's number.
const (
	eventMove     = "move"     // face, from, to, count, back, flags; for several, their names as words
	eventShow     = "show"     // face, place, side, index, whether it is private
	eventFlip     = "flip"     // face, place, side, index
	eventOwner    = "owner"    // the same; the seat is the new owner
	eventRollDie  = "die"      // the same
	eventTurnDie  = "set"      // the same
	eventShuffle  = "shuffle"  // place
	eventCounter  = "counter"  // counter, holder (a seat, a space or a face), old, new, a piece's place and index
	eventScore    = "score"    // points; the heading as words
	eventRoll     = "roll"     // face, sides; for several in a row, their faces as words
	eventPick     = "pick"     // words
	eventChoice   = "choice"   // its line as words, which are empty if the next events tell it
	eventReveal   = "reveal"   // a hash of the value
	eventSay      = "say"      // words
	eventAnnounce = "announce" // the same
	eventTurn     = "turn"
	eventMeasure  = "measure" // measure, value
	eventEnd      = "end"     // winners; why as words
	eventFault    = "fault"   // words
)

func (s *State) tell(audience game.Audience, reveals bool, kind string, seat game.Seat, words string, args ...int) {
	if s.log == nil || audience == 0 {
		return
	}
	s.log.Quote(audience, kind, seat, words, args...)
	s.log.Events[len(s.log.Events)-1].Reveals = reveals
	if s.trace != nil {
		s.trace.EventLines = append(s.trace.EventLines, s.machine.Line())
	}
}

// tellEach tells each viewer in the words that suit what it can see.
func (s *State) tellEach(audience game.Audience, reveals bool, kind string, seat game.Seat, words func(viewer game.Seat) string) {
	var texts []string
	audiences := map[string]game.Audience{}
	for viewer := game.Referee; viewer < game.MaxSeats; viewer++ {
		if !audience.Includes(viewer) {
			continue
		}
		// Seats that the game does not have count as spectators, so that Everyone stays whole.
		as := viewer
		if int(viewer) >= s.rules.players {
			as = game.None
		}
		text := words(as)
		if audiences[text] == 0 {
			texts = append(texts, text)
		}
		audiences[text] |= 1 << (viewer - game.Referee)
	}
	for _, text := range texts {
		s.tell(audiences[text], reveals, kind, seat, text)
	}
}

// actor returns who is most likely doing what the script does.
func (s *State) actor() game.Seat {
	if s.decider == game.None || s.Sealed || s.turn != game.None && s.turn != s.decider && !s.Unsettled {
		return s.turn
	}
	return s.decider
}

func (s *State) placeArg(zone int) int {
	r := s.rules
	host := r.hostOf(zone)
	if host < 0 {
		return zone
	}
	face := 0
	if s.pieces[host].seen == game.Everyone {
		face = int(r.rowOf[host]) + 1
	}
	return -1 - (face*design.MaxPieceZones + zone - r.attachedZone(host, 0))
}

// indexArg returns a piece's place in an open zone, and 0 elsewhere.
func (s *State) indexArg(id int) int {
	if s.rules.info(int(s.pieces[id].zone)).order != inLine {
		return 0
	}
	return s.placeOf(id)
}

func (s *State) faceArg(id int) int { return int(s.rules.rowOf[id]) + 1 }

func (s *State) tellPiece(audience game.Audience, reveals bool, kind string, seat game.Seat, id, flag int) {
	if s.log != nil {
		p := &s.pieces[id]
		s.tell(audience, reveals, kind, seat, "", s.faceArg(id), s.placeArg(int(p.zone)), int(p.side), s.indexArg(id), flag, int(p.owner))
	}
}

func (s *State) tellShown(id int, to game.Audience) {
	private := 0
	if to != game.Everyone {
		private = 1
	}
	s.tellPiece(to, true, eventShow, s.rules.info(int(s.pieces[id].zone)).owner, id, private)
}

func (s *State) tellDie(id int, kind string) {
	p := &s.pieces[id]
	seat := s.rules.info(int(p.zone)).owner
	s.tellPiece(p.seen, false, kind, seat, id, 0)
	s.tell(game.Everyone&^p.seen, false, kind, seat, "", 0, s.placeArg(int(p.zone)), 0, s.indexArg(id))
	// Who sees a die that lies face down may be a secret, so that one has a line of its own.
	if kind != eventRollDie || p.faceDown {
		return
	}
	told := 1 + flag(p.seen != game.Everyone)
	faces := s.shareLine(printable(s.rules.row(id).die.Names[p.side]), told, sameDice)
	if len(faces) > 1 {
		s.lastEvent().Words = strconv.Itoa(len(faces))
		s.log.Events[len(s.log.Events)-told].Words = clip(strings.Join(faces, ", "))
	}
}

func (s *State) tellRoll(face, sides int) {
	s.tell(game.Everyone, false, eventRoll, s.actor(), "", face, sides)
	if faces := s.shareLine(strconv.Itoa(face), 1, sameDice); len(faces) > 1 {
		s.lastEvent().Words = strings.Join(faces, ", ")
	}
}

// shareLine gives one line to things in a row that differ only in their piece or their face.
// The latest was told in so many events. If those before are alike they lose their words, and
// it returns the names of all the things.
func (s *State) shareLine(name string, events int, alike func(a, b game.Event) bool) []string {
	log := s.log.Events
	start, end := len(log)-events, s.joinedAt
	if s.joined == "" || end < events || !s.followsOn(end, start) || strings.Count(s.joined, "\n")+1 == mostNamed ||
		!slices.EqualFunc(log[end-events:end], log[start:], func(a, b game.Event) bool {
			return a.Kind == b.Kind && a.Seat == b.Seat && a.Audience == b.Audience && alike(a, b)
		}) {
		s.joined = name
	} else {
		for i := end - events; i < end; i++ {
			log[i].Words = toldNext
		}
		s.joined += "\n" + name
	}
	s.joinedAt = len(log)
	return strings.Split(s.joined, "\n")
}

// followsOn reports whether the log has nothing open between two places. Private events do not
// count, or the shape of an open line would give them away.
func (s *State) followsOn(from, to int) bool {
	return from <= to && !slices.ContainsFunc(s.log.Events[from:to], func(e game.Event) bool { return e.Audience.Includes(game.None) })
}

// toldNext is the words of an event that the next one's line tells of.
const toldNext = seatMark

// sameDice reports whether two rolls are of dice in one place, or with as many sides.
func sameDice(a, b game.Event) bool { return a.Arg(1) == b.Arg(1) }

func (s *State) lastEvent() *game.Event { return &s.log.Events[len(s.log.Events)-1] }

func (s *State) tellCounter(counter, holder, old, now int) {
	seat, place, index := game.None, 0, 0
	switch s.rules.counters[counter].Each {
	case design.OfPlayer:
		seat = game.Seat(holder)
	case design.OfPiece:
		id := holder
		if holder, place, index = 0, s.placeArg(int(s.pieces[id].zone)), s.indexArg(id); s.pieces[id].seen == game.Everyone {
			holder = s.faceArg(id)
		}
	}
	s.tell(game.Everyone, false, eventCounter, seat, "", counter, holder, old, now, place, index)
}

func (s *State) say(kind string, template script.Value, to game.Audience, values []script.Value) {
	s.checkPlaying()
	// A line takes more memory than another event.
	if s.countEvents(4); s.log == nil {
		return
	}
	s.tellEach(to, false, kind, game.None, func(viewer game.Seat) string {
		var line strings.Builder
		for i, text := range strings.Split(s.machine.String(template), "{}") {
			if i > 0 && line.Len() < longestLine {
				line.WriteString(s.words(values[i-1], viewer))
			}
			line.WriteString(printable(text))
		}
		return clip(line.String())
	})
}

// reveal lets a value out. If it is a piece, that is shown.
func (s *State) reveal(v script.Value, to game.Audience) {
	s.change()
	// The text is made with a log or without, since that may fail or cost steps.
	hash := hashText(s.machine.String(s.machine.Str(v)))
	s.dropCheckpoint()
	if v.Tag() == tagPiece {
		s.show(v.Payload(), to)
	}
	s.tell(to, true, eventReveal, game.None, "", int(hash>>33))
}
