package script

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func inMain(body string) string {
	if strings.Contains(body, "def main") {
		return body
	}
	return "def main():\n    " + strings.ReplaceAll(body, "\n", "\n    ") + "\n"
}

var mistakes = []struct{ source, want string }{
	{"if True\n    pass", "2: the line must end in a colon"},
	{"x = 1\nif x = 1:\n    pass", "3: write == to compare"},
	{"wait(f\"{1}\")", "2: there are no f-strings"},
	{"wait(1 is None)", "2: write == or !="},
	{"wait(sum(x for x in [1]))", "2: put square brackets"},
	{"wait(“a”)", "2: write straight quotes"},
	{"x =\u00a01", "2: this line has a space of another kind"},
	{"player gains 3", "2: this line cannot be read near column"},
	{"wait(1 < 2 < 3)", "2: write a < b and b < c"},
	{"wait((1 + 2)\nwait(3)", "a bracket that opens in line 2"},
	{"if True:\nwait(1)", "3: this line must be indented"},
	{"import random\ndef main(): pass", "1: a script imports nothing"},
	{"wait(route.from)", `2: from is a word of the language, so it cannot follow a dot: write getattr(route, "from")`},
	{"wait([1,\n  card.class])", `3: class is a word of the language, so it cannot follow a dot`},
	{"from = 1", "2: from is a word of the language: choose another name"},
	{"def f(to, from): pass\ndef main(): pass", "1: from is a word of the language"},
	{"x = player.\nwait(1)", "2: a name must follow the dot"},
	{"wait(player.)", "2: a name must follow the dot"},
	{"if player.:\n    pass", "2: a name must follow the dot"},
	{"coins = 1\nwait(cions)", "3: cions is not defined: did you mean coins?"},
	{"def other():\n    coins = 1\ndef main():\n    wait(coins)", "4: coins is not defined here"},
	{"print(1)", `2: print is not defined: write say(`},
	{"wait(1 / 2)", "2: there are only whole numbers: write //"},
	{"wait(1.5)", "2: 1.5 is not allowed"},
	{"wait(_sort)", "2: _sort is not defined"},
	{"N = 1\ndef main():\n    N += 1", "3: N is a constant"},
	{"N = 1\nN = 2\ndef main(): pass", "2: N is set twice"},
	{"L = []\ndef main():\n    L.append(1)", "3: this is a list from the top level"},
	{"def f(a, b): pass\ndef main():\n    if False: f(1)", "3: f is not given its b: it is f(a, b)"},
	{"def f(count): pass\ndef main():\n    f(cuont=1)", `3: f has no argument "cuont": did you mean count?`},
	{"def f(): pass\ndef main():\n    f", "3: this does nothing: to call it, write f()"},
	{"[].apend(1)", `2: nothing has a method "apend": did you mean append?`},
	{"(1,).append(1)", `2: a tuple has no "append"`},
	{"x = 1\nx == 2", "3: this does nothing: == compares"},
	{"def main(x): pass", "1: main must take no arguments"},
	{"wait(1)\ndef main(): pass", "1: the game cannot wait at the top level"},
	{"x = [1]\nif not x:\n    y = 1\nwait(y)", "5: y is used before it has been given a value"},
	{"wait([1, 2][2])", "2: there is no item 2 in a list of 2: they count from 0 to 1"},
	{`wait({"gold": 1}["glod"])`, `2: the dict has no key "glod": did you mean gold?`},
	{`wait("a" + 1)`, "2: cannot add a string and a number"},
	{"for x in 3: pass", "2: a list is needed here, and this is a number: to count, write range(number)"},
	{"x = [1, 2]\nfor y in x:\n    x.remove(y)", "3: a list changed its length during this loop"},
	{"x = 2147483647\nwait(x + 1)", "3: a number has gone past the limit"},
	{"x = -2147483647\nwait(x - 2)", "3: a number has gone past the limit"},
	{"x = 65536\nwait(x * x)", "3: a number has gone past the limit"},
	{"wait(1 << 31)", "2: a number has gone past the limit"},
	{"wait(max([], key=abs))", "2: an empty list has no greatest"},

	{"while True: pass", "2: the rules ran for over 10 million steps"},
	{"X = [0 for x in range(99999) for y in range(99999) if y < 0]\ndef main(): pass", "1: the rules ran for over"},
	{"def main():\n    main()", "2: calls are nested over 200 deep: does main call itself"},
	{"wait([0] * 2000000000)", "2: the script's lists, dicts and strings hold over 250000 items"},
	{"X = list(range(2000000000))\ndef main(): pass", "1: the script's lists, dicts and strings hold over"},
	{"x = []\nwhile True: x.append([x])", "3: the script's lists, dicts and strings hold over"},
	{"x = 'ab'\nwhile True: x += x", "3: a string is longer than the limit"},
	{"x = 'a' * 60000\nx.replace('a', x)", "3: a string is longer than the limit"},
	{"x, y = [], []\nx.append(x)\ny.append(y)\nwait(x == y)", "5: lists, tuples or dicts are nested over 100 deep"},
	{"x, y = (), ()\nfor _ in range(90): x, y = (x, x), (y, y)\nwait(x == y)", "4: the rules ran for over"},
	{"x = ()\nfor _ in range(90): x = (x, x)\nstr(x)", "4: a string is longer than the limit"},
	{"x = " + strings.Repeat("1 + ", 5000) + "1", "2: this is nested over 100 deep"},
	{"x = " + strings.Repeat("lambda: ", 10) + "1", "2: this function is nested over 10 deep"},
	{"def f(" + numbered("a%d=0, ", 900) + "): pass\ndef main():\n    " + strings.Repeat("f(); ", 600) + "pass", "3: the script comes to over 500000 instructions"},
	{strings.Repeat("#", MaxSource), "longer than the limit of 256 kB"},
}

func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestCompilerStopsAtItsLastError(t *testing.T) {
	checked := 0
	env := &Env{Strings: NewStrings(), CheckAttr: func(Value, string, bool) error {
		checked++
		return errors.New("no such attribute")
	}}
	_, err := Load("test.star", inMain(numbered("[].method%d()\n", 1000)), env, new(Machine), nil)
	if list, _ := errors.AsType[Errors](err); len(list) != mostErrors || checked != mostErrors {
		t.Errorf("it looks into %d mistakes and reports %d, want %d", checked, len(list), mostErrors)
	}
}

func TestLongChainOfElifIsNotNested(t *testing.T) {
	started(t, inMain("x = 299\nif x < 0: pass\n"+numbered("elif x == %[1]d: wait(%[1]d)\n", 300))).want(t, "299")
}

func TestMistakesNameTheLineAndWhatWouldWork(t *testing.T) {
	for _, c := range mistakes {
		if _, err := first(inMain(c.source)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q gives %v, want %q", c.source, err, c.want)
		}
	}
}

func TestFaultListsTheCallsButNotThePrelude(t *testing.T) {
	_, err := first("def worth(x):\n    return 1 // x\ndef main():\n    sorted([0], key=worth)\n")
	fault, _ := errors.AsType[*Error](err)
	if want := "in worth (line 2), called from main (line 4)"; fault == nil || fault.Trace() != want {
		t.Errorf("got %+v, want %s", fault, want)
	}
}
