package karradoc

import (
	"slices"

	"lusory.example/game"
)

const (
	turnsMeasure = iota
	capturesMeasure
	bloodlessMeasure
	attacksSucceedMeasure
	firstCaptureWinsMeasure
	pointsLeftMeasure
	winnerPointsMeasure
	piecesMeasure
	armyMeasures                                     // one a value
	endingMeasures = armyMeasures + maxValue         // one an ending
	tokenMeasures  = endingMeasures + int(abandoned) // one a kind
	dieMeasures    = tokenMeasures + int(tokenKinds) // speed, strength and defence
)

var measures = []game.Measure{
	turnsMeasure:            {Name: "turns", Label: "turns a game"},
	capturesMeasure:         {Name: "captures", Label: "pieces captured a game"},
	bloodlessMeasure:        {Name: "no_capture", Label: "games without a capture", Share: true},
	attacksSucceedMeasure:   {Name: "attacks_succeed", Label: "attacks that capture", Share: true},
	firstCaptureWinsMeasure: {Name: "first_capture_wins", Label: "wins of the side that captures first", Share: true},
	pointsLeftMeasure:       {Name: "points_left", Label: "points left a player"},
	winnerPointsMeasure:     {Name: "winner_points", Label: "points left to the winner"},
	piecesMeasure:           {Name: "pieces", Label: "pieces an army", Group: "Armies"},

	armyMeasures: {Name: "pieces.1", Label: "1s an army", Group: "Armies"},
	{Name: "pieces.2", Label: "2s an army", Group: "Armies"},
	{Name: "pieces.3", Label: "3s an army", Group: "Armies"},
	{Name: "pieces.4", Label: "4s an army", Group: "Armies"},
	{Name: "pieces.5", Label: "5s an army", Group: "Armies"},

	endingMeasures: {Name: "ended_by.capture", Label: "games that end with an army captured", Group: "Endings", Share: true},
	{Name: "ended_by.tokens", Label: "games that end with the last Capture token", Group: "Endings", Share: true},
	{Name: "ended_by.quiet", Label: "games that end on quiet turns", Group: "Endings", Share: true},
	{Name: "ended_by.limit", Label: "games stopped at the turn limit", Group: "Endings", Share: true},

	tokenMeasures: {Name: "tokens_used.capture", Label: "Capture tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.die", Label: "Die tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.rescue", Label: "Rescue tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.shield", Label: "Shield tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.mage", Label: "Dragon Mages played a game", Group: "Tokens"},

	dieMeasures: {Name: "dice_used.speed", Label: "Die tokens used for speed a game", Group: "Tokens"},
	{Name: "dice_used.strength", Label: "Die tokens used for strength a game", Group: "Tokens"},
	{Name: "dice_used.duel", Label: "Die tokens used in defence a game", Group: "Tokens"},
}

// Measures adds one for each of a designer's new tokens.
func (r *rules) Measures() []game.Measure {
	all := slices.Clone(measures)
	for kind, k := range r.kinds {
		if token(kind) >= tokenKinds {
			all = append(all, game.Measure{Name: "tokens_used." + k.key, Label: k.name + " tokens used a game", Group: "Tokens"})
		} else if k.name != usualNames[kind] {
			all[tokenMeasures+kind].Label = k.name + " tokens used a game"
		}
	}
	return all
}

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	s := end.(*state)
	tally.Add(turnsMeasure, float64(s.turns))
	for e := armyCaptured; e <= abandoned; e++ {
		tally.AddIf(endingMeasures+int(e-armyCaptured), s.ending == e)
	}
	for kind, n := range s.used[:tokenKinds] {
		tally.Add(tokenMeasures+kind, float64(n))
	}
	for i, n := range s.used[tokenKinds:len(r.kinds)] {
		tally.Add(len(measures)+i, float64(n))
	}
	for seat := range game.Seat(players) {
		d := &s.sides[seat]
		tally.Add(pointsLeftMeasure, float64(d.points))
		if s.Winners() == game.SeatsOf(seat) {
			tally.Add(winnerPointsMeasure, float64(d.points))
		}
		tally.Add(piecesMeasure, float64(d.army.size()))
		for i, n := range d.army[1:] {
			tally.Add(armyMeasures+i, float64(n))
		}
	}
	s.measureFighting(events, tally)
}

func (s *state) measureFighting(events []game.Event, tally game.Tally) {
	var captures, speed, strength, duels int
	for i := range events {
		switch e := &events[i]; e.Kind {
		case captureEvent:
			if captures++; captures == 1 {
				tally.Add(firstCaptureWinsMeasure, s.Winners().Share(e.Seat, players))
			}
		case speedEvent:
			speed++
		case strengthEvent:
			strength++
		case challengeEvent:
			duels++
		}
	}
	tally.Add(capturesMeasure, float64(captures))
	tally.AddIf(bloodlessMeasure, captures == 0)
	for attack := range int(s.used[captureToken]) {
		tally.AddIf(attacksSucceedMeasure, attack < captures)
	}
	for use, n := range [...]int{speed, strength, duels} {
		tally.Add(dieMeasures+use, float64(n))
	}
}
