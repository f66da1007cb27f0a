package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// The features know no card: they count roles and progress toward goals.
const (
	leading       = iota // holds the highest title
	leadingHigh          // the same, by how high it is
	leadKept             // and it cannot be taken
	leadToEnd            // and can end the game from hand
	leadToRecover        // and can recover a card that ends it
	lesserTitles
	goalNear // the odds of a goal that would take the lead
	goalFar
	goalProgress
	leadFar // the odds of a goal that would raise the lead
	leadProgress
	negatersInPlay
	leadersNegaters
	destroyersInPlay
	drawersInPlay
	helpersInPlay
	burdensInPlay
	thingsInPlay
	thingsInHand
	actionsInHand
	destroyersInHand
	drawersInHand
	recoverersInHand
	endersInHand
	cardsOverLimit
	features
)

var featureNames = []string{
	"leading", "leadingHigh", "leadKept", "leadToEnd", "leadToRecover", "lesserTitles",
	"goalNear", "goalFar", "goalProgress", "leadFar", "leadProgress",
	"negatersInPlay", "leadersNegaters", "destroyersInPlay", "drawersInPlay", "helpersInPlay", "burdensInPlay", "thingsInPlay",
	"thingsInHand", "actionsInHand", "destroyersInHand", "drawersInHand", "recoverersInHand", "endersInHand", "cardsOverLimit",
}

// helpersInATurn is how many lasting benefits an extra turn is worth.
const helpersInATurn = 2

func (s *state) Weights() ([]string, []float64) { return featureNames, weights[:] }

func (s *state) Estimate(strength []float64) {
	var tallies [maxPlayers]tally
	s.takeStock(&tallies)
	for seat := range strength {
		var values [features]float64
		s.seatFeatures(game.Seat(seat), &tallies[seat], &values)
		strength[seat] = game.Dot(weights[:], values[:])
	}
}

func (s *state) Features(seat game.Seat, f []float64) {
	var tallies [maxPlayers]tally
	s.takeStock(&tallies)
	s.seatFeatures(seat, &tallies[seat], (*[features]float64)(f))
}

func (s *state) seatFeatures(seat game.Seat, own *tally, f *[features]float64) {
	var inHand [roles]int16
	inPlay, st, thingCards := &own.roles, &own.stock, 0
	for _, h := range s.hands[seat] {
		face := s.face(h.card)
		st.hold(face, 1)
		if face.isThing {
			thingCards++
		} else {
			inHand[face.role]++
		}
	}
	cards := len(s.hands[seat])
	f[negatersInPlay], f[destroyersInPlay] = float64(inPlay[negater]+inHand[negater]), float64(inPlay[destroyer])
	f[drawersInPlay], f[helpersInPlay] = float64(inPlay[drawer]+inPlay[recoverer]), float64(inPlay[helper])
	f[burdensInPlay], f[thingsInPlay] = float64(inPlay[burden]), float64(own.things)
	f[thingsInHand], f[actionsInHand] = float64(thingCards), float64(cards-thingCards)
	f[destroyersInHand], f[drawersInHand] = float64(inHand[destroyer]), float64(inHand[drawer])
	f[recoverersInHand], f[endersInHand] = float64(inHand[recoverer]), float64(min(inHand[ender], 1))
	f[cardsOverLimit] = float64(s.overLimit(seat))
	// The deck of the weights has no points or turns to gain, so they count as what is most like them.
	f[helpersInPlay] += float64(int(s.turnsOwed[seat]) * helpersInATurn)
	for _, stat := range s.rules.goals.otherStats {
		f[helpersInPlay] += float64(s.total(seat, stat))
	}
	s.titleFeatures(seat, f)
	s.goalFeatures(seat, st, f)
}

func (s *state) overLimit(seat game.Seat) int {
	if has(s.perks[seat].lasting, deck.NoHandLimit) {
		return 0
	}
	return max(len(s.hands[seat])-s.handLimit(seat), 0)
}

func (s *state) titleFeatures(seat game.Seat, f *[features]float64) {
	top, titles := s.highestRank(), s.rules.titles()
	for rank := top + 1; rank < titles; rank++ {
		if s.holders[rank] == seat && len(s.rules.faces[s.rules.cards+rank].abilities) > 0 {
			f[lesserTitles]++
		}
	}
	if s.leader() != seat {
		return
	}
	f[leading], f[leadingHigh] = 1, s.rules.height(top)
	f[leadersNegaters], f[leadToEnd] = f[negatersInPlay], f[endersInHand]
	if has(s.perks[seat].lasting, deck.KeepsTitles) {
		f[leadKept] = 1
	}
	if f[leadToEnd] == 0 && f[recoverersInHand] > 0 && s.enderDiscarded() {
		f[leadToRecover] = 1
	}
}

// height runs from 0 for the lowest title to 1 for the highest.
func (r *rules) height(rank int) float64 {
	return float64(r.titles()-1-rank) / float64(max(r.titles()-1, 1))
}

func (s *state) enderDiscarded() bool {
	for c, copies := range s.discards {
		if copies > 0 && s.rules.faces[c].role == ender {
			return true
		}
	}
	return false
}

// advances reports whether an ability would win, or give the lead or a higher one.
func (s *state) advances(a *ability, seat game.Seat) bool {
	return a.wins || a.claims != noCard && s.rules.rank(a.claims) <= s.highestRank() && s.obstacleToClaim(a.claims, seat) == nothing
}

func (s *state) pursues(g *goal, seat game.Seat) bool {
	return g.ability.mayWin || s.advances(g.ability, seat)
}

func (s *state) goalFeatures(seat game.Seat, st *stock, f *[features]float64) {
	missNear, missFar, progress := 1.0, 1.0, 0.0
	for i := range s.rules.goals.list {
		if g := &s.rules.goals.list[i]; s.pursues(g, seat) {
			near, far, done := s.rules.oddsOf(g, st)
			missNear, missFar, progress = missNear*(1-near), missFar*(1-far), progress+done
		}
	}
	if f[leading] > 0 {
		f[leadFar], f[leadProgress] = 1-float64(missFar), progress
	} else {
		f[goalNear], f[goalFar], f[goalProgress] = 1-float64(missNear), 1-float64(missFar), progress
	}
}

// oddsOf returns the odds of reaching a goal soon and at all, and how much of the way
// a stock has come. Each is scaled by the goal's prize.
func (r *rules) oddsOf(g *goal, st *stock) (near, far, progress float64) {
	near, far, toDo := g.prize, g.prize, 0.0
	for _, index := range g.needs {
		n := &r.goals.needs[index]
		unplayed := max(n.want-int(st[index].inPlay), 0)
		// What is in hand is below 0 if hundreds of cards of counters overflow it.
		undrawn := max(unplayed-max(int(st[index].inHand), 0), 0)
		without, with := n.odds[unplayed], n.odds[undrawn]
		near *= between(without.near, with.near, n.credit)
		far *= between(without.far, with.far, n.credit)
		toDo += float64(n.wait * between(float64(unplayed), float64(undrawn), n.credit))
	}
	done := 1 - toDo/g.effort
	return float64(near), float64(far), float64(g.prize * done * done)
}

func between(from, to, part float64) float64 { return from + float64(part*(to-from)) }
