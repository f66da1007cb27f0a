package experiment

import (
	"fmt"
	"slices"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/stats"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/lab/wording"
)

// A finding is a report.Finding while it is being written.
type finding struct {
	report.Finding
	claim *claim        // what a stronger bot could confirm, if anything
	games []exampleGame // one for each example
	flaw  *flaw         // if it is one
	about string        // its measure, in a step of the kind "report"
}

// addFinding adds a finding, as a headline.
func (run *stepRun) addFinding(kind, format string, args ...any) *finding {
	f := &finding{Finding: report.Finding{Kind: kind, Text: fmt.Sprintf(format, args...), Headline: true, Examples: []report.Example{}}}
	run.findings = append(run.findings, f)
	return f
}

// putFirst moves the latest finding before the others.
func (run *stepRun) putFirst() {
	last := len(run.findings) - 1
	run.findings = slices.Concat(run.findings[last:], run.findings[:last])
}

// notHeadline moves a finding out of the headlines, to the list after them.
func (f *finding) notHeadline() *finding {
	f.Headline = false
	return f
}

func (f *finding) addSentence(format string, args ...any) {
	f.Text += " " + fmt.Sprintf(format, args...)
}

// reportFailedAndUnfinished reports failed and unfinished games, whatever the step asked.
func (run *stepRun) reportFailedAndUnfinished() {
	reported := slices.ContainsFunc(run.findings, func(f *finding) bool { return f.Kind == "unfinished" })
	if stalled := run.section.Unfinished - run.section.Failed; stalled > 0 && !reported {
		f := run.addFinding("unfinished", "%s of the %s played for this question did not finish. %s",
			wording.Count(stalled), wording.Counted(run.section.Games, "game"), run.unfinishedCount())
		f.Headline = stalled*20 > run.section.Games // over 5%
		if run.firstUnfinished != nil {
			f.addExample(run.firstUnfinished, run.firstUnfinished.ByMeasure[batch.Unfinished].Usual.Game, "An unfinished game")
		}
	}
	if run.firstFailed != nil {
		what := "program"
		if run.game.Source != "" {
			what = "rules"
		}
		f := run.addFinding("fault", "The %s failed in %s of %s, which count as unfinished. The first fault was “%.1000s”.",
			what, wording.Count(run.section.Failed), wording.Counted(run.section.Games, "game"), run.firstFailed.Fault.Error)
		f.Significant = true
		f.addExample(run.firstFailed, run.firstFailed.Fault.Game, "The game that failed")
		run.putFirst()
		if run.Do == "report" {
			failed := float64(run.section.Failed)
			run.markFlaw(f, faultFlaw, "the "+what, 3, stats.Once(run.section.Games, failed, failed).Estimate(true),
				studyfile.Step{Do: "report", Measures: studyfile.Words{"endings"}, Question: "How often does it fail?"})
		}
	}
}

// publish puts the findings into the section, headlines first, with their records.
func (run *stepRun) publish() (err error) {
	packed := map[string]string{}
	for _, headline := range []bool{true, false} {
		for _, f := range run.findings {
			if f.Headline != headline {
				continue
			}
			for i, from := range f.games {
				e := &f.Examples[i]
				e.File = fmt.Sprintf("%s-%d-%x-%d.json", run.game.Name, run.number, from.seed&0xffffff, from.number+1)
				if run.Records && err == nil && packed[e.File] == "" {
					packed[e.File], err = run.record(from)
				}
				e.Packed = packed[e.File]
			}
			f.Flaw = slices.Contains(run.flaws, f)
			run.section.Findings = append(run.section.Findings, f.Text)
			run.section.Evidence = append(run.section.Evidence, f.Finding)
		}
	}
	for _, f := range run.flaws {
		run.section.Flaws = append(run.section.Flaws, f.flaw.published(f))
	}
	return err
}

// offerRuleset adds a setup to those that the page offers to play at a table.
func (run *stepRun) offerRuleset(label string, s setup) {
	run.section.Rulesets = append(run.section.Rulesets, report.Ruleset{
		Label: label, Players: s.arm.Players, Variant: s.arm.Variant, Options: s.arm.Options,
	})
}

// addExhibit adds a table and its chart to the section, unless the table is empty.
func (run *stepRun) addExhibit(e report.Exhibit) {
	if len(e.Rows) > 0 {
		run.section.Exhibits = append(run.section.Exhibits, e)
	}
}
