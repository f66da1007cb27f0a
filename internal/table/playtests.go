package table

import (
	"context"
	"encoding/json"
	"math"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/store"
)

// The most that the owner's lists show.
const (
	maxSetsListed    = 200
	maxPlaytestsASet = 10_000
)

// PlaytestSets returns the sets of rules that people have played by, of the games
// that this program has.
func (h *Hub) PlaytestSets(ctx context.Context) ([]api.PlaytestSet, error) {
	counts, err := h.store.PlaytestCounts(ctx, maxSetsListed)
	if err != nil {
		return nil, err
	}
	sets := []api.PlaytestSet{}
	for _, count := range counts {
		rules, err := h.storedRules(ctx, count.Rules)
		if isRefusal(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		set := rules.playtestSet()
		set.Games, set.Finished, set.Completed = count.Games, count.Finished, count.Completed
		set.LastPlayed = time.UnixMilli(count.Last).UTC()
		sets = append(sets, set)
	}
	return sets, nil
}

func (r *ruleset) playtestSet() api.PlaytestSet {
	return api.PlaytestSet{
		ID: r.stored.ID, Game: r.Game.Name, Title: r.prototypeTitle(), Version: r.Game.Version, Together: r.Together(),
		Players: r.Players, Changes: r.changes(),
	}
}

// PlaytestRules returns the rules of a set.
func (h *Hub) PlaytestRules(ctx context.Context, id string) (*game.Ruleset, error) {
	rules, err := h.storedRules(ctx, id)
	if err != nil {
		return nil, err
	}
	return rules.Ruleset, nil
}

// abandonedAfter is how long an unfinished game with secrets must be idle before the owner
// sees its notes. The owner may be playing in it.
const abandonedAfter = 24 * time.Hour

// Playtests returns the games that people have played by one set of rules.
func (h *Hub) Playtests(ctx context.Context, id string) (api.Playtests, error) {
	rules, err := h.storedRules(ctx, id)
	if err != nil {
		return api.Playtests{}, err
	}
	rows, err := h.store.Playtests(ctx, id, maxPlaytestsASet)
	if err != nil {
		return api.Playtests{}, err
	}
	all := api.Playtests{Set: rules.playtestSet(), Tables: []api.Playtest{}}
	for _, row := range rows {
		var l listing
		if err := json.Unmarshal(row.Listing, &l); err != nil {
			return all, err
		}
		p := l.playtest(row)
		if p.Completed {
			all.Set.Completed++
		}
		if l.Ended != 0 {
			all.Set.Finished++
		} else if rules.Game.Secrets && time.Since(time.UnixMilli(row.Updated)) < abandonedAfter {
			p.Notes, p.NotesWithheld = []api.Message{}, len(p.Notes)
		}
		all.Tables = append(all.Tables, p)
	}
	if all.Set.Games = len(rows); len(rows) > 0 {
		all.Set.LastPlayed = all.Tables[0].Played
	}
	return all, nil
}

// playtest measures a game from the first move by a person to its last.
func (l *listing) playtest(row store.Row) api.Playtest {
	p := api.Playtest{
		ID: row.ID, Played: time.UnixMilli(row.Created).UTC(), Decisions: row.Decisions, Over: l.Over, Branched: l.Branched,
		Completed: l.completed(), Seats: l.sitters(), Result: l.Result, Notes: append([]api.Message{}, l.Notes...), Answers: []api.SeatAnswers{},
	}
	if end := l.Ended; l.Began != 0 {
		if end == 0 {
			end = row.Updated
		}
		p.Minutes = math.Round(float64(end-l.Began)/6000) / 10
	}
	for seat, c := range l.Seats {
		if c.Answers != nil {
			p.Answers = append(p.Answers, api.SeatAnswers{Seat: game.Seat(seat), Name: c.Name, Answers: *c.Answers})
		}
	}
	return p
}
