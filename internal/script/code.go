package script

// An instruction has up to three operands. One that is read is a register of the
// running function if it is 0 or more, and otherwise the constant ^operand.
type instruction struct {
	op      opcode
	n       uint16
	a, b, c int32
	size    int32 // of its function
}

type opcode uint16

// Unless a comment says otherwise, an instruction puts in register a what it makes
// of b and c. Jumps go to c.
const (
	opMove opcode = iota
	opAdd
	opSubtract
	opMultiply
	opBinary // n is the token of any other operator
	opUnary  // n is the token

	opJump
	opLoop      // a jump back
	opJumpIf    // if the truth of b is n
	opJumpEqual // if (a == b) is n
	opJumpLess  // if (a < b) is n
	opJumpIn    // if (a in b) is n

	opFilter  // try filter n on b; if it works, put the list in a and jump
	opIterate // registers a and a+1 become the state of a loop over b; jump to its opNext
	opNext    // if the loop at register b has another item, put it in a and jump back

	opAttr    // c is the name, and n its shortcut
	opSetAttr // a.c = b
	opIndex
	opSetIndex // a[b] = c
	opSlice    // the bounds are in three registers from c

	opList   // of n registers from c
	opTuple  // the same
	opDict   // an empty one
	opAppend // b to the list a
	opExtend // the list a by b
	opPut    // a[b] = c in a dict that must not have that key
	opPutAll // the same for each entry of b
	opUnpack // b into n registers from a

	opNewCell // holding b
	opGetCell
	opSetCell   // a holds b
	opClosure   // of function b, with n registers from c
	opCheck     // fail if b is unset; c is its name
	opGetGlobal // number b, whose name is c
	opSetGlobal

	// The arguments of a call are in n registers from c.
	opCallFunction // b is the function's index, and the arguments match its parameters
	opCallBuiltin  // b is the builtin's index, and the arguments match
	opCallHost     // the same for a function of the host's
	opCall         // b is any value
	opCallSpread   // the same, with a list and a dict of arguments
	opLen
	opReturn // b

	opCover // note that branch c was taken
)

// registers calls read for each register that an instruction reads. It returns the
// first of those that it writes, and their number.
func (in *instruction) registers(read func(register int32)) (first int32, written int) {
	use := func(operands ...int32) {
		for _, operand := range operands {
			if operand >= 0 {
				read(operand)
			}
		}
	}
	window := func(n int) {
		for i := range int32(n) {
			read(in.c + i)
		}
	}
	switch in.op {
	case opMove, opUnary, opAttr, opNewCell, opGetCell, opLen, opFilter:
		use(in.b)
	case opAdd, opSubtract, opMultiply, opBinary, opIndex:
		use(in.b, in.c)
	case opNext:
		use(in.b, in.b+1)
	case opSlice:
		use(in.b)
		window(3)
	case opList, opTuple, opDict, opClosure, opCallFunction, opCallBuiltin, opCallHost:
		window(int(in.n))
	case opCall, opCallSpread:
		use(in.b)
		window(int(in.n))
	case opGetGlobal:
	case opIterate:
		use(in.b)
		return in.a, 2
	case opUnpack:
		use(in.b)
		return in.a, int(in.n)
	case opJumpIf, opCheck, opSetGlobal, opReturn:
		use(in.b)
		return 0, 0
	case opJumpEqual, opJumpLess, opJumpIn, opSetAttr, opAppend, opExtend, opPutAll, opSetCell:
		use(in.a, in.b)
		return 0, 0
	case opSetIndex, opPut:
		use(in.a, in.b, in.c)
		return 0, 0
	default:
		return 0, 0
	}
	return in.a, 1
}

func (in *instruction) jumps() bool {
	return opJump <= in.op && in.op <= opNext
}

func (in *instruction) fallsThrough() bool {
	return in.op != opJump && in.op != opLoop && in.op != opIterate && in.op != opReturn
}

// A function is a def, a lambda or a file's top level. Its registers hold its
// parameters, its other variables, the cells that it has captured, then temporaries.
type function struct {
	name       string
	line       int
	prelude    bool
	start, end int // in the program's code
	size       int // registers

	params     []string // without *args and **kwargs, which take the next registers
	positional int      // how many of them may be given by position
	defaults   []int    // for each, its place among the closure's defaults, or -1
	numDefault int
	varargs    bool
	kwargs     bool
	variables  []string // by register
	keys       []uint32 // by register: see Variable.Key
	captured   int      // cells, in the registers that follow the variables

	live []uint64 // for each instruction, the registers that hold a value still needed
}

// plain reports whether n positional arguments are all that a call has to set up.
func (f *function) plain(n int) bool {
	return n == len(f.params) && n == f.positional && !f.varargs && !f.kwargs
}
