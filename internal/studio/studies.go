package studio

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
)

// Study returns a study of the save, with no steps yet.
func (p Play) Study() (*studyfile.Study, error) {
	if !p.Scripted {
		return nil, refuse("version %d is played by hand, so bots cannot test it: give it a script, or its cards their effects", p.Number)
	}
	study := &studyfile.Study{Format: studyfile.Format, Documents: map[string]string{}}
	study.Pin(p.Game)
	study.Set = p.addDocuments(study)
	return study, nil
}

// addDocuments returns the options that name them.
func (p Play) addDocuments(study *studyfile.Study) studyfile.Values {
	set := studyfile.Values{}
	for key, content := range p.documents {
		set[key] = fmt.Sprintf("%s-%d", p.Item.Name, p.Number)
		if p.Item.Kind == KindSheets {
			set[key] += "-" + key
		}
		study.Documents[set[key]] = content
	}
	return set
}

// Compare returns the study of what the difference between two saves does, and the later save.
func (s Studio) Compare(ctx context.Context, name string, c Comparison) (study *studyfile.Study, after Play, err error) {
	from, to, err := s.pair(ctx, name, c.From, c.To)
	if err != nil {
		return nil, after, err
	}
	before, err := s.play(ctx, from)
	if err == nil {
		after, err = s.play(ctx, to)
	}
	if err == nil {
		_, err = after.Study()
	}
	if err == nil {
		study, err = before.Study()
	}
	if err != nil {
		return nil, after, err
	}
	if !s.playDifferently(from, to) {
		return nil, after, refuse("versions %d and %d play alike, so there is nothing to test", before.Number, after.Number)
	}
	notes := slices.DeleteFunc(differences(from.files, to.files), func(n Note) bool {
		return !sheet.IsSheetFile(n.File) && !slices.Contains([]string{deckFile, engine.ScriptFile, design.File}, n.File)
	})
	against := after.addDocuments(study)
	for key := range before.documents {
		if o, _ := before.Game.Option(key); against[key] == "" {
			against[key] = game.FormatValue(o.Default)
		}
	}
	if after.Game.Source != "" {
		against["prototype"] = fmt.Sprint("version-", after.Number)
		study.Documents[against["prototype"]] = after.Game.Source
	}
	// The lab reads a label with = as a setting.
	against["label"] = fmt.Sprintf("version %d (%s)", after.Number, strings.ReplaceAll(summary(notes, 100), "=", "＝"))
	study.Title = fmt.Sprintf("Version %d → %d: %s", before.Number, after.Number, summary(notes, 160))
	step := studyfile.Step{Do: "compare", Question: "What did this change? " + summary(notes, 260), Against: studyfile.Changes{against}}
	step.Players, step.Games = c.Players, c.Games
	if c.Players == 0 {
		usual := cmp.Or(after.Game.UsualPlayers, after.Game.MinPlayers)
		step.Players = min(max(usual, before.Game.MinPlayers), before.Game.MaxPlayers)
	}
	if c.Bot != "" {
		step.Bots = studyfile.Words{c.Bot}
	}
	study.Steps = []studyfile.Step{step}
	return study, after, nil
}

// summary joins as many notes as fit in so many bytes, and counts the rest.
func summary(notes []Note, room int) string {
	for most := min(len(notes), 10); most > 0; most-- {
		var texts []string
		for _, note := range notes[:most] {
			texts = append(texts, note.Text)
		}
		rest := ""
		if most < len(notes) {
			rest = fmt.Sprintf("; and %d more", len(notes)-most)
		}
		text := strings.Join(texts, "; ")
		if len(text+rest) <= room {
			return text + rest
		}
		if most == 1 {
			return strings.ToValidUTF8(text[:room-len(rest)-len("…")], "") + "…" + rest
		}
	}
	return "a change in the rules"
}
