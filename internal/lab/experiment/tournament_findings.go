package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// standings are a tournament's final, with the entrants in the order of their ratings.
type standings struct {
	*tournament
	names   []string
	ratings []stats.Estimate
	results [][]result
}

// A result is one finalist's games against another, as the first sees them.
type result struct {
	*series
	stats.Estimate
	significant bool
}

func (r result) won() bool { return r.significant && r.Mean > 0.5 }

func (t *tournament) conclude(field []int, pairings []pairing) {
	var meetings []stats.Meeting
	var p []float64
	for _, one := range pairings {
		m := one.meeting()
		m.A, m.B = slices.Index(field, m.A), slices.Index(field, m.B)
		meetings, p = append(meetings, m), append(p, one.wins().Against(0.5))
	}
	ratings := stats.Ratings(len(field), meetings)
	rating := func(entrant int) stats.Estimate { return ratings[slices.Index(field, entrant)] }
	ranked := slices.SortedStableFunc(slices.Values(field), func(a, b int) int { return cmp.Compare(rating(b).Mean, rating(a).Mean) })
	s := standings{tournament: t}
	for _, entrant := range ranked {
		s.names, s.ratings = append(s.names, t.entrants[entrant]), append(s.ratings, rating(entrant))
		s.results = append(s.results, make([]result, len(ranked)))
		t.section.Ratings = append(t.section.Ratings, report.Rating{Entrant: t.entrants[entrant], Figure: report.FigureOf(rating(entrant))})
	}
	for i, significant := range stats.Holm(p) {
		one := pairings[i]
		a, b, e := slices.Index(ranked, one.a), slices.Index(ranked, one.b), one.wins()
		s.results[a][b] = result{one.series, e, significant}
		e.Mean, e.Low, e.High = 1-e.Mean, 1-e.High, 1-e.Low
		s.results[b][a] = result{one.series, e, significant}
	}
	s.reportLeader()
	s.reportCycles()
	s.reportIncluded()
	s.exhibitFinal()
}

// addEvidence bases a finding on the games between two finalists.
func (s standings) addEvidence(f *finding, a, b int) {
	r := s.results[a][b]
	f.Basis = s.names[a] + " against " + s.names[b] + ": " + wording.Percent.Basis(r.Estimate)
	f.addWinExamples(r.series, r.wins().Mean >= 0.5)
	for i := range f.Examples {
		f.Examples[i].Label = strings.Replace(f.Examples[i].Label, " as ", " for "+r.arm.Duel.Sides[0]+", as ", 1)
	}
	if r.significant && s.Option != "" {
		f.claimBeyond(r.series, nil, s.measure(batch.FirstBot), r.wins().Mean, 0.5)
	}
	f.Significant = r.significant
}

// describeResults says how one finalist fares against the rest, and returns its hardest opponent.
func (s standings) describeResults(a int) (words string, hardest int) {
	var beaten, level, lost []string
	hardest = (a + 1) % len(s.names)
	for b, r := range s.results[a] {
		if b == a {
			continue
		}
		if r.Mean < s.results[a][hardest].Mean {
			hardest = b
		}
		item := fmt.Sprintf("%s (%s)", s.names[b], wording.Percent.Format(r.Mean))
		switch {
		case r.won():
			beaten = append(beaten, item)
		case r.significant:
			lost = append(lost, item)
		default:
			level = append(level, item)
		}
	}
	if len(beaten) == len(s.names)-1 && len(beaten) > 2 {
		return fmt.Sprintf("It clearly beats all %d that it met, and wins %s against the hardest, %s.",
			len(beaten), wording.Percent.Format(s.results[a][hardest].Mean), s.names[hardest]), hardest
	}
	var parts []string
	for i, list := range [][]string{beaten, lost, level} {
		if len(list) > 0 {
			parts = append(parts, []string{"clearly beats ", "clearly loses to ", "has no clear edge either way against "}[i]+wording.SomeOf(list, 3))
		}
	}
	words = "It " + parts[0]
	for _, part := range parts[1:] {
		words += "; it " + part
	}
	if words += "."; len(level) > 0 {
		largestGap := 0.0
		for b, r := range s.results[a] {
			if b != a && !r.significant {
				largestGap = max(largestGap, r.High-0.5, 0.5-r.Low)
			}
		}
		words += " An edge of up to " + wording.Points.Format(largestGap) + " could still hide."
	}
	return words, hardest
}

