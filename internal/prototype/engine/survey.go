package engine

import (
	"lusory.example/game"
	"lusory.example/internal/script"
)

// A survey is what a few random games show of the rules. They are seeded and their work
// is counted, so it is the same on every machine.
type survey struct {
	playout int // moves after which a guess ends unfinished
	steps   int // of a typical game
	moves   int // the same
	tagging
}

const (
	surveyGames = 30
	surveySteps = 1_000_000 // after which no further game begins
	moveSteps   = 60        // what a move costs, besides the script's steps
)

// guessSteps is the work after which a guess ends unfinished.
func (s *survey) guessSteps() int { return min(max(10*s.steps, script.MaxSteps/20), script.MaxSteps/2) }

func (r *Rules) takeSurvey() *survey {
	s, luck, offered := r.newState(), game.NewLuck(1), r.newOffered()
	s.trace = new(Trace)
	games, longest, allMoves := 0, 0, 0
	for ; games < surveyGames && s.trace.Steps < surveySteps; games++ {
		s.Setup(luck, nil)
		moves := 0
		for ; s.decider != game.None && s.trace.Steps < 5*surveySteps; moves++ {
			offered.note(s)
			s.trace.Steps += moveSteps + 4*len(s.moves)
			s.Play(s.moves[luck.Intn(len(s.moves))], luck, nil)
		}
		if allMoves += moves; s.decider == game.None && !s.stopped {
			longest = max(longest, moves)
		}
	}
	return &survey{playout: max(3*longest, 200), steps: s.trace.Steps/games + 1, moves: allMoves/games + 1, tagging: r.makeTags(offered)}
}

// Advice sizes the bots' searches to the cost of a game.
func (r *Rules) Advice() game.Advice {
	const normalSteps = 2_000_000 // a few milliseconds; a simulation is half a game
	normal := min(max(2*normalSteps/r.survey().steps, 10), 1000)
	return game.Advice{Normal: normal, Hard: 50 * normal, Steps: 1, Guesses: min(normal/200*6, 24)}
}

// MoveCost estimates the nanoseconds that a move takes.
func (r *Rules) MoveCost() int { return 4 * r.survey().steps / r.survey().moves }
