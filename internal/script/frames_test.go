package script

import (
	"fmt"
	"testing"
)

func TestAFaultShowsTheVariablesOfItsLine(t *testing.T) {
	h := started(t, "def nth(items, n):\n    return items[n + 3]\ndef main():\n    row = [1]\n    row.append(2)\n    nth(row, 4)\n")
	if _, err := h.run(); err == nil {
		t.Fatal("the script did not fail")
	}
	got := fmt.Sprint(h.m.Frames(func(Value) string { return "" }, true))
	if want := "[{nth 2 [{items [1, 2]} {n 4}]} {main 6 []}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
