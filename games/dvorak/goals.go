package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// goals are the ways to claim a title or to win, as read from the deck's effects.
// Bots pursue them, and the board shows how near each player is.
type goals struct {
	list       []goal
	needs      []need
	ofPoints   []int // the needs that count points
	otherStats []int // the players' stats that no need counts
}

// Goals and needs past these limits still work, but no bot plans for them.
const (
	mostGoals = 16
	mostNeeds = 32
)

type goal struct {
	ability *ability
	needs   []int
	effort  float64 // the draws that all its needs take
	prize   float64 // 1 for a win or the highest title, and less for a lower one
}

// A goalSet has a bit for each goal of the list.
type goalSet uint16

// A need is one thing that a goal takes.
type need struct {
	goal    *ability
	sort    needSort
	name    string
	kind    *deck.Kind
	stat    int  // of needsPoints
	card    card // of needsCard
	want    int
	hosts   int  // of needsCounters: how many Things share them equally
	joint   bool // shared control counts
	implied bool // another need's Things need these

	wait   float64 // draws to find one
	credit float64 // how much of a card's help it gives while still in hand
	odds   []odds  // of drawing so many more
}

// odds are those of getting something soon, and at all.
type odds struct{ near, far float64 }

type needSort uint8

const (
	needsThings needSort = iota
	needsCounters
	needsCard // in hand
	needsPoints
)

// A supply says how much one card adds to a need.
type supply struct{ need, amount int16 }

// The draws within which a goal counts as near, and as within reach.
const (
	nearDraws = 5
	farDraws  = 24
)

// inHandCredit is how much of a Thing's help toward a goal it gives before it is played.
const inHandCredit = 0.6

func (r *rules) findGoals() {
	for _, a := range r.abilities[usualDraw+1:] {
		inGame := r.faces[a.named()].copies > 0 || r.isTitle(a.named())
		if !inGame || a.isCopy || a.claims == noCard && !a.wins && !a.mayWin || len(r.goals.list) == mostGoals {
			continue
		}
		needs, g := r.needsOf(a), goal{ability: a, prize: 1}
		if len(r.goals.needs)+len(needs) > mostNeeds {
			continue
		}
		if !a.wins && !a.mayWin {
			g.prize = 0.6 + float64(0.4*r.height(r.rank(a.claims)))
		}
		for _, n := range needs {
			if n.goal = a; n.sort == needsPoints {
				r.goals.ofPoints = append(r.goals.ofPoints, len(r.goals.needs))
			} else if n.kind != nil {
				n.name = n.kind.Name
			}
			r.weigh(&n, len(r.goals.needs))
			g.needs, g.effort = append(g.needs, len(r.goals.needs)), g.effort+float64(float64(n.want)*n.wait)
			r.goals.needs = append(r.goals.needs, n)
		}
		r.goals.list = append(r.goals.list, g)
	}
	for i, stat := range r.stats {
		if stat.OfPlayers && !slices.ContainsFunc(r.goals.ofPoints, func(index int) bool { return r.goals.needs[index].stat == i }) {
			r.goals.otherStats = append(r.goals.otherStats, i)
		}
	}
}

func (r *rules) needsOf(a *ability) []need {
	var needs []need
	things := func(kind *deck.Kind, count, counters int, joint bool) {
		needs = append(needs, need{kind: kind, want: count, joint: joint})
		if first := slices.Index(kind.Has, true); first >= 0 && r.faces[first].needs > 0 {
			f := &r.faces[first]
			needs = append(needs, need{kind: f.needsKind, want: count * int(f.needs), implied: true})
		}
		if counters > 0 {
			needs = append(needs, need{sort: needsCounters, kind: kind, want: count * counters, hosts: count, joint: joint})
		}
	}
	points := func(stat, want int) {
		needs = append(needs, need{sort: needsPoints, name: r.stats[stat].Name, stat: stat, want: want})
	}
	counters, conditions := a.Cost.Counters, slices.Clone(a.Conditions)
	for _, step := range a.Steps {
		if step.Verb == deck.Win && step.If != nil {
			conditions = append(conditions, *step.If)
		}
	}
	for _, c := range conditions {
		switch least := leastOf(&c); {
		case c.Not:
		case c.Test == deck.Controls:
			things(c.Kind, c.Number, c.Counters, true)
		case c.Test == deck.HasCounters:
			counters = max(counters, c.Number)
		case least > 0 && c.Left.Of == deck.PlayersStat:
			points(c.Left.Stat, least)
		case least > 0 && c.Left.Of == deck.ThingsControlled:
			things(c.Left.Kind, least, 0, true)
		}
	}
	if a.Cost.Points > 0 {
		points(a.Cost.Stat, a.Cost.Points)
	}
	if a.Cost.Things > 0 {
		things(a.Cost.Kind, a.Cost.Things, 0, r.fullJointControl)
	}
	if a.fromHand != a.owner {
		itself := &deck.Kind{Name: r.faces[a.owner].Name, Has: make([]bool, len(r.faces))}
		itself.Has[a.owner] = true
		things(itself, 1, counters, false)
	}
	if a.fromHand != noCard {
		needs = append(needs, need{sort: needsCard, card: a.fromHand, want: 1})
	}
	return needs
}

