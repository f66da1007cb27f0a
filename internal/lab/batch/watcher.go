package batch

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/model"
)

// Choices, offers and the lead cost about as much as a quick bot's move. They are
// taken from a run's first games, and from a sample of the rest.
const (
	sampledAtFirst = 200
	sampledOneIn   = 16
)

// checkpoints is how many equal parts a game is cut into for following the lead.
const checkpoints = 20

// A watcher takes the measures that need a look at each move.
type watcher struct {
	rules         *game.Ruleset
	tally         game.Tally
	atUse, atTake int
	sampled       bool
	only          game.Seat    // the one seat whose tags count, or None for all
	judge         *model.Judge // for a game without an estimate of its own, if the bots have a model

	moves     []game.Move
	tags      []int
	offered   []int // for each tag, how many of the legal moves carry it
	onOffer   []int // the tags that any of them carries
	hadChoice bool  // the decision under way has had a step with a real choice
	begun     int   // decisions
	strength  []float64
	leaders   []game.Seat // one every stride decisions
	stride    int

	firstMover, lastMover game.Seat // a choice that all make at once counts for neither
}

func newWatcher(rules *game.Ruleset, tags, atUse int) watcher {
	return watcher{rules: rules, atUse: atUse, atTake: atUse + tags, offered: make([]int, tags), strength: make([]float64, rules.Players)}
}

func (w *watcher) begin(tally game.Tally, number int, only game.Seat) {
	w.tally, w.begun, w.leaders, w.stride = tally, 0, w.leaders[:0], 1
	w.firstMover, w.lastMover, w.only = game.None, game.None, only
	w.sampled = only != game.None || number < sampledAtFirst || game.Seed(0, uint64(number))%sampledOneIn == 0
	for tag := range w.offered {
		tally[w.atUse+tag].Count, w.offered[tag] = 1, 0
	}
}

// Watch implements [sim.Watcher].
func (w *watcher) Watch(state game.State, move game.Move, begins bool) {
	if begins && !game.DecisionOf(state).Sealed {
		if w.lastMover = state.Decider(); w.firstMover == game.None {
			w.firstMover = w.lastMover
		}
	}
	if w.sampled {
		w.watchChoice(state, begins)
	}
	if len(w.offered) == 0 || w.only != game.None && state.Decider() != w.only {
		return
	}
	tagger, ok := state.(game.Tagger)
	if !ok {
		return
	}
	if w.sampled {
		w.countOffers(tagger)
	}
	w.tags = tagger.MoveTags(move, w.tags[:0])
	for _, tag := range w.tags {
		w.tally[w.atUse+tag].Sum++
		if w.sampled && w.offered[tag] > 0 {
			w.tally[w.atTake+tag].Sum++
			w.offered[tag] = 0
		}
	}
}

func (w *watcher) watchChoice(state game.State, begins bool) {
	if begins {
		w.closeDecision()
		if w.begun%w.stride == 0 && !w.rules.Together() {
			w.noteLeader(state)
		}
		w.begun++
	}
	if w.moves = state.Moves(w.moves[:0]); len(w.moves) > 1 {
		w.hadChoice = true
		w.tally.Add(atChoices, float64(len(w.moves)))
	}
}

func (w *watcher) closeDecision() {
	if w.begun > 0 {
		w.tally.AddIf(atForced, !w.hadChoice)
	}
	w.hadChoice = false
}

// countOffers counts each tag that the decider could take and could also avoid.
func (w *watcher) countOffers(tagger game.Tagger) {
	for _, tag := range w.onOffer {
		w.offered[tag] = 0
	}
	w.onOffer = w.onOffer[:0]
	for _, move := range w.moves {
		w.tags = tagger.MoveTags(move, w.tags[:0])
		for _, tag := range w.tags {
			if w.offered[tag]++; w.offered[tag] == 1 {
				w.onOffer = append(w.onOffer, tag)
			}
		}
	}
	for _, tag := range w.onOffer {
		if w.offered[tag] >= len(w.moves) {
			w.offered[tag] = 0
		} else {
			w.tally[w.atTake+tag].Count++
		}
	}
}

// noteLeader keeps between two and four samples for each checkpoint, however long
// the game turns out to be.
func (w *watcher) noteLeader(state game.State) {
	if len(w.leaders) == 4*checkpoints {
		for i := range 2 * checkpoints {
			w.leaders[i] = w.leaders[2*i]
		}
		w.leaders, w.stride = w.leaders[:2*checkpoints], 2*w.stride
	}
	if estimator, ok := state.(game.Estimator); ok {
		estimator.Estimate(w.strength)
	} else {
		for seat, score := range state.Result().Scores {
			w.strength[seat] = float64(goodWay(w.rules) * score)
		}
		// Many games keep no score until their end.
		if seen, ok := state.(game.Observable); ok && w.judge != nil && slices.Min(w.strength) == slices.Max(w.strength) {
			w.judge.Chances(seen, state.Decider(), w.strength)
		}
	}
	leader, best := game.Seat(0), w.strength[0]
	for seat := 1; seat < len(w.strength); seat++ {
		if strength := w.strength[seat]; strength > best {
			leader, best = game.Seat(seat), strength
		} else if strength == best {
			leader = game.None
		}
	}
	w.leaders = append(w.leaders, leader)
}

func (w *watcher) end(o sim.Outcome) {
	if w.firstMover != game.None && !w.rules.Together() {
		w.tally.Add(atFirstMover, w.rules.Share(o.Winners, w.firstMover))
		w.tally.Add(atLastMover, w.rules.Share(o.Winners, w.lastMover))
	}
	if !w.sampled || w.begun == 0 {
		return
	}
	if w.closeDecision(); w.rules.Together() {
		return
	}
	changes, last := 0, game.None
	for point := 1; point < checkpoints; point++ {
		leader := w.leaders[point*len(w.leaders)/checkpoints]
		if leader == game.None {
			continue
		}
		if last != game.None && leader != last {
			changes++
		}
		last = leader
		won := o.Winners.Share(leader, len(w.strength))
		if point%2 == 0 {
			w.tally.Add(atLeader+point/2-1, won)
		}
		if point == checkpoints/2 {
			w.tally.Add(atComebacks, 1-won)
		}
	}
	if last == game.None {
		return // this game shows no lead before its end
	}
	if o.Winners != 0 && !o.Winners.Has(last) {
		changes++
	}
	w.tally.Add(atLeadChanges, float64(changes))
}
