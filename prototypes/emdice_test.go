package prototypes_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/games/emdice"
	"lusory.example/internal/record"
)

// An emdicePosition is all that lies on the table, in the words of the Go game.
type emdicePosition struct {
	Decider            game.Seat
	Round, Supply, Bag int
	LastRound          bool
	Display            []string
	Empires            []empire
	Points             map[string][]int
	Winners            game.Seats
	Unfinished         bool
}

type empire struct {
	Fighters, Resources, Rerolls int
	Dice, FaceDown, FaceUp       []string
	LeadersUsed                  []string
	Markers, Icons               []int
}

var (
	emdiceRoles  = []string{"survey", "warfare", "colonize", "produce", "trade", "research"}
	emdiceTracks = []string{"advanced", "fertile", "metallic", "diverse"}
)

func goName(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "-") }

func sorted(lists ...[]string) []string { return slices.Sorted(slices.Values(slices.Concat(lists...))) }

func outcomeOf(state game.State) emdicePosition {
	result := state.Result()
	p := emdicePosition{Decider: state.Decider(), Points: map[string][]int{}, Unfinished: result.Unfinished}
	for _, part := range result.Parts {
		if slices.Max(part.Points) > 0 {
			p.Points[part.Name] = part.Points
		}
	}
	if p.Decider == game.None {
		p.Winners = state.Winners()
	}
	return p
}

func goPosition(t testing.TB, state game.State) (p emdicePosition, phase string) {
	t.Helper()
	type planet struct {
		Name   string
		FaceUp bool `json:"face_up"`
	}
	var view struct {
		Phase, Role        string
		Round, Supply, Bag int
		Leader             int
		FinishRound        bool `json:"finish_round"`
		LastRound          bool `json:"last_round"`
		Display            []planet
		Players            []struct {
			Fighters, Resources, Rerolls int
			Dice, Used                   []string
			Planets                      []planet
			Markers                      []int
			Roles                        []struct{ Fixed int }
		}
	}
	text, _ := json.Marshal(state.View(game.None))
	if err := json.Unmarshal(text, &view); err != nil {
		t.Fatal(err)
	}
	p = outcomeOf(state)
	p.Round, p.Supply, p.Bag, p.LastRound = view.Round, view.Supply, view.Bag, view.LastRound && view.FinishRound && !p.Unfinished
	for _, planet := range view.Display {
		p.Display = append(p.Display, planet.Name)
	}
	for seat, v := range view.Players {
		e := empire{Fighters: v.Fighters, Resources: v.Resources, Rerolls: v.Rerolls, Markers: v.Markers, Dice: sorted(v.Dice, v.Used)}
		if seat == view.Leader && view.Role != "" {
			e.LeadersUsed = sorted(v.Used)
		}
		for _, planet := range v.Planets {
			if planet.FaceUp {
				e.FaceUp = sorted(e.FaceUp, []string{planet.Name})
			} else {
				e.FaceDown = sorted(e.FaceDown, []string{planet.Name})
			}
		}
		for _, role := range v.Roles {
			e.Icons = append(e.Icons, role.Fixed)
		}
		p.Empires = append(p.Empires, e)
	}
	return p, view.Phase
}

func zoneLabelled(zones []tabletop.Zone, label string) tabletop.Zone {
	return zones[slices.IndexFunc(zones, func(z tabletop.Zone) bool { return strings.EqualFold(z.Label, label) })]
}

// counterLabelled returns 0 for a counter that the table leaves out.
func counterLabelled(counters []tabletop.Counter, label string) int {
	if i := slices.IndexFunc(counters, func(c tabletop.Counter) bool { return strings.EqualFold(c.Label, label) }); i >= 0 {
		return counters[i].Value
	}
	return 0
}

func scriptPosition(state game.State) emdicePosition {
	table, p, count := state.View(game.None).(tabletop.View).Tabletop, outcomeOf(state), counterLabelled
	names := func(zones []tabletop.Zone, label string) (list []string) {
		for _, piece := range zoneLabelled(zones, label).Pieces {
			list = append(list, cmp.Or(piece.Side, goName(table.Faces[piece.Face].Name)))
		}
		return list
	}
	p.Round, p.Supply, p.LastRound = count(table.Counters, "round"), count(table.Counters, "supply"), count(table.Counters, "last round") > 0
	p.Bag, p.Display = zoneLabelled(table.Zones, "bag").Count, names(table.Zones, "display")
	for seat, v := range table.Players {
		e := empire{
			Fighters: count(v.Counters, "fighters"), Resources: count(v.Counters, "resources"), Rerolls: count(v.Counters, "Re-roll +1"),
			Dice:     sorted(names(v.Zones, "dice"), names(v.Zones, "used dice")),
			FaceDown: sorted(names(v.Zones, "face-down planets")), FaceUp: sorted(names(v.Zones, "empire")),
			Markers: make([]int, len(emdiceTracks)),
		}
		if p.Decider != game.None {
			e.LeadersUsed = sorted(names(v.Zones, "used dice"))
		}
		for _, space := range zoneLabelled(table.Zones, "technology").Spaces {
			if slices.ContainsFunc(space.Pieces, func(marker tabletop.Piece) bool { return int(*marker.Owner) == seat }) {
				track, level, _ := strings.Cut(strings.ToLower(space.Label), " ")
				e.Markers[slices.Index(emdiceTracks, track)], _ = strconv.Atoi(level)
			}
		}
		for _, role := range emdiceRoles {
			e.Icons = append(e.Icons, count(v.Counters, role+" icons"))
		}
		p.Empires = append(p.Empires, e)
	}
	return p
}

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

