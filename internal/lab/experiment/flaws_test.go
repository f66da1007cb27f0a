package experiment_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/lab/experiment"
	"lusory.example/internal/lab/report"
)

func wantFlaw(t *testing.T, s report.Section, kind, subject string, words ...string) report.Flaw {
	t.Helper()
	at := slices.IndexFunc(s.Flaws, func(f report.Flaw) bool { return f.Kind == kind && strings.Contains(f.Subject, subject) })
	if at < 0 || at > 2 {
		t.Fatalf("the first three flaws lack %s of %q: %+v, %+v", kind, subject, s.Flaws, s.Verdict)
	}
	f := s.Flaws[at]
	if wantText(t, f.Text+" "+f.Next, words...); len(f.Examples) == 0 || !strings.HasPrefix(f.Next, "lusory lab ") {
		t.Errorf("%+v lacks an example or a next step", f)
	}
	return f
}

func wantNoFlaw(t *testing.T, s report.Section, kind string) {
	t.Helper()
	if slices.ContainsFunc(s.Flaws, func(f report.Flaw) bool { return f.Kind == kind }) {
		t.Errorf("the sound twin has the flaw %s: %+v", kind, s.Flaws)
	}
}

func TestAVerdictNamesAPlantedFlawAndANextStepThatRuns(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct{ step, kind, subject, words string }{
		{`set: {head_start: 3}`, "turn_order", "the first seat", "sweep quarry --set head_start=3"},
		{`set: {stall: 1}, max_moves: 20`, "endless", "unfinished", "never finish"},
		{`set: {crash: 1}`, "fault", "program", "caves in"},
		{`set: {mine: 6}`, "dominant", "the mine", "too strong"},
		{`set: {mine: 0}`, "luck", "skill", "Luck counts"},
		{`set: {head_start: 12}`, "runaway_leader", "leader", "runs away"},
	} {
		t.Run(c.kind, func(t *testing.T) {
			rounds := map[bool]string{true: "variant: long, "}[c.kind == "runaway_leader"]
			s := ask("quarry", "do: report, games: 800, %s%s", rounds, c.step)
			next := wantFlaw(t, s, c.kind, c.subject, c.words).NextStep
			if _, err := plan("quarry", strings.Trim(string(next)[:len(next)-1], "{")); err != nil {
				t.Errorf("%s cannot be run: %v", next, err)
			}
		})
	}
}

