package script

import (
	"math"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// anywhere lets the compiler choose where an expression's value goes.
const anywhere int32 = -1

// operand compiles an expression, and returns where its value is.
func (c *compiler) operand(e syntax.Expr) int32 { return c.expression(e, anywhere) }

// readOnly is operand for a value that is only looked at, so a list may be a constant.
func (c *compiler) readOnly(e syntax.Expr) int32 {
	if list, ok := unparen(e).(*syntax.ListExpr); ok {
		if v := c.knownItems(tagList, list.List); v != Unset {
			return c.operandOf(v)
		}
	}
	return c.operand(e)
}

func (c *compiler) move(to, from int32) {
	if to != from {
		c.emit(opMove, to, from, 0)
	}
}

// into compiles an expression so that its value is in a register.
func (c *compiler) into(to int32, e syntax.Expr) { c.move(to, c.expression(e, to)) }

// window puts values in new registers that follow each other, and returns the first.
func (c *compiler) window(list []syntax.Expr) int32 {
	first := c.reserve(len(list))
	for i, e := range list {
		c.into(first+int32(i), e)
	}
	return first
}

// expression returns an operand that has the value: a constant, a variable, or else the
// register to. A variable that it is given for to is written only at the very end.
func (c *compiler) expression(e syntax.Expr, to int32) int32 {
	e = unparen(e)
	if v := c.known(e); v != Unset {
		return c.operandOf(v)
	}
	if id, ok := e.(*syntax.Ident); ok {
		return c.variable(id, to)
	}
	if to == anywhere {
		to = c.reserve(1)
	}
	free := c.next
	defer func() { c.next = free }()
	switch e := e.(type) {
	case *syntax.Literal:
		c.errorf(e.TokenPos, "%.40s is not allowed: there are strings, and whole numbers up to 2147483647", e.Raw)
	case *syntax.UnaryExpr:
		if e.Op == syntax.NOT {
			return c.truthValue(e, to)
		}
		x := c.operand(e.X)
		c.line = e.OpPos.Line
		c.emitN(opUnary, int(e.Op), to, x, 0)
	case *syntax.BinaryExpr:
		return c.binary(e, to)
	case *syntax.CondExpr:
		otherwise := c.jumpIf(e.Cond, false)
		c.into(to, e.True)
		end := c.emit(opJump, 0, 0, 0)
		c.land(otherwise...)
		c.into(to, e.False)
		c.land(end)
	case *syntax.DotExpr:
		c.checkAttr(e, false)
		x := c.operand(e.X)
		c.line = e.Name.NamePos.Line
		c.emitAttr(opAttr, to, x, e.Name.Name)
	case *syntax.IndexExpr:
		x, y := c.readOnly(e.X), c.operand(e.Y)
		c.line = e.Lbrack.Line
		c.emit(opIndex, to, x, y)
	case *syntax.SliceExpr:
		x, bounds := c.readOnly(e.X), c.reserve(3)
		for i, bound := range []syntax.Expr{e.Lo, e.Hi, e.Step} {
			if bound == nil {
				c.move(bounds+int32(i), c.operandOf(None))
			} else {
				c.into(bounds+int32(i), bound)
			}
		}
		c.line = e.Lbrack.Line
		c.emit(opSlice, to, x, bounds)
	case *syntax.TupleExpr:
		c.emitN(opTuple, len(e.List), to, 0, c.window(e.List))
	case *syntax.ListExpr:
		c.list(e.List, to)
	case *syntax.DictExpr:
		dict := c.scratch(to)
		c.emit(opDict, dict, 0, 0)
		for _, entry := range e.List {
			c.entry(opPut, dict, entry.(*syntax.DictEntry))
		}
		c.move(to, dict)
	case *syntax.Comprehension:
		c.comprehension(e, to)
	case *syntax.LambdaExpr:
		return c.closure(e.Function.(*resolve.Function), to)
	case *syntax.CallExpr:
		c.call(e, to)
	}
	return to
}

// scratch returns a register in which to build a value that is meant for to.
func (c *compiler) scratch(to int32) int32 {
	if int(to) < len(c.function.variables) {
		return c.reserve(1)
	}
	return to
}

func (c *compiler) variable(id *syntax.Ident, to int32) int32 {
	b := id.Binding.(*resolve.Binding)
	operand := int32(b.Index)
	switch b.Scope {
	case resolve.Local:
		if c.assigned.Bit(b.Index) != 0 {
			return operand
		}
		c.checked.SetBit(&c.checked, b.Index, 1)
	case resolve.Cell, resolve.Free:
		if to == anywhere {
			to = c.reserve(1)
		}
		c.emit(opGetCell, to, c.cell(b), 0)
		operand = to
	default:
		operand = c.operandOf(Unset) // the top level has not set it
		if c.globals > 0 {
			if c.line = id.NamePos.Line; to == anywhere {
				to = c.reserve(1)
			}
			c.emit(opGetGlobal, to, int32(c.slot(id)), c.name(id.Name))
			return to
		}
	}
	c.line = id.NamePos.Line
	c.emit(opCheck, 0, operand, c.name(id.Name))
	return operand
}

// cell returns the register that holds a captured variable's cell.
func (c *compiler) cell(b *resolve.Binding) int32 {
	if b.Scope == resolve.Free {
		return int32(len(c.function.variables) + b.Index)
	}
	return int32(b.Index)
}

func (c *compiler) closure(source *resolve.Function, to int32) int32 {
	var defaults []syntax.Expr
	for _, param := range source.Params {
		if optional, ok := param.(*syntax.BinaryExpr); ok {
			defaults = append(defaults, optional.Y)
		}
	}
	index := c.indexes[source]
	if len(defaults)+len(source.FreeVars) == 0 {
		return c.operandOf(Make(tagFunction, index, 0))
	}
	if to == anywhere {
		to = c.reserve(1)
	}
	first := c.window(defaults)
	for _, captured := range source.FreeVars {
		c.move(c.reserve(1), c.cell(captured))
	}
	c.emitN(opClosure, len(defaults)+len(source.FreeVars), to, int32(index), first)
	return to
}

func (c *compiler) list(items []syntax.Expr, to int32) {
	const mostAtOnce = 32
	if len(items) <= mostAtOnce {
		c.emitN(opList, len(items), to, 0, c.window(items))
		return
	}
	list := c.scratch(to)
	c.emit(opList, list, 0, 0)
	for _, item := range items {
		free := c.next
		c.emit(opAppend, list, c.operand(item), 0)
		c.next = free
	}
	c.move(to, list)
}

func (c *compiler) entry(op opcode, dict int32, e *syntax.DictEntry) {
	free := c.next
	key, value := c.operand(e.Key), c.operand(e.Value)
	c.line = e.Colon.Line
	c.emit(op, dict, key, value)
	c.next = free
}

func (c *compiler) comprehension(e *syntax.Comprehension, to int32) {
	if len(e.Clauses) > maxNesting {
		c.errorf(e.Lbrack, "this has over %d clauses: split it up", maxNesting)
		return
	}
	first := e.Clauses[0].(*syntax.ForClause)
	result, op := c.scratch(to), opList
	items := c.readOnly(first.X)
	var shortcuts []int
	if f, ok := c.filterOf(e); ok && len(c.filters) < math.MaxUint16 {
		c.line, c.filters = first.For.Line, append(c.filters, f)
		shortcuts = append(shortcuts, c.emitN(opFilter, len(c.filters)-1, result, items, 0))
	}
	if e.Curly {
		op = opDict
	}
	c.emit(op, result, 0, 0)
	c.forLoop(first.For, first.Vars, items, func() { c.clauses(e, e.Clauses[1:], result) })
	c.land(shortcuts...)
	c.move(to, result)
}

func (c *compiler) clauses(e *syntax.Comprehension, clauses []syntax.Node, result int32) {
	if len(clauses) == 0 {
		if entry, ok := e.Body.(*syntax.DictEntry); ok {
			c.entry(opSetIndex, result, entry)
		} else {
			c.emit(opAppend, result, c.operand(e.Body), 0)
		}
		return
	}
	switch clause := clauses[0].(type) {
	case *syntax.ForClause:
		c.forLoop(clause.For, clause.Vars, c.readOnly(clause.X), func() { c.clauses(e, clauses[1:], result) })
	case *syntax.IfClause:
		skips := c.jumpIf(clause.Cond, false)
		c.clauses(e, clauses[1:], result)
		c.land(skips...)
	}
}

func (c *compiler) binary(e *syntax.BinaryExpr, to int32) int32 {
	switch e.Op {
	case syntax.AND, syntax.OR:
		result := c.scratch(to)
		c.into(result, e.X)
		end := c.emitN(opJumpIf, flag(e.Op == syntax.OR), 0, result, 0)
		c.into(result, e.Y)
		c.land(end)
		c.move(to, result)
		return to
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.GT, syntax.LE, syntax.GE, syntax.IN, syntax.NOT_IN:
		return c.truthValue(e, to)
	}
	return c.arithmetic(e.OpPos, e.Op, to, c.readOnly(e.X), c.readOnly(e.Y))
}

func (c *compiler) arithmetic(at syntax.Position, op syntax.Token, to, x, y int32) int32 {
	switch c.line = at.Line; op {
	case syntax.PLUS, syntax.PLUS_EQ:
		c.emitN(opAdd, flag(op == syntax.PLUS_EQ), to, x, y)
	case syntax.MINUS:
		c.emit(opSubtract, to, x, y)
	case syntax.STAR:
		c.emit(opMultiply, to, x, y)
	case syntax.SLASH:
		c.errorf(at, "there are only whole numbers: write // to divide and round down")
	default:
		c.emitN(opBinary, int(op), to, x, y)
	}
	return to
}

func (c *compiler) truthValue(e syntax.Expr, to int32) int32 {
	otherwise := c.jumpIf(e, false)
	c.move(to, c.operandOf(True))
	end := c.emit(opJump, 0, 0, 0)
	c.land(otherwise...)
	c.move(to, c.operandOf(False))
	c.land(end)
	return to
}

// jumpIf compiles a condition, and returns the jumps that are taken if it has a truth.
func (c *compiler) jumpIf(e syntax.Expr, truth bool) []int {
	free := c.next
	defer func() { c.next = free }()
	if v := c.known(e); v.Tag() <= tagWord {
		if (v.Payload() != 0) == truth {
			return []int{c.emit(opJump, 0, 0, 0)}
		}
		return nil
	}
	switch e := unparen(e).(type) {
	case *syntax.UnaryExpr:
		if e.Op == syntax.NOT {
			return c.jumpIf(e.X, !truth)
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.AND || e.Op == syntax.OR {
			if (e.Op == syntax.OR) == truth {
				return append(c.jumpIf(e.X, truth), c.jumpIf(e.Y, truth)...)
			}
			settled := c.jumpIf(e.X, !truth)
			jumps := c.jumpIf(e.Y, truth)
			c.land(settled...)
			return jumps
		}
		if test, ok := comparisons[e.Op]; ok {
			x, y := c.readOnly(e.X), c.readOnly(e.Y)
			if c.line = e.OpPos.Line; test.swapped {
				x, y = y, x
			}
			return []int{c.emitN(test.op, flag(truth != test.negated), x, y, 0)}
		}
	}
	return []int{c.emitN(opJumpIf, flag(truth), 0, c.operand(e), 0)}
}

type comparison struct {
	op               opcode
	swapped, negated bool
}

var comparisons = map[syntax.Token]comparison{
	syntax.EQL: {op: opJumpEqual}, syntax.NEQ: {op: opJumpEqual, negated: true},
	syntax.LT: {op: opJumpLess}, syntax.GE: {op: opJumpLess, negated: true},
	syntax.GT: {op: opJumpLess, swapped: true}, syntax.LE: {op: opJumpLess, swapped: true, negated: true},
	syntax.IN: {op: opJumpIn}, syntax.NOT_IN: {op: opJumpIn, negated: true},
}
