package check

import (
	"cmp"
	"maps"
	"slices"

	"lusory.example/internal/english"
	"lusory.example/internal/prototype/engine"
)

// noteBranches adds one setting's branches to those reached. Options can leave a branch out
// of a program, so they are matched by line.
func (c *checker) noteBranches(s setting, reached []bool) {
	for i, branch := range s.rules.Branches() {
		c.branches[branch] = c.branches[branch] || reached[i]
	}
}

func (c *checker) reportUnreached() {
	const mostBranches, mostRows = 20, 5
	branches := slices.Collect(maps.Keys(c.branches))
	slices.SortFunc(branches, func(a, b engine.Branch) int { return cmp.Or(a.Line-b.Line, b.End-a.End) })
	told, inside := 0, 0
	for _, branch := range branches {
		if c.branches[branch] || branch.Line <= inside || told == mostBranches {
			continue
		}
		told, inside = told+1, branch.End
		if branch.Function == "" {
			c.Problems.Warnf(engine.ScriptFile, branch.Line, "none of %d random games took this branch", c.Games)
		} else {
			c.Problems.Warnf(engine.ScriptFile, branch.Line, "none of %d random games called %s", c.Games, branch.Function)
		}
	}
	unseen := map[string][]engine.Row{}
	for row, moved := range c.rows {
		if !moved && row != (engine.Row{}) {
			unseen[row.File] = append(unseen[row.File], row)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(unseen)) {
		rows := unseen[file]
		slices.SortFunc(rows, func(a, b engine.Row) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Name, b.Name)) })
		var names []string
		for _, row := range rows[:min(len(rows), mostRows)] {
			names = append(names, row.Name)
		}
		if len(rows) > mostRows {
			names = append(names, english.Count(len(rows)-mostRows, "other"))
		}
		c.Problems.Warnf(file, rows[0].Line, "in %d random games, %s never came into play", c.Games, english.List(names))
	}
}
