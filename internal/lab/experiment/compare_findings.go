package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/wording"
)

// sortForReader puts the measures that the step names first, then the main measures,
// then the larger effects.
func (run *stepRun) sortForReader(differences []difference) []difference {
	list := slices.DeleteFunc(slices.Clone(differences), func(d difference) bool { return run.isComplement(d.Measure) })
	slices.SortStableFunc(list, func(a, b difference) int {
		return cmp.Or(run.askedOrder(a.Measure)-run.askedOrder(b.Measure), int(a.Rank-b.Rank), cmp.Compare(b.effectSize(), a.effectSize()))
	})
	return list
}

func (run *stepRun) reportDifferences(base, changed *series, differences []difference, headlines int) {
	differences = run.sortForReader(differences)
	significant := slices.DeleteFunc(slices.Clone(differences), func(d difference) bool { return !d.significant })
	most := max(headlines, min(len(run.Measures), 6))
	for i, d := range significant[:min(len(significant), most+2)] {
		f := run.addFinding("difference", "%s %s.", run.subjectIn(changed),
			wording.Effect(d.Measure, run.nounIn(d.Measure, changed), d.before.Mean, d.after.Mean))
		f.Headline, f.Basis = i < most, d.basis()
		if d.Name == batch.Moves && run.Pace.Games > 0 {
			f.addSentence("%s, that is from about %s to %s.", run.Pace.basis(), run.Pace.minutes(d.before.Mean), run.Pace.minutes(d.after.Mean))
		}
		f.addMeasureExamples(changed, d.Measure, d.Estimate > 0)
		if c := base.ByMeasure[d.Name]; c != nil {
			f.addExample(base, usualGame(c), "Before the change")
		}
		f.claimBeyond(changed, base, d.Measure, d.Estimate, 0)
		if rest := len(significant) - most - 2; i == most+1 && rest > 0 {
			f.addSentence("It clearly moves %s too: see the tables.", strings.Replace(wording.Counted(rest, "measure"), " ", " more ", 1))
		}
	}
	tested := len(differences)
	steady := slices.DeleteFunc(differences, func(d difference) bool {
		asked := slices.Contains(run.Measures, d.Name) || len(run.Measures) > 0 && len(significant) == 0
		key := len(run.Measures) == 0 && (isEssential(d.Measure) || d.Name == batch.FirstBot)
		return d.significant || d.byTraining || !asked && !key
	})
	for i, d := range steady[:min(len(steady), max(headlines, 3))] {
		u := wording.UnitOf(d.Measure)
		f := run.addFinding("no difference", "%s makes no clear difference to %s: %s before, %s after. A change of up to %s could still hide.",
			run.subjectIn(changed), run.nounIn(d.Measure, changed), u.Format(d.before.Mean), u.Format(d.after.Mean), u.Difference().Format(max(d.High, -d.Low)))
		if i == 0 && len(significant) == 0 && tested > len(steady) {
			f.addSentence("None of the %s differs clearly.", wording.Counted(tested, "measure"))
		}
		f.Headline, f.Basis = len(significant)+i < most, d.basis()
		f.addMeasureExamples(changed, d.Measure, true)
		f.claimAbout(changed, base, d.Measure, 0)
	}
}

// reportByTraining tells of the differences that come with the changed side's model.
func (run *stepRun) reportByTraining(changed *series, differences []difference) {
	var words []string
	var first difference
	for _, d := range run.sortForReader(differences) {
		if !d.byTraining {
			continue
		}
		if words == nil {
			first = d
		}
		before, after := wording.UnitOf(d.Measure).FormatPair(d.before.Mean, d.after.Mean)
		words = append(words, fmt.Sprintf("%s (%s to %s)", wording.Noun(d.Measure), before, after))
	}
	if words == nil {
		return
	}
	f := run.addFinding("training", "%s comes with retrained bots, which differ in %s. That may be what they have learned about the change, or only the luck of their training.",
		run.subjectIn(changed), wording.SomeOf(words, 3))
	f.Basis = first.basis()
	f.addMeasureExamples(changed, first.Measure, first.Estimate > 0)
}

// subjectIn is the subject of a finding on a change. A step's only change is spelled out once if it is long.
func (run *stepRun) subjectIn(changed *series) string {
	const short = 40
	subject := subjectOf(changed.setup)
	if len(subject) > short && len(run.Against) == 1 && len(run.findings) > 0 {
		return "The change"
	}
	return subject
}

// subjectOf makes a change the subject of a sentence.
func subjectOf(changed setup) string {
	if !strings.Contains(changed.label, "=") || changed.values["label"] == changed.label {
		return english.Capital(cmp.Or(changed.label, "the change"))
	}
	var words []string
	for _, key := range changed.values.Keys() {
		switch value := brief(changed.values[key]); key {
		case "variant":
			words = append(words, "the variant "+value)
		case "players":
			words = append(words, "playing with "+value+" "+english.Plural(changed.arm.Players, "player"))
		case "bots":
			words = append(words, "playing with "+strings.Join(changed.arm.Bots, ", ")+" bots")
		case "prototype":
			words = append(words, "the version "+value)
		case "bar":
			words = append(words, "barring one bot from "+tagLabels(changed.rules, value))
		case "favour":
			words = append(words, "making one bot favour "+tagLabels(changed.rules, value))
		default:
			if value == "on" || value == "off" {
				words = append(words, "turning "+keyInWords(key)+" "+value)
				continue
			}
			words = append(words, "setting "+keyInWords(key)+" to "+value)
		}
	}
	return english.Capital(strings.Join(words, ", together with "))
}

