package experiment_test

import (
	"testing"

	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/studyfile"
)

func TestABadStepIsRefusedWithItsCause(t *testing.T) {
	for step, cause := range map[string]string{
		`do: reprot`:                                            "report",
		`do: report, gmes: 5`:                                   "games",
		`do: report, games: lots`:                               "must be a whole number",
		`do: report, games: 0`:                                  "at least 1",
		`do: report, games: 1e12`:                               "games",
		`do: report, seed: -1`:                                  "from 0",
		`do: report, confirm: maybe`:                            "true or false",
		`do: report, vary: rounds=1..2`:                         "report does not take vary",
		`do: report, measures: movs`:                            "moves",
		`do: report, measures: part.stoen`:                      "part.stone",
		`do: report, measures: ending.=teh last round`:          "did you mean ending.=the last round?",
		`do: report, measures: ending.last`:                     "ending.=the last round",
		`do: report, measures: faction.Nobody`:                  "there are none",
		`do: compare, against: {mine: 1}, measures: edge.Stone`: "edge.stone",
		`do: tune, vary: rounds=1..40, target: {part.stoen: 9}`: "part.stone",
		`do: compare, against: {plyers: 3}`:                     "did you mean players?",
		`do: sweep, vary: bots`:                                 "bots=A,B,C",
		`do: sweep, vary: [rounds=1,2]`:                         "in quotes",
		`do: report, measures: seat.2`:                          "seat.",
		`do: report, set: {rounds: 0}`:                          "must be 1 to 100",
		`do: report, set: {notes: /etc/hostname}`:               "built-in notes",
		`do: report, set: {rounds: {a: 1}}`:                     "must be a value",
		`do: report, players: 9`:                                "2 to 4 players",
		`do: report, bots: [easy, easy, easy]`:                  "3 bots for 2 players",
		`do: report, confirm_bot: wise`:                         "bot",
		`do: compare`:                                           "say what to compare with",
		`do: compare, against: {bar: mien}`:                     "mine",
		`do: compare, against: [{rounds: 2}, {variant: lnog}]`:  "long",
		`do: sweep, vary: rounds`:                               "say which values",
		`do: sweep, vary: rounds=9..1`:                          "runs backwards",
		`do: sweep, vary: "rounds=1..9:0"`:                      "step must be at least 1",
		`do: sweep, vary: rounds=1..2000000000`:                 "over the limit",
		`do: sweep, vary: rounds=1.5..3`:                        "whole numbers",
		`do: sweep, vary: rounds=99..101`:                       "rounds=101: must be 1 to 100",
		`do: sweep, vary: [rounds=1..30, mine=1..30]`:           "900 combinations",
		`do: sweep, vary: [rounds=1..2, rounds=3..4]`:           "varied already",
		`do: tune, vary: rounds=1..2`:                           "target",
		`do: tune, vary: rounds=1..2, target: {seat.0: 50}`:     "a share lies",
		`do: tune, vary: rounds=1..2, target: {moves: NaN}`:     "must be a number",
		`do: tune, vary: rounds=1..2, target: {wins: 1}`:        "one measure",
		`do: worth, tags: plaec`:                                "place",
		`do: worth, bots: [easy, random]`:                       "one bot for all seats",
		`do: tournament, option: rounds`:                        "sweep this one",
		`do: tournament, option: tool, entrants: [1, 2, 150]`:   "must be 0 to 149",
		`do: tournament, entrants: [easy, easy]`:                "there are 1",
	} {
		if _, err := plan("quarry", `do: report`, step); err == nil {
			t.Errorf("%s is accepted", step)
		} else {
			wantText(t, err.Error(), "step 2", cause)
		}
	}
}

func FuzzStudy(f *testing.F) {
	f.Add("format: 1\ngame: quarry\nsteps:\n  - do: compare\n    against:\n      mine: 2\n")
	for _, step := range everyKind {
		f.Add("format: 1\ngame: quarry\nsteps: [{" + step + "}]")
	}
	f.Fuzz(func(t *testing.T, text string) {
		study, err := studyfile.Parse([]byte(text))
		if err != nil {
			return
		}
		if p, err := experiment.Prepare(catalog.New(games.All()[0]), study); err == nil && len(p.Questions()) != len(study.Steps) {
			t.Errorf("%d questions for %d steps", len(p.Questions()), len(study.Steps))
		}
	})
}
