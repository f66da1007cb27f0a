package emdice

import (
	"math"

	"lusory.example/game"
)

// The traits of an empire. Each makes two features, since its worth with a full supply
// and with an empty one differ.
const (
	influenceTrait = iota
	planetsTrait
	resourcesTrait
	firstFaceDown
	secondFaceDown
	faceDownWorth
	colonyProgress
	attackProgress
	usefulFighters
	saleFighters
	iconTraits // one a role
)

const (
	rerollTrait = iconTraits + int(roles) + iota
	closingTrait
	extraDieTrait
	roleInfluenceTrait
	smallTechTrait
	bigTechTrait
	openTracks
	techInReach
	researchProgress
	surveyProgress
	warfareDice
	produceDice
	tradeDice
	leadsNext
	traits
)

const features = 2*traits + 2

var traitNames = [traits]string{
	"Influence", "face-up planets", "resources", "a face-down planet", "a second one", "their bonuses",
	"icons toward a colony", "fighters toward an attack", "fighters with a target", "fighters for sale",
	"Survey icons", "Warfare icons", "Colonize icons", "Produce icons", "Trade icons", "Research icons",
	"Re-roll +1", "closing technologies", "the extra die", "Influence for roles", "lesser technologies", "Wild Research or Second role",
	"open tracks", "Influence within reach on the tracks", "icons toward a technology", "icons toward a planet",
	"useful Warfare dice", "useful Produce dice", "useful Trade dice", "leading next",
}

func (s *state) Weights() ([]string, []float64) {
	var names []string
	for _, name := range traitNames {
		names = append(names, name+", early", name+", late")
	}
	return append(names, "being ahead, at the last", "being able to end the game ahead"), weights[:]
}

// Estimate is the weighted sum of Features, with the stage of the game factored out.
func (s *state) Estimate(strength []float64) {
	g := s.stage()
	for seat := range strength {
		var t [traits]float64
		s.traits(game.Seat(seat), &g, &t)
		strength[seat] = s.strength(game.Seat(seat), &g, &t)
	}
}

func (s *state) strength(seat game.Seat, g *stage, t *[traits]float64) float64 {
	var early, late float64
	for i, trait := range t {
		early += float64(weights[2*i] * trait)
		late += float64(weights[2*i+1] * trait)
	}
	last := s.lastFeatures(seat, g)
	return float64(early*g.early) + float64(late*g.late) + game.Dot(weights[2*traits:], last[:])
}

func (s *state) Features(seat game.Seat, f []float64) {
	g := s.stage()
	var t [traits]float64
	s.traits(seat, &g, &t)
	for i, trait := range &t {
		f[2*i], f[2*i+1] = trait*g.early, trait*g.late
	}
	last := s.lastFeatures(seat, &g)
	copy(f[2*traits:], last[:])
}

// A stage is how far the game has gone, and how it stands.
type stage struct {
	early, late float64 // what a trait is multiplied by for each of its features
	nearness    float64 // 1 with an empty supply, falling off within a few tokens a player
	influence   [maxPlayers]int
	ahead       game.Seat // alone, or None
}

func (s *state) stage() stage {
	// In tokens a player: where early and late weigh the same, and where the mix stops
	// changing, so that a large supply does not carry the weights beyond their fit.
	const halfway, opening = 8, 18
	left := float64(s.tokens) / float64(s.players)
	if s.ending != running {
		left = 0
	}
	// The luck that is still to come grows with the root of the time left, and a lead
	// counts for that much less.
	scale, mix := 1/math.Sqrt(left+1), min(left, opening)/(min(left, opening)+halfway)
	g := stage{early: scale * mix, late: scale * (1 - mix), nearness: 1 / (left + 1)}
	best := -1
	for seat := range game.Seat(s.players) {
		switch g.influence[seat] = s.influence(&s.empires[seat]); {
		case g.influence[seat] > best:
			best, g.ahead = g.influence[seat], seat
		case g.influence[seat] == best:
			g.ahead = game.None
		}
	}
	return g
}

func (s *state) traits(seat game.Seat, g *stage, t *[traits]float64) {
	e := &s.empires[seat]
	t[influenceTrait] = float64(g.influence[seat])
	if seat == s.leader {
		t[leadsNext] = 1
	}
	s.holdingTraits(e, t)
	s.planetTraits(e, t)
	s.techTraits(e, t)
}

// lastFeatures judge the last few turns: being ahead, and being able to end it.
func (s *state) lastFeatures(seat game.Seat, g *stage) (f [features - 2*traits]float64) {
	if seat == g.ahead {
		f[0] = g.nearness
		if seat == s.leader && s.canEmptySupply(&s.empires[seat]) {
			f[1] = 1
		}
	}
	return f
}

