package design

import "lusory.example/internal/cards"

// A ZoneLook says where and how the page draws a zone. It has no bearing on play.
type ZoneLook struct {
	Place   string // a side of the table, or off
	Picture string // a file in the folder
	Colour  string // as #rrggbb
	At      []SpaceAt
}

// A SpaceAt puts a space on its board, in percent from the left and from the top.
type SpaceAt struct {
	Space        string
	Across, Down int
	Line         int
}

func (r *reader) place(n *node) string {
	return oneOf(r, n, "place", "middle", "top", "bottom", "left", "right", "off")
}

func (r *reader) colour(n *node) string {
	code, ok := cards.ColourCode(r.text(n))
	if !ok {
		r.fail(n, `%.40q is no colour: write a name such as blue, or a code in quotes such as "#24568c"`, n.text)
	}
	return code
}

func (r *reader) positions(n *node) (positions []SpaceAt) {
	const example = "Rome: [40, 25]"
	entries := r.entries(n, example)
	if len(entries) > MaxSpaces {
		r.fail(n, "at places %d spaces, over the limit of %d", len(entries), MaxSpaces)
		return nil
	}
	for _, e := range entries {
		var numbers []int
		for _, item := range e.items {
			item.name = e.name
			numbers = append(numbers, r.number(item))
		}
		if len(numbers) != 2 || min(numbers[0], numbers[1]) < 0 || max(numbers[0], numbers[1]) > 100 {
			r.fail(e, "%.40s needs two numbers from 0 to 100, for how far across and down it lies, as in %s", e.name, example)
			continue
		}
		positions = append(positions, SpaceAt{e.name, numbers[0], numbers[1], e.line})
	}
	return positions
}
