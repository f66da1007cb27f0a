package engine

import (
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// ByHandOption is the switch that leaves a prototype's script out, so that people run the
// table themselves.
const ByHandOption = "by_hand"

// The zone and the counter that playing by hand adds. No script could declare their names.
const (
	lookingZone   = "(looking)"
	serialCounter = "(serial)"
)

// handRules are the rules of a table that people run by hand.
type handRules struct {
	rules    *Rules
	scripted bool
	zoneOf   map[string]int // by id
}

// NewHandRules fixes the rules for playing a prototype by hand. Secrets is whether its game
// says that it has any, since only then may pieces be hidden.
func NewHandRules(p *Prototype, config game.Config, secrets bool) (game.Rules, error) {
	d := *p.Design
	d.Counters = append(slices.Clone(d.Counters), design.Counter{Name: serialCounter, Each: design.OfPiece, Hidden: true})
	if secrets {
		d.Zones = append(slices.Clone(d.Zones), design.Zone{Name: lookingZone, Label: "private look", Kind: design.Hand, Each: design.OfPlayer})
	}
	unscripted := *p
	unscripted.Design, unscripted.Script = &d, "def play():\n    pass\n"
	r, err := NewRules(&unscripted, config, false)
	if err != nil {
		return nil, err
	}
	r.hides, r.keepsScore = secrets, true
	r.survey = func() *survey { return &survey{playout: MaxMoves} }
	h := &handRules{rules: r, scripted: p.Script != "", zoneOf: map[string]int{}}
	for zone, z := range r.zones {
		h.zoneOf[z.id] = zone
	}
	return h, nil
}

func (h *handRules) NewState() game.State { return &handState{rules: h, table: h.rules.newState()} }

// A handState is a table at which any seat may move any piece at any time.
//
// Each piece in an open zone has a serial number, and gets a new one whenever it moves.
// Requests name it by that, so of two people who reach for it at once only the first gets it.
type handState struct {
	rules  *handRules
	table  *State
	serial int32 // the last that was given out
	over   bool
}

func (s *handState) Setup(_ *game.Luck, log *game.Log) {
	s.table.CopyFrom(&s.rules.rules.start)
	s.table.turn, s.serial, s.over = 0, 0, false
	s.numberPieces()
	log.Tell(eventTurn, 0)
}

func (s *handState) serialOf(piece int) *int32 {
	return &s.table.pieceCounters(piece)[s.table.rules.perPiece-1]
}

// numberPieces gives a serial number to each piece of an open zone that has none.
func (s *handState) numberPieces() {
	var visit func(zone int)
	visit = func(zone int) {
		for id := s.table.zones[zone].first; id != nothing; id = s.table.pieces[id].next {
			if serial := s.serialOf(int(id)); *serial == 0 {
				s.serial++
				*serial = s.serial
			}
			for i := range s.table.rules.attached {
				visit(s.table.rules.attachedZone(int(id), i))
			}
		}
	}
	for zone, z := range s.table.rules.zones {
		if z.order == inLine {
			visit(zone)
		}
	}
}

// Decider is whose turn it is, though anyone may act.
func (s *handState) Decider() game.Seat {
	if s.over {
		return game.None
	}
	return s.table.turn
}

var endTurn = game.MoveInfo{Text: "end", Label: "End the turn"}

func (s *handState) Moves(buf []game.Move) []game.Move {
	if s.over {
		return buf
	}
	return append(buf, 0)
}

func (s *handState) Describe(game.Move) game.MoveInfo { return endTurn }

func (s *handState) Play(_ game.Move, luck *game.Luck, log *game.Log) {
	_ = s.Request(s.Decider(), endTurn.Text, luck, log) // the one legal move is never refused
}

func (s *handState) Prompt() string { return "Move the pieces by the rules, then end your turn." }

func (s *handState) CopyFrom(other game.State) {
	from := other.(*handState)
	s.table.CopyFrom(from.table)
	s.serial, s.over = from.serial, from.over
}

func (s *handState) Guess(seat game.Seat, luck *game.Luck) { s.table.Guess(seat, luck) }
func (s *handState) Winners() game.Seats                   { return s.table.Winners() }
func (s *handState) Result() game.Result                   { return s.table.Result() }
func (s *handState) Check() error                          { return s.table.Check() }

func (s *handState) WhyManual() string {
	if s.rules.scripted {
		return "this table leaves the script out (" + ByHandOption + "), so people move the pieces by hand"
	}
	return "this game has no script yet (" + ScriptFile + "), so people move the pieces by hand"
}

// Request carries out what a seat asks for. After an error nothing has changed.
func (s *handState) Request(seat game.Seat, text string, luck *game.Luck, log *game.Log) (err error) {
	before, told := s.rules.NewState(), 0
	if before.CopyFrom(s); log != nil {
		told = len(log.Events)
	}
	t := s.table
	t.decider, t.stepsLeft, t.events = seat, script.MaxSteps, 0
	t.begin(luck, log)
	defer func() {
		_, refusal := t.machine.Leave(recover())
		t.endCall()
		t.machine.Stop()
		if t.decider = game.None; refusal == nil {
			s.numberPieces()
			s.nameActor(seat, log, told)
			return
		}
		if s.CopyFrom(before); log != nil {
			log.Events = log.Events[:told]
		}
		err = refused(refusal.Text)
	}()
	request{s, t, seat}.carryOut(text)
	return nil
}

type refused string

func (r refused) Error() string { return string(r) }

// The events that only a table run by hand has.
const (
	eventActor   = "actor"   // the line of the event before, as words, and the seat that did it
	eventDice    = "dice"    // the seat rolls several: their total, how many, whether they add up; the faces as words
	eventPrivate = "private" // the seat shows something to another: that seat, the place, how many, their back
	eventWinners = "winners" // the seat declares them
)

// nameActor makes sure that each line of the log says who acted, since it could have been anyone.
func (s *handState) nameActor(seat game.Seat, log *game.Log, from int) {
	if log == nil {
		return
	}
	events := slices.Clone(log.Events[from:])
	log.Events = log.Events[:from]
	for _, e := range events {
		line := s.rules.sentence(e)
		if line == "" || strings.HasPrefix(line, seatWord(seat)) {
			log.Events = append(log.Events, e)
			continue
		}
		if line = strings.TrimSuffix(line, ".") + " (by " + seatWord(seat) + ")."; e.Kind == eventTurn {
			line = seatWord(seat) + " passes the turn to " + seatWord(e.Seat) + "."
		}
		e.Words = toldNext
		log.Events = append(log.Events, e, game.Event{Kind: eventActor, Seat: seat, Audience: e.Audience, Words: line})
	}
}
