package alea

import (
	"cmp"
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/english"
)

type view struct {
	Round   int       `json:"round"`
	Rounds  int       `json:"rounds"`
	Phase   string    `json:"phase" jsonschema:"enum=roll,enum=place,enum=reroll,enum=senatus,enum=castrum,enum=forum,enum=over"`
	Start   game.Seat `json:"start_player"`
	Closing bool      `json:"closing"` // this lap of turns is the round's last
	Served  int       `json:"served"`  // claims that have picked, in the building being scored
	Roll    []int     `json:"roll"`

	Templum []claimView `json:"templum"`
	Senatus []claimView `json:"senatus"`
	Castrum []claimView `json:"castrum"`
	Forum   []claimView `json:"forum"`
	Needs   needsView   `json:"needs"`

	Provinces   []provinceView  `json:"provinces"`
	Patricians  []patricianView `json:"patricians"`
	Columns     int             `json:"columns"`
	Offer       []cardView      `json:"offer"` // for the one who chooses
	Offered     int             `json:"offered"`
	SenatePile  int             `json:"senate_pile"`
	FortunaPile int             `json:"fortuna_pile"`

	Players []playerView `json:"players"`
	Rules   rulesView    `json:"rules"`
}

type rulesView struct {
	Templum       bool `json:"templum"`
	TemplumKeep   int  `json:"templum_keep"`
	SenateWinners int  `json:"senate_winners"`
	SenateDraw    int  `json:"senate_draw"`
	Chips         bool `json:"chips"`
	ChipsPerPoint int  `json:"chips_per_point"`
	// Closed lists the buildings that are out of this game.
	Closed        []string `json:"closed" jsonschema:"enum=templum,enum=senatus,enum=castrum,enum=forum,enum=latrina"`
	FreeLatrina   bool     `json:"free_latrina"`
	FortunaValues []int    `json:"fortuna_values"` // the different ones, rising
}

type needsView struct {
	Templum string `json:"templum"`
	Senatus string `json:"senatus"`
	Castrum string `json:"castrum"`
	Forum   string `json:"forum"`
	Latrina string `json:"latrina"`
}

type claimView struct {
	Seat  game.Seat `json:"seat"`
	Dice  []int     `json:"dice"`
	Wins  bool      `json:"wins"`            // as things stand
	Tiles []int     `json:"tiles,omitempty"` // Fortuna tiles drawn; 0 for one face down
	Added []int     `json:"added,omitempty"` // in a move's detail, the dice that it places
}

type provinceView struct {
	ID     int    `json:"id"`
	Colour string `json:"colour" jsonschema:"enum=red,enum=yellow,enum=green,enum=blue,enum=purple,enum=grey,enum=wild"`
	Value  int    `json:"value"`
}

type patricianView struct {
	ID     int    `json:"id"`
	Colour string `json:"colour" jsonschema:"enum=red,enum=yellow,enum=green,enum=blue,enum=purple,enum=grey"`
	Sex    string `json:"sex" jsonschema:"enum=man,enum=woman"`
	Value  int    `json:"value"`
}

type cardView struct {
	ID     int    `json:"id"`
	Name   string `json:"name"`
	Text   string `json:"text"`
	Effect string `json:"effect"` // what it counts, or how it houses; empty for plain points
	Points int    `json:"points"` // so far, once kept; 0 for those that change the housing
}

type homeView struct {
	Province  provinceView    `json:"province"`
	Frontier  bool            `json:"frontier"`
	Card      string          `json:"card,omitempty"` // the name of the card that a frontier is
	Open      bool            `json:"open"`
	Points    int             `json:"points"` // of the province alone
	Residents []patricianView `json:"residents"`
}

// A playerView houses and scores an estate without the cards that the viewer cannot see.
type playerView struct {
	Dice        int             `json:"dice"` // not yet placed
	Latrina     int             `json:"latrina"`
	Chips       int             `json:"chips"`
	Fortunas    []int           `json:"fortunas"`
	Cards       []cardView      `json:"cards"`
	HiddenCards int             `json:"hidden_cards"`
	Homes       []homeView      `json:"homes"`
	Unhoused    []patricianView `json:"unhoused"`
	Score       int             `json:"score"`
}

