package karradoc

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/gamekit"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/sheet"
)

//go:embed sheets/tokens.csv
var tokensCSV string

var tokenSheet = &gamesheet.Sheet{
	Name: "tokens", Help: "The tokens of the pile.", CSV: tokensCSV, MaxRows: maxTokenKinds,
	Columns: []gamesheet.Column{
		gamesheet.Copies(200),
		{Heading: "Use", Choices: append(tokenKeys[:], ""), Help: "Which of the game's five tokens it is. Empty for a new one."},
		{Heading: "Steps", Max: maxRoll, Optional: true, Help: "The steps that it adds, if it is played for speed."},
		{Heading: "Strength", Max: maxValue - 1, Optional: true, Help: "The strength that it adds, if it is played with an attack."},
	},
	Adjust: applyTokenCounts,
}

// applyTokenCounts lets capture_tokens and its like set the copies, where they are not at their defaults.
func applyTokenCounts(c game.Config, t *gamesheet.Table) error {
	for use, key := range tokenKeys {
		name := key + "_tokens"
		n := c.Int(name)
		if slices.ContainsFunc(ruleOptions, func(o game.Option) bool { return o.Name == name && o.Default == n }) {
			continue
		}
		if i := slices.IndexFunc(t.Rows, func(row gamesheet.Row) bool { return row.Choice("Use") == use }); i >= 0 {
			t.Rows[i].Set("Copies", n)
		} else if n > 0 {
			return fmt.Errorf("%s=%d: the sheet tokens has no row with the Use %s", name, n, key)
		}
	}
	return nil
}

// A tokenKind is a row of the sheet.
type tokenKind struct {
	name, key       string // the key is for moves, tags and measures
	steps, strength int
	inSheet         bool
}

// A tokenSet is the sheet as the rules use it.
type tokenSet struct {
	table  *gamesheet.Table
	kinds  []tokenKind
	tokens tokens
	boosts []token // the kinds that add a fixed number of steps or of strength
	pile   *game.Chance
}

var usualNames = [tokenKinds]string{"Capture", "Die", "Rescue", "Shield", "Dragon Mage"}

func (t *tokenSet) readTokens(c game.Config) (err error) {
	if t.table, err = tokenSheet.Read(c); err != nil {
		return err
	}
	for use, name := range usualNames {
		t.kinds = append(t.kinds, tokenKind{name: name, key: tokenKeys[use]})
	}
	for _, row := range t.table.Rows {
		if err := t.addRow(row); err != nil {
			return err
		}
	}
	if !t.kinds[captureToken].inSheet {
		return errors.New("tokens: no row has the Use capture, so nobody could attack")
	}
	var keys []string
	for _, tag := range tags {
		keys = append(keys, tag.Name)
	}
	t.pile = &game.Chance{Verb: "draw"}
	for kind, k := range t.kinds {
		if token(kind) >= tokenKinds {
			keys = sheet.NumberRepeats(append(keys, k.key), "-")
			t.kinds[kind].key = keys[len(keys)-1]
		}
		if !k.inSheet {
			k.name = "no " + k.key
		}
		if t.pile.Names = append(t.pile.Names, k.name); k.steps+k.strength > 0 {
			t.boosts = append(t.boosts, token(kind))
		}
	}
	sheet.NumberRepeats(t.pile.Names, " #")
	return nil
}

func (t *tokenSet) addRow(row gamesheet.Row) error {
	k := tokenKind{name: row.Name(), key: gamekit.Key(row.Key), steps: row.Int("Steps"), strength: row.Int("Strength"), inSheet: true}
	kind, boosts := token(row.Choice("Use")), k.steps+k.strength > 0
	switch {
	case kind == tokenKinds && !boosts:
		return row.Errorf("", "it does nothing: give it a Use, Steps or Strength")
	case kind == tokenKinds && len(t.kinds) == maxTokenKinds:
		return row.Errorf("", "it is over the limit of %d tokens without a Use", maxTokenKinds-tokenKinds)
	case kind == tokenKinds:
		kind, t.kinds = token(len(t.kinds)), append(t.kinds, k)
	case t.kinds[kind].inSheet:
		return row.Errorf("Use", "%s has that Use too: raise its Copies instead", t.kinds[kind].name)
	case boosts && kind != rescueToken && kind != shieldToken:
		return row.Errorf("Use", "a %s token is already played with a move: put the Steps and Strength in a row of their own", tokenKeys[kind])
	case kind == captureToken && row.Int("Copies") == 0:
		return row.Errorf("Copies", "there must be at least 1, or nobody could attack")
	default:
		k.key = tokenKeys[kind]
		t.kinds[kind] = k
	}
	t.tokens[kind] = uint8(row.Int("Copies"))
	return nil
}

