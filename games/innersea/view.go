package innersea

import (
	"fmt"

	"lusory.example/game"
)

// In a view, areas, cards and wonders are named by their places in its lists, and
// -1 is none.
type view struct {
	Campaign   bool   `json:"campaign"`
	Turn       int    `json:"turn"`
	Turns      int    `json:"turns"`
	EpochTurns int    `json:"epoch_turns"`
	Phase      string `json:"phase" jsonschema:"enum=growth,enum=cards,enum=wonder,enum=commit,enum=temple,enum=target,enum=loss,enum=draw,enum=over"`
	// SpendingLoot marks a phase "cards" that follows the Competitions, and in which only loot is spent.
	SpendingLoot bool             `json:"spending_loot,omitempty"`
	Order        []game.Seat      `json:"order"`
	Players      []playerView     `json:"players"`
	Areas        []areaView       `json:"areas"`
	Cards        []cardView       `json:"cards"`
	Wonders      []wonderView     `json:"wonders"`
	WonderCost   int              `json:"wonder_cost"`
	WonderText   string           `json:"wonder_text"` // what every wonder scores
	Charges      int              `json:"charges"`     // of the Grand Temple
	Owed         int              `json:"owed"`        // payments for a wonder, or cards over the hand limit
	Pile         int              `json:"pile"`
	Discards     []int            `json:"discards"`
	Played       []int            `json:"played"`
	Competition  *competitionView `json:"competition,omitempty"`
	Lesson       *lessonView      `json:"lesson,omitempty"`
}

type playerView struct {
	Civilization string `json:"civilization"`
	Ability      string `json:"ability"`
	Home         int    `json:"home"`
	Score        int    `json:"score"`
	Cities       int    `json:"cities"`
	Growth       int    `json:"growth"` // what the position would earn in the next Growth phase
	Talents      int    `json:"talents"`
	Loot         int    `json:"loot"`
	Supply       int    `json:"supply"`
	ToPlace      int    `json:"to_place"`
	Passed       bool   `json:"passed"`
	HandSize     int    `json:"hand_size"`
	Hand         []int  `json:"hand"` // empty unless the viewer may see it
	// Known is what all know to be in the hand or face down, in a single battle.
	Known []int `json:"known"`
}

type areaView struct {
	Name       string `json:"name"`
	Sea        bool   `json:"sea"`
	InPlay     bool   `json:"in_play"`
	Neighbours []int  `json:"neighbours"`
	Disks      []int  `json:"disks"`
	Contested  bool   `json:"contested"`
	// Forecast is each seat's disks after the coming Competition here, should nobody
	// use a card, a talent or the Temple.
	Forecast []int `json:"forecast,omitempty"`
}

type cardView struct {
	Name string `json:"name"`
	Text string `json:"text"`
	Use  string `json:"use" jsonschema:"enum=land,enum=sea,enum=event"`
	// AtSeaToo marks a card for land that also works at sea.
	AtSeaToo bool `json:"at_sea_too,omitempty"`
}

type wonderView struct {
	Name  string    `json:"name"`
	Text  string    `json:"text"`
	Area  int       `json:"area"`
	Owner game.Seat `json:"owner"`
	// Charged marks the one that has the charges.
	Charged bool `json:"charged,omitempty"`
}

type competitionView struct {
	Area  int        `json:"area"`
	Round int        `json:"round"`
	Sides []sideView `json:"sides"` // in turn order
}

type sideView struct {
	Seat      game.Seat `json:"seat"`
	White     int       `json:"white"`
	Armored   bool      `json:"armored"`
	Falling   bool      `json:"falling"`   // it has chosen to lose a disk together with an equal side
	Committed int       `json:"committed"` // cards that have yet to resolve
	Cards     []int     `json:"cards"`     // the same, if the viewer may see them
}

type lessonView struct {
	Page  int    `json:"page"`
	Pages int    `json:"pages"`
	Text  string `json:"text"`
}

var stepNames = [...]string{
	growing: "growth", playingCards: "cards", payingForWonder: "wonder", committing: "commit", invokingTemple: "temple",
	choosingTarget: "target", takingLoss: "loss", spendingLoot: "cards", trimmingHand: "draw", over: "over",
}

