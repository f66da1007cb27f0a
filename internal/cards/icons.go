package cards

import (
	"strings"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
)

// A layer of an icon is path data in a square of 24, or one symbol of the built-in font.
type layer struct {
	colour uint32
	shape  string
}

const disc = "M1 12a11 11 0 1 1 22 0a11 11 0 1 1-22 0z"

// icons are plain enough to read at the size of a letter.
var icons = map[string][]layer{
	"coin": {{0xb07d12, disc}, {0xf6c945, "M2.6 12a9.4 9.4 0 1 1 18.8 0a9.4 9.4 0 1 1-18.8 0z"}, {0xb07d12, "M12 6l4.4 6-4.4 6-4.4-6z"}},
	"gem":  {{0x1c7fb8, "M6 3h12l5.5 6.5L12 22.5.5 9.5z"}, {0x8fd6f5, "M12 3l4.5 6.5L12 22.5 7.5 9.5z"}, {0x4fb0de, "M6 3h6L7.5 9.5h-7zM12 3h6l5.5 6.5h-7z"}},
	"sword": {
		{0x5d6873, "M23 1l-1 5.5L10.5 17.5l-4-4L17.5 2z"}, {0xc3ccd4, "M23 1L8.5 15.5l-1.2-1.2L18 2.8z"},
		{0x7a4a21, "M4.5 10.5l9 9-2 2-3.3-3.3L3.5 23 1 20.5l4.8-4.7-3.3-3.3z"},
	},
	"shield": {{0x2c4f7c, "M12 1l10 3.5v7c0 5.5-4 9.5-10 12C6 21 2 17 2 11.5v-7z"}, {0x6d9bd1, "M12 3.3v18C7 19 4 15.8 4 11.5V6z"}},
	"card":   {{0x33404d, "M6 1h12q2 0 2 2v18q0 2-2 2H6q-2 0-2-2V3q0-2 2-2z"}, {0xffffff, "M5.7 2.7h12.6v18.6H5.7z"}, {0xa5352a, "M12 6.5l4 5.5-4 5.5L8 12z"}},
	"die": {
		{0x33404d, "M6 1.5h12q4.5 0 4.5 4.5v12q0 4.5-4.5 4.5H6q-4.5 0-4.5-4.5V6q0-4.5 4.5-4.5z"},
		{0xffffff, "M4.8 7a2.2 2.2 0 1 1 0 .01zM9.8 12a2.2 2.2 0 1 1 0 .01zM14.8 17a2.2 2.2 0 1 1 0 .01zM14.8 7a2.2 2.2 0 1 1 0 .01zM4.8 17a2.2 2.2 0 1 1 0 .01z"},
	},
	"wood": {
		{0x7a4a21, "M6 6h12.5a5 6.5 0 0 1 0 13H6z"}, {0x7a4a21, "M.5 12.5a5.5 6.5 0 1 1 0 .01zM13 7l3-5 3 1.5-2 4z"},
		{0xe7bf85, "M1.8 12.5a4.2 5.2 0 1 1 0 .01z"}, {0xa9763f, "M4.2 12.5a1.8 2.4 0 1 1 0 .01z"},
	},
	"stone": {{0x666e77, "M1 17l3.5-9L13 3l7.5 4.5L23 16l-4 5H5z"}, {0xaab2ba, "M4.5 8L13 3l7.5 4.5L14 12.5l-7 .5z"}},
	"brick": {{0xb4492f, "M1 4h10.3v4.6H1zM12.7 4H23v4.6H12.7zM1 9.8h4.6v4.6H1zM7 9.8h10v4.6H7zM18.4 9.8H23v4.6h-4.6zM1 15.6h10.3v4.6H1zM12.7 15.6H23v4.6H12.7z"}},
	"metal": {{0x55606b, "M.5 19l4-8.5L16 5l4.5 1.5 3 7.5-14 7z"}, {0xc3ccd4, "M4.5 10.5L16 5l4.5 1.5L9 12.7z"}, {0x8793a0, "M9 12.7l11.5-6.2 3 7.5-14 7z"}},
	"wheat": {{0xc9921a, "M11.2 8h1.6v16h-1.6zM12 0q4 4 0 8.5Q8 4 12 0zM12 12q0-6 7-6 0 6-7 6zM12 12q0-6-7-6 0 6 7 6zM12 16.5q0-5.5 7-5.5 0 5.5-7 5.5zM12 16.5q0-5.5-7-5.5 0 5.5 7 5.5zM12 21q0-5.5 7-5.5 0 5.5-7 5.5zM12 21q0-5.5-7-5.5 0 5.5 7 5.5z"}},
	"food":  {{0xc8372d, "M12 7c8-4 12 3 9.5 10-2 5.5-6 7-9.5 5.5C8.5 24 4.5 22.5 2.5 17 0 10 4 3 12 7z"}, {0x3c8a3f, "M11.5 7q0-6 7-6.5-.5 6-7 6.5z"}},
	"fish":  {{0x2b7fa8, "M.5 12Q8 1 17.5 10l6-4.5-2 6.5 2 6.5-6-4.5Q8 23 .5 12z"}, {0xffffff, "M4.5 11a1.4 1.4 0 1 1 0 .01z"}},
	"leaf":  {{0x3c8a3f, "M22 2c1 13-5 20-16 17C1 9 9 2 22 2z"}, {0x1f5a26, "M1.5 22Q8 12 17 6.5 9.5 13.5 3 23z"}},
	"fire":  {{0xd9481c, "M12 .5c1 6 8.5 8 8.5 15a8.5 8 0 0 1-17 0c0-3 1.5-5.5 3.5-7.5.3 2 1 3 2 3.5C8.5 7 9.5 3.5 12 .5z"}, {0xf9c440, "M12 12c1.5 3 4 4 4 7a4 3.6 0 0 1-8 0c0-3 3-4 4-7z"}},
	"water": {{0x2278c2, "M12 .5C15 6 20 10 20 15.5a8 8 0 0 1-16 0C4 10 9 6 12 .5z"}, {0xbfe3fa, "M6.8 15q1 4.5 5.2 5.7Q6.5 21 6.8 15z"}},
	"bolt":  {{0xe09a00, "M15 .5L3.5 14H11l-2 9.5L20.5 9.5H13z"}},
	"skull": {
		{0x33302e, "M12 1c6 0 10 4 10 9.5 0 3.5-1.5 5.5-4 7V23H6v-5.5c-2.5-1.5-4-3.5-4-7C2 5 6 1 12 1z"},
		{0xffffff, "M5 11.5a2.8 2.8 0 1 1 0 .01zM13.4 11.5a2.8 2.8 0 1 1 0 .01zM12 14.5l1.5 3h-3zM9 19.5h1.2V23H9zM13.8 19.5H15V23h-1.2z"},
	},
	"crown":  {{0xd9a01b, "M1 5.5l6 5.5 5-8.5 5 8.5 6-5.5-2.5 12h-17zM3.5 18.8h17V22h-17z"}},
	"meeple": {{0x9a4a24, "M12 1c3 0 4.3 2.5 3.8 6 4 1.2 7.2 2.5 7.2 4.5 0 1.7-3 1.7-5.3 1.7 1 3 4.3 6.5 4.3 9.3h-7L12 18l-3 4.5H2c0-2.8 3.3-6.3 4.3-9.3C4 13.2 1 13.2 1 11.5 1 9.5 4.2 8.2 8.2 7 7.7 3.5 9 1 12 1z"}},
	"house":  {{0x8a4b2a, "M12 1.5l11.5 11h-3V22H14.5v-7h-5v7H3.5v-9.5h-3z"}},
	"cube":   {{0x3d6fa8, "M12 1l10 5v12l-10 5-10-5V6z"}, {0x9cc0e8, "M12 1l10 5-10 5L2 6z"}, {0x28507f, "M12 11l10-5v12l-10 5z"}},
	"potion": {{0x6c3f9e, "M8.5 1h7v2.5h-1V8.5a7.7 7.7 0 1 1-5 0V3.5h-1z"}, {0xe0cdf5, "M11 3.5h2v6.3q4 1 4.8 4.7H6.2Q7 10.8 11 9.8z"}},
	"book":   {{0x7d2f3a, "M.5 4.5Q7 2 11.3 5.5V21Q7 17.5.5 20zM23.5 4.5Q17 2 12.7 5.5V21Q17 17.5 23.5 20z"}},
	"key":    {{0xb8861a, "M.5 12a5.5 5.5 0 1 1 0 .01zM10 10.5h13.5V18h-2.7v-4.5H19V17h-2.7v-3.5H10z"}, {0xffffff, "M3.5 12a2.2 2.2 0 1 1 0 .01z"}},
	"clock":  {{0x33404d, disc}, {0xffffff, "M3 12a9 9 0 1 1 0 .01z"}, {0x33404d, "M11 5h2v6.5l4.5 3-1.1 1.7L11 12.6z"}},
	"eye":    {{0x33404d, "M0 12q12-15 24 0-12 15-24 0z"}, {0xffffff, "M6.7 12a5.3 5.3 0 1 1 0 .01z"}, {0x2278c2, "M8.8 12a3.2 3.2 0 1 1 0 .01z"}},
	"boot":   {{0x7a4a21, "M4 1.5h10V12l7 3.5q2 1 2 3.5v3H11l-2-1.5V22H3q-.5-5 1-10z"}},
	"arrow":  {{0x33404d, "M1 9.5h12V4l10 8-10 8v-5.5H1z"}},

	"heart": {{0xcc2936, "♥"}}, "star": {{0xdd9a00, "★"}}, "spade": {{0x26262b, "♠"}}, "club": {{0x26262b, "♣"}}, "diamond": {{0xcc2936, "♦"}},
	"sun": {{0xdd8a00, "☀"}}, "moon": {{0x4a4f8c, "☾"}}, "snow": {{0x2b86c5, "❄"}}, "flower": {{0xb8407e, "✿"}}, "anchor": {{0x24568c, "⚓"}},
	"gear": {{0x49535f, "⚙"}}, "flag": {{0xa5352a, "⚑"}}, "hammer": {{0x49535f, "⚒"}}, "tower": {{0x49535f, "♜"}}, "horse": {{0x6f4630, "♞"}},
	"check": {{0x2f7f45, "✔"}}, "cross": {{0xb5302a, "✖"}}, "tap": {{0x33404d, "↷"}},
}

