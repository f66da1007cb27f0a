package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lusory.example/game/gametest"
)

// These statements give nothing away, in whatever order they come. In them, p and q are
// two players, and the <words> are replaced at random.
var harmless = []string{
	"<pile>.deal(<zone>, <n>)",
	"<pile>.deal(<open>, <n>, face_down = True)",
	"<pile>.deal(p.hand, <n>)",
	"<open>.move_all(<zone>)",
	"p.hand.deal(<zone>, <n>)",
	"p.hand.move_all(<zone>)",
	"table.deck.shuffle()",
	"if p.hand: choose(p, '', p.hand).move_to(<zone>)",
	"if p.hand: choose(p, '', p.hand).move_to(<open>, face_down = True)",
	"if p.hand: choose(p, '', p.hand).move_to(<pile>, at = <end>)",
	"if p.hand: choose(p, '', p.hand).show(<to>)",
	"if q.hand: choose(p, '', q.hand).move_to(<zone>)",
	"q.hand.show(<to>)",
	"if p.front: choose(q, '', p.front).move_to(<zone>)",
	"if p.front: choose(q, '', p.front).show(<to>)",
	"if table.row: choose(p, '', table.row).face_down = True",
	"if p.hand: lay(*choose(p, '', [(piece, space) for piece in p.hand for space in table.board.spaces[:2]]))",
	"for piece in choose_some(p, '', p.hand, 2, 2): piece.move_to(<zone>)",
	"pass_on(choose_all(players, '', lambda player: player.hand, 1, 2))",
	"choose_all([q, p], '', lambda player: [1, 'two', player])",
	"keep(p, <pile>.deal(p.hand, 2))",
	"p.coins += reveal(len([piece for piece in p.hand if piece.name == 'Gold']))",
	"choose(p, '', [piece for piece in p.hand if piece.name < 'E'] + [piece for piece in p.hand if piece.name >= 'E'] or [0])",
}

// Each of these needs a declaration, or changes how the engine keeps all pieces.
var features = []struct{ declaration, statement string }{
	{"  own: {kind: pile, each: player, holds: tiles}\n", "p.own.deal(p.hand, <n>)"},
	{"  bag: {kind: pile, holds: tiles}\n", "table.bag.deal(p.hand, <n>)"},
	{"  tray: {kind: row, each: player, holds: dice}\n", "for die in p.tray.deal(p.hand): die.roll()"},
	{"", "if table.row: choose(p, '', table.row).owner = p"},
	{"", "if p.front: choose(p, '', p.front).damage += 1"},
	{"  gear: {kind: row, each: piece}\n  heroes: {kind: row, holds: tiles}\n", "if p.hand and table.heroes: choose(p, '', p.hand).move_to(choose(p, '', table.heroes).gear, face_down = True)"},
}

const generatedStart = `
def lay(piece, space):
    piece.move_to(space, face_down = True)

def pass_on(lists):
    for player in players:
        for piece in lists[player.seat]:
            piece.move_to(player.next.hand)

def keep(player, pieces):
    if pieces:
        choose(player, '', pieces).move_to(table.deck, at = "bottom")

def play():
    for p in players:
        table.deck.deal(p.hand, 2)
    for p in players * 2:
        q = p.next
`

func generate(seed uint64) (yaml, script string) {
	r := rand.New(rand.NewPCG(seed, 0))
	yaml = "players: 2-3\npieces: {dice: die, tiles: tile}\ncounters: {coins: {each: player}, damage: {each: piece}}\nzones:\n" +
		"  deck: {kind: pile, holds: cards}\n  box: pile\n  row: row\n  board: {kind: grid, columns: 2, rows: 1}\n" +
		"  hand: {kind: hand, each: player}\n  front: {kind: stack, each: player}\n"
	var statements []string
	for _, f := range features {
		if r.IntN(4) == 0 {
			yaml, statements = yaml+f.declaration, append(statements, f.statement)
		}
	}
	for range 6 {
		statements = append(statements, harmless[r.IntN(len(harmless))])
	}
	r.Shuffle(len(statements), func(i, j int) { statements[i], statements[j] = statements[j], statements[i] })
	script = generatedStart
	for _, statement := range statements {
		for _, words := range [][]string{
			{"<pile>", "table.deck", "table.deck", "table.box"}, {"<open>", "table.row", "p.front", "table.board.at(0, 0)"},
			{"<zone>", "table.deck", "table.box", "table.row", "q.front", "p.hand", "q.hand"},
			{"<n>", "1", "2"}, {"<end>", "'top'", "'bottom'"}, {"<to>", "", "to = p", "to = q"},
		} {
			statement = strings.Replace(statement, words[0], words[1+r.IntN(len(words)-1)], 1)
		}
		if from, to, ok := strings.Cut(statement, ".deal("); !ok || !strings.HasPrefix(to, from) {
			script += "        " + statement + "\n"
		}
	}
	return yaml, script + "        choose(q, '', ['go'])\n"
}

func TestGeneratedGamesKeepTheContractAndTheirSecrets(t *testing.T) {
	for seed := range uint64(generatedGames) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			yaml, script := generate(seed)
			// Every other game has cards that all differ and no counters on them, like a pack.
			var pack []string
			if seed%2 == 1 && !strings.Contains(script, "damage") {
				yaml, pack = strings.Replace(yaml, ", damage: {each: piece}", "", 1), []string{"cards.csv", strings.Replace(sheets["cards.csv"], "Gold,0,3", "Gold,0,1\nHat,7,1", 1)}
			}
			if err := gametest.Check(gameOf(t, yaml, script, pack...), gametest.Plan{Seed: seed, Games: 1, RandomRulesets: 1}); err != nil {
				t.Errorf("%v\n%s\n%s", err, yaml, strings.TrimPrefix(script, generatedStart))
			}
		})
	}
}
