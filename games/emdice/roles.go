package emdice

import "lusory.example/game"

// roleMoves appends each effect that the icons allow, and the role with no effect.
func (s *state) roleMoves(buf []game.Move, e *empire, r role, icons int) []game.Move {
	switch r {
	case survey:
		for place, p := range s.display[:s.displayed] {
			if s.surveyCosts[place] <= icons {
				buf = append(buf, move(toSurvey, p))
			}
		}
	case warfare:
		buf = appendAmounts(s.attackMoves(buf, e), toRecruit, s.mostFighters(icons))
	case colonize:
		for p := range e.faceDown.all {
			if cost := s.tiles[p].colonize; 0 < cost && cost <= icons {
				buf = append(buf, move(toColonize, p))
			}
		}
	case produce:
		buf = appendAmounts(buf, toProduce, min(icons, e.room(), s.tokens))
	case trade:
		buf = e.tradeMoves(buf, icons)
	default:
		buf = s.researchMoves(buf, e, 0, advanced, icons)
	}
	return append(buf, move(toIdle, r))
}

// appendAmounts offers every amount, since nobody has to take all that they could.
func appendAmounts(buf []game.Move, v verb, most int) []game.Move {
	for n := most; n > 0; n-- {
		buf = append(buf, move(v, n))
	}
	return buf
}

func (s *state) mostFighters(icons int) int {
	if s.fightersFromSupply {
		return min(icons, s.tokens)
	}
	return icons
}

func (r *rules) attackMoves(buf []game.Move, e *empire) []game.Move {
	for p := range e.faceDown.all {
		if cost, possible := r.attackCost(e, p); possible && cost <= int(e.fighters) {
			buf = append(buf, move(toAttack, p))
		}
	}
	return buf
}

func (r *rules) canAttack(e *empire) bool {
	for p := range e.faceDown.all {
		if cost, possible := r.attackCost(e, p); possible && cost <= int(e.fighters) {
			return true
		}
	}
	return false
}

func (e *empire) fightersForSale() int {
	if e.has(fighterTrade) {
		return int(e.fighters)
	}
	return 0
}

func (e *empire) tradeMoves(buf []game.Move, icons int) []game.Move {
	for resources := min(icons, int(e.resources)); resources >= 0; resources-- {
		for fighters := min(icons-resources, e.fightersForSale()); fighters >= 0 && resources+fighters > 0; fighters-- {
			buf = append(buf, move(toTrade, pair(resources, fighters)))
		}
	}
	return buf
}

// chooseRole asks which dice to use, unless the effect needs all that there are. More
// may be used than are needed, which is a way to re-roll them.
func (s *state) chooseRole(m game.Move, luck *game.Luck, log *game.Log) {
	s.role = roleOf(m)
	if usable := s.actor().usable(s.role); usable == 0 || usable.count() == s.diceNeeded(m) {
		s.resolve(m, usable, luck, log)
		return
	}
	s.phase, s.pending = boosting, m
}

func (s *state) resolve(m game.Move, used dice, luck *game.Luck, log *game.Log) {
	e, leads := s.actor(), s.decider == s.leader
	s.pending = 0
	e.setAside(used)
	if leads {
		s.rolesLed++
		log.Tell(leadEvent, s.decider, int(s.role), used.count(), int(s.rolesLed))
	} else {
		log.Tell(followEvent, s.decider, int(s.role), used.count())
	}
	s.carryOut(m, luck, log)
	for range min(s.reward(s.role), s.tokens) {
		s.tokens--
		e.roleInfluence++
		log.Tell(rewardEvent, s.decider, int(s.role))
	}
	switch s.checkEnd(log); {
	case s.phase == over:
	case leads:
		s.nextAnswer(luck, log)
	default:
		s.offerReroll(luck, log)
	}
}

// reward returns the Influence that bonuses pay the decider for taking a role.
func (s *state) reward(r role) int { return s.rewardOf(s.actor(), r, s.decider == s.leader) }

func (r *rules) rewardOf(e *empire, taken role, leads bool) int {
	switch {
	case !leads && !r.bonusForFollowing:
	case taken == trade:
		return int(e.bonuses[tradeInfluence])
	case taken == produce:
		return int(e.bonuses[produceInfluence])
	}
	return 0
}

// rewardPaid returns how much of a move's reward the supply can pay, after its effect.
func (s *state) rewardPaid(m game.Move) int {
	return max(s.reward(roleOf(m))-max(s.tokensTaken(m)-s.tokens, 0), 0)
}

func (s *state) carryOut(m game.Move, luck *game.Luck, log *game.Log) {
	e, object := s.actor(), objectOf(m)
	switch verbOf(m) {
	case toSurvey:
		s.survey(planet(object), luck, log)
	case toRecruit:
		s.moveFighters(object)
		log.Tell(recruitEvent, s.decider, object, int(e.fighters))
	case toAttack:
		s.attack(planet(object), luck, log)
	case toColonize:
		log.Tell(colonizeEvent, s.decider, object)
		s.win(planet(object), luck, log)
	case toProduce:
		s.tokens -= object
		e.resources += int32(object)
		log.Tell(produceEvent, s.decider, object)
	case toTrade:
		resources, fighters := pairOf(m)
		e.resources, e.tradedResources = e.resources-int32(resources), e.tradedResources+int32(resources)
		e.fighters, e.tradedFighters = e.fighters-int32(fighters), e.tradedFighters+int32(fighters)
		log.Tell(tradeEvent, s.decider, resources, fighters)
	case toResearch:
		s.research(advances(object), luck, log)
	default:
	}
}

func (s *state) survey(p planet, luck *game.Luck, log *game.Log) {
	place := s.place(p)
	copy(s.display[place:], s.display[place+1:])
	s.displayed--
	s.display[s.displayed] = 0
	s.actor().faceDown |= p.alone()
	log.Tell(surveyEvent, s.decider, int(p), s.surveyCosts[place])
	s.refill(luck, log)
}

func (s *state) attack(p planet, luck *game.Luck, log *game.Log) {
	cost, _ := s.attackCost(s.actor(), p)
	s.moveFighters(-cost)
	log.Tell(attackEvent, s.decider, int(p), cost)
	s.win(p, luck, log)
}

// moveFighters gives the decider fighters, or takes them back if n is negative.
func (s *state) moveFighters(n int) {
	s.actor().fighters += int32(n)
	if s.fightersFromSupply {
		s.tokens -= n
	}
}

// tokensTaken returns how many tokens a role's move asks of the supply.
func (s *state) tokensTaken(m game.Move) int {
	taken := 0
	if v := verbOf(m); v == toProduce || v == toRecruit && s.fightersFromSupply {
		taken = objectOf(m)
	}
	return taken + s.reward(roleOf(m))
}
