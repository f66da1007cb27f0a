package check

import (
	"reflect"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/engine"
)

// A leak is found with twins: two games that differ only in draws and moves that one
// viewer did not see. Until the rules let that secret out, all that the viewer is shown
// must be the same in both. Package gametest does the same for a game in Go. This one can
// name the line, and it allows a secret to show in the same move that lets it out.

// A step is the setup or one move of a game.
type step struct {
	seat   game.Seat // None for the setup
	move   game.Move
	secret bool
	draws  []draw
}

type draw struct {
	chance   *game.Chance
	outcome  int
	audience game.Audience
	certain  bool
}

// hides reports whether a viewer missed something in a step.
func (s *step) hides(viewer game.Seat) bool {
	return s.secret && s.seat != viewer || slices.ContainsFunc(s.draws, func(d draw) bool { return !d.certain && !d.audience.Includes(viewer) })
}

// A side is one of two twins.
type side struct {
	*engine.State
	trace *engine.Trace
	log   game.Log
}

func newSide(rules *engine.Rules) *side {
	trace := new(engine.Trace)
	return &side{State: rules.Traced(trace), trace: trace}
}

func (s *side) apply(st step, log *game.Log, guide func(game.Trial) int) {
	s.log.Events, s.trace.EventLines = s.log.Events[:0], s.trace.EventLines[:0]
	s.trace.Steps += moveSteps
	if st.seat == game.None {
		s.Setup(game.GuidedLuck(guide), log)
	} else {
		s.Play(st.move, game.GuidedLuck(guide), log)
	}
}

// repeat plays a step just as it happened.
func (s *side) repeat(st step, log *game.Log) {
	next := -1
	s.apply(st, log, func(t game.Trial) int {
		next++
		s.trace.Steps += len(t.Weights) / 4
		return st.draws[next].outcome
	})
}

type twins struct {
	*checker
	setting
	history            []step
	start, truth, twin *side
	guesses            [2]*side
	extra              int  // work besides the script's
	varied             bool // the twin has had another move or draw than the truth
}

const (
	twinsAGame  = 24
	twinLength  = 60   // moves followed after the change
	longestGame = 1000 // moves among which secrets are looked for
)

func (t *twins) work() int {
	return t.extra + t.start.trace.Steps + t.truth.trace.Steps + t.twin.trace.Steps
}

func (c *checker) findLeaks(s setting, work int) {
	t := &twins{checker: c, setting: s, start: newSide(s.rules), truth: newSide(s.rules), twin: newSide(s.rules)}
	t.guesses = [2]*side{newSide(s.rules), newSide(s.rules)}
	for games := 0; games < c.mostGames/10 && t.work() < work; games++ {
		t.playHistory(work)
		type secret struct {
			step   int
			viewer game.Seat
		}
		var secrets []secret
		for i := range t.history {
			for viewer := game.None; int(viewer) < s.ruleset.Players; viewer++ {
				if t.history[i].hides(viewer) {
					secrets = append(secrets, secret{i, viewer})
				}
			}
		}
		var picked []secret
		for range min(twinsAGame, 2*len(secrets)) {
			picked = append(picked, secrets[c.luck.Intn(len(secrets))])
		}
		slices.SortFunc(picked, func(a, b secret) int { return a.step - b.step })
		for reached := 0; len(picked) > 0 && t.work() < work; picked = picked[1:] {
			for ; reached < picked[0].step; reached++ {
				t.start.repeat(t.history[reached], nil)
			}
			t.follow(picked[0].step, picked[0].viewer)
		}
	}
}

func (t *twins) playHistory(work int) {
	t.history = t.history[:0]
	for next := (step{seat: game.None}); ; {
		t.truth.apply(next, nil, func(trial game.Trial) int {
			outcome := trial.Outcome(t.luck.Intn(trial.Total))
			t.extra += len(trial.Weights) / 2
			next.draws = append(next.draws, draw{trial.Chance, outcome, trial.Audience, trial.Weights[outcome] == trial.Total})
			return outcome
		})
		if t.history = append(t.history, next); t.truth.Decider() == game.None || len(t.history) > longestGame || t.work() > work {
			return
		}
		moves := t.truth.Moves(nil)
		move := moves[t.luck.Intn(len(moves))]
		next = step{seat: t.truth.Decider(), move: move, secret: t.truth.IsSecret(move)}
	}
}

