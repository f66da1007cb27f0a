package karradoc

import "lusory.example/game"

const (
	captureTag = iota
	dieTag
	rescueTag
	shieldTag
	mageTag
	speedTag
	strengthTag
	duelTag
	fightOnTag
	passTag
)

var tags = []game.Tag{
	captureTag:  {Name: "capture", Label: "Capture tokens", Group: "token"},
	dieTag:      {Name: "die", Label: "Die tokens", Group: "token"},
	rescueTag:   {Name: "rescue", Label: "Rescue tokens", Group: "token"},
	shieldTag:   {Name: "shield", Label: "Shield tokens", Group: "token"},
	mageTag:     {Name: "mage", Label: "the Dragon Mage", Group: "token"},
	speedTag:    {Name: "speed", Label: "the Die for speed", Group: "use of a Die"},
	strengthTag: {Name: "strength", Label: "the Die for strength", Group: "use of a Die"},
	duelTag:     {Name: "duel", Label: "the Die in defence", Group: "use of a Die"},
	fightOnTag:  {Name: "fight-on", Label: "attacking or closing in while ahead", Group: "tactic"},
	passTag:     {Name: "pass", Label: "passing", Group: "tactic"},
}

func (r *rules) Tags() []game.Tag { return tags }

// MoveTags marks a leader's every step toward the enemy, so that a seat barred from
// them takes one piece and runs.
func (s *state) MoveTags(m game.Move, buf []int) []int {
	ahead := s.me().points > s.enemy().points
	switch actionOf(m) {
	case attack:
		if buf = append(buf, captureTag); ahead {
			buf = append(buf, fightOnTag)
		}
	case goTo:
		if ahead && s.phase == moving && !s.pickedPiece().at.isSlot() &&
			s.distanceTo(s.enemy(), squareOf(m)) < s.distanceTo(s.enemy(), s.pickedPiece().at) {
			buf = append(buf, fightOnTag)
		}
	case rollForSpeed:
		buf = append(buf, dieTag, speedTag)
	case duel:
		buf = append(buf, dieTag, duelTag)
	case rescue:
		buf = append(buf, rescueTag)
	case shield:
		buf = append(buf, shieldTag)
	case summonMage:
		buf = append(buf, mageTag)
	case pass:
		buf = append(buf, passTag)
	}
	if m&withDie != 0 {
		buf = append(buf, dieTag, strengthTag)
	}
	if m&withMage != 0 {
		buf = append(buf, mageTag)
	}
	return buf
}

// distanceTo returns the steps from a square to a side's nearest piece.
func (s *state) distanceTo(d *side, sq square) int {
	nearest, away := uint8(2*boardSize), &s.rules.between[sq]
	for _, p := range d.inPlay() {
		nearest = min(nearest, away[p.at])
	}
	return int(nearest)
}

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
	{Name: "turns", Label: "turns a game"},
	{Name: "captures", Label: "pieces captured a game"},
	{Name: "no_capture", Label: "games without a capture", Share: true},
	{Name: "attacks_succeed", Label: "attacks that capture", Share: true},
	{Name: "first_capture_wins", Label: "wins of the side that captures first", Share: true},
	{Name: "points_left", Label: "points left a player"},
	{Name: "winner_points", Label: "points left to the winner"},
	{Name: "pieces", Label: "pieces an army", Group: "Armies"},
	{Name: "pieces.1", Label: "1s an army", Group: "Armies"},
	{Name: "pieces.2", Label: "2s an army", Group: "Armies"},
	{Name: "pieces.3", Label: "3s an army", Group: "Armies"},
	{Name: "pieces.4", Label: "4s an army", Group: "Armies"},
	{Name: "pieces.5", Label: "5s an army", Group: "Armies"},
	{Name: "ended_by.capture", Label: "games that end with an army captured", Group: "Endings", Share: true},
	{Name: "ended_by.tokens", Label: "games that end with the last Capture token", Group: "Endings", Share: true},
	{Name: "ended_by.quiet", Label: "games that end on quiet turns", Group: "Endings", Share: true},
	{Name: "ended_by.limit", Label: "games stopped at the turn limit", Group: "Endings", Share: true},
	{Name: "tokens_used.capture", Label: "Capture tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.die", Label: "Die tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.rescue", Label: "Rescue tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.shield", Label: "Shield tokens used a game", Group: "Tokens"},
	{Name: "tokens_used.mage", Label: "Dragon Mages played a game", Group: "Tokens"},
	{Name: "dice_used.speed", Label: "Die tokens used for speed a game", Group: "Tokens"},
	{Name: "dice_used.strength", Label: "Die tokens used for strength a game", Group: "Tokens"},
	{Name: "dice_used.duel", Label: "Die tokens used in defence a game", Group: "Tokens"},
}

func (r *rules) Measures() []game.Measure { return measures }

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	s := end.(*state)
	tally.Add(turnsMeasure, float64(s.turns))
	for e := armyCaptured; e <= abandoned; e++ {
		tally.AddIf(endingMeasures+int(e-armyCaptured), s.ending == e)
	}
	for kind, n := range s.used {
		tally.Add(tokenMeasures+kind, float64(n))
	}
	for seat := range game.Seat(2) {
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
	captures := 0
	var dice [3]int
	for i := range events {
		switch e := &events[i]; e.Kind {
		case captureEvent:
			if captures++; captures == 1 {
				tally.Add(firstCaptureWinsMeasure, s.Winners().Share(e.Seat, 2))
			}
		case speedEvent:
			dice[0]++
		case strengthEvent:
			dice[1]++
		case challengeEvent:
			dice[2]++
		}
	}
	tally.Add(capturesMeasure, float64(captures))
	tally.AddIf(bloodlessMeasure, captures == 0)
	for attack := range int(s.used[captureToken]) {
		tally.AddIf(attacksSucceedMeasure, attack < captures)
	}
	for use, n := range dice {
		tally.Add(dieMeasures+use, float64(n))
	}
}