func (s *state) View(viewer game.Seat) any {
	r := s.rules
	v := view{
		Campaign: r.scenario == campaign, Turn: s.turn + 1, Turns: r.turns, EpochTurns: r.epochTurns, Phase: stepNames[s.step],
		Areas: s.areaViews(), Cards: r.cardViews(), WonderCost: r.wonderCost, Charges: int(s.templeCharges), Owed: int(s.owing),
		Pile: int(s.pile.size), Discards: s.discards.list(), Played: s.played.list(), SpendingLoot: s.step == spendingLoot,
	}
	v.WonderText = fmt.Sprintf("A wonder scores %d when built, and %d for its owner whenever an epoch ends.", r.buildingPoints, r.wonderPoints)
	for seat := range s.seats() {
		v.Order = append(v.Order, s.seatAt(int(seat)))
		v.Players = append(v.Players, s.playerView(seat, viewer))
	}
	for w, site := range s.sites() {
		v.Wonders = append(v.Wonders, wonderView{r.wonders[w].name, r.wonders[w].text, int(site.area), game.Seat(site.owner), wonder(w) == r.temple})
	}
	if s.step == trimmingHand {
		v.Owed = int(s.players[s.decider].hand.size) - r.handLimit
	}
	if s.fight.area != nowhere {
		v.Competition = s.competitionView(viewer)
	}
	if s.lessonAt > 0 {
		v.Lesson = &lessonView{s.lessonAt, len(lesson), lesson[s.lessonAt-1].text}
	}
	return v
}

func (s *state) playerView(seat, viewer game.Seat) playerView {
	p := &s.players[seat]
	civ := s.peopleOf(p)
	disks, seaDisks := s.growthOf(seat)
	v := playerView{
		Civilization: civ.name, Ability: civ.ability, Home: int(civ.home),
		Score: p.score(), Cities: p.cities().count(), Growth: disks + seaDisks, Talents: int(p.talents), Loot: int(p.loot),
		Supply: int(p.supply), ToPlace: int(p.toPlace + p.toPlaceAtSea), Passed: p.passed,
		HandSize: int(p.hand.size), Hand: []int{}, Known: []int{},
	}
	if game.Only(seat).Includes(viewer) {
		v.Hand = p.hand.list()
	}
	if s.rules.scenario != campaign {
		known, committed := p.hand, s.fight.side[seat].committed
		if s.fight.faceDown() {
			committed.giveAll(&known)
		}
		v.Known = known.list()
	}
	return v
}

func (s *state) areaViews() []areaView {
	views, contested, after := make([]areaView, areaCount), s.contested(), s.afterBareCompetitions()
	stacks := func(of *state, a area) (disks []int) {
		for seat := range s.seats() {
			disks = append(disks, of.disksOf(seat, a))
		}
		return disks
	}
	for a := range areaCount {
		v := areaView{
			Name: a.String(), Sea: a.terrain() == sea, InPlay: s.rules.inPlay.has(a), Neighbours: []int{},
			Disks: stacks(s, a), Contested: contested.has(a),
		}
		for neighbour := range (atlas[a].neighbours & s.rules.inPlay).each {
			v.Neighbours = append(v.Neighbours, int(neighbour))
		}
		if v.Contested && after != nil {
			v.Forecast = stacks(after, a)
		}
		views[a] = v
	}
	return views
}

// afterBareCompetitions plays the coming Competition phase on a copy in which
// nobody has anything to spend. It returns nil once that phase has begun.
func (s *state) afterBareCompetitions() *state {
	if s.step > payingForWonder {
		return nil
	}
	bare := *s
	bare.templeCharges = 0
	for seat := range bare.players {
		bare.players[seat].hand, bare.players[seat].talents = cards{}, 0
	}
	for bare.openNextCompetition(nil) {
		bare.carryOn(nil)
	}
	return &bare
}

func (r *rules) cardViews() []cardView {
	views := make([]cardView, len(r.deck))
	for kind, c := range r.deck {
		views[kind] = cardView{Name: c.name, Text: c.text, Use: useWords[c.use]}
		if c.use == onLandOrSea {
			views[kind].Use, views[kind].AtSeaToo = useWords[onLand], true
		}
	}
	return views
}

func (s *state) competitionView(viewer game.Seat) *competitionView {
	c := &s.fight
	v := &competitionView{Area: int(c.area), Round: int(c.round)}
	for place := range s.rules.players {
		seat := s.seatAt(place)
		if !c.sides.Has(seat) {
			continue
		}
		side := &c.side[seat]
		shown := sideView{
			Seat: seat, White: int(side.white), Falling: c.falling.Has(seat),
			Armored: c.armored(seat), Committed: int(side.committed.size), Cards: []int{},
		}
		if !c.faceDown() || game.Only(seat).Includes(viewer) {
			shown.Cards = side.committed.list()
		}
		v.Sides = append(v.Sides, shown)
	}
	return v
}
