package script

// A Frame is a function under way, with the variables that it still needs. The one that has failed also
// has those that its line has read.
type Frame struct {
	Function  string  `json:"function"`
	Line      int     `json:"line"`
	Variables []Local `json:"variables"`
}

// A Local is a variable's name and its value, as a script would print it.
type Local struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Frames lists the innermost calls of a machine that is paused, or has just failed. It changes
// nothing. The function show writes the host's values.
func (m *Machine) Frames(show func(Value) string, failed bool) []Frame {
	const mostFrames = 20
	frames, stack := []Frame{}, m.stack[:cap(m.stack)]
	end := len(stack)
	m.eachFrame(func(f *function, pc, base int) {
		frame := Frame{f.name, int(m.program.lines[pc]), []Local{}}
		// The register that a call is to fill has no value yet.
		live, filled := f.liveAt(pc), -1
		if !failed || base != m.base {
			live, filled = f.liveAt(pc+1), int(m.program.code[pc].a)
		}
		used := live
		if failed && base == m.base {
			used = f.liveAt(m.startOfLine(f, pc))
		}
		for r := 0; r < len(f.variables) && base+r < end && !f.prelude && len(frames) < mostFrames; r++ {
			// The collector clears a dead register, so there a zero may not be the variable's value.
			kept := live.has(r) || used.has(r) && stack[base+r] != 0
			if !kept || r == filled {
				continue
			}
			if text := m.shown(stack[base+r], show); text != "" {
				frame.Variables = append(frame.Variables, Local{f.variables[r], text})
			}
		}
		if end = base - frameWords; !f.prelude && len(frames) < mostFrames {
			frames = append(frames, frame)
		}
	})
	return frames
}

// startOfLine returns the first of the instructions up to pc that come from its line.
func (m *Machine) startOfLine(f *function, pc int) int {
	for pc > f.start && m.program.lines[pc-1] == m.program.lines[pc] {
		pc--
	}
	return pc
}

// A showingHost writes values without the effects that reading them has in a game.
type showingHost struct {
	Host
	show func(Value) string
}

func (h showingHost) AppendText(text []byte, v Value) []byte { return append(text, h.show(v)...) }

// shown is Repr on a copy of the machine, within a limit. It is "" for a variable without a value.
func (m *Machine) shown(v Value, show func(Value) string) (text string) {
	const steps, longest = 20_000, 300
	if v.Tag() == tagCell {
		v = m.Items(v)[0]
	}
	if v == Unset {
		return ""
	}
	copied := *m
	copied.host, copied.steps = showingHost{show: show}, steps
	defer func() {
		if recover() != nil {
			text = "(too large to show)"
		}
	}()
	text = copied.Repr(v)
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}
