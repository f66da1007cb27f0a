package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/bot"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/stats"
)

func prepareReport(s *step) error {
	if err := s.fixBase(); err != nil {
		return err
	}
	s.answer = answerReport
	return s.checkMeasures(s.Measures, skill)
}

// soundness is a report under way.
type soundness struct {
	*work
	games  *series
	ladder []rung
	wanted []batch.Measure
	told   map[string]bool // the measures that have had their sentence
}

func answerReport(w *work) error {
	r := &soundness{work: w, games: w.start(w.base), told: map[string]bool{}}
	r.games.spread = []string{batch.Moves, batch.Margin}
	for _, name := range w.Measures {
		if w.known[name] && !w.measure(name).Share && !slices.Contains(r.games.spread, name) && len(r.games.spread) < 10 {
			r.games.spread = append(r.games.spread, name)
		}
	}
	err := r.playGames()
	if r.games.Games < 2 || err != nil && w.ctx.Err() == nil {
		return err
	}
	if err == nil && (len(w.Measures) == 0 && alike(w.Bots) || slices.Contains(w.Measures, skill)) {
		err = r.playLadder()
	}
	r.wanted = w.chosen(r.games)
	w.section.Measures = measured(r.games, r.wanted)
	w.offer("these rules", w.base)
	r.tellUnfinished()
	r.tellWins()
	r.tellLength()
	r.tellEndings()
	r.tellScores()
	r.tellLead()
	r.tellChoices()
	r.tellTags()
	r.tellTheRest()
	slices.SortStableFunc(w.findings, func(a, b *finding) int { return w.asked(w.measure(a.about)) - w.asked(w.measure(b.about)) })
	w.unseen(r.wanted, skill)
	r.exhibitAll()
	r.tellSkill()
	return err
}

func (r *soundness) playGames() error {
	if r.Games != 0 {
		return r.playEach("games", r.Games, r.games)
	}
	slowest := slices.MaxFunc(r.Bots, func(a, b string) int { return cmp.Compare(stepSeconds(r.game, a), stepSeconds(r.game, b)) })
	if simulations, _ := bot.Simulations(slowest, r.game); simulations > 0 {
		if err := r.playEach("first games", 8, r.games); err != nil {
			return err
		}
		return r.playEach("games", min(r.affordable(r.games, slowest, r.base.arm.Players, reportSeconds), fullReport)-8, r.games)
	}
	if err := r.playEach("first games", pilot, r.games); err != nil {
		return err
	}
	if r.affordable(r.games, slowest, r.base.arm.Players, reportSeconds) < fullReport {
		return r.playEach("games", briefReport-pilot, r.games)
	}
	return r.playEach("games", fullReport-pilot, r.games)
}

// take returns a measure's estimate if the step wants it and a game showed it, and
// notes that it has had its sentence.
func (r *soundness) take(name string) (stats.Estimate, bool) {
	e := r.games.Estimate(name)
	ok := e.Games > 0 && slices.ContainsFunc(r.wanted, func(m batch.Measure) bool { return m.Name == name })
	r.told[name] = true
	return e, ok
}

// family returns the wanted measures of a family, highest first, as told.
func (r *soundness) family(prefix string) []batch.Measure {
	list := r.ranked(withPrefix(r.wanted, prefix))
	for _, m := range list {
		r.told[m.Name] = true
	}
	return list
}

func (r *soundness) ranked(measures []batch.Measure) []batch.Measure {
	return slices.SortedStableFunc(slices.Values(measures), func(a, b batch.Measure) int {
		return cmp.Compare(r.games.Estimate(b.Name).Mean, r.games.Estimate(a.Name).Mean)
	})
}

// describe backs a finding that only says how large a measure is.
func (r *soundness) describe(f *finding, name string, high bool) {
	m, e := r.measure(name), r.games.Estimate(name)
	f.about, f.Basis = name, unitOf(m).basis(e)
	f.showMeasure(r.games, m, high)
	f.claimAbout(r.games, nil, m, e.Mean)
}

