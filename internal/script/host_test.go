package script

import (
	"errors"
	"fmt"
	"testing"
)

// testHost has one function, wait(x), which pauses, and mark(), which takes a checkpoint.
type testHost struct {
	Host
	m Machine
}

func (h *testHost) Call(function int, args []Value) Value {
	if function == 1 {
		h.m.Checkpoint()
		return None
	}
	h.m.Held[0] = args[0]
	return Pause
}

func load(source string) (*testHost, error) {
	h := new(testHost)
	env := &Env{
		Strings:   NewStrings(),
		Functions: []Signature{{Name: "wait", Params: []string{"x"}}, {Name: "mark"}},
		CheckAttr: func(_ Value, name string, _ bool) error { return fmt.Errorf("nothing has %q", name) },
	}
	p, err := Load("test.star", source, env, &h.m, h)
	if err != nil {
		return nil, err
	}
	entry, err := p.Entry("main")
	if err != nil {
		return nil, err
	}
	h.m.Start(entry)
	return h, nil
}

// run runs to the next pause, and returns what waits there.
func (h *testHost) run() (held string, err error) {
	h.m.Enter(h, MaxSteps)
	defer func() {
		if _, fault := h.m.Leave(recover()); fault != nil {
			err = fault
		}
	}()
	if h.m.Run(); !h.m.Paused() {
		return "", errors.New("it ended")
	}
	// A collection must change nothing, so every test has one.
	h.m.Collect()
	return h.m.Repr(h.m.Held[0]), nil
}

func first(source string) (string, error) {
	h, err := load(source)
	if err != nil {
		return "", err
	}
	return h.run()
}

func started(t testing.TB, source string) *testHost {
	t.Helper()
	h, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func (h *testHost) want(t testing.TB, held string) {
	t.Helper()
	if got, err := h.run(); got != held || err != nil {
		t.Fatalf("it waits with %s (%v), want %s", got, err, held)
	}
}
