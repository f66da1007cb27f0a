package engine

import (
	"cmp"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// A scorePart is the points under one heading.
type scorePart struct {
	interned script.Value // the heading, or 0 if it was made in play
	name     span
	points   [game.MaxSeats]int32
}

// longestPhrase is the limit of a heading or an ending, in bytes.
const longestPhrase = 200

func (s *State) wantPhrase(v script.Value, what string) string {
	text := s.machine.WantString(v, what)
	if len(text) > longestPhrase {
		s.machine.Failf("%s is longer than the limit of %d bytes", what, longestPhrase)
	}
	return text
}

func (s *State) score(seat game.Seat, heading script.Value, points int) {
	s.change()
	part := s.partFor(heading)
	s.counters[seat] = int32(s.machine.Number(int64(s.counters[seat]) + int64(points)).Payload())
	part.points[seat] = int32(s.machine.Number(int64(part.points[seat]) + int64(points)).Payload())
	if s.log != nil && points != 0 {
		s.tell(game.Everyone, false, eventScore, seat, oneLine(s.textOf(part.name), longestPhrase), points)
	}
}

func (s *State) partFor(heading script.Value) *scorePart {
	name := s.wantPhrase(heading, "the heading of a score")
	if !heading.IsInterned() {
		heading = 0
	}
	for i := range s.parts {
		if p := &s.parts[i]; p.interned == heading && (heading != 0 || string(s.text[p.name.start:p.name.end]) == name) {
			return p
		}
	}
	if len(s.parts) == MaxScoreParts {
		s.machine.Failf("scores have over %d headings", MaxScoreParts)
	}
	s.parts = append(s.parts, scorePart{interned: heading, name: s.keepText(name)})
	return &s.parts[len(s.parts)-1]
}

func (s *State) everyone() game.Seats { return game.Seats(1<<s.rules.players - 1) }

// leaders returns those whom the scores make the winners.
func (s *State) leaders() game.Seats {
	if s.rules.design.Wins == design.Together {
		return s.everyone()
	}
	var scores [game.MaxSeats]int
	for seat, score := range s.counters[:s.rules.players] {
		if scores[seat] = int(score); s.rules.design.Wins == design.Lowest {
			scores[seat] = -scores[seat]
		}
	}
	return game.Leaders(scores[:s.rules.players])
}

// end is the script's end.
func (s *State) end(winners, why script.Value, unfinished bool) {
	seats, ending := s.leaders(), ""
	if winners != script.None {
		seats = s.wantSeats(winners, "a winner")
	}
	if why != script.None {
		ending = s.wantPhrase(why, "why")
	}
	if seats != 0 && s.rules.design.Wins == design.Together {
		seats = s.everyone()
	}
	s.change()
	s.endGame(seats, ending, unfinished)
}

func (s *State) endGame(winners game.Seats, why string, unfinished bool) {
	if unfinished {
		winners = 0
	}
	s.choice, s.winners, s.ending, s.stopped = choice{decider: game.None}, winners, s.keepText(why), unfinished
	s.moves, s.places, s.sealing = s.moves[:0], s.places[:0], false
	s.dropCheckpoint()
	if s.log != nil {
		s.tell(game.Everyone, false, eventEnd, game.None, oneLine(why, longestPhrase), int(winners))
	}
}

// stop ends the game unfinished.
func (s *State) stop(why string) {
	s.endGame(0, why, true)
	s.machine.Stop()
}

func (s *State) stopAtFault(fault *script.Error) {
	s.fault = fault
	s.tell(game.Everyone, true, eventFault, game.None, oneLine(s.faultText(), 1000))
	s.stop("a fault in the rules")
}

func (s *State) faultText() string {
	if s.fault == nil {
		return ""
	}
	if trace := s.fault.Trace(); trace != "" {
		return s.fault.Error() + " [" + trace + "]"
	}
	return s.fault.Error()
}

// Fault returns the mistake in the script that ended the game, or nil.
func (s *State) Fault() *script.Error { return s.fault }

// Bytes estimates the memory that the script holds, which only its limits bound.
func (s *State) Bytes() int { return s.machine.Bytes() }

// Winners returns who won a finished game.
func (s *State) Winners() game.Seats { return s.winners }

// Result returns the scores so far.
func (s *State) Result() game.Result {
	widen := func(points []int32) []int {
		list := make([]int, s.rules.players)
		for seat := range list {
			list[seat] = int(points[seat])
		}
		return list
	}
	result := game.Result{
		Scores: widen(s.counters), Ending: oneLine(s.textOf(s.ending), longestPhrase), Unfinished: s.stopped, Fault: oneLine(s.faultText(), 1000),
	}
	for _, part := range s.parts {
		result.Parts = append(result.Parts, game.Part{Name: cmp.Or(oneLine(s.textOf(part.name), longestPhrase), "Points"), Points: widen(part.points[:])})
	}
	return result
}

func (r *Rules) addMeasure(call script.HostCall, problems *design.Problems) {
	if _, known := r.measureOf[call.Args[0]]; known {
		return
	}
	label := oneLine(r.strings.List()[call.Args[0].Payload()], 60)
	name := slug(label)
	for i, m := range r.measures {
		if m.Name == name {
			r.measureOf[call.Args[0]] = i
			return
		}
	}
	if name == "" || len(r.measures) == MaxMeasures {
		problems.Errorf(ScriptFile, call.Line, "a measure needs a name with a letter in it, and there may be %d", MaxMeasures)
		return
	}
	r.measureOf[call.Args[0]] = len(r.measures)
	r.measures = append(r.measures, game.Measure{Name: name, Label: label})
}

// slug returns a name as it is typed on the command line.
func slug(name string) string {
	return strings.Trim(strings.ReplaceAll(sheet.FieldName(name), "_", "-"), "-")
}

func (s *State) measure(name, value script.Value) {
	if s.checkPlaying(); !value.IsBool() {
		s.machine.WantInt(value, "the value of a measure")
	}
	s.countEvents(1)
	if s.log != nil {
		s.tell(game.Nobody, false, eventMeasure, game.None, "", s.rules.measureOf[name], value.Payload())
	}
}

func (m measured) Measures() []game.Measure { return m.measures }

func (m measured) Measure(_ game.State, events []game.Event, tally game.Tally) {
	for _, e := range events {
		if e.Kind == eventMeasure {
			tally.Add(e.Arg(0), float64(e.Arg(1)))
		}
	}
}
