package design

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/sheet"
)

func (r *reader) readZone(n *node, d *Design) Zone {
	z := Zone{Name: n.name, Label: label(n.name), Each: OfTable, Line: n.line}
	kind := func(n *node) { z.Kind = oneOf(r, n, "kind of zone", Row, Pile, Hand, Stack, Grid, Hexes, Track, Map) }
	if n.shape == scalar {
		kind(n)
	} else {
		before := len(r.problems)
		r.fields(n, "a zone", "deck: {kind: pile, holds: goods}", fields{
			"kind":  kind,
			"each":  func(n *node) { z.Each = oneOf(r, n, "holder", OfTable, OfPlayer, OfPiece) },
			"label": func(n *node) { z.Label = r.text(n) },
			"holds": func(n *node) {
				for _, name := range r.texts(n) {
					z.Holds = append(z.Holds, sheetKey(name))
				}
			},
			"place":     func(n *node) { z.Look.Place = r.place(n) },
			"picture":   func(n *node) { z.Look.Picture = r.text(n) },
			"colour":    func(n *node) { z.Look.Colour = r.colour(n) },
			"at":        func(n *node) { z.Look.At = r.positions(n) },
			"columns":   func(n *node) { z.Columns = r.amount(n, d) },
			"rows":      func(n *node) { z.Rows = r.amount(n, d) },
			"diagonals": func(n *node) { z.Diagonals = r.onOrOff(n) },
			"loop":      func(n *node) { z.Loop = r.onOrOff(n) },
			"routes":    func(n *node) { z.Routes = sheetKey(r.text(n)) },
			"spaces": func(n *node) {
				_, err := strconv.Atoi(n.text)
				if err == nil || slices.ContainsFunc(d.Options, func(o Option) bool { return o.Name == optionName(n) }) {
					z.Length = r.amount(n, d)
				} else {
					z.Spaces = sheetKey(r.text(n))
				}
			},
		})
		if len(r.problems) > before {
			return z
		}
	}
	if fault := z.fault(); fault != "" {
		r.fail(n, "%s %s", z.Name, fault)
	}
	return z
}

// sheetKey takes a sheet's name in any spelling, or its file's.
func sheetKey(name string) string {
	if sheet.IsSheetFile(name) {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return sheet.FieldName(name)
}

func (z *Zone) fault() string {
	var none Amount
	sized := z.Kind == Grid || z.Kind == Hexes
	switch {
	case z.Kind == "":
		return "needs a kind: pile, hand, row, stack, grid, hexes, track or map"
	case z.Kind == Hand && z.Each != OfPlayer:
		return "is a hand, so it needs each: player"
	case z.Each == OfPiece && z.Kind != Row && z.Kind != Stack:
		return "lies on pieces, so it must be a row or a stack"
	case len(z.Holds) > 0 && (z.Kind.IsBoard() || z.Each == OfPiece):
		return "cannot hold a sheet at the start: let a pile or a row hold it, and deal from there"
	case sized && (z.Columns == none || z.Rows == none):
		return "needs its size, as in columns: 8, rows: 8"
	case !sized && (z.Columns != none || z.Rows != none):
		return "has columns or rows, which are for a grid or hexes"
	case !z.Kind.IsBoard() && (z.Look.Picture != "" || z.Look.Colour != ""):
		return "has a picture or a colour, which are for a board"
	case z.Kind != Track && z.Kind != Map && len(z.Look.At) > 0:
		return "has at, which is for a track or a map"
	case z.Diagonals && z.Kind != Grid:
		return "has diagonals, which are for a grid"
	case z.Loop && z.Kind != Track:
		return "has loop, which is for a track"
	case z.Kind == Track && z.Length == none && z.Spaces == "":
		return "needs its spaces: a number, or the name of a sheet"
	case z.Kind == Map && z.Spaces == "":
		return "needs its spaces: the name of a sheet with a column Name"
	case z.Routes != "" && z.Kind != Map:
		return "has routes, which are for a map"
	case z.Routes != "" && z.Routes == z.Spaces:
		return "needs one sheet for its spaces and another for its routes"
	case z.Kind != Track && z.Kind != Map && (z.Length != none || z.Spaces != ""):
		return "has spaces, which are for a track or a map"
	}
	return ""
}
