package dvorak

import (
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// A detail tells a board which pieces stand for a move. A move with none is a button.
type detail struct {
	Card    *int  `json:"card,omitempty"`    // in the decider's hand
	Things  []int `json:"things,omitempty"`  // any of these, by id
	Seat    *int  `json:"seat,omitempty"`    // a player
	Play    *int  `json:"play,omitempty"`    // a place on the stack
	Discard *int  `json:"discard,omitempty"` // a card in the discard pile
	More    bool  `json:"more,omitempty"`    // a target or a cost is chosen next
	// Outcome is how the game would end for the decider, unless the play is negated.
	Outcome string `json:"outcome,omitempty" jsonschema:"enum=win,enum=loss"`
	// Piece is what a request belongs to at a manual table: "hand.3", "thing.7", "pile".
	Piece string `json:"piece,omitempty"`
}

func (s *state) Describe(m game.Move) game.MoveInfo {
	d, first, second := unpack(m)
	var text, label string
	var at detail
	onThing := func(word, labelFormat string) {
		text, label, at.Things = word+" "+s.thingText(first), fmt.Sprintf(labelFormat, s.thingLabel(first)), s.idsLike(first)
	}
	switch d {
	case doDraw:
		text, label = "draw", "Draw"
	case doEnd:
		text, label = "end", "End the turn"
	case doPass:
		text, label = "pass", "Pass"
	case doPlay, doUse:
		text, label, at = s.describePlay(s.abilityOf(m), d == doUse, first)
	case doAimThing:
		onThing("target", "Choose %s")
	case doAimPlayer:
		text, label, at.Seat = "target "+strconv.Itoa(first), "Choose "+s.whom(game.Seat(first)), &first
	case doAimPlay:
		p := &s.stack[first]
		f := s.face(s.rules.abilities[p.ability].named())
		text, label, at.Play = fmt.Sprintf("answer %d %s", first, f.Key), "Answer "+s.whose(p.player)+" "+withoutArticle(f.Name), &first
	case doPay:
		onThing("spend", "Spend %s")
	case doDiscard:
		text, label, at.Card = "discard "+s.face(card(first)).Key, "Discard "+s.face(card(first)).Name, &first
	case doAssign:
		onThing("assign", "Assign %s")
	case doAbandon:
		text, label = "abandon", "Give up "+s.face(s.table[s.needy()].card).Name
	case doDecline:
		text, label = "decline", "Discard it and draw again"
	case doBuyOff:
		text, label = "pay", "Discard "+english.Count(s.step().Number, "card")+" to stop it"
	case doRefuse:
		text, label = "refuse", "Let it happen"
	case doRecover:
		text, label, at.Discard = "take "+s.face(card(first)).Key, "Take "+s.face(card(first)).Name, &first
	case doPick:
		onThing("choose", "Choose %s")
	case doCount:
		text, label = "remove "+strconv.Itoa(first), "Remove "+s.rules.counters(first)
	case doSave:
		onThing("save", "Save %s")
		text, label = text+" with "+s.thingText(second), label+" by spending "+s.thingLabel(second)
	}
	at.More = s.leadsOn(m)
	return game.MoveInfo{Text: text, Label: label, Detail: at}
}

func (s *state) describePlay(a *ability, inPlay bool, place int) (text, label string, at detail) {
	owner := s.face(a.owner)
	if a.option > 0 && owner.rivals(a) > 0 {
		text = ":" + strconv.Itoa(owner.rivals(a)+1)
	}
	if a.fromHand != noCard {
		label = "Play " + s.face(a.fromHand).Name
		if c := int(a.fromHand); s.question != askAtOnce {
			at.Card = &c
		}
	}
	if inPlay {
		text, at.Things = "use"+text+" "+s.thingText(place), s.idsLike(place)
		verb := "Use "
		if a.Cost.Self {
			verb = "Spend "
		}
		if label == "" {
			label = verb + s.thingLabel(place)
		} else {
			label += " through " + s.thingLabel(place)
		}
	} else {
		text = "play" + text + " " + owner.Key
	}
	if purpose := purposeOf(a); purpose != "" && (inPlay || len(owner.abilities) > 1) && !a.wins && !a.crowns {
		label += " to " + purpose
	}
	if a.wins || a.crowns && s.leader() == s.decider {
		at.Outcome = "win"
	} else if a.crowns {
		at.Outcome = "loss"
	}
	if at.Outcome != "" && s.question == askAtOnce {
		label = "Play it"
	}
	label += outcomeWords[at.Outcome]
	return text, label, at
}

var outcomeWords = map[string]string{"win": " and win", "loss": " and lose the game"}

// rivals counts the earlier abilities that are offered from the same place, hand or
// table, and so need another text.
func (f *face) rivals(a *ability) (n int) {
	for i := range a.option {
		if other := &f.abilities[i]; (other.fromHand == other.owner) == (a.fromHand == a.owner) {
			n++
		}
	}
	return n
}

// leadsOn reports whether a move leaves its decision half made, by trying it.
func (s *state) leadsOn(m game.Move) bool {
	if s.abilityOf(m) == nil && !s.Decision().Midway {
		return false
	}
	trial, ok := s.rules.spareStates.Get().(*state)
	if !ok {
		trial = s.rules.NewState().(*state)
	}
	defer s.rules.spareStates.Put(trial)
	trial.CopyFrom(s)
	trial.Play(m, game.NewLuck(0), nil)
	return game.DecisionOf(trial).Midway
}

// thingText names a Thing by its controller's seat, and from the second of a name
// also by its age: "0 Stone", "0.2 Stone".
func (s *state) thingText(i int) string {
	t, text := &s.table[i], strconv.Itoa(int(s.table[i].controller))
	older := 0
	for j := i - 1; j >= 0 && s.table[j].card == t.card && s.table[j].controller == t.controller; j-- {
		older++
	}
	if older > 0 {
		text += "." + strconv.Itoa(older+1)
	}
	return text + " " + s.face(t.card).Key
}

func (s *state) thingLabel(i int) string {
	t := &s.table[i]
	var notes []string
	if t.counters > 0 {
		notes = append(notes, s.rules.counters(int(t.counters)))
	}
	if t.host != 0 {
		notes = append(notes, "assigned to "+s.face(s.table[s.find(t.host)].card).Name)
	}
	if t.sharers != 0 {
		notes = append(notes, "shared")
	}
	for j := range s.stack {
		if s.stack[j].target == t.id {
			notes = append(notes, "the target of "+s.face(s.rules.abilities[s.stack[j].ability].named()).Name)
		}
	}
	label := s.face(t.card).Name
	if t.controller != s.decider || s.question == askTarget || s.question == askRescue {
		label = s.whose(t.controller) + " " + withoutArticle(label)
	}
	if len(notes) > 0 {
		label += " (" + strings.Join(notes, ", ") + ")"
	}
	return label
}

func (s *state) idsLike(i int) []int {
	var ids []int
	for j := i; j < len(s.table) && s.table[j].card == s.table[i].card; j++ {
		if j == i || s.alike(&s.table[i], &s.table[j]) {
			ids = append(ids, int(s.table[j].id))
		}
	}
	return ids
}
