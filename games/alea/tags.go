package alea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// tags lists the tags that the options leave in play, and says where each one stands.
type tags struct {
	list     []game.Tag
	ofAction [len(actionNames)]int
	ofCard   [cardKinds]int
}

func (r *rules) listTags() {
	t := &r.tags
	add := func(name, label, group string) int {
		t.list = append(t.list, game.Tag{Name: name, Label: label, Group: group})
		return len(t.list) - 1
	}
	for building := toTemplum; building <= toForum; building++ {
		if building != toTemplum || r.templum {
			t.ofAction[building] = add(actionNames[building], "the "+buildingNames[building], "building")
		}
	}
	if r.chips {
		t.ofAction[spendChip] = add("reroll", "re-rolls", "chip")
	}
	for c := range cardKinds {
		if r.deck[c] > 0 {
			t.ofCard[c] = add(gamekit.Key(c.String()), c.String(), "Senate card")
		}
	}
}

func (r *rules) Tags() []game.Tag { return r.tags.list }

func (s *state) MoveTags(m game.Move, buf []int) []int {
	switch a := actionOf(m); {
	case a <= toForum || a == spendChip:
		return append(buf, s.rules.tags.ofAction[a])
	case a == keepCard:
		return append(buf, s.rules.tags.ofCard[kindOf(m)])
	}
	return buf
}
