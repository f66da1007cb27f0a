package gametest

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"lusory.example/game"
)

// asTyped writes a game and its settings as the command line takes them.
func asTyped(g *game.Game, s game.Settings) string {
	text := g.Name
	if s.Players != 0 {
		text += fmt.Sprintf(" --players %d", s.Players)
	}
	if s.Variant != "" {
		text += " --variant " + s.Variant
	}
	for _, key := range slices.Sorted(maps.Keys(s.Options)) {
		text += fmt.Sprintf(" --set %s=%.80s", key, game.FormatValue(s.Options[key]))
	}
	return text
}

func viewpoint(seat game.Seat) string {
	if seat == game.None {
		return "a spectator (game.None)"
	}
	return fmt.Sprintf("seat %d", seat)
}

// stepName names a step of the history.
func (t *checkedGame) stepName(index int) string {
	if index == 0 {
		return "the setup"
	}
	return fmt.Sprintf("move %d (%s)", index, t.history[index].text)
}

func eventText(e game.Event) string {
	if e.Kind == "" {
		return "no event"
	}
	return fmt.Sprintf("%q of seat %d with %v", e.Kind, e.Seat, e.Args)
}

// panicSite lists the calls that led to a panic under way, without the runtime's
// and this package's.
func panicSite() string {
	var text strings.Builder
	callers := make([]uintptr, 32)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		name := frame.Function[strings.LastIndex(frame.Function, "/")+1:]
		if owner, _, _ := strings.Cut(name, "."); owner != "runtime" && owner != "testing" && owner != "gametest" {
			fmt.Fprintf(&text, "\n\t%s at %s:%d", name, frame.File, frame.Line)
		}
	}
	return text.String()
}
