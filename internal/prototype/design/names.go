package design

import (
	"regexp"
	"slices"

	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

var identifier = regexp.MustCompile(`^[\pL_][\pL\pN_]{0,39}$`)

// Builtin has, for each holder, the attributes and methods that a script finds on it
// whatever is declared.
var Builtin = map[Each][]string{
	OfPlayer: {"seat", "next", "previous", "score"},
	OfPiece:  {"zone", "owner", "face_down", "move_to", "show"},
	OfSpace:  {"name", "owner", "column", "row", "neighbours", "neighbors", "deal", "move_all", "show"},
}

// IsField reports whether a script can read a column of this name as card.NAME.
func IsField(name string) bool {
	return identifier.MatchString(name) && !slices.Contains(script.Keywords, name) && !slices.Contains(Builtin[OfPiece], name)
}

// checkNames makes sure that a script can reach everything, and each by one name.
func (r *reader) checkNames(d *Design) {
	type key struct {
		holder Each
		name   string
	}
	taken := map[key]bool{}
	check := func(holder Each, name string, line int) {
		switch at := (&node{line: line}); {
		case !identifier.MatchString(name):
			r.fail(at, "%.50q cannot be a name in a script: write it in letters, digits and _, as in %.40s", name, sheet.FieldName(name))
		case slices.Contains(script.Keywords, name):
			r.fail(at, "%s is a word of the script's language: choose another name", name)
		case slices.Contains(Builtin[holder], name):
			r.fail(at, "each %s has a %s already: choose another name", holder, name)
		case taken[key{holder, name}]:
			r.fail(at, "%s is the name of a zone and of a counter: change one", name)
		}
		taken[key{holder, name}] = true
	}
	onPieces := 0
	for _, z := range d.Zones {
		if check(z.Each, z.Name, z.Line); z.Each == OfPiece {
			onPieces++
		}
	}
	for _, c := range d.Counters {
		check(c.Each, c.Name, c.Line)
	}
	for _, o := range d.Options {
		check("option", o.Name, o.Line)
	}
	limit := func(what string, n, most int) {
		if n > most {
			r.problems.Errorf(File, 0, "it has %d %s, over the limit of %d", n, what, most)
		}
	}
	limit("zones", len(d.Zones), MaxZones)
	limit("zones with each: piece", onPieces, MaxPieceZones)
	limit("counters", len(d.Counters), MaxCounters)
	limit("options", len(d.Options), MaxOptions)
	limit("variants", len(d.Variants), MaxOptions)
}