var phaseNames = [...]string{
	rolling: "roll", placing: "place", rerolling: "reroll",
	keepingCard: "senatus", pickingProvince: "castrum", pickingPatrician: "forum", over: "over",
}

func (s *state) View(seat game.Seat) any {
	r := s.rules
	v := view{
		Round: int(s.round), Rounds: r.rounds, Phase: phaseNames[s.phase], Start: s.start,
		Closing: s.closing, Served: int(s.served), Roll: s.roll.list(),
		Templum: s.templumView(seat), Senatus: s.senatusView(), Castrum: s.castrumView(), Forum: s.forumView(),
		Needs:     s.needs(seat),
		Provinces: []provinceView{}, Patricians: r.patricianViews(s.patricians), Columns: s.columns(),
		Offer: []cardView{}, Offered: s.offer.size(), SenatePile: s.deck.size(), FortunaPile: s.fortunaPile.size(),
		Rules: r.view(),
	}
	for left := s.provinces; left != 0; left = left.rest() {
		v.Provinces = append(v.Provinces, r.land(left.first()).asProvince(int(left.first())))
	}
	if s.phase == keepingCard && game.Only(s.turn).Includes(seat) {
		for _, c := range s.offer.list() {
			v.Offer = append(v.Offer, r.cardView(c, 0))
		}
	}
	for owner, p := range s.seated() {
		v.Players = append(v.Players, r.playerView(p, s.phase == over || game.Only(game.Seat(owner)).Includes(seat)))
	}
	return v
}

func (r *rules) view() rulesView {
	v := rulesView{r.open[toTemplum], r.templumKeep, r.senateWinners, r.senateDraw, r.chips, r.chipsPerPoint, []string{}, r.freeLatrina, []int{}}
	for building, open := range r.open {
		if !open {
			v.Closed = append(v.Closed, actionNames[building])
		}
	}
	for i, n := range r.allFortunas {
		if n > 0 {
			v.FortunaValues = append(v.FortunaValues, i+1)
		}
	}
	return v
}

func (r *rules) playerView(p player, showCards bool) playerView {
	v := playerView{
		Dice: int(p.hand), Latrina: int(p.latrina), Chips: int(p.chips), Fortunas: p.fortunas.list(),
		Cards: []cardView{}, Homes: []homeView{},
	}
	if !showCards {
		v.HiddenCards, p.cards = p.cards.size(), cards{}
	}
	h := r.bestHousing(&p.estate)
	counts := h.household()
	v.Score, v.Unhoused = r.score(&p.estate, &h).total(), r.patricianViews(h.unhoused)
	for _, c := range p.cards.list() {
		v.Cards = append(v.Cards, r.cardView(c, r.cardPoints(c, &p.estate, &counts)))
	}
	for _, home := range h.all() {
		shown := homeView{Province: home.asProvince(int(home.tile)), Frontier: home.frontier, Open: home.open, Points: r.homePoints(&home), Residents: []patricianView{}}
		if home.frontier {
			shown.Card, shown.Province.ID = r.senate[home.card].name, len(r.provinceBag.Names)-1
		}
		for _, resident := range home.residents {
			if resident != nobody {
				shown.Residents = append(shown.Residents, r.patricianView(resident))
			}
		}
		v.Homes = append(v.Homes, shown)
	}
	return v
}

// templumView lists the groups, largest first.
func (s *state) templumView(viewer game.Seat) []claimView {
	claims := []claimView{}
	for seat, p := range s.seated() {
		if p.offering == 0 {
			continue
		}
		c := claimView{Seat: game.Seat(seat), Dice: p.offering.list(), Wins: true, Tiles: p.drawn.list()}
		if !game.Only(c.Seat).Includes(viewer) {
			clear(c.Tiles)
		}
		claims = append(claims, c)
	}
	slices.SortFunc(claims, func(a, b claimView) int { return len(b.Dice) - len(a.Dice) })
	return claims
}