// minor puts a finding after the headlines, unless the step asked for its measure.
func (r *soundness) minor(f *finding) *finding {
	f.Headline = len(r.Measures) > 0
	return f
}

// A contender is a seat, a faction or a bot, whose wins have a known fair share.
type contender struct {
	batch.Measure
	stats.Estimate
	subject string
	clear   bool
}

// tellWins also judges the ladder, since all of a step's tests share one allowance.
func (r *soundness) tellWins() {
	fair := 1 / float64(r.base.arm.Players)
	prefixes := []string{batch.SeatPrefix, batch.FactionPrefix, batch.BotPrefix}
	var all []contender
	var p []float64
	for _, prefix := range prefixes {
		for _, m := range r.family(prefix) {
			if !r.mirrors(m) {
				all = append(all, contender{Measure: m, Estimate: r.games.Estimate(m.Name), subject: r.subject(m)})
				p = append(p, all[len(all)-1].Against(fair))
			}
		}
	}
	for _, one := range r.ladder {
		p = append(p, one.wins().Against(fair))
	}
	for i, clear := range stats.Holm(p) {
		if i < len(all) {
			all[i].clear = clear
		} else {
			r.ladder[i-len(all)].clear = clear
		}
	}
	for _, prefix := range prefixes {
		if field := slices.DeleteFunc(slices.Clone(all), func(c contender) bool { return !strings.HasPrefix(c.Name, prefix) }); len(field) > 0 {
			r.tellBalance(strings.TrimSuffix(prefix, "."), field, fair)
		}
	}
}

func (r *soundness) subject(m batch.Measure) string {
	prefix, rest, _ := strings.Cut(m.Name, ".")
	if prefix+"." == batch.FactionPrefix {
		return rest
	}
	at := int(rest[0] - '0')
	if prefix+"." == batch.BotPrefix {
		return fmt.Sprintf("the %s bot (%s)", batch.Ordinals[at], r.Bots[at%len(r.Bots)])
	}
	return "the " + batch.Ordinals[at] + " seat"
}

// tellBalance speaks of a field of contenders, which come best first.
func (r *soundness) tellBalance(kind string, field []contender, fair float64) {
	games := playerWord(r.base.arm.Players) + " games"
	clear := slices.DeleteFunc(slices.Clone(field), func(c contender) bool { return !c.clear })
	if len(clear) == 0 {
		widest, hidden := field[0], 0.0
		for _, c := range field {
			if edge := max(c.High-fair, fair-c.Low); edge > hidden {
				widest, hidden = c, edge
			}
		}
		seen := fmt.Sprintf("%s wins %s", field[0].subject, percent.say(field[0].Mean))
		if low, high := percent.say(field[len(field)-1].Mean), percent.say(field[0].Mean); len(field) > 1 {
			seen = fmt.Sprintf("each wins %s to %s", low, high)
			if low == high {
				seen = "each wins " + low
			}
		}
		f := r.find(kind+"s", "No %s has a clear advantage: %s of %s, and a fair share is %s. An edge of up to %s could still hide.",
			kind, seen, games, percent.say(fair), points.say(hidden))
		r.describe(f, widest.Name, true)
		f.Basis = english.Capital(widest.subject) + ": " + f.Basis
		f.claim.holds = band{fair * 0.8, fair * 1.2}
		f.claim.bears = band{fair - hidden, fair + hidden}
		return
	}
	lead := clear[0]
	won, even := percent.pair(lead.Mean, fair)
	f := r.find(kind+"s", "%s wins %s of %s; a fair share is %s.", english.Capital(lead.subject), won, games, even)
	var others []string
	for i, c := range clear[1:] {
		if i < 2 || i >= len(clear)-3 {
			others = append(others, c.subject+" wins "+percent.say(c.Mean))
		}
	}
	if len(others) > 0 {
		f.add("%s.", english.Capital(english.List(others)))
	}
	f.Basis = english.Capital(lead.subject) + ": " + percent.basis(lead.Estimate)
	f.about = lead.Name
	f.showMeasure(r.games, lead.Measure, true)
	f.claimBeyond(r.games, nil, lead.Measure, lead.Mean, fair)
}
