package review

import (
	"context"
	"reflect"
	"strings"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/record"
)

// These bound a review's time and memory. A longer game is sampled evenly.
const (
	maxDecisions  = 1500
	maxStateBytes = 64 << 20 // of the two states that are kept for each decision
)

// flatSize returns the bytes of a flat value, with its slices. It follows no pointer,
// since a state's one pointer is to the rules that all states share.
func flatSize(v reflect.Value) int { return int(v.Type().Size()) + sliceBytes(v) }

func sliceBytes(v reflect.Value) (bytes int) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += sliceBytes(v.Field(i))
		}
	case reflect.Slice:
		bytes = v.Cap() * int(v.Type().Elem().Size())
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			bytes += sliceBytes(v.Index(i))
		}
	default:
	}
	return bytes
}

// decisionLimit returns how many decisions a review keeps of a game with such a state.
func decisionLimit(state game.State) int {
	return min(maxDecisions, 1+maxStateBytes/(1+2*flatSize(reflect.Indirect(reflect.ValueOf(state)))))
}

// A decision is one whole decision of the game, with what is known of it.
type decision struct {
	first, last int // its moves' numbers
	seat        game.Seat
	steps       []*step
	after       game.State
	lucky       bool // it involved chance, or revealed a secret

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

// fewEvents makes a replay forget its events, which a review does not read.
var fewEvents = record.Limits{Events: 100}

// gather replays the match, and keeps the positions that the other stages visit.
func (r *reviewer) gather(ctx context.Context) error {
	m := r.match
	replay, err := fewEvents.Reopen(m.Ruleset, m.Setup, nil)
	if err != nil {
		return err
	}
	stride, whole := 1+len(m.Steps)/decisionLimit(m.State), 0
	position := r.match.Copy(replay.State)
	d := &decision{first: 1}
	for i, written := range m.Steps {
		if err := ctx.Err(); err != nil {
			return err
		}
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

// choice compares a decision with an alternative that makes another move at one of its
// steps. A bot completes the alternative on a determinization, as far as it can without
// chance.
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
	c.Played, c.PlayedLabel = joinMoves(played)
	c.Better, c.BetterLabel = joinMoves(better)
	return c
}

func joinMoves(moves []game.MoveInfo) (text, label string) {
	var texts, labels []string
	for _, info := range moves {
		texts, labels = append(texts, info.Text), append(labels, info.Label)
	}
	return strings.Join(texts, ","), strings.Join(labels, "; ")
}
