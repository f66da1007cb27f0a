package dvorak

import (
	"cmp"
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/deck"
)

// A view names cards by their ids, and holds the faces of those that it names.
type view struct {
	Deck    string     `json:"deck"`
	Goal    string     `json:"goal"`
	Counter string     `json:"counter"`
	Faces   []faceView `json:"faces"`

	Turn   int       `json:"turn"`
	Active game.Seat `json:"active"`
	Plays  playsView `json:"plays"`
	Phase  string    `json:"phase" jsonschema:"enum=nothing,enum=play,enum=answer,enum=discard,enum=other"`

	Players     []playerView `json:"players"`
	Goals       []goalView   `json:"goals"`
	Stack       []playView   `json:"stack"` // oldest first, then what is resolving or being announced
	Pile        int          `json:"pile"`
	Discards    []countView  `json:"discards"`
	LastDiscard card         `json:"last_discard"` // -1 for none
	// Top is the draw pile's cards that somebody has seen or placed, topmost first. A card
	// that this viewpoint does not know is -1.
	Top      []card `json:"top,omitempty"`
	Reversed bool   `json:"reversed,omitempty"` // the direction of play

	Manual *manualView `json:"manual,omitempty"` // set where people carry the cards out
	// Tabletop is set with Manual. The page has its type from the shared board.
	Tabletop *tabletop.Table `json:"tabletop,omitempty" jsonschema:"-"`
}

type faceView struct {
	ID      card     `json:"id"`
	Name    string   `json:"name"`
	Type    string   `json:"type"`
	Kinds   []string `json:"kinds"`
	Picture string   `json:"picture"`
	Text    string   `json:"text"`
	Flavour string   `json:"flavour"`
	Copies  int      `json:"copies"`
	Effects string   `json:"effects,omitempty"` // what the rules do with it, as a sentence; not at a manual table
}

type statView struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

func viewOfFace(c card, f *deck.Face, copies int) faceView {
	return faceView{c, f.Name, f.Type, append([]string{}, f.Kinds...), f.Picture, f.FullText(), f.Flavour, copies, ""}
}

// playsView is what the active player has left.
type playsView struct {
	Things  int `json:"things"`
	Actions int `json:"actions"`
	Extra   int `json:"extra"`
}

type playerView struct {
	HandSize  int         `json:"hand_size"`
	Known     []heldView  `json:"known"` // the part of the hand that this viewpoint knows
	Things    []thingView `json:"things"`
	Stats     []statView  `json:"stats,omitempty"`
	TurnsOwed int         `json:"turns_owed,omitempty"` // extra turns, or below 0 turns to skip
	HandLimit *int        `json:"hand_limit,omitempty"` // if a lasting ability changes the number
}

type heldView struct {
	Card   card   `json:"card"`
	Public bool   `json:"public"`
	Why    string `json:"why"` // it cannot be played; for its holder only
}

type thingView struct {
	ID       thingID     `json:"id"`
	Card     card        `json:"card"`
	Host     thingID     `json:"host"` // 0 for none
	Counters int         `json:"counters"`
	Needs    int         `json:"needs"`
	Sharers  []game.Seat `json:"sharers"`
	Partners []game.Seat `json:"partners"`
	Shielded bool        `json:"shielded"`
	Doomed   bool        `json:"doomed"`
	Targeted bool        `json:"targeted"`
	Bearer   thingID     `json:"bearer,omitempty"` // that it is attached to
	Stats    []statView  `json:"stats,omitempty"`
	Guards   []string    `json:"guards,omitempty"` // what it cannot be, unless it is shielded from all of that
}

type playView struct {
	State    string      `json:"state" jsonschema:"enum=waiting,enum=negated,enum=resolving,enum=announcing,enum=drawn"`
	Seat     game.Seat   `json:"seat"`
	Card     card        `json:"card"`
	Subject  game.Seat   `json:"subject"`  // whom it aims at; -1 for nobody
	Target   card        `json:"target"`   // the Thing or play that it aims at; -1 for none
	Concerns []game.Seat `json:"concerns"` // the rivals whom it would affect
}

type countView struct {
	Card   card `json:"card"`
	Copies int  `json:"copies"`
}

// A goalView is a title or another way to win, with how near each player is by what
// is on the table.
type goalView struct {
	Card   card      `json:"card"`
	Holder game.Seat `json:"holder"`
	Ways   []wayView `json:"ways"`
}

type wayView struct {
	Card  card       `json:"card"`
	Needs []needView `json:"needs"`
}

type needView struct {
	Name string `json:"name"`
	Want int    `json:"want"`
	Have []int  `json:"have"` // by seat
}

// A viewer collects the faces that a view mentions.
type viewer struct {
	*state
	mentioned []bool
}

func (v *viewer) mention(c card) card {
	if c != noCard {
		v.mentioned[c] = true
	}
	return c
}

func (s *state) View(seat game.Seat) any {
	r := s.rules
	v := &viewer{s, make([]bool, len(r.faces))}
	out := view{
		Deck: r.deck.Name, Goal: r.deck.Goal, Counter: r.deck.Counter,
		Turn: s.turn, Active: s.active, Phase: "other",
		Plays: playsView{max(r.thingsPerTurn-int(s.spent.things), 0), max(r.actionsPerTurn-int(s.spent.actions), 0), s.extraPlays()},
		Goals: v.goals(), Stack: v.plays(), Pile: s.cardsToDraw(), Top: v.knownTop(seat), Reversed: s.reversed,
		Discards: []countView{}, LastDiscard: s.lastDiscard,
	}
	if word, ok := map[question]string{askNothing: "nothing", askPlay: "play", askAnswer: "answer", askDiscard: "discard"}[s.question]; ok {
		out.Phase = word
	}
	for holder := range game.Seat(r.players) {
		out.Players = append(out.Players, v.seat(holder, seat))
	}
	for c, copies := range s.discards {
		if copies > 0 {
			out.Discards = append(out.Discards, countView{v.mention(card(c)), int(copies)})
		}
	}
	v.mentionOffers(seat)
	out.Faces = []faceView{}
	for c := range r.faces {
		if f := &r.faces[c]; v.mentioned[c] {
			shown := viewOfFace(card(c), f.Face, f.copies)
			shown.Effects = f.Sentence
			out.Faces = append(out.Faces, shown)
		}
	}
	return out
}

func (v *viewer) knownTop(viewpoint game.Seat) (top []card) {
	for _, h := range slices.Backward(v.top) {
		if h.known&knower(viewpoint) == 0 {
			h.card = noCard
		}
		top = append(top, v.mention(h.card))
	}
	return top
}

// mentionOffers adds the faces of the cards that the decider chooses among.
func (v *viewer) mentionOffers(viewpoint game.Seat) {
	if viewpoint != v.decider && viewpoint != game.Referee || v.question != askName && v.question != askSearch && v.question != askFromRival {
		return
	}
	for _, m := range v.Moves(nil) {
		if d, c, _ := unpack(m); d != doFindNothing {
			v.mention(card(c))
		}
	}
}

func (v *viewer) statsOf(t *thing) (list []statView) {
	for i, stat := range v.rules.stats {
		has := func(p deck.Power) bool { return p.Rule == deck.Worth && p.Stat == i }
		if value := v.stat(t, i); value != 0 || slices.ContainsFunc(v.face(t.card).powers, has) {
			list = append(list, statView{stat.Name, value})
		}
	}
	return list
}

func guardsOf(t *thing) (list []string) {
	guards := t.guards
	if guards&deck.Leaving == deck.Leaving {
		guards &^= deck.Leaving
	}
	for _, harm := range []deck.Harms{deck.Destroyed, deck.Stolen, deck.Returned, deck.Targeted} {
		if guards&harm != 0 {
			list = append(list, harmWords[harm])
		}
	}
	return list
}

var harmWords = map[deck.Harms]string{deck.Destroyed: "destroyed", deck.Stolen: "stolen", deck.Returned: "returned", deck.Targeted: "targeted"}

func (v *viewer) seat(holder, viewpoint game.Seat) playerView {
	out := playerView{HandSize: len(v.hands[holder]), Known: []heldView{}, Things: []thingView{}, TurnsOwed: int(v.turnsOwed[holder])}
	if limit := v.handLimit(holder); limit != v.rules.handSize && !has(v.perks[holder].lasting, deck.NoHandLimit) {
		out.HandLimit = &limit
	}
	for i, stat := range v.rules.stats {
		if stat.OfPlayers {
			out.Stats = append(out.Stats, statView{stat.Name, v.total(holder, i)})
		}
	}
	for _, h := range v.hands[holder] {
		if h.known&knower(viewpoint) == 0 {
			continue
		}
		known := heldView{Card: v.mention(h.card), Public: h.known == everybody}
		if holder == viewpoint && viewpoint == v.decider {
			known.Why = v.whyNot(h.card)
		}
		out.Known = append(out.Known, known)
	}
	for i := range v.table {
		if t := &v.table[i]; t.controller == holder {
			targeted := slices.ContainsFunc(v.stack, func(p play) bool { return p.target == t.id && !p.negated })
			out.Things = append(out.Things, thingView{
				ID: t.id, Card: v.mention(t.card), Host: t.host, Counters: int(t.counters), Needs: int(v.face(t.card).needs),
				Sharers: t.sharers.Without(holder).List(), Partners: t.partners.List(), Shielded: t.guards&deck.Leaving == deck.Leaving,
				Bearer: t.bearer, Stats: v.statsOf(t), Guards: guardsOf(t),
				Doomed: t.marked, Targeted: targeted || v.plan.target == t.id || v.task.target == t.id,
			})
		}
	}
	return out
}

func (v *viewer) plays() []playView {
	list := []playView{}
	for i := range v.stack {
		if p := &v.stack[i]; p.negated {
			list = append(list, v.play(p, "negated", true))
		} else {
			list = append(list, v.play(p, "waiting", true))
		}
	}
	if v.task.ability > usualDraw {
		list = append(list, v.play(&v.task.play, "resolving", true))
	}
	if v.plan.ability != noAbility {
		list = append(list, v.play(&v.plan.play, "announcing", v.question != askTarget))
	}
	if v.turnedUp != noCard {
		list = append(list, v.play(&play{ability: v.face(v.turnedUp).abilities[0].id, player: v.decider}, "drawn", false))
	}
	return list
}

func (v *viewer) play(p *play, how string, aimed bool) playView {
	a := v.rules.abilities[p.ability]
	out := playView{State: how, Seat: p.player, Card: v.mention(a.named()), Subject: game.None, Target: noCard}
	var concerns game.Seats
	if aimed && a.Target.Aim != deck.NoTarget {
		out.Subject, out.Target = p.subject, v.mention(v.targetCard(p))
		concerns = concerns.With(p.subject)
	}
	if a.claims != noCard && v.leader() != game.None && v.rules.rank(a.claims) <= v.highestRank() {
		concerns = concerns.With(v.leader())
	}
	if a.crowns || a.wins || a.mayWin || slices.ContainsFunc(a.Steps, hitsEveryone) {
		concerns = 1<<v.rules.players - 1
	}
	out.Concerns = concerns.Without(p.player).List()
	return out
}

func hitsEveryone(step deck.Step) bool {
	return step.Players >= deck.EachPlayer || step.Things == deck.All || step.Things == deck.AllOpponents || step.Verb == deck.PassHands ||
		step.Verb == deck.Reverse || step.Verb == deck.ExtraTurns
}

func (v *viewer) goals() []goalView {
	r, list := v.rules, []goalView{}
	for rank := range r.titles() {
		list = append(list, goalView{Card: v.mention(card(r.cards + rank)), Holder: v.holders[rank], Ways: []wayView{}})
	}
	var tallies [maxPlayers]tally
	v.takeStock(&tallies)
	for _, g := range r.goals.list {
		way := wayView{Card: v.mention(g.ability.named()), Needs: []needView{}}
		for _, i := range g.needs {
			n := &r.goals.needs[i]
			if n.sort == needsCard || n.implied {
				continue
			}
			need := needView{Name: n.name, Want: n.want}
			if n.sort == needsCounters {
				need.Name = cmp.Or(r.deck.Counter, "counter")
				if n.hosts > 1 {
					need.Name += " (" + strconv.Itoa(n.want/n.hosts) + " on each)"
				}
			}
			for seat := range r.players {
				need.Have = append(need.Have, min(int(tallies[seat].stock[i].inPlay), n.want))
			}
			way.Needs = append(way.Needs, need)
		}
		if title := g.ability.claims; title != noCard {
			list[r.rank(title)].Ways = append(list[r.rank(title)].Ways, way)
		} else {
			list = append(list, goalView{Card: way.Card, Holder: game.None, Ways: []wayView{way}})
		}
	}
	return list
}
