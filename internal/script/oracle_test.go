package script

import (
	"strings"
	"testing"

	"go.starlark.net/starlark"
)

// stock runs a program in the stock interpreter, which has no sum.
func stock(source string) (held string, err error) {
	const sum = "\ndef sum(items):\n    total = 0\n    for item in items:\n        total += item\n    return total\n"
	wait := func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
		held = args[0].String()
		return starlark.None, nil
	}
	thread := new(starlark.Thread)
	globals, err := starlark.ExecFileOptions(dialect, thread, "test.star", source+sum, starlark.StringDict{"wait": starlark.NewBuiltin("wait", wait)})
	if err == nil {
		_, err = starlark.Call(thread, globals["main"], nil, nil)
	}
	return held, err
}

func TestGeneratedProgramsRunAsInTheStockInterpreter(t *testing.T) {
	agreed := 0
	for seed := range uint64(oraclePrograms) {
		source := generate(seed)
		got, err := first(source)
		if err != nil && (strings.Contains(err.Error(), "limit") || strings.Contains(err.Error(), " over ")) {
			continue // the stock interpreter has none
		}
		want, wantErr := stock(source)
		if got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("seed %d:\n%s\ngives %s (%v)\n want %s (%v)", seed, source, got, err, want, wantErr)
		}
		if err == nil {
			agreed++
		}
	}
	if agreed < oraclePrograms*3/4 {
		t.Errorf("only %d of %d programs ran to their end", agreed, oraclePrograms)
	}
}

func FuzzLoadAndRun(f *testing.F) {
	for seed := range uint64(3) {
		f.Add(generate(seed))
	}
	for _, c := range mistakes {
		f.Add(inMain(c.source))
	}
	f.Fuzz(func(t *testing.T, source string) {
		h, err := load(source)
		for pauses := 0; err == nil && pauses < 3; pauses++ {
			if _, err = h.run(); err == nil {
				h.m.Resume(Int(pauses))
			}
		}
		if err != nil && err.Error() != "it ended" && !strings.HasPrefix(err.Error(), "test.star:") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
