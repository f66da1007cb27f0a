package deck

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// withCard returns a deck of a Ship, a Chest and one more card.
func withCard(kind, keys string) []byte {
	return fmt.Appendf(nil, `cards:
  - {name: Sloop, type: Thing - Ship, lasting: has 2 Strength}
  - {name: Chest, type: Thing, lasting: worth 2 Gold}
  - {name: New, type: %s, %s}
`, kind, keys)
}

func TestPhrasesHoldPhrases(t *testing.T) {
	c := mustLoad(t, string(withCard(Action, `effects: {do: [roll a die, `+
		`if not the roll plus Gold you have is less than 4 then the player with the fewest Ships may draw 2 cards for each Chest they control]}`)))
	step := c.Faces[2].Abilities[0].Steps[1]
	if step.Verb != Draw || step.Number != 2 || !step.Optional || step.Players != WithFewest || step.Measure.Kind.Name != "Ship" ||
		step.Times.Kind.Name != "Chest" || !step.If.Not || step.If.Comparison != LessThan || step.If.Right.Number != 4 ||
		step.If.Left.Of != TheRoll || c.Stats[step.If.Left.Plus.Stat] != (Stat{"Gold", true}) || c.Stats[0] != (Stat{"Strength", false}) {
		t.Errorf("%+v with %+v", step, c.Stats)
	}
}

func TestANameThatReadsLikeAPhraseIsStillAName(t *testing.T) {
	c := mustLoad(t, `cards:
  - {name: Ship, type: Thing}
  - {name: Other Ship, type: Thing}
  - {name: Ship in Play, type: Thing}
  - {name: Wave, type: Action, effects: {do: [destroy all other Ship, each player without Ship in play must draw 1 card]}}
`)
	if steps := c.Faces[3].Abilities[0].Steps; steps[0].Other || steps[0].Kind.Name != "Other Ship" || steps[1].Without.Name != "Ship in Play" {
		t.Errorf("%+v", steps)
	}
}

func TestAStatIsTheSameInTheSingularAndThePlural(t *testing.T) {
	c := mustLoad(t, string(withCard(Action, "effects: {do: [gain 1 Ruby, gain 2 Rubies, gain 2 Torches, gain 1 Torch, gain 1 Plan, gain 2 Planes]}")))
	if got := fmt.Sprint(c.Stats[2:]); got != "[{Rubies true} {Torches true} {Plan true} {Planes true}]" {
		t.Errorf("the stats are %s", got)
	}
}

func TestPartsThatDoNotFitTogetherAreExplained(t *testing.T) {
	for _, c := range [][3]string{
		{Action, "effects: {if: you have 3 Glod, do: win the game}", `no card has or gives it: unknown stat "Glod": did you mean Gold?`},
		{Action, "effects: {do: the player with the most Shps must draw 1 card}", `unknown kind or stat "Shps": did you mean Ship?`},
		{Action, "effects: {do: draw 1 card for each Shp you control}", `unknown kind or Thing "shp": did you mean Ship?`},
		{Action, "effects: {do: search the draw pile for a Chset}", `unknown kind or card "chset": did you mean Chest?`},
		{Action, "effects: {do: gain 2 cards}", `"cards" is no stat`},
		{Action, "effects: {do: draw 1 card for each point rolled}", "comes after `roll a die`"},
		{Action, "effects: {do: if it is heads then draw 1 card}", "comes after `flip a coin`"},
		{Action, "effects: {do: discard all copies of the named card}", "comes after `name a card`"},
		{Action, "effects: {do: otherwise draw 1 card}", "follows a step with"},
		{Action, "effects: {do: win the game for each opponent}", "this step has none"},
		{Action, "effects: {do: that player must draw 1 card}", "starts with whenever"},
		{Action, "effects: {if: Gold the target has is at least 2, target: an opponent, do: draw 1 card}", "belongs in a step"},
		{Action, "effects: {target: an opponent with Gold at least 2, do: draw 1 card}", "only a Thing can be chosen by a stat"},
		{Action, "effects: {target: any Ship, do: exchange 1 of your Things for the target}", "an opponent's Thing"},
		{Action, "effects: {target: any Ship, do: attach this to the target}", `"this" means a Thing in play`},
		{Action, "effects: {when: whenever you draw a card, do: draw 1 card}", "an Action does not stay in play"},
		{Action, "effects: {cost: discard 1 card}", "needs something to `do`"},
		{Thing, "effects: {when: whenever you draw a card, cost: discard 1 card, do: draw 1 card}", "write `you may"},
		{Thing, "effects: {when: its conditions hold, do: draw 1 card}", "needs an `if`"},
		{Thing, "lasting: the attached Thing gets +1 Gold", "nothing attaches this card"},
		{Thing, "lasting: worth 1 Gold for each Gold you have", "cannot depend on a stat"},
		{Thing, "lasting: the next player cannot draw", "holds for: you"},
		{Thing, "lasting: 2 of your Ships cannot be stolen", "a lasting ability works on"},
		{Thing, "lasting: [has 1 A, has 1 B, has 1 C, has 1 D, has 1 E, has 1 F, has 1 G]", "G would take the deck over its limit of 8 stats"},
		{Action, "effects: {do: " + strings.Repeat("if a is a plus then for each ", 10) + "}", "unknown `do` phrase"},
	} {
		if _, err := Load(withCard(c[0], c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v\nwant %s", c[1], err, c[2])
		}
	}
}

func TestEffectsBecomeASentence(t *testing.T) {
	for _, c := range [][3]string{
		{Thing, "plain: true", ""},
		{Action, "effects: [{do: [Draw 2 cards., discard 1 card]}, {target: any Ship, do: destroy the target}]",
			"Draw 2 cards; discard 1 card. Or: target any Ship, and destroy the target."},
		{Thing, "lasting: worth 1 Gold, effects: {cost: discard 2 cards}", "Worth 1 Gold. To play it: discard 2 cards as the price."},
		{Thing, "effects: {when: Action, if: [it is your turn, you have 2 Gold], cost: destroy this, do: win the game}",
			"Action: if it is your turn and you have 2 Gold, destroy this as the price, and win the game."},
		{Thing, "effects: {when: whenever you play a Ship, do: gain 1 Gold}", "Whenever you play a Ship: gain 1 Gold."},
	} {
		if got := mustLoad(t, string(withCard(c[0], c[1]))).Faces[2].Sentence; got != c[2] {
			t.Errorf("got  %s\nwant %s", got, c[2])
		}
	}
}

func TestTheDocsCombinationsCompile(t *testing.T) {
	_, table, _ := strings.Cut(readPage(t), "| The card says | Write |\n|---|---|\n")
	table, _, _ = strings.Cut(table, "\n\n")
	for row := range strings.SplitSeq(table, "\n") {
		var lasting, effect []string
		for _, key := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(row, -1) {
			if strings.HasPrefix(key[1], "lasting") {
				lasting = append(lasting, key[1])
			} else {
				effect = append(effect, key[1])
			}
		}
		if len(effect) > 0 {
			lasting = append(lasting, "effects: {"+strings.Join(effect, ", ")+"}")
		}
		if c, err := Load(withCard(Thing, strings.Join(lasting, ", "))); err != nil || c.Faces[2].Sentence == "" {
			t.Errorf("%q: %v", row, err)
		}
	}
}
