package alea

import (
	"fmt"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// A detail tells the board what a move uses, and what would come of it.
type detail struct {
	Action string `json:"action" jsonschema:"enum=templum,enum=senatus,enum=castrum,enum=forum,enum=latrina,enum=chip,enum=reroll,enum=roll,enum=keep,enum=province,enum=patrician"`
	Dice   []int  `json:"dice,omitempty"`
	// Piece is the id of the province, patrician or card that is picked.
	Piece *int `json:"piece,omitempty"`
	// Gain is how much that pick adds to the score so far.
	Gain int `json:"gain,omitempty"`
	// After is the building's claims once the dice are placed, with any that are
	// pushed out of the Forum.
	After   []claimView `json:"after,omitempty"`
	Outcome string      `json:"outcome,omitempty"`
	// Closes is set when placing these dice makes this lap of turns the last.
	Closes bool `json:"closes,omitempty"`
}

func (s *state) Describe(m game.Move) game.MoveInfo {
	r, a, p := s.rules, actionOf(m), s.decider()
	info, d := game.MoveInfo{Text: actionNames[a]}, detail{Action: actionNames[a]}
	after := p.estate
	switch a {
	case rollAll:
		info.Label = "Roll your dice"
	case spendChip:
		info.Label = "Spend a chip to re-roll"
	case toLatrina:
		info.Label, d.Outcome = "Drop a die in the Latrina", "No building takes this roll."
		if r.freeLatrina {
			d.Outcome = "Place any one die here."
		}
		d.Closes = p.hand == 1 && !s.closing
	case keepCard:
		c := card(kindOf(m))
		info.Text += " " + r.senate[c].name
		info.Label, info.Secret = "Keep "+r.senate[c].name, true
		after.cards[c]++
	case takeProvince:
		tile := province(kindOf(m))
		info.Text += " " + r.provinceBag.Names[tile]
		info.Label, after.provinces = "Take "+r.provinceInWords(tile), after.provinces.with(tile)
	case takePatrician:
		tile := patrician(kindOf(m))
		info.Text += " " + r.patricianBag.Names[tile]
		info.Label, after.patricians = "Take "+r.patricianInWords(tile), after.patricians.with(tile)
	default:
		d.Dice = diceOf(m).list()
		info.Text += " " + strings.Join(numerals(d.Dice), " ")
		if a == reroll {
			info.Label = "Re-roll " + inWords(diceOf(m))
			break
		}
		info.Label = "Place " + inWords(diceOf(m)) + " in the " + buildingNames[a]
		d.After, d.Outcome = s.foresee(a, diceOf(m))
		d.Closes = len(d.Dice) == int(p.hand) && !s.closing
	}
	if after != p.estate {
		d.Piece, d.Gain = new(int(kindOf(m))), s.rules.merit(&after)/point-s.rules.merit(&p.estate)/point
	}
	info.Detail = d
	return info
}

// foresee returns a building as it would be with the decider's dice, and says how they
// would stand.
func (s *state) foresee(building action, d dice) ([]claimView, string) {
	next := *s
	switch building {
	case toTemplum:
		next.decider().offering += d
		next.templumLeader = s.turn
		claims := next.templumView(s.turn)
		claims[0].Added = d.list()
		return claims, "Take the lead, and draw " + english.Some(min(d.size(), s.fortunaPile.size()), "Fortuna tile") + "."
	case toSenatus:
		grown, _ := s.straightWith(d)
		next.placeInSenatus(d, nil)
		claims, place := next.senatusView(), next.senatus.rankOf(grown)
		claims[place].Added = d.list()
		return claims, standing(claims[place].Wins, place, "Senate card")
	case toCastrum:
		grown, _ := s.groupWith(d)
		next.placeInCastrum(d, nil)
		claims, place := next.castrumView(), next.castrum.rankOf(grown)
		claims[place].Added = d.list()
		return claims, standing(claims[place].Wins, place, "province")
	}
	next.forum.seatDice(s.turn, d)
	claims := next.forumView()
	var picks []string
	for n, face := range d.list() {
		column := s.forum.columnFor(face) + n
		claims[column].Added = []int{face}
		picks = append(picks, ordinals[column])
	}
	outcome := "Picks a patrician " + english.List(picks)
	if d.size() > 1 {
		outcome = "Picks patricians " + english.List(picks)
	}
	if pushed := len(claims) - s.columns(); pushed > 0 {
		return claims, outcome + ", and pushes " + english.Spelled(pushed, "die") + " out."
	}
	return claims, outcome + ", for now."
}

func standing(wins bool, place int, prize string) string {
	if !wins {
		return "Too weak for a " + prize + ", for now."
	}
	return fmt.Sprintf("Picks a %s %s, for now.", prize, ordinals[place])
}

func (s *state) Prompt() string {
	switch s.phase {
	case rolling:
		return "Roll your dice."
	case rerolling:
		return "Pick the dice to re-roll."
	case keepingCard:
		return "Keep one Senate card, in secret."
	case pickingProvince:
		return "Take a province from the Castrum."
	case pickingPatrician:
		return "Take a patrician from the Forum."
	}
	switch {
	case actionOf(s.placements(nil)[0]) != toLatrina:
		if s.closing {
			return "Last turn of the round: pick dice, then a building."
		}
		return "Pick dice, then a building."
	case s.decider().chips > 0:
		return "No building takes this roll: re-roll, or drop a die in the Latrina."
	}
	return "No building takes this roll: drop a die in the Latrina."
}
