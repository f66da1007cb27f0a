package karradoc

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// A detail is what a board needs to offer a move. Squares are given by their numbers.
type detail struct {
	Action string `json:"action" jsonschema:"enum=army,enum=set,enum=piece,enum=speed,enum=to,enum=attack,enum=stay,enum=rescue,enum=pass,enum=yield,enum=shield,enum=duel,enum=mage"`
	// Square is the one to touch for this move, or where a duel may send the attacker.
	Square *int `json:"square,omitempty"`
	// Values are an army's pieces, or the captured and the returning piece of a rescue.
	Values []int    `json:"values,omitempty"`
	Path   []int    `json:"path,omitempty"`
	Tokens []string `json:"tokens,omitempty" jsonschema:"enum=capture,enum=die,enum=rescue,enum=shield,enum=mage"`
	// Boost is the key of a token that adds a fixed number to the steps or the strength.
	Boost string `json:"boost,omitempty"`
	// Odds are those that an attack is strong enough, before any answer.
	Odds *fraction `json:"odds,omitempty"`
	// Prospects are the enemies that a token for speed may bring within reach.
	Prospects []prospect `json:"prospects,omitempty"`
}

// A fraction is some faces of the die out of all.
type fraction struct {
	Faces int `json:"faces"`
	Of    int `json:"of"`
}

type prospect struct {
	Square int      `json:"square"`
	Odds   fraction `json:"odds"`
}

var actionWords = [...]string{
	chooseArmy: "army", layOut: "set", pickPiece: "piece", rollForSpeed: "speed", goTo: "to", attack: "attack", stay: "stay",
	rescue: "rescue", pass: "pass", yield: "yield", shield: "shield", duel: "duel", summonMage: "mage",
}

func (s *state) Describe(m game.Move) game.MoveInfo {
	r := s.rules
	d := detail{Action: actionWords[actionOf(m)]}
	text, label := d.Action, ""
	at := func(sq square) { d.Square = new(sq.number()) }
	costs := func(kind token) { d.Tokens = append(d.Tokens, tokenKeys[kind]) }
	switch sq := squareOf(m); actionOf(m) {
	case chooseArmy:
		a := s.rules.armies[argumentOf(m)]
		text, label, d.Values = "army "+a.join(' '), "Field "+a.inWords(), a.values()
	case layOut:
		home, value := s.nextHomeSquare(s.mover), digit(argumentOf(m))
		at(home)
		text, label = "set "+r.names[home]+" "+value, "Set a "+value+" on "+r.names[home]
		if argumentOf(m) == 0 {
			label = "Leave " + r.names[home] + " empty"
		}
	case pickPiece:
		at(sq)
		text, label = "piece "+r.names[sq], "Pick the "+digit(s.pieceOn(s.mover, sq).value)+" on "+r.inWords(sq)
	case rollForSpeed:
		if kind := boostOf(m); m >= withBoost {
			label = "Play " + r.a(kind) + " for " + english.Count(r.kinds[kind].steps, "more step")
			d.Prospects = s.prospects(kind, []int{r.kinds[kind].steps})
			break
		}
		costs(dieToken)
		label, d.Prospects = "Play "+r.a(dieToken)+" for speed", s.prospects(dieToken, r.faces)
	case goTo:
		at(sq)
		text, label = "to "+r.names[sq], "Set it on "+r.names[sq]
		if s.phase == moving {
			label, d.Path = "Move to "+r.names[sq], s.path(s.pickedPiece().at, sq, s.steps())
		}
	case attack:
		p, victim := s.pickedPiece(), s.pieceOn(1-s.mover, sq)
		at(sq)
		costs(captureToken)
		text, label = "attack "+r.names[sq], "Attack the "+digit(victim.value)+" on "+r.names[sq]
		d.Path = s.path(p.at, sq, s.steps())
		d.Odds = &fraction{s.rules.facesFrom(int(victim.value - p.value)), len(s.rules.faces)}
		if m >= withBoost {
			label, d.Odds.Faces = label+" with "+r.a(boostOf(m))+" for strength", d.Odds.Of
		}
	case stay:
		label = "End the turn: the piece cannot move"
	case rescue:
		captured, returning := rescueValues(m)
		costs(rescueToken)
		text, label, d.Values = "rescue "+digit(captured), "Rescue a "+digit(captured), []int{captured, returning}
		if returning != captured {
			text, label = text+" as "+digit(returning), "Take a "+digit(returning)+" in place of a captured "+digit(captured)
		}
	case pass:
		label = "Pass"
	case yield:
		label = "Give up the " + digit(s.victim().value)
	case shield:
		at(sq)
		costs(shieldToken)
		text, label = "shield "+r.names[sq], "Shield it in "+r.inWords(sq)
	case duel:
		at(s.homeForAttacker())
		costs(dieToken)
		label = "Duel with " + r.a(dieToken)
	case summonMage:
		costs(mageToken)
		label = "Stop the attack with the " + r.name(mageToken)
	}
	if m >= withBoost {
		d.Boost = r.kinds[boostOf(m)].key
		text += " " + d.Boost
	}
	if m&withDie != 0 {
		costs(dieToken)
		text, label = text+" die", label+" with "+r.a(dieToken)+" for strength"
	}
	if m&withMage != 0 {
		costs(mageToken)
		text, label = text+" mage", label+" and play the "+r.name(mageToken)
	}
	return game.MoveInfo{Text: text, Label: label, Detail: d, Secret: s.phase == mustering}
}

