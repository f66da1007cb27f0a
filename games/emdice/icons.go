package emdice

import "lusory.example/game"

// usable returns the dice that can boost a role.
func (e *empire) usable(r role) dice {
	faces := e.alike(r)
	if e.has(wildResearch) {
		faces |= every(research)
	}
	return e.dice & faces
}

// alike returns the mask of the faces that count as one symbol.
func (e *empire) alike(face role) dice {
	if e.has(twinFaces) && (face == colonize || face == produce) {
		return every(colonize) | every(produce)
	}
	return every(face)
}

// icons returns all that dice, planets and technology can give to a role.
func (e *empire) icons(r role) int { return e.usable(r).count() + int(e.bonuses[r]) }

// iconsNow returns the icons that the decider has for a role, with any leader's bonus.
func (s *state) iconsNow(r role) int {
	if s.decider == s.leader {
		return s.actor().icons(r) + s.leaderIcons[r]
	}
	return s.actor().icons(r)
}

// iconCost returns the icons that an effect takes. It is at least the one that any
// follower needs, and that a leader always has.
func (s *state) iconCost(m game.Move) int {
	switch verbOf(m) {
	case toSurvey:
		return s.surveyCosts[s.place(planet(objectOf(m)))]
	case toColonize:
		return s.tiles[objectOf(m)].colonize
	case toRecruit, toProduce:
		return objectOf(m)
	case toTrade:
		resources, fighters := pairOf(m)
		return resources + fighters
	case toResearch:
		return s.researchCost(s.actor(), advances(objectOf(m)))
	default:
		return 1
	}
}

// diceNeeded returns the fewest dice that pay for an effect, after the icons that
// cost nothing to use.
func (s *state) diceNeeded(m game.Move) int {
	r := roleOf(m)
	free := int(s.actor().bonuses[r])
	if s.decider == s.leader {
		free += s.leaderIcons[r]
	}
	return max(s.iconCost(m)-free, 0)
}

// obviousDice returns n dice for a role: those that show it, then their twins, and
// wild ones last.
func (e *empire) obviousDice(r role, n int) dice {
	var picked dice
	left := e.usable(r)
	for _, face := range [...]role{r, colonize, produce, research} {
		taken := dice(min(left.showing(face), n-picked.count())) * die(face)
		picked, left = picked+taken, left-taken
	}
	return picked
}

// takesLess reports whether a role's move takes fewer tokens than its icons allow.
func (s *state) takesLess(m game.Move) bool {
	e := s.actor()
	switch verbOf(m) {
	case toRecruit:
		return objectOf(m) < s.mostFighters(s.iconsNow(warfare))
	case toProduce:
		return objectOf(m) < min(s.iconsNow(produce), e.room(), s.tokens)
	case toTrade:
		resources, fighters := pairOf(m)
		icons := s.iconsNow(trade)
		return resources < min(icons, int(e.resources)) || fighters > 0 && fighters < min(icons-resources, e.fightersForSale())
	default:
		return verbOf(m) == toIdle
	}
}