// keyInWords writes "head start" for head_start, and "the cost of Saffron" for goods.Saffron.cost.
func keyInWords(key string) string {
	spaced := strings.NewReplacer("_", " ").Replace
	option, member, dotted := strings.Cut(key, ".")
	seat, err := strconv.Atoi(member)
	switch at := strings.LastIndexByte(member, '.'); {
	case !dotted:
		return spaced(key)
	case err == nil && seat >= 0 && seat < len(batch.Ordinals):
		return "the " + batch.Ordinals[seat] + " seat's " + spaced(option)
	case at > 0 && at < len(member)-1 && !strings.Contains(member[at:], " "):
		return "the " + spaced(member[at+1:]) + " of " + member[:at]
	}
	return "the " + spaced(option) + " of " + member
}

func tagLabels(rules *game.Ruleset, patterns string) string {
	var labels []string
	found, _ := batch.FindTags(rules, patterns) // the step has checked them
	for _, at := range found {
		labels = append(labels, rules.Tags()[at].Label)
	}
	return cmp.Or(wording.SomeOf(labels, 3), "nothing")
}

// nounIn is a measure's noun, with "that bot" for a bot that is barred or favouring.
func (run *stepRun) nounIn(m batch.Measure, s *series) string {
	if m.Name == batch.FirstBot && s.arm.Bar+s.arm.Favour != "" {
		return "that bot's wins"
	}
	return wording.Noun(m)
}

func (d difference) basis() string {
	return fmt.Sprintf("The change in %s: 95%% interval %s, from %s before and %s after.",
		wording.Noun(d.Measure), wording.UnitOf(d.Measure).Difference().FormatInterval(d.Low, d.High),
		wording.Counted(d.before.Games, "game"), wording.Count(d.after.Games))
}

// reportOneSided lists the measures that cannot be compared, since only one side shows them.
func (run *stepRun) reportOneSided(base, changed *series, measures []batch.Measure) {
	var names []string
	for _, m := range measures {
		if (base.Estimate(m.Name).Games == 0) != (changed.Estimate(m.Name).Games == 0) {
			names = append(names, m.Label)
		}
	}
	if len(names) > 0 {
		run.addFinding("one-sided", "%s leaves some measures on one side only, so they are not compared: %s.", run.subjectIn(changed), wording.SomeOf(names, 3)).notHeadline()
	}
	if len(run.findings) == 0 && len(measures) > 0 {
		run.addFinding("unseen", "No measure was seen both before and after %s.", changed.label)
	}
}

// keyMeasures picks the few measures that get a chart of their own.
func (run *stepRun) keyMeasures(measures []batch.Measure, differences []difference) []batch.Measure {
	var key []batch.Measure
	add := func(m batch.Measure) {
		if len(key) < 6 && !slices.Contains(key, m) && !run.isComplement(m) {
			key = append(key, m)
		}
	}
	for _, m := range measures {
		if slices.Contains(run.Measures, m.Name) {
			add(m)
		}
	}
	for _, d := range run.sortForReader(differences) {
		if d.significant && len(key) < 4 {
			add(d.Measure)
		}
	}
	if len(key) == 0 && len(measures) > 0 {
		add(measures[0])
	}
	return key
}

func (run *stepRun) exhibitSides(all []*series, measures []batch.Measure) {
	for _, m := range measures {
		u := wording.UnitOf(m)
		e := report.Exhibit{Title: english.Capital(m.Label), Head: wording.TableHead("Rules", "Average")}
		c := report.NewChart(report.Intervals, u, m.Label)
		for _, s := range all {
			estimate := s.Estimate(m.Name)
			e.Rows = append(e.Rows, u.Row(s.title(), estimate))
			c.AddRow(s.title(), estimate)
		}
		e.Chart = c.Build()
		run.addExhibit(e)
	}
}

func (run *stepRun) exhibitDifferences(changed *series, differences []difference) {
	head := []string{"Measure", "Base", "Changed", "Difference", "95% interval", "Clear", "Games", "Name"}
	main := report.Exhibit{
		Title: "Each difference: " + changed.label, Head: head, Folded: len(run.Against) > 2,
		Note: "An interval may leave out 0 and still not be clear: among many comparisons, some do by chance.",
	}
	details := report.Exhibit{Title: "Each difference in detail: " + changed.label, Head: head, Folded: true}
	for _, d := range differences {
		u, e := wording.UnitOf(d.Measure), &main
		if d.Rank == batch.Detail && len(run.Measures) == 0 {
			e = &details
		}
		gap := stats.Estimate{Mean: d.Estimate, Low: d.Low, High: d.High, Games: 1}
		e.Rows = append(e.Rows, []string{
			english.Capital(d.Label), u.Cell(d.before), u.Cell(d.after), u.Difference().Cell(gap),
			u.Difference().FormatInterval(d.Low, d.High), wording.YesOrBlank(d.significant),
			wording.Count(d.before.Games) + " + " + wording.Count(d.after.Games), d.Name,
		})
	}
	run.addExhibit(main)
	run.addExhibit(details)
}
