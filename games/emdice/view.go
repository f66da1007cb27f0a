package emdice

import (
	"fmt"

	"lusory.example/game"
)

// A view is the whole table, which is the same for everyone.
type view struct {
	Phase   string    `json:"phase" jsonschema:"enum=lead,enum=answer,enum=boost,enum=reroll,enum=repeat,enum=attack,enum=dissent,enum=set,enum=over"`
	Round   int       `json:"round"`
	Starter game.Seat `json:"start_player"`
	Leader  game.Seat `json:"leader"`
	// Role is the one being resolved, if any.
	Role string `json:"role,omitempty"`
	// Pending is the effect that dice are being chosen for.
	Pending string `json:"pending,omitempty"`
	// FinishRound is set when the round in which the end is triggered is played out.
	FinishRound bool `json:"finish_round"`
	LastRound   bool `json:"last_round"`
	Supply      int  `json:"supply"`
	StartSupply int  `json:"start_supply"`
	Bag         int  `json:"bag"`
	// Faces are those of a die.
	Faces   []string     `json:"faces"`
	Prices  []int        `json:"prices"`
	Display []planetView `json:"display"`
	Tracks  []trackView  `json:"tracks"`
	Players []playerView `json:"players"`
}

type bonusView struct {
	Name   string `json:"name"`
	Title  string `json:"title"`
	Rule   string `json:"rule"`
	Amount int    `json:"amount"` // how many times it is given
}

type planetView struct {
	ID       int       `json:"id"` // as events have it
	Name     string    `json:"name"`
	Title    string    `json:"title,omitempty"` // a name of the designer's own
	Start    bool      `json:"start"`
	Type     string    `json:"type"`
	Colonize int       `json:"colonize"` // 0 if it cannot be colonized
	Attack   int       `json:"attack"`   // as printed, and 0 if it cannot be attacked
	Bonus    bonusView `json:"bonus"`
	FaceUp   bool      `json:"face_up"`
	Resource bool      `json:"resource"`
}

type trackView struct {
	Name   string      `json:"name"`
	Spaces []spaceView `json:"spaces"`
}

type spaceView struct {
	Bonus     bonusView `json:"bonus"`
	Cost      int       `json:"cost"`
	Planets   int       `json:"planets"` // of the track's type, or of each type
	Influence int       `json:"influence"`
}

type playerView struct {
	Score     int          `json:"score"` // its Influence
	ScorePile int          `json:"score_pile"`
	Fighters  int          `json:"fighters"`
	Resources int          `json:"resources"`
	Rerolls   int          `json:"rerolls"`
	Dice      []string     `json:"dice"`
	Used      []string     `json:"used"`
	Planets   []planetView `json:"planets"`
	Markers   []int        `json:"markers"`
	Roles     []roleView   `json:"roles"`
}

// A roleView is what a role would give an empire now: as a follower if it is the role
// that the empire must answer, and otherwise as the leader.
type roleView struct {
	Name   string `json:"name"`
	Dice   int    `json:"dice"`
	Fixed  int    `json:"fixed"` // icons on planets and technology
	Leader int    `json:"leader"`
	Yield  string `json:"yield"`
}

var phaseNames = [...]string{
	leading: "lead", answering: "answer", boosting: "boost", rerolling: "reroll", repeating: "repeat",
	attacking: "attack", dissenting: "dissent", setting: "set", over: "over",
}

func (s *state) View(game.Seat) any {
	v := view{
		Phase: phaseNames[s.phase], Round: s.round, Starter: s.starter, Leader: s.leader,
		FinishRound: s.finishRound,
		LastRound:   s.ending != running, Supply: s.tokens, StartSupply: s.supply, Bag: s.inBag,
		Prices: append([]int{}, s.surveyCosts...), Display: []planetView{}, Faces: s.die.Names,
	}
	if s.phase != leading && s.phase != over && !s.closing {
		v.Role = roleNames[s.role]
	}
	if s.phase == boosting {
		d := detail{}
		s.describeEffect(s.pending, &d)
		v.Pending = d.Effect
	}
	for _, p := range s.display[:s.displayed] {
		v.Display = append(v.Display, s.planetView(p))
	}
	for t := range tracks {
		v.Tracks = append(v.Tracks, s.trackView(t))
	}
	for seat := range game.Seat(s.players) {
		v.Players = append(v.Players, s.playerView(seat))
	}
	return v
}

func (r *rules) bonusView(g grant) bonusView {
	return bonusView{Name: bonusTexts[g.bonus].name, Title: g.title(), Rule: r.bonusRule(g), Amount: int(g.amount)}
}

func (r *rules) planetView(p planet) planetView {
	t := r.tiles[p]
	v := planetView{
		ID: int(p), Name: r.planetNames[p], Title: r.planetTitles[p], Type: trackNames[t.kind], Start: r.isStart(p),
		Colonize: t.colonize, Attack: t.attack, Bonus: r.bonusView(t.grant),
	}
	v.Bonus.Title = r.bonusTitle(p)
	return v
}

func (r *rules) trackView(t track) trackView {
	v := trackView{Name: trackNames[t], Spaces: []spaceView{}}
	for i, space := range r.board[t] {
		v.Spaces = append(v.Spaces, spaceView{r.bonusView(space.grant), space.cost, space.planets, r.trackInfluence[t][i+1]})
	}
	return v
}

func (s *state) playerView(seat game.Seat) playerView {
	e := &s.empires[seat]
	v := playerView{
		Score: s.influence(e), ScorePile: e.scorePile(),
		Fighters: int(e.fighters), Resources: int(e.resources), Rerolls: int(e.bonuses[extraReroll]),
		Dice: e.dice.names(), Used: e.used.names(),
	}
	for p := range e.faceDown.all {
		v.Planets = append(v.Planets, s.planetView(p))
	}
	// No rule tells one planet's resource from another's, so they lie on the first.
	unplaced := e.resources
	for p := range e.faceUp.all {
		shown := s.planetView(p)
		shown.FaceUp, shown.Resource = true, unplaced > 0
		v.Planets = append(v.Planets, shown)
		unplaced--
	}
	for _, marker := range e.markers {
		v.Markers = append(v.Markers, int(marker))
	}
	for r := range roles {
		shown := roleView{Name: roleNames[r], Dice: e.usable(r).count(), Fixed: int(e.bonuses[r])}
		if r != s.role || !s.hasToAnswer(seat) {
			shown.Leader = s.leaderIcons[r]
		}
		shown.Yield = s.yield(e, r, shown.Dice+shown.Fixed+shown.Leader)
		if paid := min(s.rewardOf(e, r, shown.Leader > 0), s.tokens); paid > 0 && shown.Dice+shown.Fixed+shown.Leader > 0 {
			shown.Yield += fmt.Sprintf(", +%d Influence", paid)
		}
		v.Roles = append(v.Roles, shown)
	}
	return v
}

// hasToAnswer reports whether a seat's answer to the role that was led is still to come.
func (s *state) hasToAnswer(seat game.Seat) bool {
	if s.phase == over || s.decider == s.leader {
		return false
	}
	for next := s.decider; next != s.leader; next = next.Next(s.players) {
		if next == seat {
			return next != s.decider || s.phase == answering || s.phase == boosting
		}
	}
	return false
}