// inTheSheet turns the Go game's options for technology into cells of the script's sheet.
func inTheSheet(settings game.Settings) game.Settings {
	settings.Options = maps.Clone(settings.Options)
	for option, column := range map[string]string{"tech_costs": "cost", "tech_planets": "planets"} {
		numbers, _ := settings.Options[option].(string)
		for level, number := range strings.FieldsFunc(numbers, func(r rune) bool { return r == ',' }) {
			for _, track := range []string{"Advanced", "Fertile", "Metallic", "Diverse"} {
				if track != "Diverse" || column == "cost" {
					settings.Options[fmt.Sprintf("technology.%s %d.%s", track, level+1, column)] = number
				}
			}
		}
		delete(settings.Options, option)
	}
	return settings
}

func TestEmdiceScriptPlaysAsTheGoGameDoes(t *testing.T) {
	type set = map[string]any
	script, luck, seen := load(t, "emdice-script").Game, game.NewLuck(1), map[string]bool{}
	for _, settings := range []game.Settings{
		{Players: 2}, {Players: 3}, {Players: 4},
		{Players: 3, Options: set{"end": "finish-round", "supply": 15, "start_player": "first-seat", "survey_costs": "1,3,5"}},
		{Players: 4, Options: set{"fighters_from_supply": false, "supply": 8}},
		{Players: 2, Options: set{"max_rounds": 3}},
		{Players: 3, Options: set{"leader_icons": 5, "supply": 100, "first_tech": "dissent", "tech_buys": "many", "lead_bonus": "participate"}},
		{Players: 2, Options: set{"tech_costs": "1,1,2,2,3", "tech_planets": "0,0,0,1,1", "supply": 90, "max_rounds": 60}},
		{Players: 3, Options: set{"tech_costs": "1,1,1,1,1", "tech_planets": "0,0,0,0,0", "supply": 300, "failsafe": "tracks-topped"}},
		{Players: 4, Options: set{"survey_leader_icons": 5, "supply": 200, "first_tech": "set-die", "failsafe": "planets-gone"}},
	} {
		t.Run(fmt.Sprint(settings.Players, settings.Options), func(t *testing.T) {
			inGo, err := emdice.Game.Ruleset(settings)
			if err != nil {
				t.Fatal(err)
			}
			inScript, err := script.Ruleset(inTheSheet(settings))
			if err != nil {
				t.Fatal(err)
			}
			for p := newPair(t, inGo, inScript, luck); !p.step(luck, seen); {
			}
		})
	}
	for _, want := range []string{
		"lead", "answer", "boost", "reroll", "repeat", "attack", "dissent", "set",
		"the supply ran out", "every track was topped", "the planets ran out", "the round limit was reached",
	} {
		if !seen[want] {
			t.Errorf("no game reached %q", want)
		}
	}
}

func TestEmdiceScriptIsShort(t *testing.T) {
	if lines := linesOf(t, "emdice-script"); lines > 450 {
		t.Errorf("it has %d lines", lines)
	}
}

func TestEmdiceFollowerRerollsBeforeTheLeader(t *testing.T) {
	g := exampleOf(t, "emdice-script", 2, `
		take_dice(ada, 2)
		take_dice(ben, 2)
		take_turn(ada)`, "warfare", "trade", "warfare", "warfare", "survey", "produce", "research")
	g.play(ada, "warfare", "recruit / 2")
	g.wantMoves(ben, "recruit / 1", "recruit / 2", "no effect", "Die warfare", "pass")
	g.play(ben, "recruit / 2")
	g.wantTold(ada, "The supply goes from 34 to 32.", "Ben rolls survey", "Ada rolls research")
}

// The two games take turns, and each of their seeded games counts by its quickest run, so a
// noisy machine slows neither. Both count whole decisions, and not their steps.
func BenchmarkEmdiceBesideItsScript(b *testing.B) {
	inGo, err := emdice.Game.Ruleset(game.Settings{})
	if err != nil {
		b.Fatal(err)
	}
	const games = 10
	states := [2]game.State{inGo.Rules.NewState(), rulesOf(b, "emdice-script", game.Settings{}).Rules.NewState()}
	luck, moves := game.NewLuck(1), make([]game.Move, 0, 1024)
	var quickest [2][games]time.Duration
	b.ReportAllocs()
	for b.Loop() {
		for i, state := range states {
			for seed, best := range quickest[i] {
				luck.Reseed(uint64(seed))
				start := time.Now()
				playRandomly(state, luck, moves)
				quickest[i][seed] = min(time.Since(start), cmp.Or(best, time.Hour))
			}
		}
	}
	var rates [2]float64
	for i, state := range states {
		decisions, seconds := 0.0, 0.0
		for seed, took := range quickest[i] {
			luck.Reseed(uint64(seed))
			for state.Setup(luck, nil); state.Decider() != game.None; {
				if !game.DecisionOf(state).Midway {
					decisions++
				}
				moves = state.Moves(moves[:0])
				state.Play(moves[luck.Intn(len(moves))], luck, nil)
			}
			seconds += took.Seconds()
		}
		rates[i] = decisions / seconds
	}
	b.ReportMetric(rates[0], "go-decisions/s")
	b.ReportMetric(rates[1], "script-decisions/s")
	b.ReportMetric(rates[1]/rates[0], "script/go")
}
