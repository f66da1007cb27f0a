package studio

import (
	"context"

	"lusory.example/game"
	"lusory.example/internal/prototype/check"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/script"
)

// Inspect tells all of a state. It names no item, and returns the options by which to find that.
func Inspect(rules *game.Ruleset, state game.State) (Inspection, map[string]string) {
	seen, options := Inspection{View: state.View(game.Referee), Calls: []script.Frame{}}, map[string]string{}
	for key, value := range rules.Values() {
		options[key] = game.FormatValue(value)
	}
	if own, scripted := state.(*engine.State); scripted {
		if seen.Calls = append(seen.Calls, own.Frames()...); len(seen.Calls) > 0 {
			seen.Line = seen.Calls[0].Line
		}
		if fault := own.Fault(); fault != nil {
			seen.Line, seen.Fault = fault.Line, fault.Text
		}
	}
	return seen, options
}

// PlayCheck plays random games of a prototype's save, to find what loading cannot.
func (s Studio) PlayCheck(ctx context.Context, name string, number int) (check.Report, error) {
	snap, err := s.at(ctx, name, number)
	if err != nil {
		return check.Report{}, err
	}
	if Kind(snap.item.Kind) != KindPrototype {
		return check.Report{}, refuse("only a prototype has a script to check")
	}
	l := s.loadFiles(snap.item, snap.files)
	if l.prototype == nil {
		return check.Report{Problems: l.problems}, nil
	}
	return check.Run(l.prototype), nil
}
