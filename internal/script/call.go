package script

import (
	"fmt"
	"slices"
	"strings"
)

// push enters a function whose registers start at base, with its arguments in place.
func (m *Machine) push(f *function, base int) {
	m.reserve(base + f.size)
	stack := m.stack[:cap(m.stack)]
	depth := stack[m.base-1].Extra() + 1
	if depth > MaxDepth {
		m.Failf("calls are nested over %d deep: does %s call itself without end?", MaxDepth, f.name)
	}
	stack[base-2], stack[base-1] = 0, Make(tagFrame, m.pc, depth)
	m.pc, m.base = f.start, base
	m.Charge(f.end - f.start)
	m.safePoint()
}

// call calls a value that was not known when the program was compiled. It returns a
// builtin's result, or jumped once it has entered a function.
func (m *Machine) call(in *instruction) Value {
	stack, base := m.stack[:cap(m.stack)], m.base+int(in.c)
	callee, args := m.operand(in.b), stack[base:][:in.n]
	var named []Value
	if in.op == opCallSpread {
		args, named = m.Items(args[0]), m.Items(args[1])
	}
	var closure []Value
	switch callee.Tag() {
	case tagBuiltin:
		return m.callBuiltin(callee.Payload(), Unset, args, named)
	case tagMethod:
		method := m.Items(callee)
		return m.callBuiltin(method[0].Payload(), method[1], args, named)
	case tagClosure:
		closure = m.Items(callee)
		callee, closure = closure[0], closure[1:]
	case tagFunction:
	default:
		if name := m.runningBuiltin(); name != "" {
			m.Failf("%s needs a function here, and not %s: write one such as lambda x: …", name, m.Phrase(callee))
		}
		m.Failf("%s is not a function, so it cannot be called with ( )", m.Phrase(callee))
	}
	f := m.program.functions[callee.Payload()]
	if in.op == opCallSpread || !f.plain(len(args)) {
		args = m.bind(f, closure, args, named)
	}
	m.reserve(base + f.size)
	registers := m.stack[base : base+f.size]
	copy(registers, args)
	if closure != nil {
		copy(registers[len(f.variables):], closure[f.numDefault:])
	}
	m.push(f, base)
	return jumped
}

// bind returns a value for each of a function's parameters.
func (m *Machine) bind(f *function, defaults, args, named []Value) []Value {
	given := min(len(args), f.positional)
	if given < len(args) && !f.varargs {
		m.Failf("%s", tooMany(f.name, f.params[:f.positional], len(args)))
	}
	bound := m.unbound(len(f.params), args[:given])
	if f.varargs {
		bound = append(bound, m.objectOf(tagTuple, args[given:]...))
	}
	others := Unset
	if f.kwargs {
		others = m.objectOf(tagDict)
		bound = append(bound, others)
	}
	m.bindNamed(f.name, f.params, bound, named, others)
	for i, place := range f.defaults {
		if bound[i] == Unset && place < 0 {
			m.Failf("%s", missing(f.name, f.params, i))
		} else if bound[i] == Unset {
			bound[i] = defaults[place]
		}
	}
	m.values = bound[:0]
	return bound
}

// unbound returns a buffer of n parameters, of which the first are given.
func (m *Machine) unbound(n int, given []Value) []Value {
	bound := m.values[:0]
	bound = append(bound, given...)
	for len(bound) < n {
		bound = append(bound, Unset)
	}
	m.Charge(n)
	return bound
}

// bindNamed gives named arguments to their parameters, or else to the dict others.
func (m *Machine) bindNamed(callee string, params []string, bound, named []Value, others Value) {
	for i := 0; i < len(named); i += 2 {
		name := m.WantString(named[i], "the name of an argument")
		m.Charge(len(params))
		switch at := slices.Index(params, name); {
		case at >= 0 && bound[at] == Unset:
			bound[at] = named[i+1]
		case at >= 0:
			m.Failf("%s", givenTwice(callee, name))
		case others == Unset:
			m.Failf("%s", noParameter(callee, params, name))
		default:
			m.put(others, named[i], named[i+1])
		}
	}
}

// callBuiltin calls one of the language's builtins or, past their number, the host's.
func (m *Machine) callBuiltin(index int, receiver Value, args, named []Value) Value {
	s, skipped := m.program.signature(index), 0
	bound := m.unbound(len(s.Params), nil)
	if s.Method {
		bound[0], skipped = receiver, 1
	}
	given := copy(bound[skipped:s.positional()], args)
	if given < len(args) && !s.Rest {
		m.Failf("%s", tooMany(s.Name, s.Params[skipped:s.positional()], len(args)))
	}
	if s.named && len(named) > 0 {
		bound[len(bound)-1] = m.objectOf(tagDict, named...)
	} else {
		m.bindNamed(s.Name, s.Params[skipped:], bound[skipped:], named, Unset)
	}
	for i, v := range bound {
		if v == Unset && i < s.required() {
			m.Failf("%s", missing(s.Name, s.Params[skipped:], i-skipped))
		} else if v == Unset {
			bound[i] = s.Defaults[i-s.required()]
		}
	}
	bound = append(bound, args[given:]...)
	m.Charge(len(bound) + hostCallSteps)
	m.values = bound[:0]
	if index < len(builtins) {
		return builtins[index].call(m, bound)
	}
	if s.Literal {
		m.Failf("%s must be called by its own name, with its arguments written out", s.Name)
	}
	return m.host.Call(index-len(builtins), bound)
}

// method returns the index of a value's method, or -1.
func (m *Machine) method(receiver Value, name string) int {
	index, ok := m.program.methods[name]
	switch {
	case !ok:
	case index < len(builtins) && builtins[index].accepts(receiver):
		return index
	case index >= len(builtins) && receiver.isHost():
		if m.Charge(100); slices.Contains(m.host.AttrNames(receiver), name) {
			return index
		}
	}
	return -1
}

func (m *Machine) boundMethod(receiver Value, name string) Value {
	index := m.method(receiver, name)
	if index < 0 {
		m.FailAttr(receiver, name)
	}
	return m.objectOf(tagMethod, Make(tagBuiltin, index, 0), receiver)
}

// The compiler finds the same mistakes in a call as the machine does, where it can.

func tooMany(callee string, params []string, given int) string {
	return fmt.Sprintf("%s is given too many arguments (%d): it is %s", callee, given, outline(callee, params))
}

func missing(callee string, params []string, i int) string {
	return fmt.Sprintf("%s is not given its %s: it is %s", callee, params[i], outline(callee, params))
}

func givenTwice(callee, name string) string {
	return fmt.Sprintf("%s is given its %s twice", callee, name)
}

func noParameter(callee string, params []string, name string) string {
	return fmt.Sprintf("%s has no argument %.40q%s", callee, name, Suggest(name, params))
}

func outline(callee string, params []string) string {
	return callee + "(" + strings.Join(params, ", ") + ")"
}
