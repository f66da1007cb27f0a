package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"lusory.example/bot"
	"lusory.example/internal/lab/report"
)

// nextBot returns the next bot up. It is the stronger one, except that a search does not beat
// learned in every game.
func (run *stepRun) nextBot(level string) string {
	if simulations, _ := bot.Simulations(level, run.game); simulations > 0 {
		normal, _ := bot.Simulations("normal", run.game)
		return "search:" + strconv.Itoa(min(max(4*simulations, normal), bot.MaxSimulations))
	}
	if level == "random" {
		return "easy"
	}
	return "normal"
}

// confirmsWithBetterBot reports whether the bot of the confirmations can be called better than the step's.
func (run *stepRun) confirmsWithBetterBot() bool {
	return run.Bots[0] != "learned" && (run.ConfirmBot == "" || run.ConfirmBot == run.nextBot(run.Bots[0]))
}

// confirmable returns the headlines that a stronger bot could try again.
func (run *stepRun) confirmable() []*finding {
	return slices.DeleteFunc(slices.Clone(run.findings), func(f *finding) bool {
		// A finding about particular bots would not be the same finding with others.
		return !f.Headline || f.claim == nil ||
			slices.ContainsFunc(f.claim.sides(), func(s *series) bool { return !allSame(append(slices.Clone(s.arm.Bots), run.Bots[0])) })
	})
}

// gamesFor returns how many games of each side of some findings a bot can play in some seconds.
func (run *stepRun) gamesFor(findings []*finding, level string, seconds float64) int {
	var sides []*series
	each := 0.0
	for _, f := range findings {
		for _, s := range f.claim.sides() {
			if !slices.Contains(sides, s) {
				sides, each = append(sides, s), each+run.gameSeconds(s, level, s.arm.Players)
			}
		}
	}
	return int(min(seconds/each, MaxGames))
}

// planConfirmation picks the findings to try again, the bot, and the most games for each side.
// Unless the step asks for confirmations, it leaves out the findings that its time could not decide.
func (run *stepRun) planConfirmation() (tried []*finding, level string, games int) {
	all, seconds := run.confirmable(), askedConfirmSeconds
	if len(all) == 0 {
		return nil, "", 0
	}
	if run.Confirm == nil {
		if seconds = run.extraSeconds(confirmSeconds); run.Do == "report" {
			seconds = min(seconds, run.afterTeaching(confirmSeconds))
		}
		if slices.ContainsFunc(all, func(f *finding) bool { return f.claim.suspect }) {
			seconds = max(seconds, confirmSeconds/2)
		}
	}
	level = cmp.Or(run.ConfirmBot, run.nextBot(run.Bots[0]))
	if normal, _ := bot.Simulations(level, run.game); level == "normal" && run.ConfirmBot == "" && run.Bots[0] == "easy" {
		// A smaller search that can decide is worth more than a larger one that cannot.
		for _, smaller := range []int{normal / 2, normal / 4} {
			if run.gamesFor(all, level, seconds) < 200 && smaller >= 25 {
				level = "search:" + strconv.Itoa(smaller)
			}
		}
	}
	most := 1000
	for _, f := range all {
		most = max(most, f.claim.series.Games)
	}
	if run.Confirm != nil {
		return all, level, cmp.Or(run.ConfirmGames, max(min(run.gamesFor(all, level, seconds), most), minUsefulGames))
	}
	most = cmp.Or(run.Games, most)
	slices.SortStableFunc(all, func(a, b *finding) int { return cmp.Compare(b.urgency(), a.urgency()) })
	for _, f := range all {
		wider := append(slices.Clone(tried), f)
		n := min(run.gamesFor(wider, level, seconds), most)
		hopeless := !f.claim.suspect && f.claim.gamesNeeded() > 2*n
		// It may not take games that a more urgent finding needs.
		crowds := n < games && slices.ContainsFunc(tried, func(first *finding) bool { return !first.claim.suspect && first.claim.gamesNeeded() > n })
		if n >= minUsefulGames && !hopeless && !crowds {
			tried, games = wider, n
		} else if f.Significant {
			f.Confirmation = &report.Confirmation{Verdict: report.Undecided, Bot: level,
				Text: fmt.Sprintf("Not confirmed: there was no time to try it with %s bots. --confirm gives them more.", level)}
		}
	}
	return tried, level, games
}

// urgency says which findings get the time for confirmations first.
func (f *finding) urgency() float64 {
	switch {
	case f.flaw != nil:
		return 2 + f.flaw.severity
	case f.claim.suspect:
		return 2
	case f.Significant:
		return 1
	}
	return 0
}

// confirm plays the games behind the headlines again, with a stronger bot, until each is decided.
func (run *stepRun) confirm() error {
	open, level, games := run.planConfirmation()
	again := map[*series]*series{}
	var all []*series // each before those that are paired with it
	var replay func(first *series)
	replay = func(first *series) {
		if again[first] != nil {
			return
		}
		better := first.setup
		better.arm.Bots, better.label = []string{level}, first.title()+", confirming"
		if first.paired == nil {
			again[first] = run.newSeries(better, first.keep...)
			all = append(all, again[first])
			return
		}
		replay(first.paired)
		again[first] = run.newPaired(better, again[first.paired])
		all = slices.Insert(all, slices.Index(all, again[first.paired])+1, again[first])
	}
	for _, f := range open {
		for _, s := range f.claim.sides() {
			replay(s)
		}
	}
	// A claim can be wrongly confirmed at one end of its interval only, hence the 2.
	part := min(2/float64(len(open)), 1)
	for _, l := range looksUpTo(games, cmp.Or(run.ConfirmGames, 24)) {
		var requests []gameRequest
		for _, s := range all {
			needed := slices.ContainsFunc(open, func(f *finding) bool {
				return slices.ContainsFunc(f.claim.sides(), func(side *series) bool { return again[side] == s || again[side].paired == s })
			})
			if needed {
				requests = append(requests, gameRequest{s, cmp.Or(s.paired, s).roundUp(l.games - s.Games)})
			}
		}
		if err := run.play("confirming", requests); err != nil {
			return err
		}
		open = slices.DeleteFunc(open, func(f *finding) (decided bool) {
			f.Confirmation, decided = f.claim.check(again[f.claim.series], again[f.claim.base], part*l.alpha())
			return decided
		})
	}
	return nil
}
