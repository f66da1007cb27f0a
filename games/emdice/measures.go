package emdice

import (
	"strings"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The indexes of the measures. The last three are each the first of a run.
const (
	roundsMeasure = iota
	supplyEndMeasure
	failsafeEndMeasure
	fighterEndMeasure
	enderWinsMeasure
	starterWinsMeasure
	planetsMeasure
	faceDownMeasure
	spacesMeasure
	toppedMeasure
	mostFightersMeasure
	hoarderWinsMeasure
	followMeasure
	influenceMeasure
	sourceMeasures
	ledMeasures      = sourceMeasures + len(sourceNames)
	followedMeasures = ledMeasures + int(roles)
)

// hoard is the fleet that counts as a hoard: more than any two cheap planets cost.
const hoard = 10

func (r *rules) Measures() []game.Measure {
	list := []game.Measure{
		roundsMeasure:       {Name: "rounds", Label: "rounds"},
		supplyEndMeasure:    {Name: "ended_by.supply", Label: "games ended by the supply", Share: true},
		failsafeEndMeasure:  {Name: "ended_by.failsafe", Label: "games ended by the fail-safe", Share: true},
		fighterEndMeasure:   {Name: "ended_by.fighters", Label: "games whose last token became a fighter", Share: true},
		enderWinsMeasure:    {Name: "ender_wins", Label: "wins by the player who triggers the end", Share: true},
		starterWinsMeasure:  {Name: "start_player_wins", Label: "wins by the start player", Share: true},
		planetsMeasure:      {Name: "planets", Label: "face-up planets a player"},
		faceDownMeasure:     {Name: "planets_face_down", Label: "planets a player left face down"},
		spacesMeasure:       {Name: "technologies", Label: "technologies a player"},
		toppedMeasure:       {Name: "tracks_topped", Label: "tracks topped a game"},
		mostFightersMeasure: {Name: "most_fighters", Label: "most fighters held by one player"},
		hoarderWinsMeasure:  {Name: "hoarder_wins", Label: "wins by a player who held ten fighters or more", Share: true},
		followMeasure:       {Name: "follows", Label: "answers that follow", Share: true},
		influenceMeasure:    {Name: "influence", Label: "Influence a player"},
	}
	for _, source := range sourceNames {
		list = append(list, game.Measure{
			Name: "influence." + gamekit.Key(source), Label: "Influence a player from " + strings.ToLower(source), Group: "Influence by source",
		})
	}
	for _, way := range []string{"led", "followed"} {
		for role, name := range roleNames {
			list = append(list, game.Measure{
				Name: way + "." + name, Label: "times a player " + way + " " + roleTitles[role], Group: "Roles " + way,
			})
		}
	}
	return list
}

// A history is what the measures need of one seat's events.
type history struct {
	led, followed [roles]int
	mostFighters  int
}

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	s, winners := end.(*state), end.Winners()
	var seats [maxPlayers]history
	byFighters := false
	for i, e := range events {
		switch e.Kind {
		case leadEvent:
			seats[e.Seat].led[e.Arg(0)]++
		case followEvent:
			seats[e.Seat].followed[e.Arg(0)]++
			tally.AddIf(followMeasure, true)
		case keepEvent, dissentEvent:
			if e.Kind == keepEvent || phase(e.Arg(1)) == answering {
				tally.AddIf(followMeasure, false)
			}
		case recruitEvent:
			seats[e.Seat].mostFighters = max(seats[e.Seat].mostFighters, e.Arg(1))
		case endEvent:
			if e.Seat != game.None {
				byFighters = events[i-1].Kind == recruitEvent
				tally.Add(enderWinsMeasure, winners.Share(e.Seat, r.players))
			}
		}
	}
	tally.Add(roundsMeasure, float64(s.round))
	tally.AddIf(supplyEndMeasure, s.ending == supplyEmpty)
	tally.AddIf(failsafeEndMeasure, s.ending == tracksTopped || s.ending == planetsGone)
	tally.AddIf(fighterEndMeasure, byFighters)
	tally.Add(starterWinsMeasure, winners.Share(s.starter, r.players))
	tally.Add(toppedMeasure, float64(s.toppedTracks()))
	most := 0
	for seat := range game.Seat(r.players) {
		r.measureSeat(&s.empires[seat], &seats[seat], tally)
		if seats[seat].mostFighters >= hoard {
			tally.Add(hoarderWinsMeasure, winners.Share(seat, r.players))
		}
		most = max(most, seats[seat].mostFighters)
	}
	tally.Add(mostFightersMeasure, float64(most))
}

func (r *rules) measureSeat(e *empire, h *history, tally game.Tally) {
	tally.Add(planetsMeasure, float64(e.faceUp.count()))
	tally.Add(faceDownMeasure, float64(e.faceDown.count()))
	tally.Add(spacesMeasure, float64(e.markers[advanced]+e.markers[fertile]+e.markers[metallic]+e.markers[diverse]))
	tally.Add(influenceMeasure, float64(r.influence(e)))
	for source, points := range r.sources(e) {
		tally.Add(sourceMeasures+source, float64(points))
	}
	for role := range int(roles) {
		tally.Add(ledMeasures+role, float64(h.led[role]))
		tally.Add(followedMeasures+role, float64(h.followed[role]))
	}
}
