package emdice

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// A detail lets the board put a move on a piece, and make it with one tap.
type detail struct {
	Action string `json:"action" jsonschema:"enum=survey,enum=recruit,enum=colonize,enum=produce,enum=trade,enum=research,enum=attack,enum=idle,enum=use,enum=dissent,enum=reroll,enum=set,enum=pass"`
	// Role is the role led or followed.
	Role string `json:"role,omitempty"`
	// Effect says in a few words what the role then does.
	Effect string `json:"effect,omitempty"`
	// Planet is the name of the planet to be taken or turned up.
	Planet string `json:"planet,omitempty"`
	// Tracks names a track for each space bought.
	Tracks []string `json:"tracks,omitempty"`
	// Dice are the faces that the move picks. For a role they are the obvious ones.
	Dice []string `json:"dice"`
	// Face is the one that a die is set to.
	Face string `json:"face,omitempty"`
	// Finer marks a move that takes less than it could: fewer tokens, or part of a symbol's dice.
	Finer bool `json:"finer,omitempty"`
	// Use is the move that picks the obvious dice, if this one leads to a choice of dice.
	Use string `json:"use,omitempty"`
	// Reroll is the move that adds no dice, if Re-roll +1 is offered straight after those
	// and can be settled beforehand.
	// Any faces to add follow it in the order of the roles, with spaces between.
	Reroll string `json:"reroll,omitempty"`
	// Draws is set when chance comes before that re-roll, so that it must be sent apart.
	Draws bool `json:"draws,omitempty"`
	// Ends is set when the move triggers the end, by the supply or by a fail-safe.
	Ends bool `json:"ends,omitempty"`
}

var verbNames = [...]string{
	toSurvey: "survey", toRecruit: "recruit", toColonize: "colonize", toProduce: "produce", toTrade: "trade", toResearch: "research",
	toAttack: "attack", toIdle: "idle", toUse: "use", toDissent: "dissent", toReroll: "reroll", toSetDie: "set", toPass: "pass",
}

func (s *state) Describe(m game.Move) game.MoveInfo {
	d := detail{Action: verbNames[verbOf(m)], Dice: []string{}}
	var text, label string
	switch {
	case s.takesRole(m):
		text, label = s.describeRole(m, &d)
	case verbOf(m) == toAttack:
		text, label = s.describeEffect(m, &d)
		label = english.Capital(label)
	case verbOf(m) == toSetDie:
		from, to := pairOf(m)
		d.Dice, d.Face = []string{roleNames[from]}, roleNames[to]
		text, label = "set "+roleNames[from]+" "+roleNames[to], "Turn a die from "+roleTitles[from]+" to "+roleTitles[to]
	case verbOf(m) == toPass:
		text, label = "pass", passLabels[s.phase]
	default:
		text, label = s.describeDice(m, &d)
	}
	return game.MoveInfo{Text: text, Label: label, Detail: d}
}

var passLabels = map[phase]string{
	leading: "End my turn", answering: "Keep my dice", repeating: "Keep my dice",
	attacking: "Do not attack", dissenting: "Keep my dice", setting: "Keep my dice",
}

func (s *state) describeRole(m game.Move, d *detail) (text, label string) {
	e, r, way := s.actor(), roleOf(m), "follow"
	if s.phase == leading {
		way = "lead"
	}
	text, label = s.describeEffect(m, d)
	obvious := e.obviousDice(r, s.diceNeeded(m))
	d.Role, d.Dice, d.Finer = roleNames[r], obvious.names(), s.takesLess(m)
	if obvious != e.usable(r) {
		d.Use = diceText(toUse, obvious)
	}
	end := s.foresee(m, obvious, d)
	if paid := s.rewardPaid(m); paid > 0 {
		label += fmt.Sprintf(", and earn %d Influence", paid)
		d.Effect += fmt.Sprintf(", +%d Influence", paid)
		if verbOf(m) == toIdle {
			d.Effect, d.Finer = fmt.Sprintf("+%d Influence", paid), len(s.roleMoves(nil, e, r, s.iconsNow(r))) > 1
		}
	}
	if d.Ends {
		label += ", which " + endingDeeds[end]
	}
	return way + " " + text, english.Capital(way) + " " + roleTitles[r] + ": " + label
}

var endingDeeds = map[ending]string{
	supplyEmpty: "empties the supply", tracksTopped: "tops the last track", planetsGone: "leaves no planet to survey",
}

// foresee tries a role's move out, and returns the ending that then stands. That, and
// whether Re-roll +1 is offered next, never depend on how chance falls.
func (s *state) foresee(m game.Move, used dice, d *detail) ending {
	after, luck := *s, game.NewLuck(0)
	mark := luck.Mark()
	after.role = roleOf(m)
	after.resolve(m, used, luck, nil)
	d.Ends = after.ending != s.ending && after.ending != outOfRounds
	if after.phase == rerolling && after.decider == s.decider && !after.actor().widensReroll(s.actor()) {
		d.Reroll = diceText(toReroll, 0)
		d.Draws, _ = luck.Since(mark)
	}
	return after.ending
}