// follow plays the history from a step on, beside a twin in which that step's secrets are
// others, for as long as the twin can keep up.
func (t *twins) follow(from int, viewer game.Seat) {
	t.truth.CopyFrom(t.start.State)
	t.twin.CopyFrom(t.start.State)
	t.varied = false
	for i := from; i < min(from+twinLength, len(t.history)); i++ {
		if !t.imitate(t.history[i], viewer, i == from) || !t.varied {
			return
		}
		t.truth.repeat(t.history[i], &t.truth.log)
		t.extra += 150 * (len(t.truth.log.Events) + len(t.twin.log.Events))
		if !t.sameEvents(viewer) || t.twin.Decider() == game.None || !t.sameChoice(viewer) {
			return
		}
		// Once the secret has been shuffled away, as between rounds, there is nothing to find.
		if t.extra += t.rules.Pieces(); t.twin.Matches(t.truth.State) {
			return
		}
		// Comparing guesses is the costly part.
		if i < from+2 || t.luck.Intn(4) == 0 {
			t.compareGuesses(viewer)
		}
	}
}

// imitate plays a step in the twin, and reports whether all that the viewer saw of its
// chance could be repeated. With change, it first varies what the viewer did not see.
func (t *twins) imitate(s step, viewer game.Seat, change bool) bool {
	if s.seat != game.None {
		moves := t.twin.Moves(nil)
		hidden := s.secret && s.seat != viewer
		if legal := slices.Contains(moves, s.move); !legal || change && hidden {
			moves = slices.DeleteFunc(moves, func(m game.Move) bool { return !t.twin.IsSecret(m) })
			if !hidden || len(moves) == 0 {
				return false
			}
			move := moves[t.luck.Intn(len(moves))]
			s.move, t.varied = move, t.varied || move != s.move
		}
	}
	// Changing one draw keeps the twins together for longest, and changing all finds more.
	all, one := t.luck.Intn(2) == 0, t.luck.Intn(len(s.draws)+1)
	possible, index := true, -1
	t.twin.apply(s, &t.twin.log, func(trial game.Trial) int {
		t.extra += len(trial.Weights)
		if index++; index >= len(s.draws) || s.draws[index].chance != trial.Chance {
			return trial.Outcome(t.luck.Intn(trial.Total))
		}
		was, seen := s.draws[index].outcome, trial.Audience.Includes(viewer)
		if trial.Weights[was] > 0 && (seen || !change || !all && index != one) {
			return was
		}
		possible = possible && !seen
		outcome := t.otherOutcome(trial, s.draws[index+1:], viewer)
		t.varied = t.varied || outcome != was
		return outcome
	})
	return possible
}

// otherOutcome picks a hidden outcome, if it can one that leaves the viewer's own later
// draws possible.
func (t *twins) otherOutcome(trial game.Trial, later []draw, viewer game.Seat) (outcome int) {
	for range 8 {
		outcome = trial.Outcome(t.luck.Intn(trial.Total))
		needed := 0
		for _, d := range later {
			if d.chance == trial.Chance && d.outcome == outcome && d.audience.Includes(viewer) {
				needed++
			}
		}
		if t.extra += len(later) / 2; trial.Weights[outcome] > needed {
			break
		}
	}
	return outcome
}

type linedEvent struct {
	game.Event
	line int
}

func (s *side) visible(viewer game.Seat) (all, reveals []linedEvent) {
	for i, e := range s.log.Events {
		if !e.Audience.Includes(viewer) {
			continue
		}
		e.Audience = 0 // who else was told is not shown
		if all = append(all, linedEvent{e, s.trace.EventLines[i]}); e.Reveals {
			reveals = append(reveals, linedEvent{Event: e})
		}
	}
	return all, reveals
}

