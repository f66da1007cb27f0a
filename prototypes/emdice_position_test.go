package prototypes_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/tabletop"
)

// An emdicePosition is all that lies on the table, in the words of the Go game.
type emdicePosition struct {
	Decider            game.Seat
	Round, Supply, Bag int
	LastRound          bool
	Display            []string
	Empires            []empire
	Points             map[string][]int
	Winners            game.Seats
	Unfinished         bool
}

type empire struct {
	Fighters, Resources, Rerolls int
	Dice, FaceDown, FaceUp       []string
	LeadersUsed                  []string
	Markers, Icons               []int
}

var (
	emdiceRoles  = []string{"survey", "warfare", "colonize", "produce", "trade", "research"}
	emdiceTracks = []string{"advanced", "fertile", "metallic", "diverse"}
)

func goName(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "-") }

func sorted(lists ...[]string) []string { return slices.Sorted(slices.Values(slices.Concat(lists...))) }

func outcomeOf(state game.State) emdicePosition {
	result := state.Result()
	p := emdicePosition{Decider: state.Decider(), Points: map[string][]int{}, Unfinished: result.Unfinished}
	for _, part := range result.Parts {
		if slices.Max(part.Points) > 0 {
			p.Points[part.Name] = part.Points
		}
	}
	if p.Decider == game.None {
		p.Winners = state.Winners()
	}
	return p
}

func goPosition(t testing.TB, state game.State) (p emdicePosition, phase string) {
	t.Helper()
	type planet struct {
		Name   string
		FaceUp bool `json:"face_up"`
	}
	var view struct {
		Phase, Role        string
		Round, Supply, Bag int
		Leader             int
		FinishRound        bool `json:"finish_round"`
		LastRound          bool `json:"last_round"`
		Display            []planet
		Players            []struct {
			Fighters, Resources, Rerolls int
			Dice, Used                   []string
			Planets                      []planet
			Markers                      []int
			Roles                        []struct{ Fixed int }
		}
	}
	text, _ := json.Marshal(state.View(game.None))
	if err := json.Unmarshal(text, &view); err != nil {
		t.Fatal(err)
	}
	p = outcomeOf(state)
	p.Round, p.Supply, p.Bag, p.LastRound = view.Round, view.Supply, view.Bag, view.LastRound && view.FinishRound && !p.Unfinished
	for _, planet := range view.Display {
		p.Display = append(p.Display, planet.Name)
	}
	for seat, v := range view.Players {
		e := empire{Fighters: v.Fighters, Resources: v.Resources, Rerolls: v.Rerolls, Markers: v.Markers, Dice: sorted(v.Dice, v.Used)}
		if seat == view.Leader && view.Role != "" {
			e.LeadersUsed = sorted(v.Used)
		}
		for _, planet := range v.Planets {
			if planet.FaceUp {
				e.FaceUp = sorted(e.FaceUp, []string{planet.Name})
			} else {
				e.FaceDown = sorted(e.FaceDown, []string{planet.Name})
			}
		}
		for _, role := range v.Roles {
			e.Icons = append(e.Icons, role.Fixed)
		}
		p.Empires = append(p.Empires, e)
	}
	return p, view.Phase
}

func scriptPosition(state game.State) emdicePosition {
	table, p, count := state.View(game.None).(tabletop.View).Tabletop, outcomeOf(state), counterLabelled
	names := func(zones []tabletop.Zone, label string) (list []string) {
		for _, piece := range zoneLabelled(zones, label).Pieces {
			list = append(list, cmp.Or(piece.Side, goName(table.Faces[piece.Face].Name)))
		}
		return list
	}
	p.Round, p.Supply, p.LastRound = count(table.Counters, "round"), count(table.Counters, "supply"), count(table.Counters, "last round") > 0
	p.Bag, p.Display = zoneLabelled(table.Zones, "bag").Count, names(table.Zones, "display")
	for seat, v := range table.Players {
		e := empire{
			Fighters: count(v.Counters, "fighters"), Resources: count(v.Counters, "resources"), Rerolls: count(v.Counters, "Re-roll +1"),
			Dice:     sorted(names(v.Zones, "dice"), names(v.Zones, "used dice")),
			FaceDown: sorted(names(v.Zones, "face-down planets")), FaceUp: sorted(names(v.Zones, "empire")),
			Markers: make([]int, len(emdiceTracks)),
		}
		if p.Decider != game.None {
			e.LeadersUsed = sorted(names(v.Zones, "used dice"))
		}
		for _, space := range zoneLabelled(table.Zones, "technology").Spaces {
			if slices.ContainsFunc(space.Pieces, func(marker tabletop.Piece) bool { return int(*marker.Owner) == seat }) {
				track, level, _ := strings.Cut(strings.ToLower(space.Label), " ")
				e.Markers[slices.Index(emdiceTracks, track)], _ = strconv.Atoi(level)
			}
		}
		for _, role := range emdiceRoles {
			e.Icons = append(e.Icons, count(v.Counters, role+" icons"))
		}
		p.Empires = append(p.Empires, e)
	}
	return p
}
