package prototypes_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/record"
)

// goText writes an effect of the script's as the Go game does, without "lead" or "follow".
func goText(text, role string) string {
	parts := strings.Split(text, " / ")
	switch verb, rest := parts[0], parts[1:]; {
	case verb == "no effect":
		return role
	case verb == "recruit":
		return "warfare " + rest[0]
	case verb == "survey", verb == "attack", verb == "colonize":
		return verb + " " + goName(rest[0])
	case verb == "research":
		for _, space := range rest {
			verb += " " + strings.ToLower(strings.Fields(space)[0])
		}
		return verb
	case strings.HasPrefix(verb, "Die ") && len(rest) == 0:
		return "dissent " + verb[len("Die "):]
	case strings.HasPrefix(verb, "Die "):
		return "set " + verb[len("Die "):] + " " + rest[0]
	default:
		return strings.Replace(strings.Join(parts, " "), "and ", "", 1)
	}
}

func roleOf(goText string) string {
	return strings.Replace(strings.Fields(goText)[0], "attack", "warfare", 1)
}

// A pair is the Go game and the script, with the same chance.
type pair struct {
	t              testing.TB
	inGo, inScript game.State
	lead, follow   *game.Luck
	role           string   // that was led last
	outcomes       []string // that the Go game has had, and the script not yet
}

func newPair(t testing.TB, inGo, inScript *game.Ruleset, luck *game.Luck) *pair {
	t.Helper()
	p := &pair{t: t}
	p.lead = game.GuidedLuck(func(trial game.Trial) int {
		outcome := trial.Outcome(luck.Intn(trial.Total))
		if name := trial.Chance.Names[outcome]; trial.Chance.Verb == "draw" || slices.Contains(emdiceRoles, name) {
			p.outcomes = append(p.outcomes, name)
		} else {
			p.outcomes = append(p.outcomes, strconv.Itoa(outcome+1)) // the first leader
		}
		return outcome
	})
	p.follow = game.GuidedLuck(func(trial game.Trial) int {
		if len(p.outcomes) == 0 {
			t.Fatalf("only the script has a %s", trial.Chance.Verb)
		}
		outcome := slices.IndexFunc(trial.Chance.Names, func(name string) bool { return goName(name) == p.outcomes[0] })
		if outcome < 0 || trial.Weights[outcome] == 0 {
			t.Fatalf("the script cannot %s %s", trial.Chance.Verb, p.outcomes[0])
		}
		p.outcomes = p.outcomes[1:]
		return outcome
	})
	p.inGo = inGo.Start(p.lead, nil)
	p.inScript = inScript.Start(p.follow, nil)
	return p
}

func (p *pair) playInScript(text string) {
	move, err := record.FindMove(p.inScript, text)
	if err != nil {
		p.t.Fatal(err)
	}
	p.inScript.Play(move, p.follow, nil)
}

// pickDice plays a word and a list of faces, which the script asks for one die at a time.
func (p *pair) pickDice(text string, offered []string) {
	picking := p.inScript.View(p.inScript.Decider()).(tabletop.View).Tabletop.Picking
	least, most, faces := 99, 0, []string{}
	for _, other := range offered {
		dice := strings.Fields(other)[1:]
		least, most = min(least, len(dice)), max(most, len(dice))
		for _, face := range dice {
			faces = append(faces, "Die "+face)
		}
	}
	if least == 0 {
		faces = append(faces, "done")
	}
	if got := moveTexts(p.inScript); picking == nil || picking.Least != least || picking.Most < most || !slices.Equal(got, slices.Compact(sorted(faces))) {
		p.t.Fatalf("the script offers %+v of %q, and the Go game %q", picking, got, offered)
	}
	dice := strings.Fields(text)[1:]
	for _, face := range dice {
		p.playInScript("Die " + face)
	}
	if len(dice) < most {
		p.playInScript("done")
	}
}

// step compares the positions and the legal moves, and then makes one decision in both.
func (p *pair) step(luck *game.Luck, seen map[string]bool) (over bool) {
	want, phase := goPosition(p.t, p.inGo)
	if got := scriptPosition(p.inScript); !reflect.DeepEqual(got, want) || len(p.outcomes) > 0 {
		p.t.Fatalf("in phase %s, with %q left over and the fault %q:\nscript %+v\nGo     %+v", phase, p.outcomes, p.inScript.Result().Fault, got, want)
	}
	if seen[phase] = true; phase == "over" {
		seen[p.inGo.Result().Ending] = true
		return true
	}
	moves, texts := p.offered()
	// Growth and the Go game's rule of thumb reach what chance alone would not.
	grows := func(text string) bool {
		return strings.HasPrefix(text, "research ") || strings.HasPrefix(text, "survey ")
	}
	chosen := luck.Intn(len(moves))
	if style := luck.Intn(3); style == 0 && slices.ContainsFunc(texts, grows) {
		for !grows(texts[chosen]) {
			chosen = luck.Intn(len(moves))
		}
	} else if style == 1 {
		chosen = slices.Index(moves, p.inGo.(game.QuickMover).QuickMove(slices.Clone(moves), luck))
	}
	p.play(phase, chosen)
	return false
}

// offered returns the Go game's moves.
func (p *pair) offered() (moves []game.Move, texts []string) {
	moves = p.inGo.Moves(nil)
	for _, move := range moves {
		texts = append(texts, strings.TrimPrefix(strings.TrimPrefix(p.inGo.Describe(move).Text, "lead "), "follow "))
	}
	return moves, texts
}

// play makes one of those in both games.
func (p *pair) play(phase string, chosen int) {
	moves, texts := p.offered()
	if p.inGo.Play(moves[chosen], p.lead, nil); phase == "boost" || phase == "reroll" {
		p.pickDice(texts[chosen], texts)
	} else {
		p.choose(texts[chosen], texts, phase == "lead")
	}
}

// choose plays any other move. The script asks for a role before its effect, and for one
// die of a dissent before the rest.
func (p *pair) choose(text string, offered []string, leads bool) {
	if leads {
		roles := moveTexts(p.inScript)
		if len(roles) == len(emdiceRoles) == slices.Contains(offered, "pass") {
			p.t.Fatalf("the script offers %q, and the Go game %q", roles, offered)
		}
		p.role = roleOf(text)
		if p.playInScript(p.role); text == "pass" {
			return
		}
	}
	words := strings.Fields(text)
	if words[0] == "dissent" {
		text = strings.Join(words[:2], " ")
	}
	var want, got, more []string
	for _, other := range offered {
		faces, dissents := strings.CutPrefix(other, "dissent ")
		if dice := strings.Fields(faces); words[0] == "dissent" && dissents && slices.Contains(dice, words[1]) {
			first := slices.Index(dice, words[1])
			more = append(more, "more "+strings.Join(slices.Delete(dice, first, first+1), " "))
		}
		if (!leads || roleOf(other) == p.role) && (!dissents || !strings.Contains(faces, " ")) {
			want = append(want, other)
		}
	}
	own := moveTexts(p.inScript)
	for _, move := range own {
		got = append(got, goText(move, p.role))
	}
	if !slices.Equal(sorted(got), sorted(want)) {
		p.t.Fatalf("the script offers %q, and the Go game %q", sorted(got), sorted(want))
	}
	if p.playInScript(own[slices.Index(got, text)]); len(more) > 1 {
		p.pickDice(strings.Join(words[1:], " "), more)
	}
}