// sameEvents reports whether the twins are still alike to the viewer. If they are not and
// no secret was let out, that is a leak.
func (t *twins) sameEvents(viewer game.Seat) bool {
	a, aReveals := t.truth.visible(viewer)
	b, bReveals := t.twin.visible(viewer)
	if t.truth.Fault() != nil || t.twin.Fault() != nil {
		return false
	}
	first := 0
	for first < min(len(a), len(b)) && a[first].Event == b[first].Event {
		first++
	}
	if first == len(a) && first == len(b) {
		return true
	}
	// A reveal that both twins make, with another result in each, lets the secret out. One
	// that only one twin makes is itself something that rests on the secret.
	for i := range min(len(aReveals), len(bReveals)) {
		if aReveals[i] != bReveals[i] {
			return false
		}
	}
	if first < len(a) && first < len(b) && a[first].Reveals && b[first].Reveals {
		return false
	}
	if first == len(a) || first < len(b) && len(b) > len(a) {
		a = b
	}
	if a[first].Reveals && first+1 < len(a) && a[first+1].line == a[first].line {
		first++ // the first is only a hash of what the second tells
	}
	t.leak(a[first].line, engine.Subject(a[first].Event))
	return false
}

func (t *twins) leak(line int, what string) {
	if t.once("leak", line) {
		t.Problems.Errorf(engine.ScriptFile, line, "%s rests on a hidden face, and so gives it away%s: "+
			"show the piece first with piece.show(), or let the fact out on purpose with reveal(…)", what, t.where())
	}
}

func (t *twins) sameChoice(viewer game.Seat) bool {
	a, b := t.truth, t.twin
	t.extra += 300
	switch {
	case a.Decider() != b.Decider() || a.Decision() != b.Decision() || viewer != a.Decider() && askedApart(a, b):
		// The choice that depends on the secret is most likely the nearest below the reading of it.
		if read := max(a.SecretLine(), b.SecretLine()); uint(b.Line()-read) < uint(a.Line()-read) {
			a = b
		}
		if t.once("leak", a.Line()) {
			t.Problems.Errorf(engine.ScriptFile, a.Line(), "whether this player is asked rests on a hidden face, and so gives it away%s: "+
				`ask every time, with a choice such as "pass", or let the fact out on purpose with reveal(…)`, t.where())
		}
	case viewer == a.Decider() && a.Prompt() != b.Prompt():
		t.leak(a.Line(), "the prompt")
	case viewer == a.Decider() && !slices.Equal(a.Moves(nil), b.Moves(nil)):
		t.leak(a.Line(), "the list of choices")
	case t.luck.Intn(16) == 0 && !t.sameView(viewer):
		t.leak(a.Line(), "where the pieces lie by this choice")
	default:
		return true
	}
	return false
}

// sameView is slow, and finds little that the events have not told.
func (t *twins) sameView(viewer game.Seat) bool {
	t.extra += 10_000 + 300*t.rules.Pieces()
	return reflect.DeepEqual(t.truth.View(viewer), t.twin.View(viewer))
}

// askedApart reports whether twins put different questions, whose answers everyone would
// tell apart.
func askedApart(a, b *side) bool {
	others := b.Moves(nil)
	return a.Line() != b.Line() && !slices.ContainsFunc(a.Moves(nil), func(m game.Move) bool {
		return slices.Contains(others, m) || a.IsSecret(m) && slices.ContainsFunc(others, b.IsSecret)
	})
}

// compareGuesses looks for a secret that stays in a variable when a bot guesses.
func (t *twins) compareGuesses(viewer game.Seat) {
	seed := t.luck.Uint64()
	for i, from := range []*side{t.truth, t.twin} {
		t.guesses[i].CopyFrom(from.State)
		t.guesses[i].Guess(viewer, game.NewLuck(seed))
	}
	t.extra += 500 + 10*t.rules.Pieces()
	name, line := t.guesses[0].DifferingVariable(t.guesses[1].State)
	if line == 0 || !t.once("variable ", name) {
		return
	}
	what := "the variable " + name
	if name == "" {
		what = "the state of the script, such as a loop under way,"
	}
	t.Problems.Warnf(engine.ScriptFile, line, "%s rests on a hidden face and is kept across this choice, so bots could read the secret%s: "+
		"keep the piece itself, or work the value out after the choice", what, t.where())
}
