package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"lusory.example/bot"
	"lusory.example/game"
	"lusory.example/internal/record"
)

const (
	// minCost is the smallest loss of winning chances that is called a mistake. The
	// bots' judgement is not finer than this, however long they think.
	minCost = 0.05
	// minStandardErrors is how many standard errors a cost must stand above minCost's half.
	// It allows for the dozens of suspects that one game has.
	minStandardErrors = 3.5
	// margin95 is Student's t for the twelve searches behind a gain.
	margin95 = 2.2

	maxSuspects      = 24
	maxTurningPoints = 6
	minSwing         = 0.08
)

// sketch estimates the winning chances quickly, so that there is a chart to show at once.
func (r *reviewer) sketch(ctx context.Context) error { return r.assess(ctx, sketching) }

// chart estimates them again with more simulations.
func (r *reviewer) chart(ctx context.Context) error { return r.assess(ctx, charting) }

func (r *reviewer) assess(ctx context.Context, s stage) error {
	opening, err := record.Resume(r.match.Ruleset, r.match.Setup, nil)
	if err != nil {
		return err
	}
	return r.each(ctx, s, 1+len(r.decisions), func(i int, b *bot.Bot) func() {
		state, into := opening.State, &r.start
		if i > 0 {
			state, into = r.decisions[i-1].after, &r.decisions[i-1].chances
		}
		chances := b.Chances(ctx, state)
		for seat := range chances {
			chances[seat] = rounded(chances[seat])
		}
		return func() { *into = chances }
	})
}

func (r *reviewer) realChoices() []*step {
	var steps []*step
	for _, d := range r.decisions {
		for _, s := range d.steps {
			if !s.lone {
				steps = append(steps, s)
			}
		}
	}
	return steps
}

// screen asks a bot about every real choice, and takes a first look at the
// difference where it disagrees.
func (r *reviewer) screen(ctx context.Context) error {
	steps := r.realChoices()
	half := screening
	half.effort /= 1.5 // about half of the choices get the second look
	return r.each(ctx, half, len(steps), func(i int, b *bot.Bot) func() {
		s := steps[i]
		preferred, gain := b.Choose(ctx, s.before), 0.0
		if preferred != s.played {
			gain, _ = b.Gain(ctx, s.before, preferred, s.played)
		}
		return func() { s.preferred, s.gain = preferred, gain }
	})
}

// worst returns the step of a decision that looks costliest, or nil.
func (d *decision) worst() *step {
	var worst *step
	for _, s := range d.steps {
		if s.gain > 0 && (worst == nil || s.gain > worst.gain) {
			worst = s
		}
	}
	return worst
}

// confirm measures the suspected mistakes again with new searches, since the largest of
// many noisy estimates is biased upward.
func (r *reviewer) confirm(ctx context.Context) error {
	var suspects []*step
	for _, d := range r.decisions {
		if s := d.worst(); s != nil && s.gain > minCost/2 {
			suspects = append(suspects, s)
		}
	}
	slices.SortStableFunc(suspects, func(a, b *step) int { return cmp.Compare(b.gain, a.gain) })
	suspects = suspects[:min(len(suspects), maxSuspects)]
	return r.each(ctx, confirming, len(suspects), func(i int, b *bot.Bot) func() {
		s := suspects[i]
		cost, standardError := b.Gain(ctx, s.before, s.preferred, s.played)
		if cost < minCost || cost-minStandardErrors*standardError < minCost/2 {
			return func() {}
		}
		mistake := &Mistake{r.choice(ctx, r.finisher(), s.decision, s, s.preferred), rounded(cost), rounded(margin95 * standardError)}
		return func() { s.decision.mistake = mistake }
	})
}

// finisher returns a quick bot that completes a half-made alternative.
func (r *reviewer) finisher() *bot.Bot {
	b, _ := bot.New("normal", r.match.Ruleset, r.Seed) // Run has made a bot for these rules
	return b
}

// explain picks the largest swings, and finds the cause of each.
func (r *reviewer) explain(ctx context.Context) error {
	type swing struct {
		*decision
		gainer game.Seat
		size   float64
		fell   bool // the common chance, in a game without opponents
	}
	var swings []swing
	before := r.start
	for _, d := range r.decisions {
		s := swing{decision: d}
		for seat, chance := range d.chances {
			if chance-before[seat] > s.size {
				s.gainer, s.size = game.Seat(seat), chance-before[seat]
			}
		}
		if r.match.Ruleset.Together() && len(d.chances) > 0 {
			s.gainer, s.size = d.seat, math.Abs(d.chances[0]-before[0])
			s.fell = d.chances[0] < before[0]
		}
		if before = d.chances; s.size >= minSwing && len(d.steps) > 0 {
			swings = append(swings, s)
		}
	}
	slices.SortStableFunc(swings, func(a, b swing) int { return cmp.Compare(b.size, a.size) })
	swings = swings[:min(len(swings), maxTurningPoints)]
	return r.each(ctx, explaining, len(swings), func(i int, b *bot.Bot) func() {
		s := swings[i]
		turn := &TurningPoint{LastStep: s.last, Gainer: s.gainer, Swing: rounded(s.size), Cause: s.cause(s.gainer, s.size)}
		if s.fell {
			turn.Swing, turn.Cause = -turn.Swing, s.cause(game.None, s.size)
		}
		if s.mistake != nil {
			turn.Choice = s.mistake.Choice
		} else {
			at, preferred := s.secondOpinion(ctx, b)
			turn.Choice = r.choice(ctx, r.finisher(), s.decision, at, preferred)
		}
		return func() { s.turn = turn }
	})
}

// cause blames a swing on a mistake only if the mistake explains most of it.
func (d *decision) cause(gainer game.Seat, swing float64) string {
	switch {
	case d.mistake != nil && gainer != d.seat && (!d.lucky || d.mistake.Cost >= swing/2):
		return "mistake"
	case d.lucky:
		return "luck"
	}
	return "play"
}

// secondOpinion asks a strong bot about a decision's most doubtful step. If the bot
// disagrees, it returns that step and the bot's move.
func (d *decision) secondOpinion(ctx context.Context, b *bot.Bot) (*step, game.Move) {
	at := cmp.Or(d.worst(), d.steps[0])
	if move := b.Choose(ctx, at.before); move != at.played {
		return at, move
	}
	return nil, 0
}

func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }
