package script

// A Machine runs a program. Between calls it holds no pointer but to the program, and
// its buffers are empty, so two machines in one state are deeply equal. It allocates
// only when one of its slices has to grow.
type Machine struct {
	program *Program
	host    Host // while it runs

	stack    []Value // the globals while the top level runs, and then the frames
	heap     []Value
	pc, base int
	paused   bool // the instruction at pc has run, and waits for its result
	collect  int  // the size of the heap at which to collect next

	// Held are values that the host keeps during a pause. The collector updates them.
	Held [3]Value

	// Direct is the host's to set, and to copy.
	Direct Direct

	checkpoint checkpoint

	steps   int // left until the limit
	text    []byte
	values  []Value
	toSpace []Value

	// Reached has an entry for each of the program's Branches, if the host sets it.
	Reached []bool
}

// Init prepares a machine to run a program.
func (m *Machine) Init(p *Program) {
	*m = Machine{
		program: p, stack: append(make([]Value, 0, p.globals+128), p.constants[:p.globals]...), heap: make([]Value, 0, 512),
		text: make([]byte, 0, 64), values: make([]Value, 0, 16), toSpace: make([]Value, 0, 512),
		checkpoint: checkpoint{stack: make([]Value, 0, 64), undo: make([]change, 0, 4)},
	}
}

// CopyFrom makes this machine an independent copy of another of the same program.
func (m *Machine) CopyFrom(other *Machine) {
	// A caller's registers may reach past the stack's length, and runQuick relies on their room.
	if cap(m.stack) < cap(other.stack) {
		m.stack = make([]Value, 0, cap(other.stack))
	}
	m.stack = append(m.stack[:0], other.stack...)
	m.heap = append(m.heap[:0], other.heap...)
	m.pc, m.base, m.paused, m.collect, m.Held = other.pc, other.base, other.paused, other.collect, other.Held
	m.checkpoint.copyFrom(&other.checkpoint)
}

// Stop ends whatever the machine was doing, and forgets it.
func (m *Machine) Stop() {
	origin := m.program.globals
	clear(m.stack[origin:cap(m.stack)])
	m.stack, m.heap, m.Held = m.stack[:origin], m.heap[:0], [3]Value{}
	m.pc, m.base, m.paused, m.collect = 0, 0, false, smallHeap
	m.DropCheckpoint()
}

// Start prepares a call of one of the program's functions, without arguments.
func (m *Machine) Start(entry Entry) {
	m.Stop()
	f := m.program.functions[entry]
	m.pc, m.base = f.start, len(m.stack)+frameWords
	m.reserve(m.base + f.size)
	m.stack = m.stack[:m.base+f.size]
	m.stack[m.base-1] = Make(tagFrame, -1, 1)
}

// Resume gives a paused call its result.
func (m *Machine) Resume(result Value) {
	m.stack[m.base+int(m.program.code[m.pc].a)] = result
	m.pc, m.paused = m.pc+1, false
	clear(m.Held[:])
}

// Active reports whether the machine has been started, and not stopped.
func (m *Machine) Active() bool { return m.base != 0 }

// Paused reports whether the machine waits in a function of the host's.
func (m *Machine) Paused() bool { return m.paused }

// Place identifies the call in which the machine has paused.
func (m *Machine) Place() int { return m.pc }

// Enter lets the machine work for a host, for so many steps. Whatever may fail or
// allocate, [Machine.Run] above all, is called between Enter and a deferred Leave.
func (m *Machine) Enter(host Host, steps int) { m.host, m.steps = host, steps }

// Leave ends the work that [Machine.Enter] began, and returns the steps left. Given
// what recover returned, it returns the script's error or panics again.
func (m *Machine) Leave(recovered any) (steps int, err *Error) {
	steps, m.host, m.steps = m.steps, nil, 0
	m.text, m.values = m.text[:0], m.values[:0]
	if recovered == nil {
		return steps, nil
	}
	err, ok := recovered.(*Error)
	if !ok {
		panic(recovered)
	}
	return steps, err
}

// Charge counts work against the limit.
func (m *Machine) Charge(steps int) {
	if m.steps -= steps; m.steps < 0 {
		m.failSteps()
	}
}

func (m *Machine) failSteps() {
	m.Failf("the rules ran for over %d million steps without a choice: is there a loop that never ends?", MaxSteps/1_000_000)
}

// reserve makes sure that the stack has room up to an index.
func (m *Machine) reserve(top int) {
	if top >= cap(m.stack) {
		larger := make([]Value, 2*top)
		copy(larger, m.stack[:cap(m.stack)])
		m.stack = larger[:len(m.stack)]
	}
}

// operand returns a register of the running function, or a constant.
func (m *Machine) operand(o int32) Value {
	if o < 0 {
		return m.program.constants[^o]
	}
	return m.stack[:cap(m.stack)][m.base+int(o)]
}

func (m *Machine) top() int { return m.base + int(m.program.code[m.pc].size) }

// eachFrame visits the calls under way, innermost first.
func (m *Machine) eachFrame(visit func(f *function, pc, base int)) {
	stack := m.stack[:cap(m.stack)]
	for pc, base := m.pc, m.base; base > 0 && pc >= 0; {
		visit(m.program.functionAt(pc), pc, base)
		if pc = stack[base-1].Payload(); pc >= 0 {
			base -= int(m.program.code[pc].c)
		}
	}
}
