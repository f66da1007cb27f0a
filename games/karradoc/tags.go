package karradoc

import (
	"slices"

	"lusory.example/game"
)

const (
	captureTag = iota
	dieTag
	rescueTag
	shieldTag
	mageTag
	speedTag
	strengthTag
	duelTag
	fightOnTag
	passTag
)

var tags = []game.Tag{
	captureTag:  {Name: "capture", Label: "Capture tokens", Group: "token"},
	dieTag:      {Name: "die", Label: "Die tokens", Group: "token"},
	rescueTag:   {Name: "rescue", Label: "Rescue tokens", Group: "token"},
	shieldTag:   {Name: "shield", Label: "Shield tokens", Group: "token"},
	mageTag:     {Name: "mage", Label: "the Dragon Mage", Group: "token"},
	speedTag:    {Name: "speed", Label: "the Die for speed", Group: "use of a Die"},
	strengthTag: {Name: "strength", Label: "the Die for strength", Group: "use of a Die"},
	duelTag:     {Name: "duel", Label: "the Die in defence", Group: "use of a Die"},
	fightOnTag:  {Name: "fight-on", Label: "attacking or closing in while ahead", Group: "tactic"},
	passTag:     {Name: "pass", Label: "passing", Group: "tactic"},
}

// Tags adds one for each of a designer's new tokens.
func (r *rules) Tags() []game.Tag {
	all := slices.Clone(tags)
	for kind, k := range r.kinds {
		if token(kind) >= tokenKinds {
			all = append(all, game.Tag{Name: k.key, Label: k.name + " tokens", Group: "token"})
		} else if k.name != usualNames[kind] {
			all[tagOf(token(kind))].Label = k.name + " tokens"
		}
	}
	return all
}

func tagOf(kind token) int {
	if kind < tokenKinds {
		return captureTag + int(kind)
	}
	return len(tags) + int(kind-tokenKinds)
}

// MoveTags marks a leader's every step toward the enemy, so that a seat barred from
// them takes one piece and runs.
func (s *state) MoveTags(m game.Move, buf []int) []int {
	ahead := s.me().points > s.enemy().points
	switch actionOf(m) {
	case attack:
		if buf = append(buf, captureTag); ahead {
			buf = append(buf, fightOnTag)
		}
	case goTo:
		if ahead && s.phase == moving && !s.pickedPiece().at.isSlot() &&
			s.distanceTo(s.enemy(), squareOf(m)) < s.distanceTo(s.enemy(), s.pickedPiece().at) {
			buf = append(buf, fightOnTag)
		}
	case rollForSpeed:
		if m < withBoost {
			buf = append(buf, dieTag, speedTag)
		}
	case duel:
		buf = append(buf, dieTag, duelTag)
	case rescue:
		buf = append(buf, rescueTag)
	case shield:
		buf = append(buf, shieldTag)
	case summonMage:
		buf = append(buf, mageTag)
	case pass:
		buf = append(buf, passTag)
	}
	if m >= withBoost {
		buf = append(buf, tagOf(boostOf(m)))
	}
	if m&withDie != 0 {
		buf = append(buf, dieTag, strengthTag)
	}
	if m&withMage != 0 {
		buf = append(buf, mageTag)
	}
	return buf
}