func (t *tokenSet) name(kind token) string { return t.kinds[kind].name }

// a returns "a Die" or "an Arrow".
func (t *tokenSet) a(kind token) string {
	name := t.name(kind)
	if strings.ContainsAny(name[:1], "AEIOUaeiou") {
		return "an " + name
	}
	return "a " + name
}

var useTexts = [maxTokenKinds]string{
	captureToken: "Pays for an attack.",
	dieToken:     "Adds a roll to a piece's steps or strength, or answers an attack with a duel.",
	rescueToken:  "Brings a captured piece back.",
	shieldToken:  "Answers an attack by moving the piece to a slot.",
	mageToken:    "Forbids the opponent to attack.",
}

// boostInWords returns "2 steps to a move, or 1 strength to an attack", or "".
func (k *tokenKind) boostInWords() string {
	var parts []string
	if k.steps > 0 {
		parts = append(parts, english.Count(k.steps, "step")+" to a move")
	}
	if k.strength > 0 {
		parts = append(parts, strconv.Itoa(k.strength)+" strength to an attack")
	}
	return strings.Join(parts, ", or ")
}

func (t *tokenSet) text(kind token) string {
	switch boost := t.kinds[kind].boostInWords(); {
	case boost == "":
		return useTexts[kind]
	case kind < tokenKinds:
		return useTexts[kind] + " Or it adds " + boost + "."
	default:
		return "Adds " + boost + "."
	}
}

// cells lists the tokens of the pile under a header: name, copies and text.
func (t *tokenSet) cells(header ...string) [][]string {
	cells := [][]string{header}
	for kind, k := range t.kinds {
		if t.tokens[kind] > 0 {
			cells = append(cells, []string{k.name, strconv.Itoa(int(t.tokens[kind])), t.text(token(kind))})
		}
	}
	return cells
}

func (r *rules) Tables() []*gamesheet.Table { return []*gamesheet.Table{r.table} }

func (r *rules) Printed() []gamesheet.Printed {
	return []gamesheet.Printed{{Name: "tokens", Cells: r.cells("Name", "Copies", "Text"), Size: "mini"}}
}

const boostRules = `### Tokens with a fixed number

A token that adds steps is played like a Die for speed, and one that adds strength like a Die for strength, but nothing is
rolled. A turn has room for one token for speed and one for strength. Each token gives only one of its benefits.

`

func (r *rules) Rulebook() string {
	_, low := r.at(firstSlot)
	_, high := r.at(firstSlot + 1)
	changes := []string{
		"20 by 20 squares, from a1 to t20", fmt.Sprintf("%d by %[1]d squares, from a1 to %s", r.size, r.names[squareAt(r.size-1, r.size-1)]),
		"1 or 20,", fmt.Sprintf("1 or %d,", r.size),
		"ranks 10 and 11", fmt.Sprintf("ranks %d and %d", low+1, high+1),
		"at most 20 of them", fmt.Sprintf("at most %d of them", r.size),
		"has 80 tokens", "has " + english.Count(r.tokens.size(), "token"),
		"the 45 Capture", fmt.Sprintf("the %d Capture", r.tokens[captureToken]),
	}
	if len(r.boosts) > 0 {
		changes = append(changes, "### The Dragon Mage", boostRules+"### The Dragon Mage")
	}
	cells := r.cells("Token", "Count", "Use")
	for use, usual := range usualNames {
		// The rest of the rulebook calls a token by its usual name.
		if i := slices.IndexFunc(cells[1:], func(row []string) bool { return row[0] == r.name(token(use)) }); i >= 0 && r.name(token(use)) != usual {
			cells[i+1][2] += " These rules call it the " + usual + " token."
		}
	}
	return gamesheet.ReplaceTable(strings.NewReplacer(changes...).Replace(rulebook), cells)
}