// leastOf returns the fixed number that a comparison wants one amount of the player's own
// to reach, or 0 for any other condition.
func leastOf(c *deck.Condition) int {
	switch {
	case c.Test != deck.Compares || c.Left.Whose != deck.You || c.Left.Plus != nil || c.Right.Of != deck.Constant || c.Right.Plus != nil:
		return 0
	case c.Comparison == deck.MoreThan:
		return c.Right.Number + 1
	case c.Comparison == deck.AtLeast || c.Comparison == deck.Exactly:
		return c.Right.Number
	}
	return 0
}

// weigh notes which cards supply a need, and how likely they are to be drawn.
func (r *rules) weigh(n *need, index int) {
	supplied := 0
	for c := range r.faces {
		f, amount := &r.faces[c], 0
		switch {
		case n.sort == needsCounters:
			amount = f.addsCounters
		case n.sort == needsPoints:
			if amount = f.printed(n.stat) + f.gains(n.stat); f.printed(n.stat) != 0 {
				f.bearsOn |= 1 << len(r.goals.list)
			}
		case n.sort == needsCard && card(c) == n.card, n.sort == needsThings && n.kind.Has[c]:
			amount = 1
		}
		if n.sort == needsCounters && n.kind.Has[c] {
			f.carries = append(f.carries, int16(index))
			f.bearsOn |= 1 << len(r.goals.list)
		}
		if n.sort == needsThings && amount > 0 {
			f.meets = append(f.meets, int16(index))
		}
		if amount > 0 {
			f.supplies = append(f.supplies, supply{int16(index), int16(amount)})
			f.bearsOn |= 1 << len(r.goals.list)
			supplied += amount * f.copies
		}
	}
	chance := min(float64(max(supplied, 1))/float64(r.total), 0.9)
	if n.wait, n.credit = 1/chance, inHandCredit; n.sort == needsCard {
		n.credit = 1
	}
	far := oddsOfAtLeast(n.want, farDraws, chance)
	for hits, near := range oddsOfAtLeast(n.want, nearDraws, chance) {
		n.odds = append(n.odds, odds{near, far[hits]})
	}
}

// oddsOfAtLeast returns the odds of at least 0, 1 and so on to most hits in some draws.
func oddsOfAtLeast(most, draws int, chance float64) []float64 {
	odds := make([]float64, most+1)
	odds[0] = 1
	for range draws {
		for hits := most; hits > 0; hits-- {
			odds[hits] += float64(chance * (odds[hits-1] - odds[hits]))
		}
	}
	return odds
}

// A stock is what one player has toward each need.
type stock [mostNeeds]struct{ inPlay, inHand int16 }

func (st *stock) hold(f *face, copies int16) {
	for _, gives := range f.supplies {
		st[gives.need].inHand += copies * gives.amount
	}
}

// A tally is what one player has in play.
type tally struct {
	stock  stock
	roles  [roles]int16 // the Things that serve the player
	things int16
}

// takeStock counts what each player has in play. The hands are the caller's to add.
func (s *state) takeStock(tallies *[maxPlayers]tally) {
	for table, i := s.table, 0; i < len(table); i++ {
		t := &table[i]
		f, own := s.face(t.card), &tallies[t.controller]
		if f.isThing {
			own.roles[f.role]++
			own.things++
		}
		for _, index := range f.meets {
			own.stock[index].inPlay++
		}
		if t.counters > 0 {
			for _, index := range f.carries {
				s.countCounters(i, t.controller, &s.rules.goals.needs[index], &own.stock[index].inPlay)
			}
		}
		if t.sharers|t.partners != 0 {
			s.shareStock(i, tallies)
		}
	}
	for _, index := range s.rules.goals.ofPoints {
		for seat := range game.Seat(s.rules.players) {
			tallies[seat].stock[index].inPlay = int16(max(s.total(seat, s.rules.goals.needs[index].stat), 0))
		}
	}
}

// shareStock counts a Thing for those who share its abilities or its control.
func (s *state) shareStock(i int, tallies *[maxPlayers]tally) {
	t, needs := &s.table[i], s.rules.goals.needs
	f := s.face(t.card)
	for seat := range game.Seat(s.rules.players) {
		theirs := &tallies[seat]
		if seat != t.controller && t.sharers.Has(seat) && f.role != burden {
			theirs.roles[f.role]++
		}
		if !t.partners.Has(seat) {
			continue
		}
		for _, index := range f.meets {
			if needs[index].joint {
				theirs.stock[index].inPlay++
			}
		}
		for _, index := range f.carries {
			if needs[index].joint {
				s.countCounters(i, seat, &needs[index], &theirs.stock[index].inPlay)
			}
		}
	}
}

// countCounters adds a Thing's counters to a need, if it is among the fullest.
func (s *state) countCounters(i int, seat game.Seat, n *need, sum *int16) {
	t, fuller := &s.table[i], 0
	for j := range s.table {
		other := &s.table[j]
		if n.kind.Has[other.card] && (other.controller == seat || n.joint && other.countsFor(seat)) &&
			(other.counters > t.counters || other.counters == t.counters && j < i) {
			fuller++
		}
	}
	if fuller < n.hosts {
		*sum += min(t.counters, int16(n.want/n.hosts))
	}
}
