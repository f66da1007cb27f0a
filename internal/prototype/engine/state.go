package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// A State is one game in progress.
type State struct {
	rules   *Rules
	machine script.Machine
	position

	pieces   []piece
	zones    []zone
	sets     []uint64 // the pieces of each hand and bag
	counters []int32
	backs    []uint8 // for each sheet and owner, the first with which it has been shuffled
	parts    []scorePart
	text     []byte // the names of the parts, and the ending

	moves  []game.Move // the legal ones
	places []int32     // of each, in the list of choices
	trail  []pastStep  // since the machine's checkpoint

	fault *script.Error
	trace *Trace
	call
}

// position is the plain numbers of a state.
type position struct {
	choice
	continues bool // nothing has happened since the decider's last choice, so this is part of it
	turn      game.Seat
	faceDown  int // how many pieces are
	winners   game.Seats
	ending    span
	stopped   bool // it ended unfinished
	movesLeft int
	stepsLeft int // in a guess
	events    int

	tracked   game.Audience // those whose knowledge is kept: in a guess, only its seat's
	sealing   bool          // choose_all is under way
	resumes   bool          // the same, at the checkpoint
	answered  bool          // someone has taken a step of that choose_all
	guessed   bool
	collected bool // the machine has not run since a guess collected it
}

// call is what a state needs during one call of its methods. Between calls it is zero,
// or empty.
type call struct {
	callFlags
	fresh      []uint64 // pieces that have entered a hand since the script last looked at it
	justShown  []uint64
	numbers    []uint16
	references []*script.Value
	oldPieces  []piece
	oldZones   []zone
	oldCounts  []int32
}

type callFlags struct {
	luck       *game.Luck
	log        *game.Log
	atTopLevel bool
	joined     string // the names in the line of the events that end at joinedAt, one a line
	joinedAt   int
	told       toldAnswer
	handPicks  int  // how many pieces the decider has chosen from a hand, and the script has not moved
	rerunning  bool // after a guess, the script is working its open choice out again
}

// A span is a part of a state's text.
type span struct{ start, end int }

func (s *State) textOf(at span) string { return string(s.text[at.start:at.end]) }

func (s *State) keepText(text string) span {
	s.text = append(s.text, text...)
	return span{len(s.text) - len(text), len(s.text)}
}

// NewState allocates a state.
func (r *Rules) NewState() game.State { return r.newState() }

func (r *Rules) newState() *State {
	s := new(State)
	r.allocate(s)
	s.CopyFrom(&r.start)
	return s
}

func (r *Rules) allocate(s *State) {
	n := len(r.rowOf)
	*s = State{
		rules: r, pieces: make([]piece, n), zones: make([]zone, len(r.zones)+n*len(r.attached)), sets: make([]uint64, len(r.setZones)*r.words),
		counters: make([]int32, r.fixedCounters+n*r.perPiece), backs: make([]uint8, len(r.held)*(r.players+1)),
		parts: make([]scorePart, 0, 8), text: make([]byte, 0, 64),
		moves: make([]game.Move, 0, 32), places: make([]int32, 0, 32), trail: make([]pastStep, 0, 8),
		call: call{
			fresh: make([]uint64, r.words), justShown: make([]uint64, r.words), numbers: make([]uint16, 0, 5*n),
			references: []*script.Value{}, oldPieces: []piece{}, oldZones: []zone{}, oldCounts: []int32{},
		},
	}
	s.machine.Init(r.program)
	s.machine.Direct = s.direct()
}

// setTable makes the state from which every game starts.
func (r *Rules) setTable() {
	s := &r.start
	r.allocate(s)
	s.machine.Stop()
	s.decider, s.turn, s.movesLeft = game.None, game.None, MaxMoves
	for viewer := game.None; int(viewer) < r.players; viewer++ {
		s.tracked |= only(viewer)
	}
	for i := range s.zones {
		s.zones[i].first, s.zones[i].last = nothing, nothing
	}
	for i := range s.backs {
		s.backs[i] = uint8(i)
	}
	for _, c := range r.counters {
		copy(s.counters[min(c.first, len(s.counters)):], slices.Repeat([]int32{c.start}, r.holders(c.Each)))
	}
	for id, h := range r.homes {
		s.pieces[id] = piece{owner: h.owner, seen: game.Everyone, sideKnown: game.Everyone}
		s.resetCounters(id)
		s.enter(id, int(h.zone), arrival{})
	}
	clear(s.fresh)
}

// CopyFrom makes this state an independent copy of another.
func (s *State) CopyFrom(other game.State) {
	from := other.(*State)
	s.machine.CopyFrom(&from.machine)
	s.position, s.fault, *s.readers() = from.position, from.fault, *from.readers()
	copy(s.pieces, from.pieces)
	copy(s.zones, from.zones)
	copy(s.sets, from.sets)
	copy(s.counters, from.counters)
	copy(s.backs, from.backs)
	s.parts = append(s.parts[:0], from.parts...)
	s.text = append(s.text[:0], from.text...)
	s.moves = append(s.moves[:0], from.moves...)
	s.places = append(s.places[:0], from.places...)
	s.trail = append(s.trail[:0], from.trail...)
}

