package emdice

import (
	"slices"

	"lusory.example/game"
)

// The numbers of the tags, of which the sheets may leave some out. The first four are each the first of a run.
const (
	leadTags   = 0
	followTags = leadTags + int(roles)
	trackTags  = followTags + int(roles)
	typeTags   = trackTags + int(tracks)
	dissentTag = typeTags + planetTypes
	rerollTag  = dissentTag + 1
	closingTag = rerollTag + 1
	attackTag  = closingTag + 1
	hoardTag   = attackTag + 1
	rushTag    = hoardTag + 1
)

func (r *rules) Tags() []game.Tag { return r.tags }

func (r *rules) listTags() {
	number := 0
	addIf := func(possible bool, name, label, group string) {
		if r.tagIndex[number], number = len(r.tags), number+1; possible {
			r.tags = append(r.tags, game.Tag{Name: name, Label: label, Group: group})
		}
	}
	add := func(name, label, group string) { addIf(true, name, label, group) }
	for role, name := range roleNames {
		add("lead-"+name, "leading "+roleTitles[role], "role led")
	}
	for role, name := range roleNames {
		add("follow-"+name, "following "+roleTitles[role], "role followed")
	}
	for t, name := range trackNames {
		addIf(len(r.board[t]) > 0, name+"-track", "the "+trackTitles[t]+" track", "track")
	}
	for t, name := range trackNames[:planetTypes] {
		inBag := slices.ContainsFunc(r.tiles[:r.bagPlanets], func(p tile) bool { return p.kind == track(t) })
		addIf(inBag, name+"-planets", "surveying "+trackTitles[t]+" planets", "planet type")
	}
	add("dissent", "re-rolling by dissent", "dice")
	add("extra-reroll", "adding dice by Re-roll +1", "dice")
	add("closing-tech", "changing dice at the end of its turn", "dice")
	add("attack", "attacking", "fighters")
	add("hoard", "hoarding fighters", "fighters")
	add("rush", "hoarding fighters while ahead", "fighters")
}

func (s *state) MoveTags(m game.Move, buf []int) []int {
	before := len(buf)
	buf = s.tagNumbers(m, buf)
	for i := before; i < len(buf); i++ {
		buf[i] = s.tagIndex[buf[i]]
	}
	return buf
}

func (s *state) tagNumbers(m game.Move, buf []int) []int {
	switch {
	case s.takesRole(m) && s.phase == leading:
		buf = append(buf, leadTags+int(roleOf(m)))
	case s.takesRole(m):
		buf = append(buf, followTags+int(roleOf(m)))
	}
	switch object := objectOf(m); verbOf(m) {
	case toSurvey:
		return append(buf, typeTags+int(s.tiles[object].kind))
	case toResearch:
		for t := range tracks {
			if advances(object).on(t) > 0 {
				buf = append(buf, trackTags+int(t))
			}
		}
	case toAttack:
		return append(buf, attackTag)
	case toRecruit:
		return s.hoardTags(object, buf)
	case toDissent, toSetDie:
		if s.closing {
			return append(buf, closingTag)
		}
		return append(buf, dissentTag)
	case toReroll:
		if object != 0 {
			return append(buf, rerollTag)
		}
	default:
	}
	return buf
}

// hoardTags marks taking more fighters than it would cost to attack every face-down
// planet in the empire.
func (s *state) hoardTags(taken int, buf []int) []int {
	e := s.actor()
	spare := int(e.fighters) + taken
	for p := range e.faceDown.all {
		cost, _ := s.attackCost(e, p)
		spare -= cost
	}
	switch {
	case spare <= 0:
		return buf
	case s.margin(s.decider) > 0:
		return append(buf, hoardTag, rushTag)
	}
	return append(buf, hoardTag)
}
