package sim

import (
	"bytes"
	"os"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// Record plays the very game that Play does, and writes it down. If the rules
// panic, the record ends with the move that they failed on, so a replay fails too.
func (t *Table) Record(seed uint64, number int) (Outcome, *record.Record) {
	var s scribe
	o := t.playRecorded(seed, number, &s)
	r := &record.Record{
		Format: record.Format, Game: t.Rules.Game.Name, Revision: t.Rules.Revision, Players: t.Rules.Players,
		Options: t.Rules.Values(), Setup: append([]string{}, s.setup...), Moves: append([]record.Step{}, s.steps...),
		Result: s.result,
	}
	for _, level := range t.Levels(number) {
		r.Seats = append(r.Seats, record.Player{Bot: level})
	}
	return o, r
}

// A scribe writes each chance outcome down as it happens, so that a panic in the
// middle of a move loses none.
type scribe struct {
	tickets *game.Luck
	setup   []string
	steps   []record.Step
	result  *record.Result
}

func (s *scribe) decide(trial game.Trial) int {
	outcome := trial.Outcome(s.tickets.Intn(trial.Total))
	list := &s.setup
	if len(s.steps) > 0 {
		list = &s.steps[len(s.steps)-1].Chance
	}
	*list = append(*list, trial.Chance.Verb+" "+trial.Chance.Names[outcome])
	return outcome
}

func (t *Table) playRecorded(seed uint64, number int, s *scribe) (o Outcome) {
	defer t.survive(&o)
	t.seat(seed, number)
	s.tickets = &t.luck
	state, luck := t.State, game.GuidedLuck(s.decide)
	state.Setup(luck, nil)
	for seat := state.Decider(); seat != game.None; seat = state.Decider() {
		if !t.admit(&o, !game.DecisionOf(state).Midway) {
			break
		}
		move := t.seated[seat].Choose(t.ctx, state)
		s.steps = append(s.steps, record.Step{Seat: seat, Move: state.Describe(move).Text})
		state.Play(move, luck, nil)
	}
	t.conclude(&o, state)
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