// Setup starts the script, and runs it to its first choice.
func (s *State) Setup(luck *game.Luck, log *game.Log) {
	s.CopyFrom(&s.rules.start)
	s.machine.Start(s.rules.play)
	s.begin(luck, log)
	defer s.finish()
	s.run()
}

// Decider returns who must choose.
func (s *State) Decider() game.Seat { return s.decider }

// Moves appends the legal moves, in the order in which the script listed them.
func (s *State) Moves(buf []game.Move) []game.Move { return append(buf, s.moves...) }

// Play answers the open choice, and runs the script to the next.
func (s *State) Play(m game.Move, luck *game.Luck, log *game.Log) {
	s.begin(luck, log)
	defer s.finish()
	index := slices.Index(s.moves, m)
	if index < 0 || !s.machine.Paused() {
		// Only a guess that could not be made to fit gets here.
		s.stop("the move is not possible")
		return
	}
	s.answer(index)
	if s.movesLeft--; s.movesLeft <= 0 && s.decider != game.None {
		s.stop(tooLong)
	}
}

const tooLong = "the game did not end within 10,000 choices"

// stepLimit returns the steps that a call may take. A guess has one limit for the rest of
// its game: bots play thousands of those, and any may reach a loop that never ends.
func (s *State) stepLimit() int {
	if s.guessed {
		return s.stepsLeft
	}
	return script.MaxSteps
}

func (s *State) begin(luck *game.Luck, log *game.Log) {
	s.luck, s.log, s.collected = luck, log, false
	if log == nil {
		s.machine.Direct.MostChanges = min(MaxMoveEvents, MaxEvents-s.events)
	}
	s.machine.Enter(host{s}, s.stepLimit())
}

// finish must be deferred. It ends a game whose script has failed.
func (s *State) finish() {
	steps, fault := s.machine.Leave(recover())
	if s.trace != nil {
		s.trace.Steps += s.stepLimit() - steps
	}
	if s.guessed {
		s.stepsLeft = steps - moveSteps
	}
	if fault != nil {
		if !s.guessed {
			fault.Frames = s.machine.Frames(s.shown, true)
		}
		s.stopAtFault(fault)
	}
	s.endCall()
}

func (s *State) endCall() {
	d := &s.machine.Direct
	s.events, d.Changes, d.MostChanges = s.events+d.Changes, 0, 0
	s.callFlags, s.numbers = callFlags{}, s.numbers[:0]
	for i := range s.fresh {
		s.fresh[i], s.justShown[i] = 0, 0
	}
}

// run runs the script until it waits for a choice or ends.
func (s *State) run() {
	s.machine.Run()
	switch {
	case !s.machine.Paused():
		s.change()
		s.endGame(s.leaders(), "", false)
		s.machine.Stop()
	case s.decider == game.None:
		s.machine.Stop()
	}
}

// change is called before the script changes the game. The work since the checkpoint
// can then no longer be done again.
func (s *State) change() {
	if s.machine.HasCheckpoint() || s.atTopLevel || s.rerunning || s.sealing {
		s.leaveCheckpoint()
	}
	s.countEvents(1)
}

func (s *State) leaveCheckpoint() {
	s.checkPlaying()
	switch {
	case s.rerunning:
		panic(errAnotherPath)
	case s.sealing:
		s.machine.Failf("the function that lists the choices of choose_all must not change the game")
	}
	s.dropCheckpoint()
}

func (s *State) dropCheckpoint() {
	s.machine.DropCheckpoint()
	s.trail, *s.readers(), s.resumes = s.trail[:0], game.Everyone, false
}

func (s *State) checkPlaying() {
	if s.atTopLevel {
		s.machine.Failf("the top level runs before the game, so it cannot look at the table or change it: put this inside play()")
	}
}

// countEvents counts the same with a log and without, so that both play alike.
func (s *State) countEvents(n int) {
	d := &s.machine.Direct
	if d.Changes += n; d.Changes > MaxMoveEvents || s.events+d.Changes > MaxEvents {
		s.failEvents()
	}
}

func (s *State) failEvents() {
	if s.machine.Direct.Changes <= MaxMoveEvents {
		s.machine.Failf("the game has made over %d changes and lines of the log: does it ever end?", MaxEvents)
	}
	s.machine.Failf("the rules made over %d changes and lines of the log without a choice: is there a loop that never ends?", MaxMoveEvents)
}

// readSecret is called before the script learns something that only some can see. A
// guess for anyone else goes back to the first such moment since the last change.
func (s *State) readSecret(seen game.Audience) {
	if !s.machine.HasCheckpoint() {
		if s.machine.Paused() {
			return
		}
		s.machine.Checkpoint()
		s.resumes = s.sealing
	}
	*s.readers() &= seen
}
