package english

import "testing"

func TestSmallNumbersAreSpelled(t *testing.T) {
	for n, want := range map[int][2]string{
		0: {"no dice", "no dice"}, 1: {"one die", "a die"}, 20: {"twenty dice", "twenty dice"}, 21: {"21 dice", "21 dice"},
	} {
		if got := [2]string{Spelled(n, "die"), Some(n, "die")}; got != want {
			t.Errorf("%d gives %q, want %q", n, got, want)
		}
	}
}
