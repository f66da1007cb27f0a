package dvorak

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
)

// A detail tells a board which pieces stand for a move. A move with none is a button.
type detail struct {
	Card    *int  `json:"card,omitempty"`    // in the decider's hand
	Things  []int `json:"things,omitempty"`  // any of these, by id
	Seat    *int  `json:"seat,omitempty"`    // a player
	Play    *int  `json:"play,omitempty"`    // a place on the stack
	Discard *int  `json:"discard,omitempty"` // a card in the discard pile
	Offered *int  `json:"offered,omitempty"` // a card that lies nowhere in sight: to be named, in the draw pile or in a rival's hand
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
		text, label = "pay", "Discard "+english.Count(int(s.task.number), "card")+" to stop it"
	case doRefuse:
		if text, label = "refuse", "Let it happen"; s.question == askMay {
			label = "No"
		}
	case doAgree:
		text, label = "agree", "Yes"
	case doName:
		text, label, at.Offered = "name "+s.face(card(first)).Key, "Name "+s.face(card(first)).Name, &first
	case doCopy:
		a := s.face(card(first)).imitations[second]
		text, label = "copy "+strconv.Itoa(second+1), "Copy: "+a.Wording
	case doSelect:
		text, label, at = s.describeSelection(first)
	case doFindNothing:
		text, label = "nothing", "Take nothing"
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
	return game.MoveInfo{Text: text, Label: label, Detail: at, Secret: d == doSelect}
}

