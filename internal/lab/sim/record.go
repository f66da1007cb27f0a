package sim

import (
	"bytes"
	"os"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// Record plays the same game as Play, and returns its record. If the rules
// panic, the record ends with the move that they failed on, so a replay fails too.
func (t *Table) Record(seed uint64, number int) (Outcome, *record.Record) {
	var s recorder
	o := t.playRecorded(seed, number, &s)
	r := record.New(t.Rules)
	r.Setup, r.Moves, r.Result = append(r.Setup, s.setup...), append(r.Moves, s.steps...), s.result
	for _, level := range t.Levels(number) {
		r.Seats = append(r.Seats, record.Player{Bot: level})
	}
	return o, r
}

// A recorder writes each chance outcome down as it happens, so that a panic in the
// middle of a move loses none.
type recorder struct {
	tickets *game.Luck
	setup   []string
	steps   []record.Step
	result  *record.Result
}

func (r *recorder) decide(trial game.Trial) int {
	outcome := trial.Outcome(r.tickets.Intn(trial.Total))
	list := &r.setup
	if len(r.steps) > 0 {
		list = &r.steps[len(r.steps)-1].Chance
	}
	*list = append(*list, trial.Chance.Verb+" "+trial.Chance.Names[outcome])
	return outcome
}

func (t *Table) playRecorded(seed uint64, number int, s *recorder) (o Outcome) {
	defer t.recoverFault(&o)
	t.seatBots(seed, number)
	s.tickets = &t.luck
	state, luck := t.State, game.GuidedLuck(s.decide)
	state.Setup(luck, nil)
	for seat := state.Decider(); seat != game.None; seat = state.Decider() {
		if !t.countStep(&o, seat, !game.DecisionOf(state).Midway) {
			break
		}
		move := t.seated[seat].Choose(t.ctx, state)
		s.steps = append(s.steps, record.Step{Seat: seat, Move: state.Describe(move).Text})
		state.Play(move, luck, nil)
	}
	t.finish(&o, state)
	if state.Decider() == game.None {
		s.result = &record.Result{Winners: o.Winners.List(), Result: state.Result()}
	}
	return o
}

// save writes a record to a file.
func save(path string, r *record.Record) error {
	var text bytes.Buffer
	if err := r.Write(&text); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}