// widensReroll reports whether an empire has gained a Re-roll +1 or a die. Its player
// could not have chosen what to re-roll before that.
func (e *empire) widensReroll(before *empire) bool {
	return e.bonuses[extraReroll] > before.bonuses[extraReroll] || e.bonuses[extraDie] > before.bonuses[extraDie]
}

func (s *state) describeEffect(m game.Move, d *detail) (text, label string) {
	e, object := s.actor(), objectOf(m)
	switch verbOf(m) {
	case toSurvey, toColonize, toAttack:
		t := s.tiles[object]
		deed := map[verb]string{toSurvey: "take", toColonize: "settle", toAttack: "attack"}[verbOf(m)]
		d.Planet, d.Effect = s.planetNames[object], english.Capital(deed)+" "+cmp.Or(s.planetTitles[object], trackTitles[t.kind])+" ("+s.bonusTitle(planet(object))+")"
		return d.Action + " " + d.Planet, deed + " " + s.planetPhrase(planet(object))
	case toRecruit:
		text, label = "warfare "+strconv.Itoa(object), "take "+english.Count(object, "fighter")
	case toProduce:
		text, label = "produce "+strconv.Itoa(object), "make "+english.Count(object, "resource")
	case toTrade:
		resources, fighters := pairOf(m)
		text, label = "trade "+strconv.Itoa(resources), "score "+goodsPhrase(resources, fighters)
		if fighters > 0 {
			text += " fighters " + strconv.Itoa(fighters)
		}
	case toResearch:
		var reached, short []string
		for t := range tracks {
			steps := advances(object).on(t)
			for step := range steps {
				d.Tracks = append(d.Tracks, trackNames[t])
				reached = append(reached, s.spacePhrase(t, int(e.markers[t])+step+1))
			}
			if steps > 0 {
				short = append(short, trackTitles[t]+" "+strconv.Itoa(int(e.markers[t])+steps))
			}
		}
		if d.Effect = english.List(short); len(reached) == 1 {
			d.Effect = reached[0]
		}
		return "research " + strings.Join(d.Tracks, " "), "advance to " + english.List(reached)
	default:
		text, label = roleNames[object], "do nothing"
	}
	d.Effect = english.Capital(label)
	return text, label
}

func (s *state) describeDice(m game.Move, d *detail) (text, label string) {
	e, picked := s.actor(), dice(objectOf(m))
	d.Dice, text = picked.names(), diceText(verbOf(m), picked)
	switch v := verbOf(m); {
	case v == toDissent:
		d.Finer = picked != e.dice&e.alike(picked.firstFace())
		if e.mayAddDice(picked, e.dice-picked) {
			d.Reroll = diceText(toReroll, 0)
		}
		return text, "Dissent: re-roll " + picked.phrase()
	case v == toUse:
		d.Finer = picked != e.obviousDice(s.role, s.diceNeeded(s.pending))
		if picked == 0 {
			return text, "Use no dice"
		}
		return text, "Use " + picked.phrase()
	case picked == 0:
		return text, "Roll " + english.Count(e.used.count(), "die")
	}
	return text, "Add " + picked.phrase() + ", and roll " + english.Count((e.used+picked).count(), "die")
}

func diceText(v verb, d dice) string {
	return strings.Join(append([]string{verbNames[v]}, d.names()...), " ")
}

func (s *state) Prompt() string {
	if s.phase == over {
		return ""
	}
	e := s.actor()
	switch s.phase {
	case leading:
		if s.rolesLed > 0 {
			return "Lead a second role, or end your turn."
		}
		return "Lead a role."
	case answering:
		icons, pays := e.icons(s.role), s.reward(s.role) > 0 && s.tokens > 0
		if icons > 0 && (pays || len(s.roleMoves(nil, e, s.role, icons)) > 1) {
			return fmt.Sprintf("Follow %s, or dissent: pick a symbol to re-roll.", roleTitles[s.role])
		}
		return fmt.Sprintf("Following %s gains you nothing. Dissent: pick a symbol to re-roll.", roleTitles[s.role])
	case boosting:
		if needed := s.diceNeeded(s.pending); needed > 0 {
			return fmt.Sprintf("Pick at least %s for %s. All that you pick are re-rolled.", english.Count(needed, "die"), roleTitles[s.role])
		}
		return fmt.Sprintf("%s needs no dice. Pick any that you want to re-roll.", roleTitles[s.role])
	case rerolling:
		return fmt.Sprintf("Roll, after adding up to %s if you like.", english.Count(min(int(e.bonuses[extraReroll]), e.dice.count()), "die"))
	case repeating:
		return "Dissent again, or keep your dice."
	case attacking:
		return "You may attack a planet."
	case dissenting:
		return "Dissent to end your turn, or keep your dice."
	default:
		return "Turn a die to any face, or keep your dice."
	}
}
