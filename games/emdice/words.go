package emdice

import (
	"fmt"
	"strconv"
	"strings"

	"lusory.example/internal/english"
)

// bonusTexts has each bonus's name in moves and views, a title that fits on the board,
// and its rule.
var bonusTexts = [bonusKinds]struct{ name, title, rule string }{
	surveyIcon:       {"survey", "Survey icon", "Adds one icon whenever you lead or follow Survey."},
	warfareIcon:      {"warfare", "Warfare icon", "Adds one icon whenever you lead or follow Warfare."},
	colonizeIcon:     {"colonize", "Colonize icon", "Adds one icon whenever you lead or follow Colonize."},
	produceIcon:      {"produce", "Produce icon", "Adds one icon whenever you lead or follow Produce."},
	tradeIcon:        {"trade", "Trade icon", "Adds one icon whenever you lead or follow Trade."},
	researchIcon:     {"research", "Research icon", "Adds one icon whenever you lead or follow Research."},
	extraReroll:      {"reroll", "Re-roll +1", "Whenever you re-roll dice, you may add one more of your choice."},
	closingDissent:   {"closing-dissent", "Closing dissent", "At the end of your turn, you may dissent."},
	closingSetDie:    {"set-die", "Set a die", "At the end of your turn, you may turn one die to any face."},
	extraInfluence:   {"influence", "+1 Influence", "Scores one more Influence."},
	extraDie:         {"extra-die", "Extra die", "The Oversight Committee: you have one more die."},
	tradeInfluence:   {"trade-influence", "Trade pays +1", "Score a token from the supply whenever you lead Trade."},
	fighterTrade:     {"fighter-trade", "Trade fighters", "You may trade fighters as you do resources."},
	wildResearch:     {"wild-research", "Wild Research", "Research faces on your dice can boost any role."},
	twinFaces:        {"twin-faces", "Colonize = Produce", "Colonize and Produce faces on your dice count as each other."},
	produceInfluence: {"produce-influence", "Produce pays +1", "Score a token from the supply whenever you lead Produce."},
	secondDissent:    {"second-dissent", "Dissent twice", "After a dissent, you may dissent again."},
	cheaperAttacks:   {"cheaper-attacks", "Attacks cost −1", "Each attack takes one fighter fewer."},
	extraAttack:      {"extra-attack", "Extra attack", "After each role that you lead, you may attack a planet."},
	secondRole:       {"second-role", "Second role", "You may lead a second role each turn."},
	noBonus:          {"none", "No bonus", "It has no bonus."},
}

// title returns "Trade icon", or "2 × Trade icon".
func (g grant) title() string {
	title := bonusTexts[g.bonus].title
	switch {
	case g.amount < 2:
		return title
	case strings.Contains(title, "1"):
		return strings.Replace(title, "1", strconv.Itoa(int(g.amount)), 1)
	}
	return fmt.Sprintf("%d × %s", g.amount, title)
}

func (r *rules) bonusRule(g grant) string {
	rule := bonusTexts[g.bonus].rule
	if r.bonusForFollowing && (g.bonus == tradeInfluence || g.bonus == produceInfluence) {
		rule = strings.Replace(rule, "lead", "lead or follow", 1)
	}
	if g.amount > 1 {
		rule += fmt.Sprintf(" This counts %d times.", g.amount)
	}
	return rule
}

func (r *rules) isStart(p planet) bool { return int(p) >= r.bagPlanets }

func (r *rules) bonusTitle(p planet) string {
	if r.isStart(p) && r.tiles[p].bonus == noBonus {
		return "Start planet"
	}
	return r.tiles[p].title()
}

// planetPhrase names a planet within a sentence: "the Fertile planet (Produce icon; attack 3)".
func (r *rules) planetPhrase(p planet) string {
	t := r.tiles[p]
	phrase := "the " + trackTitles[t.kind] + " planet"
	if r.isStart(p) {
		phrase = "the " + trackTitles[t.kind] + " start planet"
	}
	if r.planetTitles[p] != "" {
		phrase += " " + r.planetTitles[p]
	}
	if r.isStart(p) && t.bonus == noBonus {
		return phrase
	}
	return fmt.Sprintf("%s (%s; %s)", phrase, t.title(), t.costPhrase())
}

func (t tile) costPhrase() string {
	switch {
	case t.attack == 0:
		return fmt.Sprintf("colonize %d", t.colonize)
	case t.colonize == 0:
		return fmt.Sprintf("attack %d", t.attack)
	case t.colonize != t.attack:
		return fmt.Sprintf("colonize %d or attack %d", t.colonize, t.attack)
	}
	return fmt.Sprintf("colonize or attack %d", t.attack)
}

func (r *rules) spacePhrase(t track, marker int) string {
	return fmt.Sprintf("%s %d (%s)", trackTitles[t], marker, r.board[t][marker-1].title())
}

// phrase returns "2 Survey and 1 Trade".
func (d dice) phrase() string {
	var groups []string
	for face := range roles {
		if n := d.showing(face); n > 0 {
			groups = append(groups, strconv.Itoa(n)+" "+roleTitles[face])
		}
	}
	return english.List(groups)
}

// names returns each die's face as moves and views spell it.
func (d dice) names() []string {
	names := []string{}
	for face := range roles {
		for range d.showing(face) {
			names = append(names, roleNames[face])
		}
	}
	return names
}

func goodsPhrase(resources, fighters int) string {
	var goods []string
	if resources > 0 {
		goods = append(goods, english.Count(resources, "resource"))
	}
	if fighters > 0 {
		goods = append(goods, english.Count(fighters, "fighter"))
	}
	return english.List(goods)
}

// yield says what a role does with that many icons, or why it does nothing.
func (s *state) yield(e *empire, r role, icons int) string {
	effects := s.roleMoves(nil, e, r, icons)
	effects = effects[:len(effects)-1]
	if len(effects) == 0 || icons == 0 {
		return s.hindrance(e, r)
	}
	switch first := effects[0]; verbOf(first) {
	case toSurvey:
		return "Take a planet"
	case toAttack:
		if most := s.mostFighters(icons); most > 0 {
			return "Attack, or take " + english.Count(most, "fighter")
		}
		return "Attack a planet"
	case toRecruit:
		return "Take " + english.Count(objectOf(first), "fighter")
	case toColonize:
		return "Settle a planet"
	case toProduce:
		return "Make " + english.Count(objectOf(first), "resource")
	case toTrade:
		return "Score " + goodsPhrase(pairOf(first))
	default:
		return "Advance a track"
	}
}

func (s *state) hindrance(e *empire, r role) string {
	// The fewest icons that would do something are found by trying each number.
	for icons := 1; icons <= maxCost; icons++ {
		if len(s.roleMoves(nil, e, r, icons)) > 1 {
			return "Needs " + english.Count(icons, "icon")
		}
	}
	if s.tokens == 0 && (r == warfare || r == produce) {
		return "The supply is empty"
	}
	return [roles]string{
		survey: "No planet is left", colonize: "No planet to settle", produce: "No empty planet",
		trade: "Nothing to trade", research: "Needs more planets",
	}[r]
}
