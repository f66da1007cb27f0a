package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/record"
)

func (a *app) replayCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Check a record and tell the game",
		Example: "  lusory sim pig --games 1 --records games\n  lusory replay games/pig-1.json",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			saved, match, err := a.openRecord(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(replayReport(saved, match))
			}
			return a.printReplay(saved, match)
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

// openRecord reads and replays a record file, or standard input for "-".
func (a *app) openRecord(path string) (*record.Record, *record.Match, error) {
	from, err := a.open(path)
	if err != nil {
		return nil, nil, err
	}
	defer from.Close()
	saved, err := record.Read(from)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	match, err := a.games.Replay(saved)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return saved, match, nil
}

func logLines(saved *record.Record, match *record.Match) []string {
	told := []string{}
	for _, line := range match.Lines(game.Referee, saved.Names(), 0) {
		if line.Text != "" {
			told = append(told, line.Text)
		}
	}
	return told
}

type replaySummary struct {
	Game  string `json:"game"`
	Over  bool   `json:"over"`
	Moves int    `json:"moves"`
	*record.Result
	Log []string `json:"log"`
}

func replayReport(saved *record.Record, match *record.Match) replaySummary {
	result := match.Result()
	if result == nil {
		result = &record.Result{Winners: []game.Seat{}, Result: match.State.Result()}
	}
	return replaySummary{saved.Game, match.Over(), len(match.Steps), result, logLines(saved, match)}
}

func (a *app) printReplay(saved *record.Record, match *record.Match) error {
	w, names, result := bufio.NewWriter(a.out), saved.Names(), match.State.Result()
	say(w, "%s, %d moves", match.Ruleset.Game.Title, len(match.Steps))
	say(w, "")
	for _, line := range logLines(saved, match) {
		say(w, "%s", line)
	}
	say(w, "")
	for seat, name := range names {
		var parts []string
		for _, part := range result.Parts {
			parts = append(parts, fmt.Sprintf("%s %d", part.Name, part.Points[seat]))
		}
		if len(parts) == 0 {
			say(w, "%s: %d", name, result.Scores[seat])
		} else {
			say(w, "%s: %d (%s)", name, result.Scores[seat], strings.Join(parts, ", "))
		}
	}
	say(w, "%s", resultSentence(match, names))
	return w.Flush()
}

func resultSentence(match *record.Match, names []string) string {
	result := match.Result()
	if result == nil {
		return "The game is not over."
	}
	var winners []string
	for _, seat := range result.Winners {
		winners = append(winners, names[seat])
	}
	text := "Nobody wins"
	switch {
	case result.Unfinished:
		text = "The game stopped unfinished"
	case match.Ruleset.Together() && len(winners) == 0:
		text = "The game is lost"
	case match.Ruleset.Together() && len(winners) > 1:
		text = "The players win together"
	case len(winners) == 1:
		text = winners[0] + " wins"
	case len(winners) > 1:
		text = strings.Join(winners, " and ") + " share the win"
	}
	if result.Ending != "" {
		text += ": " + result.Ending
	}
	if result.Fault != "" {
		return text + ". " + result.Fault
	}
	return text + "."
}