func (s standings) reportLeader() {
	words, hardest := s.describeResults(0)
	f := s.addFinding("leader", "Of %s entrants, the %s %s has the top rating. %s",
		wording.Count(len(s.entrants)), cmp.Or(s.Option, "bot"), s.names[0], words)
	s.addEvidence(f, 0, hardest)
	if len(s.heats) > 0 {
		f := s.addFinding("heats", "Heats of %s chose the %d finalists, among them the %d that did best against the heats' leader. "+
			"A good entrant can drop out by bad luck; the figures here are from the final alone.",
			wording.Counted(s.section.Games-s.finalGames(), "game"), len(s.names), challengers).notHeadline()
		s.addEvidence(f, 0, len(s.names)-1)
		f.Significant = false
	}
	if s.Option != "" {
		match := s.results[0][hardest].setup
		match.arm = match.arm.Seating(0)
		s.offerRuleset(match.label, match)
	}
}

func (s standings) finalGames() (games int) {
	for _, rating := range s.ratings {
		games += rating.Games
	}
	return games / 2
}

func (s standings) reportIncluded() {
	for _, name := range unique(s.Include) {
		if at := slices.Index(s.names, name); at > 0 {
			words, hardest := s.describeResults(at)
			s.addEvidence(s.addFinding("included", "The %s %s is rated number %d of %d in the final. %s",
				cmp.Or(s.Option, "bot"), name, at+1, len(s.names), words), at, hardest)
		}
	}
}

// cycle returns the shortest ring of clear wins through a finalist and those rated below it.
func (s standings) cycle(start int) []int {
	paths := [][]int{{start}}
	reached := map[int]bool{}
	for ; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		for next := start; next < len(s.names); next++ {
			if !s.results[path[len(path)-1]][next].won() || reached[next] {
				continue
			}
			if next == start {
				return path
			}
			reached[next] = true
			paths = append(paths, append(slices.Clone(path), next))
		}
	}
	return nil
}

func (s standings) reportCycles() {
	for start := range s.names {
		ring := s.cycle(start)
		if ring == nil {
			continue
		}
		var names, words []string
		weakest := 0
		after := func(i int) int { return ring[(i+1)%len(ring)] }
		for i, a := range ring {
			r := s.results[a][after(i)]
			names = append(names, s.names[a])
			words = append(words, fmt.Sprintf("%s beats %s (%s)", s.names[a], s.names[after(i)], wording.Percent.Format(r.Mean)))
			if r.Mean < s.results[ring[weakest]][after(weakest)].Mean {
				weakest = i
			}
		}
		if s.section.Cycles = append(s.section.Cycles, names); len(s.section.Cycles) <= 3 {
			f := s.addFinding("cycle", "There is a cycle, so ratings do not tell the whole story: %s.", english.List(words))
			f.Headline = len(s.section.Cycles) == 1
			s.addEvidence(f, ring[weakest], after(weakest))
		}
	}
	if len(s.section.Cycles) > 0 || len(s.names) < 3 {
		return
	}
	open, pairs := 0, len(s.names)*(len(s.names)-1)/2
	for a, row := range s.results {
		for _, r := range row[a+1:] {
			if !r.significant {
				open++
			}
		}
	}
	f := s.addFinding("no cycle", "No cycle of clear wins shows among these %d.", len(s.names))
	if open > 0 {
		f.addSentence("One could still hide, with %d of the %d pairings too close to call.", open, pairs)
	}
	s.addEvidence(f, 1, 2)
	f.Significant, f.claim = false, nil
}

func (s standings) exhibitFinal() {
	ratings := report.Exhibit{
		Title: "Ratings", Head: wording.TableHead("Entrant", "Rating"),
		Note: "On the Elo scale, about an average of 0: a lead of 100 wins 64% of games.",
	}
	matrix := report.Exhibit{
		Title: "Who beats whom", Head: []string{"Entrant", "Opponent", "Wins", "95% interval", "Clear", "Games"},
		Note: "The wins of each row against each column. The two sides take the seats by turns, and swap from game to game.",
	}
	bars := report.NewChart(report.Intervals, wording.Amount, "rating").WithReference(0, "average")
	grid := report.NewChart(report.Matrix, wording.Percent, "wins").WithReference(0.5, "")
	for a, name := range s.names {
		e := s.ratings[a]
		ratings.Rows = append(ratings.Rows, wording.Amount.Row(name, e))
		bars.AddRow(name, e)
		var column []stats.Estimate
		for b, r := range s.results[a] {
			if column = append(column, s.results[b][a].Estimate); b <= a {
				continue
			}
			matrix.Rows = append(matrix.Rows, []string{name, s.names[b], wording.Percent.Cell(r.Estimate),
				wording.Percent.FormatInterval(r.Low, r.High), wording.YesOrBlank(r.significant), wording.Count(r.Games)})
			s.section.Pairings = append(s.section.Pairings, report.Pairing{Entrant: name, Opponent: s.names[b],
				Figure: report.FigureOf(r.Estimate), Significant: r.significant})
		}
		grid.AddRow(name, column...)
	}
	ratings.Chart, matrix.Chart = bars.Build(), grid.NameSeries(s.names...).Build()
	s.addExhibit(ratings)
	s.addExhibit(matrix)
}
