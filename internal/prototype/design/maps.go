package design

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/sheet"
)

// A Network is how the spaces of a map are joined. A space is known by its index in its sheet.
type Network struct {
	Links  [][]int // for each space, in order. Each link is listed at both its ends
	Routes []Route
}

// A Route joins two spaces of a map, and is a space itself.
type Route struct {
	Row    int // in the sheet of routes, which has a route for each copy
	Ends   [2]int
	Length int // or 0
}

// IsBoardSheet reports whether the rows of a sheet are the spaces or the routes of a board.
func (d *Design) IsBoardSheet(key string) bool {
	return slices.ContainsFunc(d.Zones, func(z Zone) bool { return z.Spaces == key || z.Routes == key })
}

// FindMap returns the map of a prototype that declares no zones. It has one if the From and To
// of a sheet called Routes name the rows of another sheet.
func FindMap(sheets []*sheet.Sheet) (Zone, bool) {
	routes := (&sheet.Book{Sheets: sheets}).Sheet("routes")
	for _, spaces := range sheets {
		if routes == nil || spaces == routes {
			continue
		}
		var problems Problems
		if network := ReadNetwork(spaces, routes, &problems); problems.Err() == nil && len(network.Routes) > 0 {
			return Zone{Name: "map", Label: "map", Kind: Map, Each: OfTable, Spaces: spaces.Key, Routes: routes.Key}, true
		}
	}
	return Zone{}, false
}

// SpaceNames returns what each row of a sheet of spaces is called.
func SpaceNames(spaces *sheet.Sheet) []string {
	names := make([]string, len(spaces.Rows))
	for i, row := range spaces.Rows {
		names[i] = spaces.RowName(row)
	}
	return names
}

func linksColumn(spaces *sheet.Sheet) int {
	return max(spaces.Find("links"), spaces.Find("neighbours"), spaces.Find("neighbors"))
}

// ShapeColumns returns the columns of a board's sheet that say where its rows lie. The drawing
// of the board shows those, so a space need not.
func ShapeColumns(s *sheet.Sheet) []int {
	columns := []int{linksColumn(s), s.Find("x"), s.Find("y"), s.Find("from"), s.Find("to")}
	return slices.DeleteFunc(columns, func(column int) bool { return column < 0 })
}

// ReadNetwork reads the links and the routes of a map. The sheet of routes may be nil.
// The network is whole only if the problems hold no error.
func ReadNetwork(spaces, routes *sheet.Sheet, problems *Problems) Network {
	if spaces.Index(sheet.Name) < 0 {
		problems.Errorf(spaces.File, 0, "the sheet %s has the spaces of a map, so it needs a column Name", spaces.Key)
		return Network{}
	}
	index := spaceIndex{names: SpaceNames(spaces), byName: map[string]int{}}
	for i, name := range index.names {
		if _, twice := index.byName[strings.ToLower(name)]; twice {
			problems.Errorf(spaces.File, spaces.Rows[i].Line, "two spaces are called %s", name)
		}
		index.byName[strings.ToLower(name)] = i
	}
	network := Network{Links: index.readLinks(spaces, problems)}
	if routes != nil {
		network.Routes = index.readRoutes(routes, problems)
	}
	return network
}

// A spaceIndex finds the spaces of a map by their names, in any case.
type spaceIndex struct {
	names  []string
	byName map[string]int
}

func (x spaceIndex) find(name string) (int, error) {
	space, ok := x.byName[strings.ToLower(sheet.Label(name, 60))]
	if !ok {
		return 0, game.Unknown("space", name, x.names)
	}
	return space, nil
}

func (x spaceIndex) readLinks(spaces *sheet.Sheet, problems *Problems) [][]int {
	links, column := make([][]int, len(spaces.Rows)), linksColumn(spaces)
	if column < 0 {
		return links
	}
	for i, row := range spaces.Rows {
		for _, name := range SplitCell(row.Cells[column], false) {
			j, err := x.find(name)
			if err != nil {
				problems.Errorf(spaces.File, row.Line, "%s has a link to an %v", x.names[i], err)
				return links
			}
			if j != i {
				links[i], links[j] = append(links[i], j), append(links[j], i)
			}
		}
	}
	for i := range links {
		slices.Sort(links[i])
		links[i] = slices.Compact(links[i])
	}
	return links
}

