package experiment

import (
	"cmp"
	"slices"
	"strings"

	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// byGroup splits measures into their groups, the main ones first.
func byGroup(measures []batch.Measure) [][]batch.Measure {
	var groups [][]batch.Measure
	for _, m := range measures {
		at := slices.IndexFunc(groups, func(g []batch.Measure) bool { return g[0].Group == m.Group && g[0].Own == m.Own })
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], m)
	}
	order := func(g []batch.Measure) int {
		first := []string{"Result", "Wins", "Turn order", "Factions", "Bots", "Length", "Endings"}
		if at := slices.Index(first, g[0].Group); at >= 0 && !g[0].Own {
			return at - len(first)
		}
		return int(g[0].Rank)
	}
	slices.SortStableFunc(groups, func(a, b []batch.Measure) int { return order(a) - order(b) })
	return groups
}

var groupTitles = map[string]string{
	"": "The game's own measures", "Wins": "Wins by seat", "Factions": "Wins by faction", "Bots": "Wins by bot",
	"Endings": "How games end", "Parts": "Scores by part", "Edges": "Where winners stand out", "Leader": "How safe a lead is",
	"Turn order": "Wins by turn order", "Lead": "Lead changes and comebacks",
}

var groupNotes = map[string]string{
	"Wins":   "A shared win is split between its winners. A draw or an unfinished game is split between all.",
	"Edges":  "The winner's points less the others' average. This describes winners, and does not say what made them win.",
	"Leader": "The leader is whom the game's estimate favours or, in a game without one, who has the best score. While the scores are level, the bots' model decides, if they have one.",
	"Lead":   "The lead is looked at 20 times a game, in the first 200 games and one in 16 after them.",
}

func groupTitle(m batch.Measure) string {
	if m.Own && m.Group != "" {
		return english.Capital(m.Group)
	}
	return cmp.Or(groupTitles[m.Group], m.Group)
}

// shortLabel is a measure's label under its group's title.
func (s *step) shortLabel(m batch.Measure) string {
	if m.Own {
		return m.Label
	}
	prefix, rest, _ := strings.Cut(m.Name, ".")
	switch prefix + "." {
	case batch.FactionPrefix, batch.EndingPrefix, batch.PartPrefix, batch.EdgePrefix:
		return rest
	case batch.LeaderPrefix:
		return rest + "%"
	case batch.UsePrefix:
		return strings.TrimSuffix(strings.TrimPrefix(m.Label, "uses of "), " a game")
	case batch.TakePrefix:
		return strings.TrimSuffix(strings.TrimPrefix(m.Label, "offers of "), " that are taken")
	}
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(m.Label, "the wins of "), "the "), "'s wins")
}

func (r *soundness) exhibitAll() {
	for _, group := range byGroup(r.wanted) {
		first := group[0]
		if first.Group == "Scores" && !first.Own && !r.scored() && len(r.Measures) == 0 {
			continue
		}
		if first.Rank == batch.Detail && first.Group != "Leader" && (!first.Own || len(group) > 12) {
			group = r.ranked(group)
		}
		if first.Name != batch.Moves {
			r.exhibitGroup(group)
		}
		for _, m := range group {
			r.exhibitSpread(m)
		}
	}
}

func (r *soundness) exhibitGroup(group []batch.Measure) {
	first := group[0]
	e := report.Exhibit{
		Title: groupTitle(first), Head: wording.TableHead("Measure", "Average", "Name"),
		Folded: first.Rank == batch.Detail && first.Group != "Leader" && len(r.Measures) == 0,
	}
	c, sameUnit := report.NewChart(report.Intervals, wording.UnitOf(first), ""), true
	if !first.Own {
		e.Note = groupNotes[first.Group]
		switch kind, _, _ := strings.Cut(first.Group, ":"); kind {
		case "Wins", "Factions", "Bots", "Turn order":
			if c.Axis = "wins"; r.together() {
				e.Note = ""
			} else {
				c.WithReference(r.fairShare(), "fair share")
			}
		case "Leader":
			c.WithReference(r.fairShare(), "fair share")
			c.Kind, c.Axis, c.Across = report.Lines, "the leader's wins", "part of the game played"
		case "Scores", "Lead", "Choices":
			sameUnit = false
		default:
			c.Axis = map[string]string{"Endings": "games", "Parts": "points a player", "Edges": "points", "Uses": "uses a game", "Takes": "offers taken"}[kind]
		}
	}
	for _, m := range group {
		u, estimate := wording.UnitOf(m), r.games.Estimate(m.Name)
		e.Rows = append(e.Rows, u.Row(english.Capital(m.Label), estimate, m.Name))
		c.AddRow(r.shortLabel(m), estimate)
		sameUnit = sameUnit && u == c.Unit
	}
	if sameUnit && len(group) > 1 && (first.Share || first.Group != "") {
		// A game's long labels often differ only at their ends, which a chart would cut off.
		if frame, items := wording.FactorOut(c.Labels); first.Own && frame != "" {
			c.Axis, c.Labels, e.Head[0] = frame, items, english.Capital(frame)
		}
		for i, label := range c.Labels {
			e.Rows[i][0] = english.Capital(label)
		}
		e.Chart = c.Build()
	}
	r.addExhibit(e)
}

func (r *soundness) exhibitSpread(m batch.Measure) {
	totals := r.games.ByMeasure[m.Name]
	if totals == nil || totals.Spread == nil {
		return
	}
	mean := r.games.Estimate(m.Name)
	e := report.Exhibit{Title: english.Capital(m.Label), Head: wording.TableHead("Figure", "Value")}
	e.Rows = append(e.Rows, wording.Amount.Row("Average", mean))
	for i, name := range []string{"1 game in 10 is at most", "Half are at most", "9 in 10 are at most"} {
		q := totals.Spread.Quantile([]float64{0.1, 0.5, 0.9}[i])
		e.Rows = append(e.Rows, []string{name, wording.Amount.Format(q.Mean),
			wording.Amount.Format(q.Low) + " to " + wording.Amount.Format(q.High), wording.Count(q.Games)})
	}
	c := report.NewChart(report.Bars, wording.Percent, "games")
	c.Across = m.Label
	for _, bin := range totals.Spread.Bins(30) {
		c.AddRow(wording.Amount.Format(bin.From), stats.Once(totals.Games, float64(bin.Games), float64(bin.Games)).Estimate(true))
	}
	if len(c.Labels) > 1 {
		e.Chart = c.Build()
	}
	r.addExhibit(e)
}
