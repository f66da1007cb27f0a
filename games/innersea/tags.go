package innersea

import (
	"slices"

	"lusory.example/game"
)

const (
	attackTag = iota
	siegeTag
	raidTag
	seaTag
	takeBackTag
	buyTag
	anyWonderTag
	anyEventTag
	anyCommitTag
	payTalentTag
	payCardTag
	templeTag
	cardTags // one for each card, and then one for each wonder
)

var commonTags = []game.Tag{
	attackTag:    {Name: "attack", Label: "entering a rival's area", Group: "growth"},
	siegeTag:     {Name: "siege", Label: "attacking a city", Group: "growth"},
	raidTag:      {Name: "raid", Label: "attacking a city that it cannot outnumber", Group: "growth"},
	seaTag:       {Name: "sea", Label: "placing disks at sea", Group: "growth"},
	takeBackTag:  {Name: "take-back", Label: "taking back camps", Group: "growth"},
	buyTag:       {Name: "buy", Label: "buying cards", Group: "cards"},
	anyWonderTag: {Name: "wonder", Label: "building wonders", Group: "cards"},
	anyEventTag:  {Name: "event", Label: "playing events", Group: "cards"},
	anyCommitTag: {Name: "commit", Label: "committing cards", Group: "competition"},
	payTalentTag: {Name: "pay-talent", Label: "paying talents for disks", Group: "competition"},
	payCardTag:   {Name: "pay-card", Label: "paying cards for disks", Group: "competition"},
	templeTag:    {Name: "temple", Label: "using the Temple's charges", Group: "competition"},
}

func tagNames() (names []string) {
	for _, tag := range commonTags {
		names = append(names, tag.Name)
	}
	return names
}

func (r *rules) Tags() []game.Tag {
	tags := slices.Clone(commonTags)
	for _, c := range r.deck {
		tags = append(tags, game.Tag{Name: c.key, Label: c.name, Group: "card"})
	}
	for _, w := range r.wonders {
		tags = append(tags, game.Tag{Name: w.key, Label: "building the " + w.name, Group: "wonder"})
	}
	return tags
}

func (s *state) MoveTags(packed game.Move, buf []int) []int {
	switch m := unpack(packed); {
	case m.action == placeDisk:
		return s.placementTags(m.area, buf)
	case m.action == takeBackCamp:
		return append(buf, takeBackTag)
	case m.action == buyCard:
		return append(buf, buyTag)
	case m.action == buildWonder:
		return append(buf, anyWonderTag, cardTags+len(s.rules.deck)+int(m.wonder))
	case m.action == playEvent:
		return append(buf, anyEventTag, cardTags+int(m.card))
	case m.action == commitCard:
		return append(buf, anyCommitTag, cardTags+int(m.card))
	case m.action == invokeTemple:
		return append(buf, templeTag)
	case m.action == payTalent && s.step == takingLoss:
		return append(buf, payTalentTag)
	case m.action == discardCard && s.step == takingLoss:
		return append(buf, payCardTag)
	}
	return buf
}

// placementTags marks an attack by its first disk, so that a seat that is barred
// from attacking can still defend what it holds.
func (s *state) placementTags(a area, buf []int) []int {
	p := &s.players[s.decider]
	if a.terrain() == sea {
		buf = append(buf, seaTag)
	}
	if p.occupies.has(a) {
		return buf
	}
	defenders := 0
	for seat := range s.seats() {
		defenders = max(defenders, s.disksOf(seat, a))
	}
	if defenders > 0 {
		buf = append(buf, attackTag)
	}
	if defenders >= city && a.terrain() == land {
		buf = append(buf, siegeTag)
		if int(p.toPlace) <= defenders {
			buf = append(buf, raidTag)
		}
	}
	return buf
}
