package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// components are the sheets, and the pieces that are made of their rows.
type components struct {
	sheets []*sheetInfo
	rows   []rowInfo // of all sheets

	// Pieces are numbered in the order of their rows, and never change theirs.
	rowOf   []uint16
	homes   []home
	hasDice bool
	held    []*sheetInfo // the sheets that have pieces

	// A kind is a row and an owner: row*stride + owner+1.
	stride int
	draws  game.Chance // names the kinds
	// A group is pieces that only their places tell apart. Its first piece names it.
	groupOf  []uint16
	hasTwins bool // some group has two pieces
	firstOf  []uint16
	// plainMoves has the move that chooses a piece which is alone in its group, or done.
	plainMoves []game.Move
}

type sheetInfo struct {
	*sheet.Sheet
	inPlay   *sheet.Sheet // with the numbers that options set
	kind     design.PieceKind
	firstRow int
	back     int // its place among the sheets that have pieces, or -1
}

type rowInfo struct {
	sheet  *sheetInfo
	name   string // for people
	key    string // for records: unique among all rows, and without commas
	cells  []string
	copies int
	line   int

	die   *game.Chance
	sides []script.Value
}

// A home is where a piece starts.
type home struct {
	zone  uint16
	owner int8
}

// oneLine makes any text fit a label, in so many letters.
func oneLine(text string, most int) string { return sheet.Label(text, most) }

// Sheets returns the sheets as the options have left them.
func (r *Rules) Sheets() []*sheet.Sheet {
	sheets := make([]*sheet.Sheet, len(r.sheets))
	for i, s := range r.sheets {
		sheets[i] = s.inPlay
	}
	return sheets
}

// Sheets returns the sheets as the options have left them.
func (h *handRules) Sheets() []*sheet.Sheet { return h.rules.Sheets() }

func (r *Rules) readSheets(designed []*sheet.Sheet, problems *design.Problems) {
	for _, original := range designed {
		s, err := original.Chosen(r.config.Text(original.Key))
		if err != nil {
			problems.Errorf(original.Key, 0, "%v", err)
			continue
		}
		inPlay, err := s.WithNumbers(r.config)
		if err != nil {
			problems.Errorf("", 0, "%v", err)
			continue
		}
		info := &sheetInfo{Sheet: s, inPlay: inPlay, kind: r.design.KindOf(s.Key), firstRow: len(r.rows), back: -1}
		r.sheets = append(r.sheets, info)
		for i, key := range s.RowKeys() {
			row := rowInfo{sheet: info, name: s.RowName(s.Rows[i]), key: key, cells: inPlay.Rows[i].Cells, copies: inPlay.Rows[i].Copies, line: s.Rows[i].Line}
			r.rows = append(r.rows, row)
		}
	}
	if len(r.rows) > sheet.MaxRows {
		problems.Errorf("", 0, "the sheets have %d rows, over the limit of %d", len(r.rows), sheet.MaxRows)
		return
	}
	r.tellSheetsApart()
	for _, p := range r.design.Pieces {
		r.sheet(p.Sheet, p.Line, problems)
	}
}

// tellSheetsApart adds its sheet to the key of a row that has a namesake in another.
func (r *Rules) tellSheetsApart() {
	count := make(map[string]int, len(r.rows))
	for _, row := range r.rows {
		count[row.key]++
	}
	keys := make([]string, len(r.rows))
	for i, row := range r.rows {
		if keys[i] = row.key; count[row.key] > 1 {
			keys[i] += " (" + row.sheet.Key + ")"
		}
	}
	for i, key := range sheet.NumberRepeats(keys, " #") {
		r.rows[i].key = key
	}
}

// sheet returns the sheet that a line of game.yaml names.
func (r *Rules) sheet(key string, line int, problems *design.Problems) *sheetInfo {
	var keys []string
	for _, s := range r.sheets {
		if keys = append(keys, s.Key); s.Key == key {
			return s
		}
	}
	problems.Errorf(design.File, line, "%v", game.Unknown("sheet", key, keys))
	return nil
}

func (r *Rules) makePieces(problems *design.Problems) {
	homes := map[*sheetInfo][]home{}
	for id, z := range r.zones {
		for _, key := range z.declared.Holds {
			if s := r.sheet(key, z.declared.Line, problems); s != nil {
				homes[s] = append(homes[s], home{uint16(id), int8(z.owner)})
			}
		}
	}
	total := 0
	for _, row := range r.rows {
		total += row.copies * len(homes[row.sheet])
	}
	if total > MaxPieces || len(homes) > MaxSheets {
		problems.Errorf(design.File, 0, "the zones hold %d pieces of %d sheets, and the limits are %d and %d", total, len(homes), MaxPieces, MaxSheets)
		return
	}
	for _, s := range r.sheets {
		if homes[s] == nil {
			continue
		}
		s.back, r.held = len(r.held), append(r.held, s)
		slices.SortStableFunc(homes[s], func(a, b home) int { return cmp.Compare(a.owner, b.owner) })
		for row := s.firstRow; row < s.firstRow+len(s.Rows); row++ {
			if s.kind == design.Die {
				r.readSides(&r.rows[row], problems)
			}
			for _, h := range homes[s] {
				for range r.rows[row].copies {
					r.rowOf, r.homes = append(r.rowOf, uint16(row)), append(r.homes, h)
				}
			}
		}
	}
	r.words = (len(r.rowOf) + 63) / 64
}

const mostSides = 120

func (r *Rules) readSides(row *rowInfo, problems *design.Problems) {
	r.hasDice = true
	names := strings.Fields("1 2 3 4 5 6")
	if column := row.sheet.Find("faces"); column >= 0 && row.cells[column] != "" {
		names = design.SplitCell(row.cells[column], true)
	}
	if len(names) < 2 || len(names) > mostSides {
		problems.Errorf(row.sheet.File, row.line, "the faces of %s must be a list of 2 to %d sides, as in 1, 2, 3, 4, 5, 6", row.name, mostSides)
		return
	}
	row.die = &game.Chance{Verb: "roll", Names: names}
	for _, name := range names {
		if n, ok := sheet.Number(name); ok && script.Fits(int64(n)) {
			row.sides = append(row.sides, script.Int(n))
		} else {
			row.sides = append(row.sides, r.strings.Intern(name))
		}
	}
}

// groupPieces names the kinds and finds the groups, once it is known whether the script
// changes owners.
func (r *Rules) groupPieces() {
	r.stride = 1
	if r.ownersChange || slices.ContainsFunc(r.homes, func(h home) bool { return h.owner >= 0 }) {
		r.stride += r.players
	}
	r.draws = game.Chance{Verb: "draw", Names: make([]string, len(r.rows)*r.stride)}
	r.firstOf = make([]uint16, len(r.rows))
	for id, row := range r.rowOf {
		sameRow := id > 0 && r.rowOf[id-1] == row
		if sameRow && (r.ownersChange || r.homes[id-1].owner == r.homes[id].owner) {
			r.groupOf, r.hasTwins = append(r.groupOf, r.groupOf[id-1]), true
		} else {
			r.groupOf = append(r.groupOf, uint16(id))
		}
		if sameRow {
			continue
		}
		r.firstOf[row] = uint16(id)
		names := r.draws.Names[int(row)*r.stride:][:r.stride]
		names[0] = r.rows[row].key
		for seat := range r.stride - 1 {
			names[seat+1] = fmt.Sprintf("%s, of player %d", names[0], seat+1)
		}
	}
}

func (c *components) row(id int) *rowInfo { return &c.rows[c.rowOf[id]] }
