package engine

import (
	"strings"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// readFacts takes what the engine must know beforehand from the script's text.
func (r *Rules) readFacts(problems *design.Problems) {
	facts := r.program.Facts()
	r.ownersChange, r.measureOf = facts.Assigned["owner"], map[script.Value]int{}
	piles := 0
	for _, z := range r.design.Zones {
		if r.hides = r.hides || z.Kind == design.Hand; z.Kind == design.Pile {
			piles++
			r.hides = r.hides || z.Each == design.OfPlayer
		}
	}
	r.hides = r.hides || facts.Assigned["face_down"] || facts.Uses["choose_all"]
	for _, call := range facts.Calls {
		for i, param := range signatures[call.Function].Params {
			r.whispers = r.whispers || call.Given[i] && param == "to" && call.Function != callDeal && call.Function != callMoveAll
			r.hides = r.hides || r.whispers || call.Given[i] && param == "face_down"
		}
		switch call.Function {
		case callDeal, callMoveAll:
			// One pile can deal to another, and nobody sees what.
			r.hides = r.hides || piles > 1 && r.mayBePile(call.Attrs[0]) && r.mayBePile(call.Attrs[1])
			r.hides = r.hides || piles > 1 && call.Function == callDeal && call.Given[4] && r.mayBePile(call.Attrs[4])
		case callScore:
			r.keepsScore = true
		case callMeasure:
			r.addMeasure(call, problems)
		case callSay, callAnnounce:
			template := r.strings.List()[call.Args[0].Payload()]
			if places, values := strings.Count(template, "{}"), len(call.Args)-2; places != values {
				problems.Errorf(ScriptFile, call.Line, "the template of %s has {} %d times, and is given %d values", signatures[call.Function].Name, places, values)
			}
		}
	}
}

// mayBePile reports whether an argument that is written as x.name may be a pile.
func (r *Rules) mayBePile(name string) bool {
	declared := false
	for _, z := range r.design.Zones {
		if z.Name == name && z.Kind == design.Pile {
			return true
		}
		declared = declared || z.Name == name
	}
	return !declared
}
