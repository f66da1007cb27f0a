package emdice

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/gamesheet"
)

// These colours are the board's.
var (
	trackColours = [tracks]string{"#7b5fd0", "#3f9a55", "#96785f", "#2f8fae"}
	roleColours  = [roles]string{"#1f7a5c", "#b5332c", "#a85a14", "#6b7014", "#8a3f9e", "#2563b0"}
)

// eachPlanet visits each different planet, with its number of copies.
func (r *rules) eachPlanet(visit func(p planet, copies int)) {
	alike := func(a, b int) bool {
		return r.tiles[a] == r.tiles[b] && r.planetTitles[a] == r.planetTitles[b] && r.isStart(planet(a)) == r.isStart(planet(b))
	}
	for p := 0; p < len(r.planetNames); {
		first, copies := p, 0
		for ; p < len(r.planetNames) && alike(p, first); p++ {
			copies += int(r.tiles[p].copies)
		}
		visit(planet(first), copies)
	}
}

// typeOf returns "Fertile planet" or "Fertile start planet".
func (r *rules) typeOf(p planet) string {
	if r.isStart(p) {
		return trackTitles[r.tiles[p].kind] + " start planet"
	}
	return trackTitles[r.tiles[p].kind] + " planet"
}

func orNothing(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (r *rules) Printed() []gamesheet.Printed {
	planets := [][]string{{"Name", "Copies", "Type", "Text", "Colour"}}
	r.eachPlanet(func(p planet, copies int) {
		t := r.tiles[p]
		text := "**" + english.Capital(t.costPhrase()) + ".**"
		if t.bonus != noBonus {
			text += "\n" + r.bonusRule(t.grant)
		}
		planets = append(planets, []string{cmp.Or(r.planetTitles[p], r.bonusTitle(p)), strconv.Itoa(copies), r.typeOf(p), text, trackColours[t.kind]})
	})
	technology := [][]string{{"Name", "Type", "Text", "Colour"}}
	for t, spaces := range r.board {
		for i, s := range spaces {
			text := fmt.Sprintf("**Needs %s.**\n%s\nA marker here scores %d.", r.needs(track(t), s), r.bonusRule(s.grant), r.trackInfluence[t][i+1])
			technology = append(technology, []string{s.title(), fmt.Sprint(trackTitles[t], " ", i+1), text, trackColours[t]})
		}
	}
	faces := [][]string{{"Name", "Copies", "Colour"}}
	for face := range roles {
		if n := r.facesShowing(face); n > 0 {
			faces = append(faces, []string{roleTitles[face], strconv.Itoa(n * r.dice * r.players), roleColours[face]})
		}
	}
	return []gamesheet.Printed{
		{Name: "planets", Cells: planets, Size: "mini", Layout: "text"},
		{Name: "technology", Cells: technology, Size: "mini", Layout: "text"},
		{Name: "faces", Cells: faces, Size: "20x20", Layout: "token"},
	}
}

func (r *rules) needs(t track, s space) string {
	icons := english.Count(s.cost, "Research icon")
	switch {
	case s.planets == 0:
		return icons
	case t == diverse:
		return icons + " and " + english.Count(s.planets, "planet") + " of each type"
	}
	return icons + " and " + english.Count(s.planets, trackTitles[t]+" planet")
}

func (r *rules) facesShowing(face role) (n int) {
	for _, d := range r.faces {
		n += d.showing(face)
	}
	return n
}

// Rulebook lists the components of any sheet that is changed, in place of the designer's.
func (r *rules) Rulebook() string {
	text := rulebook
	replace := func(from, upTo, with string) {
		start := strings.Index(text, from)
		text = text[:start] + with + text[start+strings.Index(text[start:], upTo):]
	}
	if !faceSheet.IsBuiltIn(r.tables[faceSheetIndex]) {
		var faces []string
		for face := range roles {
			if n := r.facesShowing(face); n > 0 {
				faces = append(faces, fmt.Sprint(n, " ", roleTitles[face]))
			}
		}
		replace("Their faces are", "\n", "In this game a die has "+english.Count(len(r.faces), "face")+": "+english.List(faces)+".")
	}
	if !technologySheet.IsBuiltIn(r.tables[technologySheetIndex]) {
		replace(" The designer lists the bonuses", "\nA bonus works from", "\n\n| Space |\n\nThe planets must be face up.")
		text = gamesheet.ReplaceTable(text, r.technologyTable())
	}
	if !planetSheet.IsBuiltIn(r.tables[planetSheetIndex]) {
		replace(" There are two of each type", "\n", "")
		replace("of the 36 planets", " in the bag", "of the "+english.Count(r.bagPlanets, "planet"))
		replace("Every bonus below", "\nA face-down planet scores", "| Planet |\n")
		text = gamesheet.ReplaceTable(text, r.planetTable())
	}
	return text
}

func (r *rules) planetTable() [][]string {
	table := [][]string{{"Planet", "Copies", "Colonize", "Attack", "Bonus"}}
	r.eachPlanet(func(p planet, copies int) {
		t, name := r.tiles[p], r.typeOf(p)
		if r.planetTitles[p] != "" {
			name = r.planetTitles[p] + " (" + name + ")"
		}
		table = append(table, []string{name, strconv.Itoa(copies), orNothing(t.colonize), orNothing(t.attack), t.title()})
	})
	return table
}

func (r *rules) technologyTable() [][]string {
	table := [][]string{{"Space", "Bonus", "Needs", "Influence"}}
	for t, spaces := range r.board {
		for i, s := range spaces {
			table = append(table, []string{fmt.Sprint(trackTitles[t], " ", i+1), s.title(), r.needs(track(t), s), strconv.Itoa(r.trackInfluence[t][i+1])})
		}
	}
	return table
}
