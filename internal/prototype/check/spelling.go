package check

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/script"
	"lusory.example/internal/sheet"
)

// reportMisspeltKeys looks at each dict in which some keys are cells of a sheet, as in a dict
// of cards' effects. A key that is nearly another cell of that column would never be found.
func (c *checker) reportMisspeltKeys(rules *engine.Rules) {
	columnsOf := map[string][]*[]string{} // by the text of a cell
	for _, s := range rules.Sheets() {
		for i := range s.Columns {
			column := shortTexts(s, i)
			for _, text := range column {
				columnsOf[text] = append(columnsOf[text], &column)
			}
		}
	}
	tries := 50 // each reads a whole column
	for _, keys := range rules.DictKeys() {
		isKey := map[string]bool{}
		var columns []*[]string
		for _, key := range keys {
			if isKey[key.Text] = true; columns == nil {
				columns = columnsOf[key.Text]
			}
		}
		for _, key := range keys {
			for i := 0; i < len(columns) && columnsOf[key.Text] == nil && tries > 0; i, tries = i+1, tries-1 {
				unused := slices.DeleteFunc(slices.Clone(*columns[i]), func(text string) bool {
					return isKey[text] || len(text) > len(key.Text)+2 // a longer name that holds the key is no slip
				})
				if len(key.Text) <= longestKey && len(game.Nearest(key.Text, unused)) > 0 {
					c.Problems.Warnf(engine.ScriptFile, key.Line, "the key %q is in no sheet, though others of this dict are%s", key.Text, script.Suggest(key.Text, unused))
					break
				}
			}
		}
	}
}

const longestKey = 60 // bytes

// shortTexts returns the different cells of a column that could be keys.
func shortTexts(s *sheet.Sheet, column int) (texts []string) {
	for _, row := range s.Rows {
		if text := row.Cells[column]; text != "" && len(text) <= longestKey && !s.Columns[column].Numbers {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}
