package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// errAnotherPath stops a script that, after a guess, does not come back to its choice.
var errAnotherPath = &script.Error{Text: "the script takes another path in this guess"}

// A pastStep is a move made since the checkpoint: a pick of choose_some, or a sealed answer.
type pastStep struct {
	move   game.Move
	seat   int8
	secret bool
}

// mostDeals is how often a guess is dealt again to make it fit the open choice.
const mostDeals = 40

// Guess deals afresh all that seat cannot know.
//
// If the script has read such things since it last changed the game, its variables and
// its list of choices rest on them. It then goes back to that moment and runs on in the
// new deal, with the others' secret steps picked at random.
func (s *State) Guess(seat game.Seat, luck *game.Luck) {
	if !s.tracked.Includes(seat) {
		s.forget(seat, true)
	}
	s.tracked, s.guessed, s.events = only(seat), true, 0
	s.movesLeft, s.stepsLeft = min(s.movesLeft, s.rules.survey().playout), s.rules.survey().guessSteps()
	if !s.machine.HasCheckpoint() || s.readers().Includes(seat) {
		s.dropCheckpoint()
		s.redeal(seat, luck)
		return
	}
	var stepBuffer [32]pastStep
	steps, open, place, offered := append(stepBuffer[:0], s.trail...), s.choice, s.machine.Place(), s.movesHash()
	for deals := 0; deals < mostDeals && s.stepsLeft > 0 && s.machine.HasCheckpoint(); deals++ {
		s.sealing, s.answered, s.collected = s.resumes, false, false
		s.machine.Rewind()
		s.dropCheckpoint()
		s.redeal(seat, luck)
		if s.rerun(seat, steps, luck) && s.looksLike(open, seat) && s.machine.Place() == place && (seat != s.decider || s.movesHash() == offered) {
			return
		}
	}
	// No deal fits, so this guess is good for nothing: its next move ends it unfinished.
	s.machine.Stop()
	s.dropCheckpoint()
	s.choice, s.sealing, s.moves, s.places = choice{decider: open.decider, Decision: open.Decision}, false, append(s.moves[:0], done), append(s.places[:0], -1)
}

func (s *State) movesHash() (h uint64) {
	for _, m := range s.moves {
		h = mix(h, uint64(m))
	}
	return h
}

// rerun runs the script from its checkpoint, and reports whether it took the same steps.
func (s *State) rerun(seat game.Seat, steps []pastStep, luck *game.Luck) (same bool) {
	s.begin(luck, nil)
	s.rerunning = true
	defer func() {
		s.stepsLeft, _ = s.machine.Leave(recover())
		s.endCall()
		s.events = 0
	}()
	s.readSecret(game.Everyone)
	s.run()
	for _, step := range steps {
		index := slices.Index(s.moves, step.move)
		if step.secret && game.Seat(step.seat) != seat {
			picks := len(s.moves)
			if !s.Sealed && picks > 1 && s.moves[picks-1] == done {
				picks-- // everyone saw that the choice went on
			}
			index = luck.Intn(picks)
		}
		if s.decider != game.Seat(step.seat) || index < 0 {
			return false
		}
		s.answer(index)
	}
	return true
}
