package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/lab/batch"
	"lusory.example/internal/lab/report"
)

// A finding is a report.Finding in the making.
type finding struct {
	report.Finding
	claim   *claim   // what a stronger bot could bear out
	sources []source // of its examples
	about   string   // the measure that it tells of, in a report
}

// A source is one game of a series, counted from 0.
type source struct {
	*series
	number int
}

// find adds a finding that opens the step's report.
func (w *work) find(kind, format string, args ...any) *finding {
	f := &finding{Finding: report.Finding{Kind: kind, Text: fmt.Sprintf(format, args...), Headline: true, Examples: []report.Example{}}}
	w.findings = append(w.findings, f)
	return f
}

// putFirst moves the latest finding before the others.
func (w *work) putFirst() {
	last := len(w.findings) - 1
	w.findings = slices.Concat(w.findings[last:], w.findings[:last])
}

// aside marks a finding as one that follows the headlines.
func (f *finding) aside() *finding {
	f.Headline = false
	return f
}

func (f *finding) add(format string, args ...any) { f.Text += " " + fmt.Sprintf(format, args...) }

// show adds an example, unless the finding has that game already.
func (f *finding) show(s *series, number int, label string) {
	if from := (source{s, number}); !slices.Contains(f.sources, from) {
		f.Examples, f.sources = append(f.Examples, report.Example{Label: label}), append(f.sources, from)
	}
}

// showMeasure adds a typical game, and an extreme one at a measure's high or low end.
func (f *finding) showMeasure(s *series, m batch.Measure, high bool) {
	c := s.Columns[m.Name]
	if c == nil {
		return
	}
	yesOrNo := m.Share && c.XX == c.X && c.X == float64(c.Games) && (c.High.Value == 1 || c.High.Value == 0)
	switch u := unitOf(m); {
	case yesOrNo && high && c.High.Value == 1:
		what := "case"
		if !m.Own && strings.Contains(m.Label, "wins") {
			what = "win"
		}
		f.show(s, c.Usual.Game, "A typical "+what)
		f.show(s, c.High.Game, "The quickest "+what+": "+counted(c.High.Moves, "move"))
	case yesOrNo:
		f.show(s, c.Low.Game, "A typical game")
	case m.Share || m.Points:
		f.show(s, c.Usual.Game, "One game: "+u.say(c.Usual.Value))
		f.showEnd(s, c, u, high)
	default:
		f.show(s, c.Usual.Game, "A typical game: "+u.say(c.Usual.Value))
		f.showEnd(s, c, u, high)
	}
}

func (f *finding) showEnd(s *series, c *batch.Column, u unit, high bool) {
	if high {
		f.show(s, c.High.Game, "The highest: "+u.say(c.High.Value))
	} else {
		f.show(s, c.Low.Game, "The lowest: "+u.say(c.Low.Value))
	}
}

// showWins adds a typical win or loss of a series' first bot, and its quickest win.
// The labels say where it sat.
func (f *finding) showWins(s *series, won bool) {
	c := s.Columns[batch.FirstBot]
	if c == nil {
		return
	}
	where := func(number int) string {
		seat := number % s.arm.Players
		if s.arm.Duel != nil {
			seat = number % 2
		} else if s.arm.Fixed {
			seat = 0
		}
		return " as player " + strconv.Itoa(seat+1)
	}
	if !won || c.High.Value < 1 {
		what := "A typical game"
		if c.Low.Value == 0 {
			what = "A typical loss"
		}
		f.show(s, c.Low.Game, what+where(c.Low.Game))
	} else if c.Usual.Value == 1 {
		f.show(s, c.Usual.Game, "A typical win"+where(c.Usual.Game))
	}
	if c.High.Value == 1 {
		f.show(s, c.High.Game, "The quickest win"+where(c.High.Game))
	}
}

// mindTheUnfinished tells of failed and unfinished games, whatever the step asked.
func (w *work) mindTheUnfinished() {
	told := slices.ContainsFunc(w.findings, func(f *finding) bool { return f.Kind == "unfinished" })
	if stalled := w.section.Unfinished - w.section.Failed; stalled > 0 && !told {
		f := w.find("unfinished", "%s of the %s played for this question did not finish. They are counted, with the win split between all seats.",
			count(stalled), counted(w.section.Games, "game"))
		f.Headline = stalled*20 > w.section.Games
		if w.stalled != nil {
			f.show(w.stalled, w.stalled.Columns[batch.Unfinished].Usual.Game, "An unfinished game")
		}
	}
	if w.faulty != nil {
		f := w.find("fault", "The program failed in %s of %s, which count as unfinished. The first fault was “%.200s”.",
			count(w.section.Failed), counted(w.section.Games, "game"), w.faulty.Fault.Error)
		f.Significant = true
		f.show(w.faulty, w.faulty.Fault.Game, "The game that failed")
		w.putFirst()
	}
}

// publish puts the findings into the section, headlines first, with their records.
func (w *work) publish() (err error) {
	packed := map[string]string{}
	for _, headline := range []bool{true, false} {
		for _, f := range w.findings {
			if f.Headline != headline {
				continue
			}
			for i, from := range f.sources {
				e := &f.Examples[i]
				e.File = fmt.Sprintf("%s-%d-%x-%d.json", w.game.Name, w.number, from.seed&0xffffff, from.number+1)
				if w.Records && err == nil && packed[e.File] == "" {
					packed[e.File], err = w.record(from)
				}
				e.Packed = packed[e.File]
			}
			w.section.Findings = append(w.section.Findings, f.Text)
			w.section.Evidence = append(w.section.Evidence, f.Finding)
		}
	}
	return err
}

func (w *work) record(from source) (string, error) {
	written, err := from.arm.Record(w.ctx, w.game, from.seed, from.number)
	if err != nil {
		return "", err
	}
	return report.Pack(written)
}

// offer lists rules that the reader may want to play by hand.
func (w *work) offer(label string, s setup) {
	w.section.Rulesets = append(w.section.Rulesets, report.Ruleset{
		Label: label, Players: s.arm.Players, Variant: s.arm.Variant, Options: s.arm.Options,
	})
}

func (w *work) exhibit(e report.Exhibit) {
	if len(e.Rows) > 0 {
		w.section.Exhibits = append(w.section.Exhibits, e)
	}
}

// measured returns a series' figures for JSON.
func measured(s *series, measures []batch.Measure) []report.Measure {
	list := []report.Measure{}
	for _, m := range measures {
		if e := s.Estimate(m.Name); e.Games > 0 {
			list = append(list, report.Measure{Measure: m.Name, Label: m.Label, Group: m.Group, Share: m.Share, Figure: figure(e)})
		}
	}
	return list
}

// withPrefix returns the lab's own measures of one family.
func withPrefix(measures []batch.Measure, prefix string) []batch.Measure {
	return slices.DeleteFunc(slices.Clone(measures), func(m batch.Measure) bool { return m.Own || !strings.HasPrefix(m.Name, prefix) })
}
