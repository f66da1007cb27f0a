package emdice

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// pointless is the promise of a move that a bot need not think about.
const pointless = -1000

// QuickMove picks the most promising move, give or take a little.
func (s *state) QuickMove(moves []game.Move, luck *game.Luck) game.Move {
	spare := s.spareDice()
	best, most := moves[0], pointless
	for _, m := range moves {
		if promise := s.promise(m, spare); promise > pointless {
			if promise += luck.Intn(8); promise > most {
				best, most = m, promise
			}
		}
	}
	return best
}

// Shortlist keeps the few most promising moves.
func (s *state) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	room := [...]int{leading: 10, answering: 5, boosting: 3, rerolling: 3, repeating: 3, attacking: 4, dissenting: 3, setting: 8}[s.phase]
	// With a lead this large every move looks like a sure win, so the rule of thumb picks.
	const runaway = 25
	if s.phase == leading && s.margin(s.decider) >= runaway {
		room = 1
	}
	best, spare := gamekit.Ranking{Room: room}, s.spareDice()
	for _, m := range moves {
		if promise := s.promise(m, spare); promise != pointless {
			best.Offer(m, promise)
		}
	}
	if best.Len() == 0 {
		return moves[:1]
	}
	return withFewSurveys(best.Into(moves))
}

// withFewSurveys keeps the first three planets of a sorted list, and every other move.
func withFewSurveys(moves []game.Move) []game.Move {
	kept, surveys := moves[:0], 0
	for _, m := range moves {
		if verbOf(m) == toSurvey {
			if surveys++; surveys > 3 {
				continue
			}
		}
		kept = append(kept, m)
	}
	return kept
}

// spareDice returns the decider's dice that serve no plan in sight.
func (s *state) spareDice() dice {
	e := s.actor()
	var wanted [roles]int
	if s.displayed > 0 && e.faceDown.count() < 2 {
		wanted[survey] = s.surveyCosts[0] + 1 - e.faceDown.count()
	}
	for p := range e.faceDown.all {
		if cost := s.tiles[p].colonize; cost > 0 && (wanted[colonize] == 0 || cost < wanted[colonize]) {
			wanted[colonize] = cost
		}
		if cost, possible := s.attackCost(e, p); possible {
			wanted[warfare] = max(wanted[warfare], cost-int(e.fighters)+1, 1)
		}
	}
	wanted[produce], wanted[trade] = e.room(), int(e.resources)+e.fightersForSale()
	for t := range tracks {
		if marker := int(e.markers[t]); s.qualifies(e, t, marker) {
			wanted[research] = max(wanted[research], s.board[t][marker].cost)
		}
	}
	if e.has(twinFaces) {
		wanted[colonize] = max(wanted[colonize], wanted[produce])
		wanted[produce] = wanted[colonize]
	}
	var spare dice
	for r := range roles {
		if r != research || !e.has(wildResearch) {
			spare += die(r) * dice(max(e.dice.showing(r)-max(wanted[r]-int(e.bonuses[r]), 0), 0))
		}
	}
	return spare
}

// rollPromise favours rolling spare dice, and keeping the others.
func rollPromise(d, spare dice) int {
	promise := 0
	for d != 0 {
		face := d.firstFace()
		promise += 10*d.showing(face) - 19*max(d.showing(face)-spare.showing(face), 0)
		d &^= every(face)
	}
	return promise
}

// promise is a rule of thumb for a move's worth, where 10 is a spare die re-rolled.
func (s *state) promise(m game.Move, spare dice) int {
	e, object := s.actor(), objectOf(m)
	switch verbOf(m) {
	case toPass:
		// Spare Warfare dice may yet end the game, and any others are better re-rolled.
		if s.phase != leading && s.phase != attacking && spare&^every(warfare) != 0 {
			return pointless
		}
		return 0
	case toUse, toReroll:
		return rollPromise(dice(object), spare)
	case toDissent:
		d := dice(object)
		if group := e.alike(d.firstFace()); d != e.dice&group && d != spare&group {
			return pointless
		}
		if promise := rollPromise(d, spare); promise > 0 || spare.count() < 2 {
			return promise
		}
		return pointless
	case toSetDie:
		from, to := pairOf(m)
		if spare.showing(role(to)) > 0 {
			return pointless
		}
		return rollPromise(die(role(from)), spare) + 4*e.icons(role(to))
	case toAttack, toColonize:
		return 80
	case toSurvey:
		return 50 - 24*e.faceDown.count() + int(10*s.worth(e, &s.tiles[object])) - s.iconCost(m)
	case toResearch:
		return 30 + 8*s.iconCost(m)
	default:
		return s.tokenPromise(m)
	}
}

// tokenPromise rates the roles that move tokens, with an eye on who gains by the end.
func (s *state) tokenPromise(m game.Move) int {
	e, v, taken := s.actor(), verbOf(m), s.tokensTaken(m)
	promise := 25 * s.rewardPaid(m)
	// Less than the most is worth a thought if it keeps the game going, or is all that is needed.
	if s.takesLess(m) && !s.worthHoldingBack(m, taken) {
		return pointless
	}
	switch v {
	case toTrade:
		resources, fighters := pairOf(m)
		promise += 25*resources + 18*fighters
	case toProduce:
		promise += 18 * objectOf(m)
	case toRecruit:
		promise += 2 + 13*min(objectOf(m), s.fightersWanted(e))
	default:
		promise -= 20
	}
	if taken > 0 && s.ending == running && s.tokens <= 4*s.players {
		switch margin := s.margin(s.decider); {
		case taken < s.tokens && margin > 0:
			promise += 6 * taken
		case taken < s.tokens:
		case margin > 0:
			promise += 200
		default:
			promise -= 200
		}
	}
	return promise
}

func (s *state) worthHoldingBack(m game.Move, taken int) bool {
	switch verbOf(m) {
	case toIdle:
		// Near the end a leader who is behind may have to mark time. One who is ahead
		// would wait for ever for an opponent to drain the supply.
		return taken > 0 || s.phase == leading && s.rolesLed == 0 && s.tokens <= 2*s.players && s.margin(s.decider) <= 0
	case toRecruit:
		return taken == s.tokens-1 || objectOf(m) == s.fightersWanted(s.actor())
	case toProduce:
		return taken == s.tokens-1 || taken == s.tokens
	default:
		return false
	}
}

// fightersWanted returns how many more fighters an empire has a use for.
func (s *state) fightersWanted(e *empire) int {
	targets := 0
	if e.has(fighterTrade) {
		targets = e.icons(trade) + 4
	}
	for p := range e.faceDown.all {
		cost, _ := s.attackCost(e, p)
		targets += cost
	}
	return max(targets-int(e.fighters), 0)
}
