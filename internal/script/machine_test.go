package script

import (
	"reflect"
	"strings"
	"testing"
)

func copyOf(h *testHost) *testHost {
	other := new(testHost)
	other.m.Init(h.m.program)
	other.m.CopyFrom(&h.m)
	return other
}

func TestCopyOfAPausedCallGoesItsOwnWay(t *testing.T) {
	h := started(t, `
def main():
    seen = []
    wait(sorted([1, 2], key=lambda x: seen.append(wait(seen + [x])) or seen[-1]) + seen)
`)
	h.want(t, "[1]")
	other := copyOf(h)
	h.m.Resume(Int(5))
	h.want(t, "[5, 2]")
	other.m.Resume(Int(9))
	other.want(t, "[9, 2]")
	h.m.Resume(Int(7))
	h.want(t, "[1, 2, 5, 7]")
	other.m.Resume(Int(7))
	other.want(t, "[2, 1, 9, 7]")
}

// A caller may have more registers than lie below the call that waits, and they are written without bounds checks.
func TestCopyHasRoomForEveryCallUnderWay(t *testing.T) {
	h := started(t, `
def ask():
    return wait(0)
def wide():
    x = ask()
    wait(len((`+strings.Repeat("x, ", 900)+`)))
def main():
    wide()
`)
	h.want(t, "0")
	other := copyOf(h)
	other.m.eachFrame(func(f *function, _, base int) {
		if base+f.size > cap(other.m.stack) {
			t.Fatalf("%s needs %d registers, and the copy has room for %d", f.name, base+f.size, cap(other.m.stack))
		}
	})
	other.m.Resume(Int(1))
	other.want(t, "900")
}

func TestCollectionLeavesNoTraceOfDeadValues(t *testing.T) {
	h := started(t, `
def main():
    secret = wait(0)
    litter = [str(secret) * 9] * secret
    kept = [1]
    wait(1)
    wait(kept)
`)
	h.want(t, "0")
	other := copyOf(h)
	h.m.Resume(Int(2))
	other.m.Resume(Int(30))
	h.want(t, "1")
	other.want(t, "1")
	if !reflect.DeepEqual(h.m, other.m) {
		t.Errorf("the machines differ:\n%+v\n%+v", h.m, other.m)
	}
}

func TestRewindUndoesChangesToOlderLists(t *testing.T) {
	h := started(t, `
def main():
    old, table = [1], {"a": []}
    mark()
    old.append(2)
    table["a"].append([3])
    table["b"] = 4
    [[0] * 3000 for _ in range(9)]
    old[0] += wait((old, table))
    wait(old)
`)
	for range 2 {
		h.want(t, `([1, 2], {"a": [[3]], "b": 4})`)
		h.m.Resume(Int(10))
		h.want(t, "[11, 2]")
		h.m.Rewind()
		h.m.Collect()
	}
}

func TestRunningDoesNotAllocate(t *testing.T) {
	h := started(t, `
NAMES = {str(n): n for n in range(40)}
def main():
    while True:
        words = sorted("{} x %d".format(len(NAMES)).upper().split(), key=len)
        counts = {word: NAMES.get(word, 0) for word in words}
        wait([("%s" % k, v) for k, v in counts.items() if not k.startswith("X")])
`)
	h.want(t, `[("40", 0), ("%D", 0)]`)
	if n := testing.AllocsPerRun(1, func() {
		for range 500 {
			h.m.Resume(None)
			h.m.Enter(h, MaxSteps)
			h.m.Run()
		}
	}); n > 0 {
		t.Errorf("it allocates %v times", n)
	}
}

// Each turn of the loop is five instructions.
func BenchmarkLoop(b *testing.B) {
	h := started(b, `
def main():
    while True:
        total = 0
        for i in range(1000):
            if i != 7:
                total += i * 3 - 1
        wait(0)
`)
	for b.Loop() {
		h.m.Enter(h, MaxSteps)
		h.m.Run()
		h.m.Resume(None)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(5000*b.N), "ns/instruction")
}

func TestListsCountTheirItems(t *testing.T) {
	started(t, "def main():\n    x = [1, 'a', 1, (2,), (2,)]\n    wait([x.count(1), x.count('a'), x.count((2,)), x.count(3)])\n").want(t, "[2, 1, 2, 0]")
}
