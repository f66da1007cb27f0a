package engine

import (
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
)

// A layout numbers the zones and the counters.
//
// The zones of the table and the players come first, each board followed by its spaces.
// After those, each piece has the zones that are attached to it.
type layout struct {
	zones    []zoneInfo
	attached []zoneInfo  // one for each declaration with each: piece
	infos    []*zoneInfo // of every zone
	hands    [][]int     // by seat
	setZones []int       // the piles and the hands
	words    int         // in the bit set of one of those

	counters []counterInfo
	// The scores come first. The counters of pieces come last, side by side for each piece.
	fixedCounters, perPiece int
	spaces                  int
}

type order uint8

const (
	inLine  order = iota // a row, a stack or a space: a linked list
	inHand               // a bit set
	inPile               // a bit set, and a list of the pieces on its top and bottom
	onBoard              // no pieces of its own
)

type zoneInfo struct {
	order order
	owner game.Seat
	seen  game.Audience // of its pieces, unless they are face down
	set   int           // its place among the bit sets

	declared *design.Zone
	id       string // in views
	name     string // of a space, or else the declared one

	board         int // of a space, or -1
	space         int // its number among all spaces
	column, row   int
	sheetRow      int   // of a space from a sheet, or -1
	neighbours    []int // zones
	columns, rows int   // of a board, whose spaces follow it row by row
	at            []int // of a space: how far across and down its board it lies, if that is given
	mapInfo
}

type counterInfo struct {
	*design.Counter
	start int32
	first int // in the state's counters; for one on pieces, its place among a piece's own
}

func (l *layout) info(zone int) *zoneInfo { return l.infos[zone] }

// indexZones makes info work, once the number of pieces is known.
func (l *layout) indexZones(pieces int) {
	for i := range l.zones {
		l.infos = append(l.infos, &l.zones[i])
	}
	for i := range pieces * len(l.attached) {
		l.infos = append(l.infos, &l.attached[i%len(l.attached)])
	}
}

// hostOf returns the piece to which a zone is attached, or -1.
func (l *layout) hostOf(zone int) int {
	if zone < len(l.zones) {
		return -1
	}
	return (zone - len(l.zones)) / len(l.attached)
}

func (l *layout) attachedZone(piece, which int) int {
	return len(l.zones) + piece*len(l.attached) + which
}

// size returns how many spaces follow a board, its routes included.
func (z *zoneInfo) size() int { return z.plainSpaces() + len(z.routes) }

func (z *zoneInfo) plainSpaces() int { return z.columns * z.rows }

func (r *Rules) layOut(problems *design.Problems) {
	r.hands = make([][]int, r.players)
	for i := range r.design.Zones {
		z := &r.design.Zones[i]
		info := zoneInfo{declared: z, id: z.Name, name: z.Name, owner: game.None, seen: game.Everyone, board: -1, sheetRow: -1}
		switch z.Each {
		case design.OfPiece:
			r.attached = append(r.attached, info)
		case design.OfPlayer:
			for seat := range game.Seat(r.players) {
				info.owner, info.id = seat, z.Name+"."+strconv.Itoa(int(seat))
				r.addZone(info, problems)
			}
		default:
			r.addZone(info, problems)
		}
	}
	r.fixedCounters = r.players
	for i := range r.design.Counters {
		c := counterInfo{Counter: &r.design.Counters[i], first: r.fixedCounters}
		if c.start = int32(c.Start.In(r.config)); c.Each == design.OfPiece {
			c.first = r.perPiece
			r.perPiece++
		}
		r.counters, r.fixedCounters = append(r.counters, c), r.fixedCounters+r.holders(c.Each)
	}
}

// holders returns how many of the fixed counters one declaration stands for.
func (r *Rules) holders(each design.Each) int {
	return map[design.Each]int{design.OfTable: 1, design.OfPlayer: r.players, design.OfSpace: r.spaces}[each]
}

func (r *Rules) addZone(z zoneInfo, problems *design.Problems) {
	switch kind := z.declared.Kind; {
	case kind.IsBoard():
		r.addBoard(z, problems)
		return
	case kind == design.Pile:
		z.order, z.seen = inPile, game.Nobody
	case kind == design.Hand:
		z.order, z.seen = inHand, game.Only(z.owner)
		r.hands[z.owner] = append(r.hands[z.owner], len(r.zones))
	}
	if z.order != inLine {
		z.set, r.setZones = len(r.setZones), append(r.setZones, len(r.zones))
	}
	r.zones = append(r.zones, z)
}

func (r *Rules) addBoard(board zoneInfo, problems *design.Problems) {
	z, id := board.declared, len(r.zones)
	board.order, board.columns, board.rows = onBoard, z.Columns.In(r.config), z.Rows.In(r.config)
	var from *sheetInfo
	if z.Kind == design.Track || z.Kind == design.Map {
		board.columns, board.rows = z.Length.In(r.config), 1
		if z.Spaces != "" {
			if from = r.sheet(z.Spaces, z.Line, problems); from == nil {
				return
			}
			board.columns = len(from.Rows)
		}
	}
	if board.columns < 1 || board.rows < 1 || r.spaces+board.size() > design.MaxSpaces {
		problems.Errorf(design.File, z.Line, "%s has %d by %d spaces: a board needs at least one, and all together may have %d",
			z.Name, board.columns, board.rows, design.MaxSpaces)
		return
	}
	r.zones = append(r.zones, board)
	for i := range board.size() {
		space := board
		space.order, space.board, space.space, space.column, space.row = inLine, id, r.spaces, i%board.columns, i/board.columns
		switch {
		case from != nil:
			space.sheetRow = from.firstRow + i
			space.name = r.rows[space.sheetRow].name
		case z.Kind == design.Track:
			space.name = strconv.Itoa(i)
		default:
			space.name = columnLetters(space.column) + strconv.Itoa(space.row+1)
		}
		space.id = board.id + "." + strconv.Itoa(i)
		for _, step := range steps(z, space.row) {
			column := space.column + step[0]
			if z.Loop {
				column = (column + board.columns) % board.columns
			}
			if other := board.spaceAt(id, column, space.row+step[1]); other >= 0 && other != id+1+i && !slices.Contains(space.neighbours, other) {
				space.neighbours = append(space.neighbours, other)
			}
		}
		r.zones = append(r.zones, space)
		r.spaces++
	}
	for i, at := range r.positions(id, new(design.Problems)) { // LookWarnings reports the problems
		r.zones[id+1+i].at = at[:]
	}
	if z.Kind == design.Map {
		r.joinSpaces(id, from, problems)
	}
}

// spaceAt returns a space of the board that is zone id, or -1.
func (z *zoneInfo) spaceAt(id, column, row int) int {
	if uint(column) >= uint(z.columns) || uint(row) >= uint(z.rows) {
		return -1
	}
	return id + 1 + row*z.columns + column
}

func columnLetters(column int) string {
	if column < 26 {
		return string(rune('a' + column))
	}
	return columnLetters(column/26-1) + columnLetters(column%26)
}

// steps returns the ways from a space to its neighbours. Odd rows of hexes lie half a
// space to the right.
func steps(z *design.Zone, row int) [][2]int {
	switch shift := row % 2; {
	case z.Kind == design.Track:
		return [][2]int{{-1, 0}, {1, 0}}
	case z.Kind == design.Hexes:
		return [][2]int{{shift - 1, -1}, {shift, -1}, {-1, 0}, {1, 0}, {shift - 1, 1}, {shift, 1}}
	case z.Kind == design.Grid && z.Diagonals:
		return [][2]int{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}
	case z.Kind == design.Grid:
		return [][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}
	}
	return nil
}
