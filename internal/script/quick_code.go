package script

import (
	"unsafe"

	"go.starlark.net/syntax"
)

// A quickInstruction is an instruction in the form that runQuick wants. Each operand is
// a register plus a constant, so that reading it needs no branch: the constant of a real
// register is 0, and the register of a constant is the zero that lies below each frame.
type quickInstruction struct {
	op       quickOpcode
	truth    bool // on which to jump
	tag      Tag  // that an attribute's shortcut is for
	guarded  bool
	a        int32 // like b and c, in bytes from the frame's base
	b, c     int32
	plusB    Value
	plusC    Value
	jump     int32 // in bytes from this instruction
	pc       int32
	n, first int32          // a count; a counter's stride and place; a function's size and length
	table    unsafe.Pointer // an attribute's values
}

type quickOpcode uint8

const (
	quickStop quickOpcode = iota // leave the instruction to step
	quickMove
	quickAdd
	quickSubtract
	quickMultiply
	quickDivide
	quickRemainder
	quickJump
	quickLoop
	quickJumpIf
	quickJumpEqual
	quickJumpLess
	quickJumpIn
	quickIterate
	quickNext
	quickAttr
	quickAttrEqual // with the jump that follows it
	quickCounter
	quickSetCounter
	quickIndex
	quickSetIndex
	quickObject
	quickAppend
	quickUnpack
	quickLen
	quickGetCell
	quickCheck
	quickCall
	quickCallValue
	quickCount
	quickExtreme // of two numbers; the greater if truth is set
	quickRange
	quickReturn
)

var quickForms = map[opcode]quickOpcode{
	opMove: quickMove, opAdd: quickAdd, opSubtract: quickSubtract, opMultiply: quickMultiply, opJump: quickJump, opLoop: quickLoop,
	opJumpIf: quickJumpIf, opJumpEqual: quickJumpEqual, opJumpLess: quickJumpLess, opJumpIn: quickJumpIn, opIterate: quickIterate,
	opNext: quickNext, opIndex: quickIndex, opSetIndex: quickSetIndex, opList: quickObject, opTuple: quickObject, opAppend: quickAppend,
	opUnpack: quickUnpack, opLen: quickLen, opGetCell: quickGetCell, opCheck: quickCheck, opCallFunction: quickCall,
	opCall: quickCallValue, opReturn: quickReturn,
}

const (
	valueSize = int32(unsafe.Sizeof(None))
	quickSize = int32(unsafe.Sizeof(quickInstruction{}))
	// Below a frame's registers lie the call's address, and then a zero.
	frameWords = 2
)

// makeQuick translates the program's code.
func (p *Program) makeQuick() {
	p.quick = make([]quickInstruction, len(p.code))
	split := func(operand int32) (int32, Value) {
		if operand < 0 {
			return -frameWords * valueSize, p.constants[^operand]
		}
		return operand * valueSize, 0
	}
	for pc, in := range p.code {
		q := quickInstruction{op: quickForms[in.op], truth: in.n != 0, a: in.a * valueSize, pc: int32(pc), n: int32(in.n)}
		q.b, q.plusB = split(in.b)
		q.c, q.plusC = split(in.c)
		if in.jumps() {
			q.jump, q.n = (in.c-int32(pc))*quickSize, int32(pc)+1-in.c
		}
		switch in.op {
		case opBinary:
			q.op = map[syntax.Token]quickOpcode{syntax.SLASHSLASH: quickDivide, syntax.PERCENT: quickRemainder}[syntax.Token(in.n)]
		case opJumpEqual, opJumpLess, opJumpIn, opAppend, opSetAttr:
			q.c, q.plusC = q.b, q.plusB
			q.b, q.plusB = split(in.a)
		case opSetIndex:
			if in.a < 0 {
				q.op = quickStop
			}
		case opList:
			q.tag = tagList
		case opTuple:
			q.tag = tagTuple
		case opCallBuiltin:
			name := builtins[in.b].Name
			if q.truth = name == "_max"; in.n == 2 && (name == "_max" || name == "_min") {
				q.op = quickExtreme
			} else {
				q.op = map[string]quickOpcode{"count": quickCount, "range": quickRange}[name]
			}
		case opCallFunction:
			f := p.functions[in.b]
			q.jump, q.n, q.first = int32(f.start-pc)*quickSize, int32(f.size), int32(f.end-f.start)
		}
		if in.op == opAttr || in.op == opSetAttr {
			q.useShortcut(&p.shortcuts[in.n], in.op == opSetAttr)
		}
		p.quick[pc] = q
	}
	for pc := 1; pc < len(p.quick); pc++ {
		if q, next := &p.quick[pc-1], &p.code[pc]; q.op == quickAttr && next.op == opJumpEqual && next.a == p.code[pc-1].a {
			q.op = quickAttrEqual
		}
	}
}

func (q *quickInstruction) useShortcut(s *Shortcut, assigns bool) {
	q.tag, q.guarded, q.n, q.first = s.Tag, s.Guarded, int32(s.Stride), int32(s.Counter)
	switch {
	case s.Tag < FirstHostTag:
	case assigns && s.Writable:
		q.op = quickSetCounter
	case assigns:
	case s.Values == nil:
		q.op = quickCounter
	default:
		q.op, q.table, q.n = quickAttr, unsafe.Pointer(unsafe.SliceData(s.Values)), int32(len(s.Values))
	}
}
