package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// tags holds a tag for each card and each title with an ability, and for each kind.
type tags struct {
	list   []game.Tag
	byFace [][]int
}

func (r *rules) listTags() {
	t := &r.tags
	t.byFace = make([][]int, len(r.faces))
	places := map[string]int{}
	tag := func(face int, name, label, group string) {
		if _, known := places[name]; !known {
			places[name] = len(t.list)
			t.list = append(t.list, game.Tag{Name: name, Label: label, Group: group})
		}
		t.byFace[face] = append(t.byFace[face], places[name])
	}
	for i := range r.faces {
		switch f := &r.faces[i]; {
		case f.copies > 0:
			tag(i, f.Slug, f.Name, "card")
		case r.isTitle(card(i)) && len(f.abilities) > 0:
			tag(i, f.Slug, "the ability of "+f.Name, "title")
		}
	}
	for i := range r.faces {
		for _, kind := range r.faces[i].Kinds {
			if r.faces[i].copies > 0 {
				tag(i, "any."+deck.Slug(kind), "any "+kind, "kind")
			}
		}
	}
}

func (r *rules) Tags() []game.Tag { return r.tags.list }

func (s *state) MoveTags(m game.Move, buf []int) []int {
	a := s.abilityOf(m)
	if a == nil {
		return buf
	}
	if a.Plays != deck.None {
		buf = append(buf, s.rules.tags.byFace[a.Plays]...)
	}
	return append(buf, s.rules.tags.byFace[a.owner]...)
}
