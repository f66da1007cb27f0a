package script

import (
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
)

// An Error is a mistake in a script, found when it loads or runs.
type Error struct {
	File  string
	Line  int
	Text  string
	Calls []Call // those under way, innermost first
	// Frames are the same with their variables, if the host has added them. They may hold secrets.
	Frames []Frame
}

// A Call is a function, and the line that it has reached.
type Call struct {
	Function string
	Line     int
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Text
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Text)
}

// Trace says in one line which calls were under way, or returns "".
func (e *Error) Trace() string {
	const mostListed = 8
	var parts []string
	for _, call := range slices.Compact(slices.Clone(e.Calls)) {
		if len(parts) == mostListed {
			parts = append(parts, "others")
			break
		}
		parts = append(parts, fmt.Sprintf("%s (line %d)", call.Function, call.Line))
	}
	if len(parts) == 0 {
		return ""
	}
	return "in " + strings.Join(parts, ", called from ")
}

// Errors are all the mistakes found in a script before it ran, in order of line.
type Errors []*Error

func (list Errors) Error() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Failf stops the script with an error at the line that is running. It does not return.
func (m *Machine) Failf(format string, args ...any) {
	panic(m.Errorf(format, args...))
}

// Errorf returns an error at the line that is running or waiting.
func (m *Machine) Errorf(format string, args ...any) *Error {
	e := &Error{File: m.program.path, Text: fmt.Sprintf(format, args...)}
	m.eachFrame(func(f *function, pc, _ int) {
		if !f.prelude {
			e.Calls = append(e.Calls, Call{f.name, int(m.program.lines[pc])})
		}
	})
	if len(e.Calls) > 0 {
		e.Line = e.Calls[0].Line
	}
	return e
}

// Line returns the line of the script that is running or waiting.
func (m *Machine) Line() (line int) {
	m.eachFrame(func(f *function, pc, _ int) {
		if line == 0 && !f.prelude {
			line = int(m.program.lines[pc])
		}
	})
	return line
}

// runningBuiltin returns the function of the prelude that the script has called, or "" if the
// script's own code is running.
func (m *Machine) runningBuiltin() (name string) {
	inPrelude := true
	m.eachFrame(func(f *function, _, _ int) {
		if inPrelude = inPrelude && f.prelude; inPrelude {
			name = f.name
		}
	})
	return name
}

// Suggest ends an error about a wrong name with the nearest right ones, or with all
// of them if they are few.
func Suggest(given string, known []string) string {
	const mostListed = 12
	if near := game.Nearest(given, known); len(near) > 0 {
		return ": did you mean " + orList(near) + "?"
	}
	if len(known) == 0 || len(known) > mostListed {
		return ""
	}
	return ": try " + orList(known)
}

func orList(names []string) string {
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

var typeNames = [...]struct{ name, phrase string }{
	tagInt: {"int", "a number"}, tagNone: {"NoneType", "None"}, tagBool: {"bool", "True or False"},
	tagWord: {"string", "a string"}, tagText: {"string", "a string"},
	tagList: {"list", "a list"}, tagTuple: {"tuple", "a tuple"}, tagDict: {"dict", "a dict"}, tagRange: {"range", "a range"},
	tagFunction: {"function", "a function"}, tagClosure: {"function", "a function"},
	tagBuiltin: {"builtin_function_or_method", "a function"}, tagMethod: {"builtin_function_or_method", "a method"},
}

// Phrase returns how an error speaks of a value's type: "a list".
func (m *Machine) Phrase(v Value) string {
	if v.isHost() {
		return m.host.Phrase(v)
	}
	return typeNames[v.Tag()].phrase
}

// FailAttr stops the script because a value has no such attribute or method.
func (m *Machine) FailAttr(v Value, name string) {
	m.Failf("%s has no %q%s", m.Phrase(v), name, Suggest(name, m.attrNames(v)))
}

func (m *Machine) attrNames(v Value) []string {
	if v.isHost() {
		return m.host.AttrNames(v)
	}
	var names []string
	for i := range builtins {
		if builtins[i].accepts(v) {
			names = append(names, builtins[i].Name)
		}
	}
	slices.Sort(names)
	return names
}

// WantInt returns a number, or stops the script. What names the value in the error.
func (m *Machine) WantInt(v Value, what string) int {
	if !v.IsInt() {
		m.FailType(v, what, "a number")
	}
	return v.Payload()
}

// WantString returns a string, or stops the script.
func (m *Machine) WantString(v Value, what string) string {
	if !v.IsString() {
		m.FailType(v, what, "a string")
	}
	return m.String(v)
}

// FailType stops the script because a value is not of the type that is wanted.
func (m *Machine) FailType(v Value, what, wanted string) {
	m.Failf("%s must be %s, and is %s", what, wanted, m.Phrase(v))
}