// prospects lists the attacks that only a token for speed, with one of some equally likely
// numbers, can give the picked piece.
func (s *state) prospects(spent token, faces []int) []prospect {
	p := *s.pickedPiece()
	if !s.mayAttack(p) {
		return nil
	}
	var list []prospect
	for _, victim := range s.enemy().inPlay() {
		tooStrong := s.strengthAfter(spent, int(victim.value-p.value)).chance == 0
		if tooStrong || s.reaches(p, victim.at, 0) {
			continue
		}
		odds := fraction{Of: len(faces)}
		for _, roll := range faces {
			if s.reaches(p, victim.at, roll) {
				odds.Faces++
			}
		}
		if odds.Faces > 0 {
			list = append(list, prospect{victim.at.number(), odds})
		}
	}
	return list
}

func (s *state) Prompt() string {
	switch s.phase {
	case mustering:
		if s.laid[s.mover] > 0 {
			return fmt.Sprintf("Set a piece on %s, or leave it empty.", s.rules.names[s.nextHomeSquare(s.mover)])
		}
		if len(s.rules.armyMoves[s.mover]) == 1 {
			return "Lay your army out on your home row."
		}
		return fmt.Sprintf("Raise an army of %d points on your home row.", s.rules.armyPoints)
	case moving:
		switch first := s.pieceMoves(nil)[0]; actionOf(first) {
		case stay:
			return fmt.Sprintf("Your %d has nowhere to go, so the turn ends.", s.pickedPiece().value)
		case rollForSpeed:
			return fmt.Sprintf("Your %d has nowhere to go without %s for speed.", s.pickedPiece().value, s.rules.a(max(boostOf(first), dieToken)))
		}
		bound := "up to"
		if s.rules.exact {
			bound = "exactly"
		}
		return fmt.Sprintf("Pick a square for your %d. It takes %s %s.", s.pickedPiece().value, bound, english.Count(s.steps(), "step"))
	case rescuing:
		return fmt.Sprintf("Pick a home square for your rescued %d.", s.rescued)
	case defending:
		if len(s.answers(nil)) == 1 {
			return fmt.Sprintf("Your %d on %v is attacked, and none of your tokens can save it.", s.victim().value, s.rules.names[s.target])
		}
		return fmt.Sprintf("Your %d on %v is attacked. Answer with a token, or give it up.", s.victim().value, s.rules.names[s.target])
	}
	switch {
	case s.dueSlot() != nowhere:
		return "Your shielded piece must come back now."
	case s.me().truce > 0:
		return "Pick a piece. The " + s.rules.name(mageToken) + " forbids you to attack this turn."
	}
	return "Pick a piece to move."
}

func digit[N int | int8](n N) string { return "0123456789"[n : n+1] }
