package emdice

import "lusory.example/game"

// The indexes of the tags. The first four are each the first of a run.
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

func (r *rules) Tags() []game.Tag {
	var tags []game.Tag
	add := func(name, label, group string) { tags = append(tags, game.Tag{Name: name, Label: label, Group: group}) }
	for role, name := range roleNames {
		add("lead-"+name, "leading "+roleTitles[role], "role led")
	}
	for role, name := range roleNames {
		add("follow-"+name, "following "+roleTitles[role], "role followed")
	}
	for t, name := range trackNames {
		add(name+"-track", "the "+trackTitles[t]+" track", "track")
	}
	for t, name := range trackNames[:planetTypes] {
		add(name+"-planets", "surveying "+trackTitles[t]+" planets", "planet type")
	}
	add("dissent", "re-rolling by dissent", "dice")
	add("extra-reroll", "adding dice by Re-roll +1", "dice")
	add("closing-tech", "changing dice at the end of its turn", "dice")
	add("attack", "attacking", "fighters")
	add("hoard", "hoarding fighters", "fighters")
	add("rush", "hoarding fighters while ahead", "fighters")
	return tags
}

func (s *state) MoveTags(m game.Move, buf []int) []int {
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