func (s *state) senatusView() []claimView {
	return s.queueView(&s.senatus, claim.straight, s.senatePrizes(), keepingCard)
}

func (s *state) castrumView() []claimView {
	return s.queueView(&s.castrum, claim.group, s.provinces.size(), pickingProvince)
}

func (s *state) forumView() []claimView {
	return s.queueView(&s.forum, claim.group, s.columns(), pickingPatrician)
}

// queueView lists a building's claims. From its scoring on, only winners are left in it.
func (s *state) queueView(q *queue, diceOf func(claim) dice, prizes int, scored phase) []claimView {
	claims := make([]claimView, q.length)
	for place, c := range q.all() {
		claims[place] = claimView{Seat: c.seat(), Dice: diceOf(c).list(), Wins: place < prizes || s.phase >= scored}
	}
	return claims
}

func (f face) asProvince(id int) provinceView {
	return provinceView{id, colourNames[f.colour], int(f.value)}
}

func (c *components) patricianView(p patrician) patricianView {
	f := c.person(p)
	return patricianView{int(p), colourNames[f.colour], sexNames[f.sex], int(f.value)}
}

func (c *components) cardView(kind card, points int) cardView {
	sc := &c.senate[kind]
	return cardView{int(kind), sc.name, sc.text, cmp.Or(shelterNames[sc.shelter], countedNames[sc.per]), points}
}

func (c *components) patricianViews(people tiles[patrician]) []patricianView {
	views := make([]patricianView, 0, people.size())
	for ; people != 0; people = people.rest() {
		views = append(views, c.patricianView(people.first()))
	}
	return views
}

// needs says what each building takes from a seat now, which is also why it refuses
// other dice. Someone without a seat reads the decider's.
func (s *state) needs(seat game.Seat) needsView {
	n := s.needsIfOpen(seat)
	for building, note := range []*string{&n.Templum, &n.Senatus, &n.Castrum, &n.Forum, &n.Latrina} {
		if !s.rules.open[building] {
			*note = closedNote(action(building))
		}
	}
	return n
}

func (s *state) needsIfOpen(seat game.Seat) needsView {
	if s.phase > rerolling {
		return s.scoringNotes()
	}
	if seat < 0 {
		seat = s.turn
	}
	n := needsView{
		Templum: "One die of any value opens it.",
		Senatus: "A straight, such as 3-4-5. No two may be alike.",
		Castrum: "Dice of one value. No two groups may be alike.",
		Forum:   fmt.Sprintf("One die, or two that total %d. Low dice go first.", s.rules.forumPair),
		Latrina: "Open only when nothing else fits.",
	}
	if s.rules.freeLatrina {
		n.Latrina = "Any one die, whenever you like."
	}
	if count, total := s.templumNeeds(seat); s.templumLeader != game.None {
		n.Templum = fmt.Sprintf("Exactly %s, with a total of %d or more.", english.Spelled(count, "die"), total)
		if total <= count {
			n.Templum = fmt.Sprintf("Exactly %s, of any value.", english.Spelled(count, "die"))
		}
	}
	if own, _ := s.straightOf(seat); own.size > 0 {
		n.Senatus = "Dice that extend " + dashed(own.straight()) + ". No two straights alike."
	}
	if columns := s.columns(); columns == 0 {
		n.Forum = "Closed: no patricians are left."
	} else if last := s.forum.claims[columns-1]; last.size > 0 && last.face < faces {
		n.Forum = fmt.Sprintf("Full: a die of %d or less, or two that total %d and both fit.", last.face, s.rules.forumPair)
	}
	return n
}

// scoringNotes says how far the scoring has come, while no building takes dice.
func (s *state) scoringNotes() needsView {
	const done, waiting = "Scored.", "Still to be scored."
	note := func(picks phase) string {
		switch {
		case s.phase < picks:
			return waiting
		case s.phase == picks:
			return "Its winners are picking."
		}
		return done
	}
	n := needsView{done, note(keepingCard), note(pickingProvince), note(pickingPatrician), waiting}
	if s.phase == over {
		n.Latrina = done
	}
	return n
}
