package review

import (
	"context"
	"strings"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/record"
)

// mostDecisions bounds a review's memory and time. A longer game is sampled evenly.
const mostDecisions = 1500

// A decision is one whole decision of the game, with what is known of it.
type decision struct {
	first, last int // its moves' numbers
	seat        game.Seat
	steps       []*step
	after       game.State
	lucky       bool // chance fell, or a secret came out

	chances []float64 // after it
	mistake *Mistake
	turn    *TurningPoint
}

// A step is one move of a decision.
type step struct {
	decision *decision
	index    int
	before   game.State
	played   game.Move
	lone     bool

	preferred game.Move
	gain      float64 // of the preferred move over the played one, at a first look
}

// gather replays the match, and keeps the positions that the other stages visit.
func (r *reviewer) gather(ctx context.Context) error {
	m := r.match
	replay, err := record.Resume(m.Ruleset, m.Setup, nil)
	if err != nil {
		return err
	}
	stride, whole := 1+len(m.Steps)/mostDecisions, 0
	position := r.match.Copy(replay.State)
	d := &decision{first: 1}
	for i, written := range m.Steps {
		if d.first == i+1 {
			d.seat = written.Seat
		}
		ends := i+1 == len(m.Steps) || !m.Trace(i+1).Midway || m.Steps[i+1].Seat != written.Seat
		kept := whole%stride == 0
		if kept {
			move, err := record.FindMove(replay.State, written.Move)
			if err != nil {
				return err
			}
			if position == nil {
				position = r.match.Copy(replay.State)
			}
			d.steps = append(d.steps, &step{decision: d, index: len(d.steps), before: position, played: move, preferred: move, lone: m.Trace(i).Lone})
		}
		if err := replay.Redo(written); err != nil {
			return err
		}
		position, d.lucky = nil, d.lucky || len(written.Chance) > 0 || m.Trace(i).Revealed
		if !ends {
			continue
		}
		if kept || i+1 == len(m.Steps) {
			position = r.match.Copy(replay.State)
			d.last, d.after = i+1, position
			r.decisions = append(r.decisions, d)
		}
		d, whole = &decision{first: i + 2}, whole+1
	}
	return ctx.Err()
}

// choice sets a decision beside the one that turns off at a step with another move.
// A bot finishes that one on a guess, as far as it can without chance.
func (r *reviewer) choice(ctx context.Context, b *bot.Bot, d *decision, at *step, instead game.Move) Choice {
	var played, better []game.MoveInfo
	for _, s := range d.steps {
		played = append(played, s.before.Describe(s.played))
	}
	if at != nil {
		better = append(better, played[:at.index]...)
		guess, luck := r.match.Copy(at.before), game.NewLuck(r.Seed)
		guess.Guess(d.seat, luck)
		for move := instead; ; move = b.Choose(ctx, guess) {
			better = append(better, guess.Describe(move))
			mark := luck.Mark()
			guess.Play(move, luck, nil)
			const longest = 3
			if used, _ := luck.Since(mark); used || guess.Decider() != d.seat || !game.DecisionOf(guess).Midway || len(better) == at.index+longest {
				break
			}
		}
	}
	c := Choice{Step: d.first, Seat: d.seat}
	c.Played, c.PlayedLabel = spell(played)
	c.Better, c.BetterLabel = spell(better)
	return c
}

func spell(moves []game.MoveInfo) (text, label string) {
	var texts, labels []string
	for _, info := range moves {
		texts, labels = append(texts, info.Text), append(labels, info.Label)
	}
	return strings.Join(texts, ","), strings.Join(labels, "; ")
}