func TestAStartByLotAndAnEndingThatAlwaysWinsAreFlaws(t *testing.T) {
	skipIfShort(t)
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 600, confirm: false", "game.yaml", twoPlayers, "rules.star", `
def play():
    player = pick(players)
    score(player, "Start", 2)
    while True:
        choose(player, "Work.", ["dig", "saw"])
        score(player, "Work", roll(6))
        if player.score > max(player.next.score, 9):
            end()
        player = player.next
`).Steps[0]
	wantText(t, finding(t, s, "seats").Text, "No seat has a clear advantage")
	wantFlaw(t, s, "turn_order", "whoever moves first", "Whoever moves first wins")
	wantFlaw(t, s, "ending", "whoever ends the game", "wins 100%")
}

func TestASpaceIsNotMendedByWhereItIsDrawn(t *testing.T) {
	skipIfShort(t)
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 600, confirm: false",
		"game.yaml", twoPlayers+"\nzones: {land: {kind: map, spaces: towns}}\n",
		"towns.csv", "Name,X,Y\nAyr,10,10\nBath,50,20\nCork,90,70\nDeal,30,80\n", "rules.star", `
def play():
    for _ in range(3):
        for player in players:
            town = choose(player, "Visit.", table.land.spaces)
            score(player, "Trade", roll(6) + (6 if town.name == "Cork" else 0))
`).Steps[0]
	wantFlaw(t, s, "dominant", "Cork", "lab worth test")
}

func TestACheapCardAndDeadOnesAreFlaws(t *testing.T) {
	skipIfShort(t)
	files := stall("Salt,1,1\nWool,2,2\nTea,3,3\nGold,1,9\nLead,9,0\nMoon,50,50\n")
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 1200, confirm: false", files...).Steps[0]
	wantFlaw(t, s, "dominant", "Gold", "lab balance test", "--column goods.cost")
	wantFlaw(t, s, "dead", "Moon", "ever had the chance")
	wantFlaw(t, s, "dead", "Lead", "not worth choosing")
	if len(s.Flaws) != 3 {
		t.Errorf("got %+v", s.Flaws)
	}
}

func TestNotSellingADominantCardIsNoSecondFlaw(t *testing.T) {
	skipIfShort(t)
	files := stall("Salt,1,2\nWool,2,3\nTea,3,4\nGold,1,15\n")
	files[len(files)-1] = `
def play():
    for player in players * 2:
        verb, good = choose(player, "Act.", [(verb, good) for verb in ["buy", "sell"] for good in table.stall])
        gain = good.points - good.cost
        score(player, "Goods", roll(12) + (gain if verb == "buy" else 2 - gain))
`
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 1200, confirm: false", files...).Steps[0]
	wantFlaw(t, s, "dominant", "buy Gold")
	wantText(t, finding(t, s, "dead").Text, "“sell Gold” is not worth choosing")
	wantNoFlaw(t, s, "dead")
}

func TestTheNextStepRunsIfOneBotWasNamedForEachSeat(t *testing.T) {
	next := wantFlaw(t, ask("quarry", `do: report, games: 800, bots: [random, random], set: {mine: 0}`), "luck", "skill").NextStep
	if _, err := plan("quarry", string(next[1:len(next)-1])); err != nil {
		t.Errorf("%s cannot be run: %v", next, err)
	}
}

func TestALoopThatOnePlayerCanKeepUpIsAFlaw(t *testing.T) {
	skipIfShort(t)
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 200, confirm: false", "game.yaml", twoPlayers, "rules.star", `
def play():
    for player in players:
        while choose(player, "Act.", ["shuffle", "dig"]) == "shuffle":
            pass
        score(player, "Work", roll(6))
`).Steps[0]
	wantFlaw(t, s, "endless", "shuffle", "can keep the game from ending", "--against favour=shuffle")
}

func TestAFactionWithAHeadStartIsAFlaw(t *testing.T) {
	s := ask("quarry", `do: report, games: 800, set: {masons: 2}`)
	wantFlaw(t, s, "faction", "Masons", "Masons wins 6", "--measure faction.Masons")
	wantNoFlaw(t, s, "turn_order")
	twin := ask("quarry", `do: report, games: 2000, set: {masons: 0}`)
	wantNoFlaw(t, twin, "faction")
	wantText(t, strings.Join(twin.Verdict.Sound, " "), "The wins of each faction are within")
}

func TestAFrequentChoiceThatChangesNothingIsAFlaw(t *testing.T) {
	wantFlaw(t, ask("quarry", `do: report, set: {mine: 2}`), "empty_choice", "red", "It does not matter whether a player chooses red", "--against favour=red")
	wantNoFlaw(t, ask("quarry", `do: report, set: {mine: 2, red: 1}`), "empty_choice")
}

func TestManyDrawsAreAFlawWhereScoresDecide(t *testing.T) {
	skipIfShort(t)
	const script = "def play():\n    for player in players:\n        choose(player, 'Go.', [1, 2])\n        score(player, 'Luck', roll(%d))\n"
	const step = "do: report, games: 600, confirm: false"
	wantFlaw(t, studyScript(t, "highest", fmt.Sprintf(script, 3), step), "draws", "draws", "end without a sole winner", "--measure margin")
	// One player takes the only penalty, so the winners' score and their margin never vary.
	penalty := studyScript(t, "lowest", "def play():\n    choose(players[0], 'Go.', [1, 2])\n    score(pick(players), 'Queen', 13)\n", step+", players: 3")
	wantFlaw(t, penalty, "draws", "draws", "100% of games")
	wantNoFlaw(t, penalty, "luck")
	wantNoFlaw(t, studyScript(t, "highest", fmt.Sprintf(script, 12), step), "draws")
	teams := "def play():\n    choose(players[0], 'Go.', [1, 2])\n    end([players[0], pick(players[1:])])\n"
	wantNoFlaw(t, studyScript(t, "highest", teams, step+", players: 3"), "draws")
}

func TestACommonGameThatIsNeverInDoubtIsAFlaw(t *testing.T) {
	skipIfShort(t)
	winning := func(bots string, percent int) report.Section {
		script := fmt.Sprintf("def play():\n    choose(players[0], 'Go.', [1, 2])\n    end(None if roll(100) <= %d else [])\n", percent)
		return studyFiles(t, experiment.Runner{}, "do: report, games: 600, confirm: false, bots: "+bots, "game.yaml", twoPlayers+"wins: together", "rules.star", script).Steps[0]
	}
	easy := winning("easy", 99)
	wantFlaw(t, easy, "difficulty", "too easy", "hardly ever in doubt", "lab tournament")
	wantText(t, strings.Join(easy.Verdict.Unsure, " "), "wins cannot tell whether any card")
	wantFlaw(t, winning("easy", 1), "difficulty", "too hard", "hardly ever in doubt")
	wantNoFlaw(t, winning("easy", 60), "difficulty")
	wantNoFlaw(t, winning("random", 1), "difficulty")
}

// Only a bot that digs gains by moving first, since there is one seam.
func TestAWeakerBotCannotOverruleAFlaw(t *testing.T) {
	skipIfShort(t)
	s := studyFiles(t, experiment.Runner{}, "do: report, games: 300, bots: easy, confirm_bot: random, confirm_games: 300", "game.yaml", twoPlayers, "rules.star", `
def play():
    for player in players:
        if choose(player, "Dig where?", range(12)) == 3:
            end(player)
    end(pick(players))
`).Steps[0]
	f := wantFlaw(t, s, "turn_order", "the first seat")
	wantText(t, f.Confirmation.Text, "Contradicted with random bots")
}

// Only a bot that walks into the swamp loses by sitting second.
func TestAContradictedFlawMovesToWhatIsNotKnown(t *testing.T) {
	s := studyFiles(t, experiment.Runner{}, "do: report, games: 300, bots: random, confirm_games: 300", "game.yaml", twoPlayers, "rules.star", `
def play():
    if choose(players[1], "Go where?", ["road", "swamp"]) == "swamp":
        end(players[0])
    end(pick(players))
`).Steps[0]
	wantNoFlaw(t, s, "turn_order")
	wantText(t, strings.Join(s.Verdict.Unsure, " "), "The random bots showed an edge by turn order (the first seat), but easy bots did not.")
}

// So few games cannot leave each of many suspects enough games.
func TestTheGravestSuspectOfASmallScreenGetsEnoughGames(t *testing.T) {
	files := stall("Salt,1,1\nWool,2,2\nTea,3,3\nGold,1,12\nLead,9,0\nTin,9,0\nZinc,9,0\nSand,9,0\nMud,9,0\n")
	s := studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 180, confirm: false", files...).Steps[0]
	if f := wantFlaw(t, s, "dominant", "Gold"); f.Size.Games < 48 {
		t.Errorf("it rests on %d games", f.Size.Games)
	}
	wantText(t, strings.Join(s.Verdict.Unsure, " "), "any other card or move")
}

func TestAStrongCardIsSuspectedBeforeTheWordsOfItsMove(t *testing.T) {
	skipIfShort(t)
	files := stall("Salt,1,2\nWool,2,3\nTea,3,4\nGold,1,15\n")
	files[len(files)-1] = `
def play():
    for player in players * 2:
        move = choose(player, "Act.", [("buy", good, "now") for good in table.stall] + ["nap", "sing", "pray", "walk"])
        score(player, "Goods", roll(6) + (0 if type(move) == "string" else move[1].points - move[1].cost))
`
	wantFlaw(t, studyFiles(t, experiment.Runner{}, "do: report, bots: random, games: 600, confirm: false", files...).Steps[0], "dominant", "Gold")
}
