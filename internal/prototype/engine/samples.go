package engine

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// A sample describes one type of value, for errors: how they speak of it, and what may follow its dot.
type sample struct {
	phrase          string
	names, settable []string
}

func (r *Rules) members(each design.Each) (s sample) {
	s.names = slices.DeleteFunc(slices.Clone(design.Builtin[each]), func(name string) bool { return name == "neighbors" })
	for _, z := range r.design.Zones {
		if z.Each == each {
			s.names = append(s.names, z.Name)
		}
	}
	for _, c := range r.design.Counters {
		if c.Each == each {
			s.names, s.settable = append(s.names, c.Name), append(s.settable, c.Name)
		}
	}
	return s
}

func (r *Rules) pieceSample(of *sheetInfo) sample {
	s := r.members(design.OfPiece)
	s.phrase = fmt.Sprintf("a %s of %s", of.kind, of.Key)
	s.names, s.settable = slices.Concat(rowSample(of).names, s.names), append(s.settable, "owner", "face_down")
	if of.kind == design.Die {
		s.names, s.settable = append(s.names, "face", "roll"), append(s.settable, "face")
	}
	return s
}

func rowSample(of *sheetInfo) sample {
	s := sample{phrase: "a row of " + of.Key, names: of.Fields()}
	if of.Find("name") < 0 {
		s.names = append(s.names, "name")
	}
	return s
}

func (r *Rules) zoneSample(z *zoneInfo) sample {
	s := sample{phrase: "the zone " + z.name, names: []string{"name", "owner", "deal", "move_all", "show"}}
	switch {
	case z.board >= 0:
		s = r.members(design.OfSpace)
		if s.phrase = "a space of " + z.declared.Name; z.sheetRow >= 0 {
			s.names = append(s.names, r.rows[z.sheetRow].sheet.Fields()...)
		}
	case z.order == onBoard:
		s.names = []string{"name", "owner", "spaces", "at", "columns", "rows", "move_all"}
	case z.order == inPile:
		s.names = []string{"name", "owner", "deal", "move_all", "shuffle"}
	}
	if z.route != nil {
		s.phrase, s.names = "a route of "+z.declared.Name, append(s.names, "ends")
	} else if z.declared.Routes != "" {
		s.names = append(s.names, "routes")
	}
	return s
}

func (r *Rules) sampleOf(v script.Value) (s sample) {
	switch v.Tag() {
	case tagTable:
		s = r.members(design.OfTable)
		s.phrase = "the table"
	case tagOptions:
		s.phrase = "options"
		for _, o := range r.design.Options {
			s.names = append(s.names, o.Name)
		}
	case tagSheets:
		s.phrase = "sheets"
		for _, one := range r.sheets {
			s.names = append(s.names, one.Key)
		}
	case tagRow:
		s = rowSample(r.rows[v.Payload()].sheet)
	case tagPlayer:
		s = r.members(design.OfPlayer)
		s.phrase = "a player"
	case tagPiece:
		s = r.pieceSample(r.row(v.Payload()).sheet)
	default:
		s = r.zoneSample(r.info(r.zoneOf(v)))
	}
	return s
}

// attributeCheck returns the function that finds, before the script runs, a name that nothing has.
func (r *Rules) attributeCheck() func(receiver script.Value, name string, assigned bool) error {
	every := r.allSamples()
	ofAny := attributesOf(every)
	return func(receiver script.Value, name string, assigned bool) error {
		samples, attributes := every, ofAny
		if receiver != script.Unset {
			samples = []sample{r.sampleOf(receiver)}
			attributes = attributesOf(samples)
		}
		if _, declared := attributes[name]; name == "neighbors" && !declared {
			name = "neighbours"
		}
		if settable, known := attributes[name]; settable || known && !assigned {
			return nil
		}
		return attributeError(samples, name)
	}
}

// attributesOf returns the names that some of the samples have, and whether each can be assigned.
func attributesOf(samples []sample) map[string]bool {
	settable := map[string]bool{}
	for _, s := range samples {
		for _, name := range s.names {
			settable[name] = settable[name] || slices.Contains(s.settable, name)
		}
	}
	return settable
}

func attributeError(samples []sample, name string) error {
	var all []string
	for _, s := range samples {
		all = append(all, s.names...)
	}
	if slices.Contains(all, name) {
		return cannotAssign(name)
	}
	// The nearest right name tells what the script most likely has in hand.
	near := game.Nearest(name, all)
	for _, s := range samples {
		if len(samples) == 1 || len(near) > 0 && slices.Contains(s.names, near[0]) {
			return fmt.Errorf("%s has no %.60q%s", s.phrase, name, script.Suggest(name, s.names))
		}
	}
	return fmt.Errorf("no piece, player or zone has %.60q: add a column to a sheet, or a zone or a counter to %s", name, design.File)
}

func (r *Rules) allSamples() []sample {
	samples := []sample{r.sampleOf(playerValue(0))}
	for _, s := range r.held {
		samples = append(samples, r.pieceSample(s))
	}
	for i := range r.zones {
		if z := &r.zones[i]; z.owner <= 0 && (z.board < 0 || z.board == i-1 || z.route != nil && r.zones[i-1].route == nil) {
			samples = append(samples, r.zoneSample(z))
		}
	}
	for _, s := range r.sheets {
		samples = append(samples, rowSample(s))
	}
	for _, tag := range []script.Tag{tagTable, tagOptions, tagSheets} {
		samples = append(samples, r.sampleOf(script.Make(tag, 0, 0)))
	}
	return samples
}

func cannotAssign(name string) error {
	switch name {
	case "score":
		return fmt.Errorf("a score cannot be assigned: write score(player, \"Heading\", points)")
	case "zone":
		return fmt.Errorf("a piece's zone cannot be assigned: write piece.move_to(zone)")
	}
	return fmt.Errorf("%s cannot be assigned: only counters can, and a piece's owner, face_down and face", name)
}
