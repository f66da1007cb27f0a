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
	// Odds are those that an attack is strong enough, before any answer.
	Odds *fraction `json:"odds,omitempty"`
	// Prospects are the enemies that a roll for speed may bring within reach.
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
		text, label = "set "+home.String()+" "+value, "Set a "+value+" on "+home.String()
		if argumentOf(m) == 0 {
			label = "Leave " + home.String() + " empty"
		}
	case pickPiece:
		at(sq)
		text, label = "piece "+sq.String(), "Pick the "+digit(s.pieceOn(s.mover, sq).value)+" on "+sq.inWords()
	case rollForSpeed:
		costs(dieToken)
		label, d.Prospects = "Play a Die for speed", s.prospects()
	case goTo:
		at(sq)
		text, label = "to "+sq.String(), "Set it on "+sq.String()
		if s.phase == moving {
			label, d.Path = "Move to "+sq.String(), s.path(s.pickedPiece().at, sq, s.steps())
		}
	case attack:
		p, victim := s.pickedPiece(), s.pieceOn(1-s.mover, sq)
		at(sq)
		costs(captureToken)
		text, label = "attack "+sq.String(), "Attack the "+digit(victim.value)+" on "+sq.String()
		d.Path = s.path(p.at, sq, s.steps())
		d.Odds = &fraction{s.rules.facesFrom(int(victim.value - p.value)), len(s.rules.faces)}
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
		text, label = "shield "+sq.String(), "Shield it in "+sq.inWords()
	case duel:
		at(s.homeForAttacker())
		costs(dieToken)
		label = "Duel with a Die"
	case summonMage:
		costs(mageToken)
		label = "Stop the attack with the Dragon Mage"
	}
	if m&withDie != 0 {
		costs(dieToken)
		text, label = text+" die", label+" with a Die for strength"
	}
	if m&withMage != 0 {
		costs(mageToken)
		text, label = text+" mage", label+" and play the Dragon Mage"
	}
	return game.MoveInfo{Text: text, Label: label, Detail: d, Secret: s.phase == mustering}
}

// prospects lists the attacks that only a roll for speed can give the picked piece.
func (s *state) prospects() []prospect {
	p := *s.pickedPiece()
	if !s.mayAttack(p) {
		return nil
	}
	var list []prospect
	for _, victim := range s.enemy().inPlay() {
		needsAnotherDie := victim.value > p.value && s.me().hand[dieToken] < 2
		if needsAnotherDie || s.reaches(p, victim.at, 0) {
			continue
		}
		odds := fraction{Of: len(s.rules.faces)}
		for _, roll := range s.rules.faces {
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
			return fmt.Sprintf("Set a piece on %v, or leave it empty.", s.nextHomeSquare(s.mover))
		}
		if len(s.rules.armyMoves[s.mover]) == 1 {
			return "Lay your army out on your home row."
		}
		return fmt.Sprintf("Raise an army of %d points on your home row.", s.rules.armyPoints)
	case moving:
		switch actionOf(s.pieceMoves(nil)[0]) {
		case stay:
			return fmt.Sprintf("Your %d has nowhere to go, so the turn ends.", s.pickedPiece().value)
		case rollForSpeed:
			return fmt.Sprintf("Your %d has nowhere to go without a Die for speed.", s.pickedPiece().value)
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
			return fmt.Sprintf("Your %d on %v is attacked, and none of your tokens can save it.", s.victim().value, s.target)
		}
		return fmt.Sprintf("Your %d on %v is attacked. Answer with a token, or give it up.", s.victim().value, s.target)
	}
	switch {
	case s.dueSlot() != nowhere:
		return "Your shielded piece must come back now."
	case s.me().truce > 0:
		return "Pick a piece. The Dragon Mage forbids you to attack this turn."
	}
	return "Pick a piece to move."
}

func digit[N int | int8](n N) string { return "0123456789"[n : n+1] }
