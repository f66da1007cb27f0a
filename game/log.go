package game

import "fmt"

// An Event is one thing that happened. The same events make the narrated log, a
// board's animations and the lab's counts.
type Event struct {
	Kind     string   // a constant of the game's: "attack"
	Seat     Seat     // whom it is about, or None
	Args     [6]int32 // their meaning depends on Kind; the audience receives them all
	Audience Audience
	Reveals  bool   // it shows its audience something that was hidden from them
	Words    string // a player's own words, in a Freeform game
}

// Arg returns one of the event's arguments.
func (e Event) Arg(i int) int { return int(e.Args[i]) }

// A Log collects events. A nil *Log accepts and drops them, which is what
// searches pass. Its methods take up to six numbers an event, so a whole hand is
// told as an event for each card.
type Log struct {
	Events []Event
	// Guard, if set, is called before each event is added. A program that runs games
	// uses it to limit them: it may drop earlier events, or panic. A game leaves it alone.
	Guard func()
}

// Tell adds an event that everyone sees.
func (l *Log) Tell(kind string, seat Seat, args ...int) {
	if l != nil {
		l.add(Everyone, false, kind, seat, args)
	}
}

// TellTo adds an event that only some see.
func (l *Log) TellTo(audience Audience, kind string, seat Seat, args ...int) {
	if l != nil {
		l.add(audience, false, kind, seat, args)
	}
}

// Reveal adds an event by which a secret comes out to an audience, such as a hand
// shown or a face-down card turned up. A secret may reach a view in no other way,
// so the events must carry all that is revealed.
func (l *Log) Reveal(audience Audience, kind string, seat Seat, args ...int) {
	if l != nil {
		l.add(audience, true, kind, seat, args)
	}
}

// Quote adds an event that carries a player's own words.
func (l *Log) Quote(audience Audience, kind string, seat Seat, words string, args ...int) {
	if l != nil {
		l.add(audience, false, kind, seat, args)
		l.Events[len(l.Events)-1].Words = words
	}
}

func (l *Log) add(audience Audience, reveals bool, kind string, seat Seat, args []int) {
	if l.Guard != nil {
		l.Guard()
	}
	l.Events = append(l.Events, Event{Kind: kind, Seat: seat, Audience: audience, Reveals: reveals})
	e := &l.Events[len(l.Events)-1]
	if len(args) > len(e.Args) {
		panic(fmt.Sprintf("game: the event %q has %d numbers, and may have %d: tell it as several events", e.Kind, len(args), len(e.Args)))
	}
	for i, arg := range args {
		e.Args[i] = int32(arg)
	}
}

// A Narrator is rules that put their events into words. Without one, the log
// tells each move by its label.
type Narrator interface {
	// Narrate returns a sentence in the third person, given each seat's name, or
	// "" for an event that needs no line.
	Narrate(e Event, names []string) string
}
