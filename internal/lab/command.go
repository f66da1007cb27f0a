package lab

import (
	"path"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"

	"lusory.example/internal/lab/sim"
)

// Program is what this program is called on a command line. Someone's own has the name
// of its main package, as go build gives it.
var Program = func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Path == "" || info.Main.Path == "lusory.example" {
		return "lusory"
	}
	return path.Base(info.Path)
}()

// command returns the command line that gives this step's result, or "" if it
// takes a study file to say it.
func (s *step) command() string {
	if len(s.documents) > 0 || !sameKeys(s.Against) {
		return ""
	}
	words, plain := []string{Program, "lab", s.Do, s.game.Name}, true
	flag := func(name string, values ...string) {
		for _, value := range values {
			if value != "" && value != "0" {
				words, plain = append(words, "--"+name, Quote(value)), plain && !isContent(value)
			}
		}
	}
	flag("players", strconv.Itoa(s.Players))
	flag("variant", s.Variant)
	flag("set", s.Set.pairs()...)
	if bots := strings.Join(s.Bots, ","); bots != "easy" {
		flag("bots", bots)
	}
	if *s.FixedSeats {
		words = append(words, "--fixed-seats")
	}
	for _, change := range s.Against {
		flag("against", change.pairs()...)
	}
	flag("vary", s.Vary...)
	flag("target", s.Target.pairs()...)
	flag("measure", s.Measures...)
	flag("tag", s.Tags...)
	flag("ways", strings.Join(s.Ways, ","))
	flag("option", s.Option)
	for _, entrant := range s.Entrants {
		words = append(words, "--entrant", Quote(entrant))
	}
	for _, entrant := range s.Include {
		words = append(words, "--include", Quote(entrant))
	}
	flag("heat-games", strconv.Itoa(s.HeatGames))
	flag("games", strconv.Itoa(s.Games))
	if s.MaxMoves != sim.UsualMaxMoves {
		flag("max-moves", strconv.Itoa(s.MaxMoves))
	}
	words = append(words, "--seed", strconv.FormatUint(*s.Seed, 10))
	if *s.Confirm {
		words = append(words, "--confirm")
		flag("confirm-bot", s.ConfirmBot)
		flag("confirm-games", strconv.Itoa(s.ConfirmGames))
	}
	if !plain {
		return ""
	}
	return strings.Join(words, " ")
}

// sameKeys reports whether flags can list the changes, where a repeated key begins
// the next one.
func sameKeys(changes Changes) bool {
	for _, change := range changes {
		if strings.Join(change.keys(), "=") != strings.Join(changes[0].keys(), "=") {
			return false
		}
	}
	return true
}

var shellWord = regexp.MustCompile(`^[\w.,:=/+@%-]+$`)

// Quote returns a word as a shell takes it.
func Quote(word string) string {
	if shellWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