func (s *state) describeSelection(c int) (text, label string, at detail) {
	switch f := s.face(card(c)); s.step().Verb {
	case deck.GiveCards:
		return "give " + f.Key, "Give " + f.Name, detail{Card: &c}
	case deck.PutOnTop:
		return "put " + f.Key, "Put " + f.Name + " on the draw pile", detail{Card: &c}
	case deck.DiscardTheirs:
		return "discard " + f.Key, "Discard their " + f.Name, detail{Offered: &c}
	case deck.OrderTop:
		return "put " + f.Key, "Put " + f.Name + " next from the top", detail{Offered: &c}
	default:
		return "take " + f.Key, "Take " + f.Name, detail{Offered: &c}
	}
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
	} else if a.compound && owner.rivals(&owner.abilities[len(owner.abilities)-1]) > 0 {
		label += ": " + a.Wording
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
	scratch, ok := s.rules.spareStates.Get().(*state)
	if !ok {
		scratch = s.rules.NewState().(*state)
	}
	defer s.rules.spareStates.Put(scratch)
	scratch.CopyFrom(s)
	scratch.Play(m, game.NewLuck(0), nil)
	return game.DecisionOf(scratch).Midway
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
	if bearer := s.thing(t.bearer); bearer != nil {
		notes = append(notes, "on "+s.face(bearer.card).Name)
	}
	for j := range s.table {
		if s.table[j].bearer == t.id {
			notes = append(notes, "with "+s.face(s.table[j].card).Name)
		}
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

func (s *state) Prompt() string {
	var name string
	if id := cmp.Or(s.plan.ability, s.task.ability); id > usualDraw {
		name = s.face(s.rules.abilities[id].named()).Name + ": "
	}
	switch s.question {
	case askDraw:
		return "Draw a card."
	case askPlay:
		return s.promptToPlay()
	case askAnswer:
		if len(s.stack) == 0 {
			return "Act before this turn ends, or pass."
		}
		return "Answer " + s.face(s.rules.abilities[s.stack[len(s.stack)-1].ability].named()).Name + ", or pass."
	case askTarget:
		a := s.rules.abilities[s.plan.ability]
		if step := &a.Steps[0]; step.Players == deck.You && aimsAtTarget(step) && step.Verb != deck.Give && purposes[step.Verb] != "" {
			return name + "choose " + targetWords(a) + " to " + purposes[step.Verb] + "."
		}
		return name + "choose " + targetWords(a) + "."
	case askPayment:
		return name + "spend " + strconv.Itoa(s.left) + " of your Things."
	case askDiscard:
		if name == "" {
			return "Discard down to " + english.Count(len(s.hands[s.decider])-s.left, "card") + "."
		}
		return name + "discard " + english.Count(s.left, "card") + "."
	case askAssign:
		f := s.face(s.table[s.needy()].card)
		if s.newcomer == 0 {
			return "Assign " + indefinite(f.needsKind.Name) + " to " + f.Name + ", or give it up."
		}
		return "Assign " + indefinite(f.needsKind.Name) + " to " + f.Name + "."
	case askAtOnce:
		return s.promptAtOnce()
	case askBuyOff:
		return name + "discard " + english.Count(int(s.task.number), "card") + ", or let it happen."
	case askRecover:
		return name + "take a card from the discard pile."
	case askPick:
		thing := indefinite(s.step().Kind.Name)
		if s.step().Things == deck.AllYours {
			thing += " of yours"
		}
		return name + "choose " + thing + " to " + strings.TrimSuffix(purposes[s.step().Verb], " it to") + "."
	case askCount:
		return name + "choose how many counters to remove."
	case askRescue:
		return name + "save a Thing from being destroyed, or pass."
	}
	return name + s.promptInStep()
}

func (s *state) promptInStep() string {
	switch verb := s.step().Verb; {
	case s.question == askMay:
		return "will you " + s.step().Offer + "?"
	case s.question == askName:
		return "name a card."
	case s.question == askCopy:
		return "choose which effect to copy."
	case s.question == askSearch && len(s.found) == 0:
		return "the draw pile holds no such card."
	case verb == deck.GiveCards:
		return "give " + english.Count(s.left, "card") + " to " + s.whom(s.task.subject) + "."
	case verb == deck.DiscardTheirs:
		return "choose a card for " + s.whom(s.task.subject) + " to discard."
	case verb == deck.PutOnTop:
		return "put " + english.Count(s.left, "card") + " on the draw pile. The last goes on top."
	case verb == deck.OrderTop && s.left == int(s.task.depth):
		return "choose the card that goes on top of the draw pile."
	case verb == deck.OrderTop:
		return "choose the card that lies next under it."
	}
	return "take a card from the draw pile."
}

func (s *state) promptToPlay() string {
	switch thing, action := s.mayPlayThing(), s.mayPlayAction(); {
	case thing && action:
		return "Play a Thing or an Action, or end your turn."
	case thing:
		return "Play a Thing, or end your turn."
	case action:
		return "Play an Action, or end your turn."
	}
	return "You have used your plays. End the turn when you are ready."
}

func (s *state) promptAtOnce() string {
	f := s.face(s.turnedUp)
	switch leader := s.leader(); {
	case !f.abilities[0].crowns:
		return "Play " + f.Name + " now, or draw again."
	case leader == s.decider:
		return "You hold the highest title: play this card to win, or draw again."
	case leader == game.None:
		return "This card would end the game with no winner. Play it, or draw again."
	}
	return "This card would end the game, and a rival would win. Play it, or draw again."
}

// whyNot says what keeps the decider from playing a card in hand, if anything does.
func (s *state) whyNot(c card) string {
	if s.question != askPlay && s.question != askAnswer {
		return ""
	}
	f, turn := s.face(c), s.question == askPlay
	open := timingsInHand(f, turn && s.mayPlayThing(), turn && s.mayPlayAction())
	why := "You have no " + f.Type + " left to play this turn."
	if !turn {
		why = "It cannot be played as an answer."
	} else if f.timings == setOf(deck.PlayedThrough) {
		why = "Only another card can play it."
	}
	for i := range f.abilities {
		a := &f.abilities[i]
		if !has(open, a.When) {
			continue
		}
		switch s.obstacleTo(a, s.decider, nil, len(s.hands[s.decider])-1) {
		case nothing:
			return ""
		case unmet:
			why = "You do not meet its condition yet."
		case unaffordable:
			why = "You cannot pay for it yet."
		case noTarget:
			why = "It needs " + targetWords(a) + " to aim at."
		case noFreeThings:
			why = fmt.Sprintf("It needs %d × %s of yours, not yet assigned.", f.needs, f.needsKind.Name)
		case titleHeld:
			why = "You already hold that title."
		case titleKept:
			why = "That title cannot be taken from its holder."
		case noTitle:
			why = "Nobody holds a title yet."
		case forbidden:
			ban := s.findBan(s.decider, deck.Playing, c)
			if ban == noCard {
				ban = s.findBan(s.decider, deck.Winning, c)
			}
			why = s.face(ban).Name + " forbids it."
		case nothingToCopy:
			why = "The discard pile has no Action that you can copy."
		case nothingToExchange:
			why = "You have no Thing to give in exchange."
		}
	}
	return why
}
