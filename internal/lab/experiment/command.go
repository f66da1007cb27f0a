package experiment

import (
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/cmdline"
	"lusory.example/internal/document"
	"lusory.example/internal/lab/sim"
	"lusory.example/internal/lab/studyfile"
)

// gameArgument returns what names a study's game on the command line, or "" if nothing does.
func gameArgument(games *catalog.Catalog, study *studyfile.Study, g *game.Game) string {
	if study.Path != "" {
		return study.Path
	}
	if listed, err := games.Find(g.Name); err == nil && listed.Version == g.Version {
		return g.Name
	}
	return ""
}

// command returns the command line that gives this step's result, or "" if it
// takes a study file to say it.
func (s *step) command() string {
	if s.gameArg == "" || len(s.documents) > 0 || !sameKeys(s.Against) {
		return ""
	}
	words, plain := []string{cmdline.Program, "lab", s.Do, cmdline.Quote(s.gameArg)}, true
	flag := func(name string, values ...string) {
		for _, value := range values {
			if value != "" && value != "0" {
				words, plain = append(words, "--"+name, cmdline.Quote(value)), plain && !document.IsContent(value)
			}
		}
	}
	flag("players", strconv.Itoa(s.Players))
	flag("variant", s.Variant)
	flag("set", s.Set.Pairs()...)
	if bots := strings.Join(s.Bots, ","); len(s.asked.Bots) > 0 && (bots != "easy" || s.canLearn()) {
		flag("bots", bots)
	}
	flag("model", s.Model)
	flag("learn-games", strconv.Itoa(s.LearnGames))
	if *s.FixedSeats {
		words = append(words, "--fixed-seats")
	}
	for _, change := range s.Against {
		flag("against", change.Pairs()...)
	}
	flag("vary", s.Vary...)
	flag("target", s.Target.Pairs()...)
	flag("measure", s.Measures...)
	flag("tag", s.Tags...)
	flag("ways", strings.Join(s.Ways, ","))
	flag("column", s.Column)
	flag("option", s.Option)
	for _, entrant := range s.Entrants {
		words = append(words, "--entrant", cmdline.Quote(entrant))
	}
	for _, entrant := range s.Include {
		words = append(words, "--include", cmdline.Quote(entrant))
	}
	flag("heat-games", strconv.Itoa(s.HeatGames))
	flag("games", strconv.Itoa(s.Games))
	if s.MaxMoves != sim.UsualMaxMoves {
		flag("max-moves", strconv.Itoa(s.MaxMoves))
	}
	words = append(words, "--seed", strconv.FormatUint(*s.Seed, 10))
	if s.Confirm != nil && !*s.Confirm {
		words = append(words, "--confirm=false")
	} else if s.Confirm != nil {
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
func sameKeys(changes studyfile.Changes) bool {
	for _, change := range changes {
		if strings.Join(change.Keys(), "=") != strings.Join(changes[0].Keys(), "=") {
			return false
		}
	}
	return true
}
