package engine

import (
	"cmp"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"lusory.example/game/tabletop"
	"lusory.example/internal/cards"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
)

// Cards lays out the sheets in play. Without the folder, cards have no art and the built-in
// fonts. Looks that do not suit a replaced sheet are left out.
func (r *Rules) Cards(folder fs.FS) *cards.Set {
	source := cards.Source{Book: &sheet.Book{}, Folder: folder, Title: r.design.Title, Looks: cards.Looks{}, BuiltInFontsOnly: true}
	for _, s := range r.sheets {
		source.Book.Sheets = append(source.Book.Sheets, s.Sheet)
	}
	for name, look := range r.design.Looks {
		if folder == nil {
			look.Font, look.BoldFont, look.TitleFont = "", "", ""
		}
		source.Looks[name] = look
	}
	set, err := cards.New(source)
	if err != nil {
		source.Looks = nil
		set, _ = cards.New(source) // only looks can be wrong
	}
	return set
}

func (r *Rules) card(index int) cards.Card {
	row := &r.rows[index]
	card := cards.Card{Sheet: row.sheet.Sheet, Row: row.sheet.Rows[index-row.sheet.firstRow]}
	card.Cells = row.cells
	return card
}

// A picture's path names a row, a sheet or a declared zone, and so nothing that lies anywhere.
func picturePath(kind, of string) string { return "pictures/" + kind + "-" + of + ".svg" }

// Picture draws one of the pictures that views name, by its file's name. It is nil if there is none.
func (r *Rules) Picture(set *cards.Set, file string) ([]byte, error) {
	kind, of, _ := strings.Cut(strings.TrimSuffix(file, ".svg"), "-")
	n, err := strconv.Atoi(of)
	within := func(count int) bool { return err == nil && 1 <= n && n <= count }
	switch {
	case kind == "face" && within(len(r.rows)):
		return set.FaceSVG(r.card(n - 1))
	case kind == "small" && within(len(r.rows)):
		return set.LargePrintSVG(r.card(n - 1))
	case kind == "art" && within(len(r.rows)):
		return set.ArtSVG(r.card(n - 1))
	case kind == "back" && within(len(r.held)) && len(r.held[n-1].Rows) > 0:
		return set.BackSVG(r.card(r.held[n-1].firstRow))
	case kind == "board" && within(len(r.design.Zones)) && r.design.Zones[n-1].Look.Picture != "":
		return set.PictureSVG(r.design.Zones[n-1].Look.Picture)
	}
	return nil, nil
}

func (r *Rules) boardPicture(z *design.Zone) string {
	for i := range r.design.Zones {
		if z == &r.design.Zones[i] && z.Look.Picture != "" {
			return picturePath("board", strconv.Itoa(i+1))
		}
	}
	return ""
}

// face returns what is printed on a row. Every view needs it, so it is worked out once.
func (r *Rules) face(index int) tabletop.Face {
	face := r.faces[index].Load()
	if face == nil {
		face = new(r.makeFace(index))
		r.faces[index].Store(face)
	}
	return *face
}

func (r *Rules) makeFace(index int) tabletop.Face {
	row, number := &r.rows[index], strconv.Itoa(index+1)
	isSpace := row.sheet.back < 0
	var unprinted []int
	if isSpace {
		unprinted = design.ShapeColumns(row.sheet.Sheet)
	}
	summary := r.plainCards().Summarize(r.card(index), unprinted...)
	if isSpace && !summary.HasOwnColour {
		summary.Colour = ""
	}
	face := tabletop.Face{Name: row.name, Type: summary.Type, Text: summary.Text, Colour: summary.Colour, Number: index + 1}
	if row.sheet.back >= 0 && row.sheet.kind == design.Card {
		face.Picture, face.Small = picturePath("face", number), picturePath("small", number)
	}
	if summary.HasArt || r.origin.HasArt {
		face.Art = picturePath("art", number)
	}
	for _, fact := range summary.Facts {
		face.Fields = append(face.Fields, tabletop.Field(fact))
	}
	return face
}

func (r *Rules) backOf(s *sheetInfo) tabletop.Back {
	set := r.plainCards()
	back := tabletop.Back{Name: english.Capital(strings.ReplaceAll(cmp.Or(s.Name, s.Key), "_", " ")), Colour: set.BackColour(s.Sheet)}
	if size := set.Size(s.Sheet); s.kind == design.Card {
		back.Picture, back.Width, back.Height = picturePath("back", strconv.Itoa(s.back+1)), int(math.Round(size.Width)), int(math.Round(size.Height))
	}
	return back
}

// LookWarnings tells of positions that do not suit a board's spaces.
func (r *Rules) LookWarnings() (problems design.Problems) {
	for id, z := range r.zones {
		if z.order == onBoard && z.owner <= 0 {
			r.positions(id, &problems)
		}
	}
	return problems
}
