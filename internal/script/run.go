package script

import "go.starlark.net/syntax"

// Run runs until the host pauses the machine or the outermost call returns.
func (m *Machine) Run() {
	for {
		m.runQuick()
		in := &m.program.code[m.pc]
		var result Value
		if in.op == opCallHost {
			m.steps -= hostCallSteps
			result = m.host.Call(int(in.b), m.stack[m.base+int(in.c):m.base+int(in.c)+int(in.n)])
		} else {
			result = m.step(in)
		}
		switch result {
		case Pause:
			m.stack, m.paused = m.stack[:m.top()], true
			return
		case returned:
			return
		case jumped:
		case Unset:
			m.pc++
		default:
			m.stack[:cap(m.stack)][m.base+int(in.a)] = result
			m.pc++
		}
	}
}

// What an instruction may give besides a value, Unset for none, and Pause.
const (
	jumped   = 3<<32 | Unset // it has set pc
	returned = 4<<32 | Unset // from the outermost call
)

// hostCallSteps is what a call of the host costs, before any work that it charges.
const hostCallSteps = 10

// step runs an instruction that runQuick has left, and returns its result.
func (m *Machine) step(in *instruction) Value {
	stack, base := m.stack[:cap(m.stack)], m.base
	switch in.op {
	case opCallBuiltin:
		return builtins[in.b].call(m, stack[base+int(in.c):][:in.n])
	case opCallFunction:
		m.push(m.program.functions[in.b], base+int(in.c))
		return jumped
	case opCall, opCallSpread:
		return m.call(in)
	case opReturn:
		return returned

	case opAdd:
		return m.add(m.operand(in.b), m.operand(in.c), in.n != 0)
	case opSubtract:
		return m.binary(syntax.MINUS, m.operand(in.b), m.operand(in.c))
	case opMultiply:
		return m.binary(syntax.STAR, m.operand(in.b), m.operand(in.c))
	case opBinary:
		return m.binary(syntax.Token(in.n), m.operand(in.b), m.operand(in.c))
	case opUnary:
		return m.unary(syntax.Token(in.n), m.operand(in.b))

	case opLoop:
		return m.jumpBack(in)
	case opJumpIf:
		return m.jumpIf(in, m.Truth(m.operand(in.b)))
	case opJumpEqual:
		return m.jumpIf(in, m.Equal(m.operand(in.a), m.operand(in.b)))
	case opJumpLess:
		return m.jumpIf(in, m.compare(m.operand(in.a), m.operand(in.b), 0) < 0)
	case opJumpIn:
		return m.jumpIf(in, m.contains(m.operand(in.b), m.operand(in.a)))
	case opFilter:
		if list := m.runFilter(&m.program.filters[in.n], m.operand(in.b)); list != Unset {
			stack[base+int(in.a)], m.pc = list, int(in.c)
			return jumped
		}
	case opIterate:
		stack[base+int(in.a)], stack[base+int(in.a)+1] = m.iterate(m.operand(in.b))
		m.pc = int(in.c)
		return jumped
	case opNext:
		if item := m.next(m.operand(in.b), m.operand(in.b+1)); item != Unset {
			stack[base+int(in.b)+1] += 1 << 32
			stack[base+int(in.a)] = item
			return m.jumpBack(in)
		}

	case opAttr:
		v := m.operand(in.b)
		if attr := m.hostAttr(v, int(in.c)); attr != Unset {
			return attr
		}
		return m.boundMethod(v, m.program.strings.list[in.c])
	case opSetAttr:
		if !m.operand(in.a).isHost() {
			m.FailAttr(m.operand(in.a), m.program.strings.list[in.c])
		}
		m.host.SetAttr(m.operand(in.a), int(in.c), m.operand(in.b))
	case opIndex:
		return m.index(m.operand(in.b), m.operand(in.c))
	case opSetIndex:
		m.setIndex(m.operand(in.a), m.operand(in.b), m.operand(in.c))
	case opSlice:
		return m.slice(m.operand(in.b), m.operand(in.c), m.operand(in.c+1), m.operand(in.c+2))
	case opLen:
		return Int(m.Len(m.operand(in.b)))

	case opList:
		return m.objectOf(tagList, stack[base+int(in.c):][:in.n]...)
	case opTuple:
		return m.objectOf(tagTuple, stack[base+int(in.c):][:in.n]...)
	case opDict:
		return m.objectOf(tagDict)
	case opAppend:
		if list := m.operand(in.a); list.Tag() != tagList {
			m.FailAttr(list, "append")
		}
		m.Append(m.operand(in.a), m.operand(in.b))
	case opExtend:
		m.extend(m.operand(in.a), m.Items(m.Sequence(m.operand(in.b))))
	case opPut:
		m.putNew(m.operand(in.a), m.operand(in.b), m.operand(in.c))
	case opPutAll:
		m.putAllNew(m.operand(in.a), m.operand(in.b))
	case opUnpack:
		m.unpack(m.operand(in.b), stack[base+int(in.a):][:in.n])

	case opNewCell:
		return m.objectOf(tagCell, m.operand(in.b))
	case opSetCell:
		m.writable(m.operand(in.a))[0] = m.operand(in.b)
	case opClosure:
		closure, items := m.newObject(tagClosure, 1+int(in.n))
		items[0] = Make(tagFunction, int(in.b), 0)
		copy(items[1:], stack[base+int(in.c):])
		return closure
	case opCheck:
		m.checkSet(m.operand(in.b), in.c)
	case opGetGlobal:
		return m.checkSet(stack[in.b], in.c)
	case opSetGlobal:
		stack[in.a] = m.operand(in.b)
	case opCover:
		if m.Reached != nil {
			m.Reached[in.c] = true
		}
	}
	return Unset
}

func (m *Machine) checkSet(v Value, name int32) Value {
	if v == Unset {
		m.Failf("%s is used before it has been given a value", m.program.strings.list[name])
	}
	return v
}

func (m *Machine) jumpIf(in *instruction, truth bool) Value {
	if truth != (in.n != 0) {
		return Unset
	}
	m.pc = int(in.c)
	return jumped
}

// jumpBack charges for a loop's turn.
func (m *Machine) jumpBack(in *instruction) Value {
	m.Charge(m.pc + 1 - int(in.c))
	m.pc = int(in.c)
	m.safePoint()
	return jumped
}

// safePoint lets the collector run, between two instructions.
func (m *Machine) safePoint() {
	if len(m.heap) > m.collect {
		m.collectNow()
	}
}
