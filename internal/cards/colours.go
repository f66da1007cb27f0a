package cards

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"image/color"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/cards/art"
	"lusory.example/internal/sheet"
)

func rgb(code uint32) color.RGBA {
	return color.RGBA{uint8(code >> 16), uint8(code >> 8), uint8(code), 255}
}

var (
	ink, faded, white, gold = rgb(0x1e1a16), rgb(0x5f5850), rgb(0xffffff), rgb(0xf6d365)

	// palette has colours that white letters can be read on, and that differ on paper.
	palette = []color.RGBA{
		rgb(0x24568c), rgb(0xa5352a), rgb(0x2f6f45), rgb(0x68428f), rgb(0xa85a14), rgb(0x14707a),
		rgb(0x9c2f66), rgb(0x666b1c), rgb(0x49535f), rgb(0x6f4630),
	}

	// colourWords are pleasanter in print than the CSS colours of the same names.
	colourWords = map[string]color.RGBA{
		"blue": palette[0], "red": palette[1], "green": palette[2], "purple": palette[3], "teal": palette[5], "brown": palette[9],
		"orange": rgb(0xc2610f), "yellow": rgb(0xf0c330), "pink": rgb(0xe58ab0), "grey": rgb(0x676c73), "gray": rgb(0x676c73),
		"black": rgb(0x26262b), "white": rgb(0xe9e5dc), "gold": rgb(0xd9a520), "silver": rgb(0xb9bec6),
	}

	// typeWords are types that suggest their own colour.
	typeWords = map[string]string{
		"hearts": "red", "diamonds": "orange", "clubs": "green", "spades": "black",
		"fire": "red", "water": "blue", "earth": "brown", "forest": "green", "nature": "green",
	}
)

var bareHex = regexp.MustCompile(`^(?i)(0x)?([0-9a-f]{6})$`)

func parseColour(text string) (color.RGBA, bool) {
	if c, ok := colourWords[strings.ToLower(text)]; ok {
		return c, true
	}
	c, ok := art.ParseColour(bareHex.ReplaceAllString(text, "#$2"))
	return color.RGBA{c.R, c.G, c.B, 255}, ok
}

// isColourWord tells a colour that players may speak of from a code.
func isColourWord(cell string) bool {
	return cell != "" && !strings.ContainsAny(cell, "#(") && !bareHex.MatchString(cell)
}

func isColourColumn(s *sheet.Sheet, i int) bool {
	colours, others := 0, 0
	for _, row := range s.Rows {
		if _, ok := parseColour(row.Cells[i]); ok {
			colours++
		} else if row.Cells[i] != "" {
			others++
		}
	}
	return colours > others
}

var colourFields = regexp.MustCompile(`^((card|bg|background|frame|border)_?)?colou?r$|^(background|farbe|couleur)$`)

// findColours settles which column decides a card's colour, and takes the colours that
// the look gives.
func (p *plan) findColours(strict bool) error {
	p.colourColumn, p.colours = p.sheet.Find(p.look.Colour), map[string]color.RGBA{}
	fixed, isColour := parseColour(p.look.Colour)
	switch {
	case p.colourColumn >= 0:
	case isColour:
		p.colours[""] = fixed
	case p.look.Colour != "" && strict:
		return fmt.Errorf(`colour: %.40q is neither a column nor a colour, such as blue or "#24568c"`, p.look.Colour)
	}
	if p.colourColumn < 0 && (!isColour || len(p.look.Colours) > 0) {
		p.colourColumn = p.column(typePlace)
		for i, c := range p.sheet.Columns {
			if colourFields.MatchString(c.Field) && isColourColumn(p.sheet, i) {
				p.colourColumn = i
			} else if c.Role == sheet.Type && p.colourColumn < 0 {
				p.colourColumn = i
			}
		}
	}
	for _, value := range slices.Sorted(maps.Keys(p.look.Colours)) {
		var ok bool
		if p.colours[strings.ToLower(value)], ok = parseColour(p.look.Colours[value]); !ok {
			return fmt.Errorf(`colours: %.40s: %.40q is no colour: write a name such as blue, or a code in quotes such as "#24568c"`, value, p.look.Colours[value])
		}
	}
	if _, ok := parseColour(p.look.BackColour); !ok && p.look.BackColour != "" {
		return fmt.Errorf(`back_colour: %.40q is no colour: write a name such as blue, or a code in quotes such as "#24568c"`, p.look.BackColour)
	}
	return nil
}

var subtypes = regexp.MustCompile(`(?s)\s*(?: [-–—] |[,/:(\n]).*`)

// colourKey returns a row's value in the colour column. Unless the look has a colour for
// all of it, that is only its first part: "Thing - Person" is a Thing.
func (p *plan) colourKey(row sheet.Row) string {
	if p.colourColumn < 0 {
		return ""
	}
	key := strings.ToLower(row.Cells[p.colourColumn])
	if _, given := p.colours[key]; given || strings.HasPrefix(key, "rgb") {
		return key
	}
	return subtypes.ReplaceAllString(key, "")
}

func (p *plan) colourOf(row sheet.Row) color.RGBA {
	return cmp.Or(p.colours[p.colourKey(row)], p.colours[""])
}

// hasOwnColour reports whether a row's colour means something, or is only the one that its sheet was dealt.
func (p *plan) hasOwnColour(row sheet.Row) bool { return p.colourKey(row) != "" || p.look.Colour != "" }

// assignColours gives each sheet a colour of the palette, and each type one that no other
// type has yet. It starts from a hash, so that sorting a sheet changes no colour, and a
// new type seldom changes another's.
func (s *Set) assignColours() {
	given, taken := map[string]color.RGBA{}, map[color.RGBA]bool{}
	pick := func(key string) color.RGBA {
		start := int(crc32.ChecksumIEEE([]byte(key)) % uint32(len(palette)))
		for i := range palette {
			if c := palette[(start+i)%len(palette)]; !taken[c] {
				taken[c] = true
				return c
			}
		}
		return palette[start]
	}
	users := map[string][]*plan{}
	for _, p := range s.plans {
		for _, row := range p.sheet.Rows {
			if key := p.colourKey(row); key != "" && !slices.Contains(users[key], p) {
				users[key] = append(users[key], p)
			}
		}
		for _, c := range p.colours {
			taken[c] = true
		}
	}
	for key := range users {
		if c, ok := parseColour(cmp.Or(typeWords[key], key)); ok {
			given[key], taken[c] = c, true
		}
	}
	for _, key := range slices.Sorted(maps.Keys(users)) {
		for _, p := range users[key] {
			if _, has := p.colours[key]; has || p.colours[""].A > 0 {
				continue
			}
			if _, has := given[key]; !has {
				given[key] = pick(key)
			}
			p.colours[key] = given[key]
		}
	}
	for i, key := range slices.Sorted(maps.Keys(s.plans)) {
		s.plans[key].colours[""] = cmp.Or(s.plans[key].colours[""], palette[i%len(palette)])
	}
}

// mix returns a colour that is a share of the way to another.
func mix(from, to color.RGBA, share float64) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 255}
}

func luminance(c color.RGBA) float64 {
	linear := func(v uint8) float64 { return math.Pow(float64(v)/255, 2.2) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// lettersOn returns white or ink, whichever is easier to read on a colour.
func lettersOn(background color.RGBA) color.RGBA {
	if luminance(background) > 0.22 {
		return ink
	}
	return white
}

// darkened returns a colour, made dark enough for letters on a pale ground.
func darkened(c color.RGBA) color.RGBA {
	for luminance(c) > 0.12 {
		c = mix(c, ink, 0.1)
	}
	return c
}