func (s *state) canEmptySupply(e *empire) bool {
	return s.fightersFromSupply && e.icons(warfare)+s.leaderIcons[warfare] >= s.tokens ||
		min(e.icons(produce)+s.leaderIcons[produce], e.room()) >= s.tokens
}

func (s *state) holdingTraits(e *empire, t *[traits]float64) {
	t[planetsTrait], t[resourcesTrait] = float64(e.faceUp.count()), float64(e.resources)
	t[saleFighters] = float64(min(e.fightersForSale(), 10))
	for r := range roles {
		t[iconTraits+int(r)] = float64(e.bonuses[r])
	}
	t[produceDice] = float64(min(e.icons(produce), e.room()))
	t[tradeDice] = float64(min(e.icons(trade), int(e.resources)+e.fightersForSale()))
	if s.displayed > 0 && e.faceDown.count() < 2 {
		t[surveyProgress] = progress(e.icons(survey), s.surveyCosts[0]+1)
	}
}

// progress is how far along something is, from 0 to 1.
func progress(have, need int) float64 {
	if have >= need {
		return 1
	}
	return float64(have) / float64(need)
}

// planetTraits judges the face-down planets by the one that is nearest to each means.
func (s *state) planetTraits(e *empire, t *[traits]float64) {
	if e.faceDown == 0 {
		t[usefulFighters] = float64(min(e.fighters, 3)) / 2
		return
	}
	icons, targets := e.icons(colonize)+s.leaderIcons[colonize], 0
	for p := range e.faceDown.all {
		tile := &s.tiles[p]
		if tile.colonize > 0 {
			near := progress(icons, tile.colonize)
			t[colonyProgress] = max(t[colonyProgress], near*near)
		}
		if cost, possible := s.attackCost(e, p); possible {
			t[attackProgress] = max(t[attackProgress], progress(int(e.fighters), cost))
			targets += cost
		}
		t[faceDownWorth] = max(t[faceDownWorth], s.worth(e, tile))
	}
	t[firstFaceDown], t[secondFaceDown] = 1, float64(min(e.faceDown.count()-1, 1))
	t[usefulFighters] = float64(min(int(e.fighters), targets, 8))
	t[warfareDice] = float64(min(e.icons(warfare), max(targets-int(e.fighters), 0)+1, targets))
}

// worth rates a planet from about 0 to 1: for its bonus, for a type that the empire can
// build on, and for being cheap.
func (s *state) worth(e *empire, t *tile) float64 {
	points := 9 - max(t.colonize, t.attack)
	if t.colonize > 0 && t.attack > 0 {
		points++
	}
	points += int(t.appeal)
	if held := e.ofType[t.kind]; held == 1 || held == 2 {
		points += 2
	}
	return float64(max(points, 0)) / 10
}

// usualAppeal returns what a planet's bonus adds to its worth, beyond that of an ordinary icon.
func (g grant) usualAppeal() int8 {
	appeal := 2 * (int8(g.amount) - 1)
	if g.bonus == researchIcon || g.bonus > extraReroll && g.bonus != noBonus {
		return appeal + 2
	}
	return appeal
}

func (s *state) techTraits(e *empire, t *[traits]float64) {
	b := &e.bonuses
	t[rerollTrait], t[closingTrait] = float64(b[extraReroll]), float64(b[closingDissent])+2*float64(b[closingSetDie])
	t[extraDieTrait], t[roleInfluenceTrait] = float64(b[extraDie]), float64(b[tradeInfluence]+b[produceInfluence])
	t[smallTechTrait] = float64(b[twinFaces] + b[cheaperAttacks] + b[extraAttack] + b[secondDissent] + b[fighterTrade])
	t[bigTechTrait] = float64(b[wildResearch] + b[secondRole])
	icons := e.icons(research) + s.leaderIcons[research]
	for tr := range tracks {
		marker := int(e.markers[tr])
		if !s.qualifies(e, tr, marker) {
			continue
		}
		t[openTracks]++
		near := progress(icons, s.board[tr][marker].cost)
		t[researchProgress] = max(t[researchProgress], near*near)
		// Influence that only needs Research counts for less the more spaces away it is.
		for space := marker; s.qualifies(e, tr, space); space++ {
			t[techInReach] += float64(s.trackInfluence[tr][space+1]-s.trackInfluence[tr][space]) / float64(space-marker+1)
		}
	}
}
