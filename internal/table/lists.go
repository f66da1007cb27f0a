package table

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"time"

	"lusory.example/game"
	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/store"
)

// The most that each list shows.
const (
	maxRunningListed  = 100
	maxFinishedListed = 20
	maxSetsListed     = 200
	maxPlaytestsASet  = 10_000
)

// A listing is what lists need of a table, stored so that they replay nothing.
type listing struct {
	Game     string         `json:"game"`
	Seats    []chair        `json:"seats"`
	Host     string         `json:"host,omitempty"`
	Over     bool           `json:"over,omitempty"`
	Halted   bool           `json:"halted,omitempty"`
	Uploaded bool           `json:"uploaded,omitempty"`
	Branched bool           `json:"branched,omitempty"`
	Began    int64          `json:"began,omitempty"`
	Ended    int64          `json:"ended,omitempty"`
	Result   *record.Result `json:"result,omitempty"`
	Notes    []api.Message  `json:"notes,omitempty"`
}

func (s *story) listing() (*store.Listing, error) {
	l := listing{
		Game: s.rules.Game.Name, Host: s.room.Host.Device, Over: s.over(), Halted: s.room.Halted,
		Uploaded: s.start.Uploaded, Branched: s.start.Branched, Began: s.began, Ended: s.ended,
	}
	if l.Over {
		l.Result = s.match.Result()
	}
	devices := []string{l.Host}
	for _, c := range s.room.Seats {
		c.Token, c.Sealed, c.Transfer = "", nil, nil
		l.Seats, devices = append(l.Seats, c), append(devices, c.Device)
	}
	for _, m := range s.messages {
		if m.Kind == noteMessage && !l.Uploaded {
			l.Notes = append(l.Notes, m.Message)
		}
	}
	slices.Sort(devices)
	devices = slices.DeleteFunc(slices.Compact(devices), func(device string) bool { return device == "" })
	body, err := json.Marshal(l)
	return &store.Listing{Body: body, Finished: !s.running(), Playtest: s.began != 0 || len(l.Notes) > 0, Devices: devices}, err
}

func (l *listing) sitters() []api.Sitter {
	sitters := make([]api.Sitter, len(l.Seats))
	for seat := range sitters {
		sitters[seat] = l.Seats[seat].sitter()
	}
	return sitters
}

// Tables returns a device's running tables, and then its latest finished ones.
func (h *Hub) Tables(ctx context.Context, device string) ([]api.TableCard, error) {
	cards := []api.TableCard{}
	if device == "" {
		return cards, nil
	}
	running, err := h.store.TablesOf(ctx, device, false, maxRunningListed)
	if err != nil {
		return nil, err
	}
	finished, err := h.store.TablesOf(ctx, device, true, maxFinishedListed)
	if err != nil {
		return nil, err
	}
	for _, row := range append(running, finished...) {
		var l listing
		if err := json.Unmarshal(row.Listing, &l); err != nil {
			return nil, err
		}
		r := room{Seats: l.Seats}
		yours := r.heldBy(device)
		card := api.TableCard{
			ID: row.ID, Game: l.Game, Seats: l.sitters(), Yours: yours.List(), Host: l.Host == device,
			YourTurn: yours&row.Awaited&r.seatsWhere((*chair).person) != 0,
			Over:     l.Over, Halted: l.Halted, Uploaded: l.Uploaded, Winners: []game.Seat{}, Updated: time.UnixMilli(row.Updated).UTC(),
		}
		if l.Result != nil {
			card.Winners = l.Result.Winners
		}
		cards = append(cards, card)
	}
	return cards, nil
}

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
		set.Games, set.Finished, set.LastPlayed = count.Games, count.Finished, time.UnixMilli(count.Last).UTC()
		sets = append(sets, set)
	}
	return sets, nil
}

func (r *ruleset) playtestSet() api.PlaytestSet {
	return api.PlaytestSet{ID: r.stored.ID, Game: r.Game.Name, Players: r.Players, Changes: r.changes()}
}

// PlaytestRules returns the rules of a set.
func (h *Hub) PlaytestRules(ctx context.Context, id string) (*game.Ruleset, error) {
	rules, err := h.storedRules(ctx, id)
	if err != nil {
		return nil, err
	}
	return rules.Ruleset, nil
}

// abandonedAfter is how long the notes of an unfinished game with secrets are kept
// from the owner, who may be playing in it.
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
		if l.Ended != 0 {
			all.Set.Finished++
		} else if rules.Game.Secrets && time.Since(time.UnixMilli(row.Updated)) < abandonedAfter {
			l.Notes = nil
		}
		all.Tables = append(all.Tables, l.playtest(row))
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
		Seats: l.sitters(), Result: l.Result, Notes: append([]api.Message{}, l.Notes...), Answers: []api.SeatAnswers{},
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
