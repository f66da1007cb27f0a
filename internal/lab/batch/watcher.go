package batch

import (
	"lusory.example/game"
	"lusory.example/internal/lab/sim"
)

// Choices, offers and the lead cost about as much as a quick bot's move. They are
// taken from a run's first games, and from one in so many after that.
const (
	watchedAtFirst = 200
	watchedOneIn   = 16
)

// checkpoints is how many equal parts a game is cut into for following the lead.
const checkpoints = 20

// A watcher takes the measures that need a look at each move.
type watcher struct {
	tally         game.Tally
	atUse, atTake int
	closely       bool

	moves    []game.Move
	tags     []int
	offered  []int // for each tag, how many of the legal moves carry it
	onOffer  []int // the tags that any of them carries
	hadAny   bool  // the decision under way has had a step with a real choice
	begun    int   // decisions
	strength []float64
	leaders  []game.Seat // one every stride decisions
	stride   int
}

func newWatcher(players, tags, atUse int) watcher {
	return watcher{atUse: atUse, atTake: atUse + tags, offered: make([]int, tags), strength: make([]float64, players)}
}

func (w *watcher) begin(tally game.Tally, number int) {
	w.tally, w.begun, w.leaders, w.stride = tally, 0, w.leaders[:0], 1
	w.closely = number < watchedAtFirst || game.Seed(0, uint64(number))%watchedOneIn == 0
	for tag := range w.offered {
		tally[w.atUse+tag].Count, w.offered[tag] = 1, 0
	}
}

// Watch implements [sim.Watcher].
func (w *watcher) Watch(state game.State, move game.Move, begins bool) {
	if w.closely {
		w.watchChoice(state, begins)
	}
	if len(w.offered) == 0 {
		return
	}
	tagger, ok := state.(game.Tagger)
	if !ok {
		return
	}
	if w.closely {
		w.countOffers(tagger)
	}
	w.tags = tagger.MoveTags(move, w.tags[:0])
	for _, tag := range w.tags {
		w.tally[w.atUse+tag].Sum++
		if w.closely && w.offered[tag] > 0 {
			w.tally[w.atTake+tag].Sum++
			w.offered[tag] = 0
		}
	}
}

func (w *watcher) watchChoice(state game.State, begins bool) {
	if begins {
		w.closeDecision()
		if w.begun%w.stride == 0 {
			w.noteLeader(state)
		}
		w.begun++
	}
	if w.moves = state.Moves(w.moves[:0]); len(w.moves) > 1 {
		w.hadAny = true
		w.tally.Add(atChoices, float64(len(w.moves)))
	}
}

func (w *watcher) closeDecision() {
	if w.begun > 0 {
		w.tally.AddIf(atForced, !w.hadAny)
	}
	w.hadAny = false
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
			w.strength[seat] = float64(score)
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
	if !w.closely || w.begun == 0 {
		return
	}
	w.closeDecision()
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
