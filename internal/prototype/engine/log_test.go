package engine_test

import (
	"strings"
	"testing"

	"lusory.example/game"
)

const moreCounters = `  out: {each: player, start: false}
  tired: {each: piece, start: false}
  night: true
  tally: {place: off}
`

func startWithFlags(t *testing.T, body string, outcomes ...string) *example {
	t.Helper()
	return startGame(t, gameOf(t, declarations+moreCounters, inPlay(body)), outcomes...)
}

func (e *example) wantOnlyTold(seat game.Seat, want string) {
	e.Helper()
	if got := e.told(seat); got != want {
		e.Errorf("seat %d is told %q, want %q", seat, got, want)
	}
}

func TestSeveralDiceMakeOneLine(t *testing.T) {
	e := start(t, "turn(a)\nroll(6) + roll(6) + roll(6) + roll(20)", "roll 6", "roll 2", "roll 4", "roll 17")
	e.wantOnlyTold(1, "Ada rolls 6, 2, 4. Ada rolls 17.")

	e = start(t, "[die.roll() for die in table.tray]", "roll 3", "roll 1")
	e.wantOnlyTold(1, "The dice in the tray show 3, 1.")

	e = start(t, "table.tray.move_all(a.hand)\nchoose(a, '', ['go'])\n[die.roll() for die in a.hand]")
	e.play("go", "roll 3", "roll 1")
	e.wantOnlyTold(0, "Ada chooses “go”. Ada rolls 3, 1.")
	e.wantOnlyTold(1, "Ada chooses “go”. 2 dice in Ada’s hand are rolled in secret.")
}

func TestChoiceIsNotToldBesideTheMoveThatSaysTheSame(t *testing.T) {
	const body = "space, n = choose(a, '', [(table.board.at(0), 2)])\n"
	e := start(t, body+"table.tray.deal(space, n)")
	e.play("a1 / 2")
	e.wantOnlyTold(1, "2 × Die go from the tray to a1.")

	e = start(t, body+"table.tray.deal(space, 1)")
	e.play("a1 / 2")
	e.wantOnlyTold(1, "Ada chooses a1 and 2. Die goes from the tray to a1.")
}

func TestNumberIsToldWithItsQuestionUnlessThatMayBeASecret(t *testing.T) {
	const body = "choose(a, 'How many tools?', [0])"
	e := start(t, body)
	e.play("0")
	e.wantOnlyTold(0, "How many tools? Ada chooses 0.")
	e.wantOnlyTold(1, "Ada chooses the number 0.")

	e = startGame(t, gameOf(t, "players: 3", inPlay(body)))
	e.play("0")
	e.wantOnlyTold(1, "How many tools? Ada chooses 0.")
}

func TestForcedDiscardIsNotToldAsAPlay(t *testing.T) {
	e := start(t, `
table.deck.deal(a.hand, 2)
table.deck.deal(b.hand)
choose(a, "Play.", a.hand).move_to(table.row)
b.hand.move_all(table.discard)
a.hand.move_all(table.discard)`, draws("Axe Bow Cup")...)
	e.play("Axe")
	e.wantOnlyTold(2, "Ada plays Axe to the row. Cup goes from Bo’s hand to the discard. Bow goes from Ada’s hand to the discard.")
}

func TestCounterThatStartsAsTrueOrFalseStaysSo(t *testing.T) {
	e := startWithFlags(t, `
die = table.tray[0]
a.out, die.tired, table.night = True, True, False
table.tally += 1
announce("{}", [a.out, b.out, die.tired, table.night == False])`)
	e.wantOnlyTold(1, "Ada is now out. Die is now tired. It is no longer night. Yes, no, yes and yes")
	if last := e.events[len(e.events)-1]; last.Kind != "announce" {
		t.Errorf("the last event is %+v", last)
	}
	if fault := startWithFlags(t, "a.out = 2").state.Result().Fault; !strings.Contains(fault, "must be True or False, and not 2") {
		t.Errorf("the fault is %q", fault)
	}
}

func TestPrivateLineDoesNotShowInHowOpenOnesAreJoined(t *testing.T) {
	e := start(t, "turn(a)\nroll(6)\nsay('Psst.', to=b)\nroll(6)", "roll 6", "roll 2")
	e.wantOnlyTold(2, "Ada rolls 6, 2.")
}
