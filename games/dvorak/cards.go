package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// A card is a name of the deck or a title, as an index into the rules' faces.
type card int16

const noCard card = deck.None

// A set holds timings or lasting rules, so that a card or a player with none of one
// sort is passed over at once.
type set uint16

func setOf[T ~uint8](members ...T) (s set) {
	for _, m := range members {
		s |= 1 << m
	}
	return s
}

func has[T ~uint8](s set, member T) bool { return s>>member&1 != 0 }

// A face is what is printed on a card, under the options.
type face struct {
	timings, lasting set
	isThing          bool
	atOnce           bool  // it is played or discarded when drawn
	savable          bool  // some card can save it from being destroyed
	needs            int16 // Things of needsKind
	needsKind        *deck.Kind
	abilities        []ability
	imitations       []*ability // of an Action, if the deck copies any
	powers           []deck.Power
	copies           int
	firstInput       int // of the model's
	traits
	*deck.Face
}

// An ability is one way to play or use a card.
type ability struct {
	deck.Ability
	id     abilityID
	owner  card // whose ability it is
	option int  // its place among the owner's
	// fromHand is the card that leaves the hand for it, if any.
	fromHand card
	// isAction: it is an Action card, or is used in place of one.
	isAction    bool
	claims      card // the title that its player claims, if any
	crowns      bool // the highest title wins
	wins        bool // its player wins
	mayWin      bool // its player wins if a step's condition holds
	isCopy      bool
	oncePerTurn bool
	// compound: it has a step or a choice of target that no fixed rule of thumb covers,
	// so the rules check more of it, and the bots add its steps up.
	compound bool
}

type abilityID int32

const (
	noAbility abilityID = iota
	usualDraw
)

func (r *rules) readFaces(compiled *deck.Compiled, c game.Config) {
	draw := &ability{id: usualDraw, owner: noCard, fromHand: noCard, claims: noCard}
	draw.When, draw.Steps = deck.YourDraw, []deck.Step{{Verb: deck.Draw, Number: 1}}
	r.abilities = []*ability{noAbility: nil, usualDraw: draw}
	r.faces = make([]face, len(compiled.Faces))
	names := make([]string, r.cards)
	for i := range r.faces {
		f := &r.faces[i]
		f.Face = &compiled.Faces[i]
		f.isThing, f.copies, f.firstInput = f.Type == deck.Thing, f.Copies, firstInputOf(f.Name)
		if i < r.cards {
			if copies, given := c.Entry("copies", f.Name); given {
				f.copies = copies
			}
			names[i] = f.Key
			r.total += f.copies
		} else if !c.Bool("title_abilities") {
			continue
		}
		r.readAbilities(card(i))
		if f.atOnce = has(f.timings, deck.Drawn) && !c.Bool("hoarding"); f.atOnce {
			r.atOnce = append(r.atOnce, card(i))
		}
	}
	if r.ordersDiscards {
		r.addImitations()
	}
	r.drawChance, r.showChance = &game.Chance{Verb: "draw", Names: names}, &game.Chance{Verb: "pick", Names: names}
}

func (r *rules) readAbilities(c card) {
	f := &r.faces[c]
	f.powers = f.Powers
	for _, p := range f.powers {
		if f.lasting |= setOf(p.Rule); p.Rule == deck.Needs {
			f.needs, f.needsKind = int16(p.Number), p.Kind
		}
		for i := 0; p.Rule == deck.Saves && i < len(r.faces); i++ {
			r.faces[i].savable = r.faces[i].savable || p.Kind.Has[i]
		}
	}
	for _, a := range f.Abilities {
		f.timings |= setOf(a.When)
		f.abilities = append(f.abilities, ability{Ability: a})
	}
	// A card that says nothing of being played can still be played.
	if f.isThing && !has(f.timings, deck.Played) || f.Type == deck.Action && f.timings == 0 {
		f.timings |= setOf(deck.Played)
		f.abilities = append(f.abilities, ability{Ability: deck.Ability{When: deck.Played, Plays: deck.None}})
	}
	for i := range f.abilities {
		a := &f.abilities[i]
		a.id, a.owner, a.option, a.fromHand, a.claims = abilityID(len(r.abilities)), c, i, card(a.Plays), noCard
		if f.Type == deck.Action || a.When == deck.Played {
			a.fromHand = c
		}
		a.isAction = a.takesAction() || a.Plays != deck.None || f.Type == deck.Action
		a.readSteps()
		r.noteNeedsOf(a)
		r.abilities = append(r.abilities, a)
		if f.Type == deck.Action && a.When == deck.AnyTime && f.copies > 0 {
			r.surprises = append(r.surprises, a)
		}
	}
}

func (a *ability) readSteps() {
	a.oncePerTurn = a.When == deck.AsSoonAs || slices.ContainsFunc(a.Conditions, func(c deck.Condition) bool { return c.Test == deck.Unused })
	a.compound = a.Target.With != nil || a.Target.Measure != nil || a.Target.Other || a.Cost.Points > 0
	for _, step := range a.Steps {
		certain := step.If == nil && step.Branch == deck.Always
		if step.Verb == deck.Claim && step.Players == deck.You && certain {
			a.claims = card(step.Face)
		}
		if step.Verb == deck.Win && step.Players == deck.You {
			a.wins, a.mayWin = a.wins || certain, a.mayWin || step.If != nil
		}
		a.crowns = a.crowns || step.Verb == deck.HighestTitleWins && certain
		a.compound = a.compound || !certain || step.Optional || step.Times != nil || step.With != nil || step.Other ||
			step.Verb > deck.HighestTitleWins || step.Players > deck.EachWithout || step.Things == deck.Attached ||
			step.Picks > 0 && step.Things != deck.AllYours || step.Verb == deck.Recover && step.Kind != nil
	}
}

// noteNeedsOf turns on the parts of the state that an ability needs.
func (r *rules) noteNeedsOf(a *ability) {
	if r.timings |= setOf(a.When); a.When == deck.Whenever {
		r.awaited |= setOf(a.Trigger.Event)
	}
	r.limitsUses = r.limitsUses || a.oncePerTurn
	r.attaches = r.attaches || a.Does(deck.Attach)
	r.ordersDiscards = r.ordersDiscards || a.Does(deck.Copy)
	r.keepsLists = r.keepsLists || a.compound || a.When == deck.Whenever
}

// useBit is the ability's place in a Thing's record of this turn's uses.
func (a *ability) useBit() uint8 { return 1 << (a.option % 8) }

func (a *ability) takesAction() bool {
	return a.When == deck.AsAction || a.When == deck.AsAnyonesAction
}

// named returns the card by which people know a use of the ability.
func (a *ability) named() card {
	if a.fromHand != noCard {
		return a.fromHand
	}
	return a.owner
}
