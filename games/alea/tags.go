package alea

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// tags lists the tags that the options leave in play, and says where each one stands.
type tags struct {
	list     []game.Tag
	ofAction [len(actionNames)]int
	ofCard   [maxCardKinds]int
}

func (r *rules) listTags() {
	t := &r.tags
	add := func(name, label, group string) int {
		for slices.ContainsFunc(t.list, func(other game.Tag) bool { return other.Name == name }) {
			name += "-card" // a designer's card may be called Forum
		}
		t.list = append(t.list, game.Tag{Name: name, Label: label, Group: group})
		return len(t.list) - 1
	}
	for building := toTemplum; building <= toForum; building++ {
		if r.open[building] {
			t.ofAction[building] = add(actionNames[building], "the "+buildingNames[building], "building")
		}
	}
	if r.freeLatrina {
		t.ofAction[toLatrina] = add(actionNames[toLatrina], "the Latrina", "building")
	}
	if r.chips {
		t.ofAction[spendChip] = add("reroll", "re-rolls", "chip")
	}
	for c, sc := range r.senate {
		if r.deck[c] > 0 {
			t.ofCard[c] = add(gamekit.Key(sc.name), sc.name, "Senate card")
		}
	}
}

func (r *rules) Tags() []game.Tag { return r.tags.list }

func (s *state) MoveTags(m game.Move, buf []int) []int {
	switch a := actionOf(m); {
	case a <= toForum || a == spendChip || a == toLatrina && s.rules.freeLatrina:
		return append(buf, s.rules.tags.ofAction[a])
	case a == keepCard:
		return append(buf, s.rules.tags.ofCard[kindOf(m)])
	}
	return buf
}