var iconAliases = map[string]string{
	"gold": "coin", "money": "coin", "vp": "star", "point": "star", "life": "heart", "health": "heart", "hp": "heart",
	"attack": "sword", "damage": "sword", "defence": "shield", "defense": "shield", "dice": "die", "energy": "bolt",
	"mana": "water", "grain": "wheat", "ore": "stone", "iron": "metal", "worker": "meeple", "time": "clock", "move": "boot",
}

// builtInIcon returns an icon's layers by its name, also in the plural, or nil.
func builtInIcon(name string) []layer {
	for _, name := range []string{name, strings.TrimSuffix(name, "s")} {
		if alias := iconAliases[name]; alias != "" {
			name = alias
		}
		if icons[name] != nil {
			return icons[name]
		}
	}
	return nil
}

// drawIcon returns an icon's fills in a square.
func drawIcon(layers []layer, square canvas.Rect) (items []canvas.Item) {
	const side = 24
	for _, l := range layers {
		path, from, to := canvas.ParsePath(l.shape), canvas.Rect{W: side, H: side}, square
		if path == nil {
			path = typeset.Outline([]rune(l.shape)[0])
			from = path.Bounds()
			to = square.Inset(square.W/side, square.H/side).Contain(from.W / from.H)
		}
		scale := to.W / from.W
		items = append(items, canvas.Fill{Path: path.Transform(canvas.Matrix{scale, 0, 0, scale, to.X - scale*from.X, to.Y - scale*from.Y}), Colour: rgb(l.colour)})
	}
	return items
}