func (x spaceIndex) readRoutes(from *sheet.Sheet, problems *Problems) (routes []Route) {
	columns, ok := from.Ends()
	if !ok {
		problems.Errorf(from.File, 0, "the sheet %s has the routes of a map, so it needs the columns From and To", from.Key)
		return nil
	}
	if from.Total() > MaxSpaces {
		problems.Errorf(from.File, 0, "the sheet %s has %d routes, over the limit of %d", from.Key, from.Total(), MaxSpaces)
		return nil
	}
	length := from.Find("length")
	for i, row := range from.Rows {
		route := Route{Row: i}
		for end, column := range columns {
			var err error
			if route.Ends[end], err = x.find(row.Cells[column]); err != nil {
				problems.Errorf(from.File, row.Line, "the route %s ends at an %v", from.RowName(row), err)
				return nil
			}
		}
		if route.Ends[0] == route.Ends[1] {
			problems.Errorf(from.File, row.Line, "the route %s must join two different spaces", from.RowName(row))
			return nil
		}
		if length >= 0 {
			n, _ := sheet.Number(row.Cells[length])
			route.Length = min(max(n, 0), MaxNumber)
		}
		routes = append(routes, slices.Repeat([]Route{route}, row.Copies)...)
	}
	return routes
}

// SplitCell returns the items of a list in a cell. With spaces, those part the items of
// a cell that has no other separator.
func SplitCell(cell string, spaces bool) []string {
	const separators = ",;|\n"
	if spaces && !strings.ContainsAny(cell, separators) {
		return strings.Fields(cell)
	}
	var items []string
	for item := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// Positions returns how far across and down its board each space lies, in percent: by the key at,
// or else by the columns X and Y of the sheet, which may be nil. It is nil unless all are placed.
// The problems get only warnings.
func (z *Zone) Positions(names []string, spaces *sheet.Sheet, problems *Problems) [][2]int {
	if len(z.Look.At) > 0 {
		return z.declaredPositions(names, problems)
	}
	if spaces == nil || spaces.Find("x") < 0 || spaces.Find("y") < 0 {
		return nil
	}
	positions := make([][2]int, len(names))
	for axis, heading := range []string{"X", "Y"} {
		column, values := spaces.Find(heading), make([]float64, len(names))
		for i, row := range spaces.Rows {
			value, err := strconv.ParseFloat(strings.NewReplacer(",", ".", "%", "").Replace(row.Cells[column]), 64)
			if values[i] = value; err != nil || !(math.Abs(value) <= MaxNumber) {
				problems.Warnf(spaces.File, row.Line, "%s needs a number under %s: X and Y are used only once they place every space", names[i], heading)
				return nil
			}
			if z.Look.Picture != "" && (value < 0 || value > 100) {
				problems.Warnf(spaces.File, row.Line, "%s has %v under %s: on a picture, X and Y are percentages from 0 to 100", names[i], value, heading)
				return nil
			}
		}
		if z.Look.Picture == "" {
			stretchToPercent(values)
		}
		for i, value := range values {
			positions[i][axis] = int(math.Round(value))
		}
	}
	return positions
}

// stretchToPercent makes the least value 0 and the greatest 100, so that any unit will do.
func stretchToPercent(values []float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, value := range values {
		low, high = min(low, value), max(high, value)
	}
	for i, value := range values {
		if values[i] = 50; high > low {
			values[i] = 100 * (value - low) / (high - low)
		}
	}
}

func (z *Zone) declaredPositions(names []string, problems *Problems) [][2]int {
	given, known := map[string][2]int{}, map[string]bool{}
	for _, name := range names {
		known[strings.ToLower(name)] = true
	}
	for _, at := range z.Look.At {
		if given[strings.ToLower(at.Space)] = [2]int{at.Across, at.Down}; !known[strings.ToLower(at.Space)] {
			problems.Warnf(File, at.Line, "%s has no space called %.40q", z.Name, at.Space)
		}
	}
	var positions [][2]int
	for _, name := range names {
		if at, ok := given[strings.ToLower(name)]; ok {
			positions = append(positions, at)
		}
	}
	if len(positions) < len(names) {
		problems.Warnf(File, z.Line, "at places %d of the %d spaces of %s, and is used only once it places them all", len(positions), len(names), z.Name)
		return nil
	}
	return positions
}
