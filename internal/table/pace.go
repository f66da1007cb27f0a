package table

import (
	"context"
	"encoding/json"
	"slices"

	"lusory.example/internal/store"
)

// pacedGames is how many of the latest games of each set of rules count toward a pace.
const pacedGames = 50

// PeoplesPace returns the median minutes that a decision has taken people in a game, by any
// of its rules, and how many completed games say so. A bot's decisions are not counted.
func PeoplesPace(ctx context.Context, db *store.Store, game string) (minutes float64, games int, err error) {
	counts, err := db.PlaytestCounts(ctx, maxSetsListed)
	if err != nil {
		return 0, 0, err
	}
	var paces []float64
	for _, count := range counts {
		if count.Completed == 0 || len(paces) >= pacedGames {
			continue
		}
		var rules rulesBody
		body, err := db.Rules(ctx, count.Rules)
		if err != nil {
			return 0, 0, err
		}
		if json.Unmarshal(body, &rules) != nil || rules.Game != game {
			continue
		}
		rows, err := db.Playtests(ctx, count.Rules, pacedGames)
		if err != nil {
			return 0, 0, err
		}
		for _, row := range rows {
			var l listing
			if json.Unmarshal(row.Listing, &l) != nil {
				continue
			}
			p, people := l.playtest(row), 0
			for _, seat := range p.Seats {
				if seat.Bot == "" {
					people++
				}
			}
			if p.Completed && !p.Branched && p.Minutes > 0 && people > 0 && p.Decisions > 0 {
				paces = append(paces, p.Minutes*float64(len(p.Seats))/float64(people*p.Decisions))
			}
		}
	}
	if len(paces) == 0 {
		return 0, 0, nil
	}
	slices.Sort(paces)
	return (paces[(len(paces)-1)/2] + paces[len(paces)/2]) / 2, len(paces), nil
}
