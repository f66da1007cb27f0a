package script

import (
	"math/big"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// statements compiles a block, and reports whether it always jumps away.
func (c *compiler) statements(list []syntax.Stmt) (leaves bool) {
	for _, statement := range list {
		free := c.next
		leaves = c.statement(statement) || leaves
		c.next = free
	}
	return leaves
}

func (c *compiler) statement(statement syntax.Stmt) (leaves bool) {
	switch s := statement.(type) {
	case *syntax.ExprStmt:
		if c.checkUsed(s.X); !c.appendStatement(s.X) {
			c.operand(s.X)
		}
	case *syntax.AssignStmt:
		if c.line = s.OpPos.Line; s.Op == syntax.EQ {
			c.assignment(s.LHS, s.RHS)
		} else {
			c.augmented(s)
		}
	case *syntax.DefStmt:
		c.line = s.Def.Line
		c.assign(s.Name, c.closure(s.Function.(*resolve.Function), anywhere))
	case *syntax.IfStmt:
		return c.ifStatement(s)
	case *syntax.WhileStmt:
		c.line = s.While.Line
		top := len(c.code)
		exits := c.jumpIf(s.Cond, false)
		c.loopBody(func() { c.statements(s.Body) }, func() {
			c.line = s.While.Line
			c.emit(opLoop, 0, 0, int32(top))
			c.land(exits...)
		})
	case *syntax.ForStmt:
		c.forLoop(s.For, s.Vars, c.readOnly(s.X), func() { c.statements(s.Body) })
	case *syntax.ReturnStmt:
		result := c.operandOf(None)
		if c.line = s.Return.Line; s.Result != nil {
			result = c.operand(s.Result)
		}
		c.emit(opReturn, 0, result, 0)
		return true
	case *syntax.BranchStmt:
		switch s.Token {
		case syntax.BREAK:
			c.loop.breaks = append(c.loop.breaks, c.emit(opJump, 0, 0, 0))
		case syntax.CONTINUE:
			c.loop.continues = append(c.loop.continues, c.emit(opJump, 0, 0, 0))
		}
		return s.Token != syntax.PASS
	case *syntax.LoadStmt:
		c.errorf(s.Load, "there is no load: a game's rules are one file")
	}
	return false
}

// appendStatement compiles list.append(item), which is common enough for an instruction.
func (c *compiler) appendStatement(e syntax.Expr) bool {
	call, ok := e.(*syntax.CallExpr)
	if !ok || len(call.Args) != 1 || len(argumentsOf(call).positional) != 1 {
		return false
	}
	dot, ok := call.Fn.(*syntax.DotExpr)
	if !ok || dot.Name.Name != "append" {
		return false
	}
	list, item := c.operand(dot.X), c.operand(call.Args[0])
	c.line = call.Lparen.Line
	c.emit(opAppend, list, item, 0)
	return true
}

// checkUsed finds the statements that a beginner expects to do something.
func (c *compiler) checkUsed(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.DotExpr:
		if _, ok := c.methods[e.Name.Name]; ok {
			c.errorf(e.Name.NamePos, "this does nothing: to call it, write %s()", e.Name.Name)
		}
	case *syntax.Ident:
		if tag := c.known(e).Tag(); tag == tagFunction || tag == tagClosure || tag == tagBuiltin {
			c.errorf(e.NamePos, "this does nothing: to call it, write %s()", e.Name)
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.EQL {
			c.errorf(e.OpPos, "this does nothing: == compares, and = assigns")
		}
	}
}

// saveAssigned returns a function that forgets all assignments from now on.
func (c *compiler) saveAssigned() (restore func()) {
	saved := new(big.Int).Set(&c.assigned)
	return func() { c.assigned.Set(saved) }
}

func (c *compiler) ifStatement(s *syntax.IfStmt) (leaves bool) {
	c.line = s.If.Line
	otherwise := c.jumpIf(s.Cond, false)
	restore := c.saveAssigned()
	// A branch that the options rule out is not one that games fail to reach.
	fixed := c.known(s.Cond) != Unset
	if !fixed {
		c.cover(int(s.If.Line), s.True, "")
	}
	firstLeaves := c.statements(s.True)
	first := new(big.Int).Set(&c.assigned)
	restore()
	if len(s.False) == 0 {
		c.land(otherwise...)
		return false
	}
	end := c.emit(opJump, 0, 0, 0)
	c.land(otherwise...)
	if next, ok := s.False[0].(*syntax.IfStmt); !fixed && (!ok || next.If != s.ElsePos) {
		c.cover(int(s.ElsePos.Line), s.False, "")
	}
	secondLeaves := c.statements(s.False)
	c.land(end)
	if secondLeaves {
		c.assigned.Set(first)
	} else if !firstLeaves {
		c.assigned.And(&c.assigned, first)
	}
	return firstLeaves && secondLeaves
}

// loopBody compiles a loop's body, and then its end, to which continue goes.
func (c *compiler) loopBody(body, end func()) {
	outer, restore := c.loop, c.saveAssigned()
	c.loop = new(loop)
	body()
	c.land(c.loop.continues...)
	end()
	c.land(c.loop.breaks...)
	c.loop = outer
	restore()
}

func (c *compiler) forLoop(at syntax.Position, variables syntax.Expr, items int32, body func()) {
	free := c.next
	state := c.reserve(2)
	c.line = at.Line
	enter := c.emit(opIterate, state, items, 0)
	item, direct := c.register(variables)
	if !direct {
		item = c.reserve(1)
	}
	c.loopBody(func() {
		c.assign(variables, item)
		body()
	}, func() {
		c.land(enter)
		c.line = at.Line
		c.emit(opNext, item, state, int32(enter+1))
	})
	c.next = free
}

// register returns the register of an expression that is a plain local variable.
func (c *compiler) register(e syntax.Expr) (int32, bool) {
	if id, ok := e.(*syntax.Ident); ok {
		b := id.Binding.(*resolve.Binding)
		return int32(b.Index), b.Scope == resolve.Local
	}
	return 0, false
}

func unparen(e syntax.Expr) syntax.Expr {
	for {
		paren, ok := e.(*syntax.ParenExpr)
		if !ok {
			return e
		}
		e = paren.X
	}
}

// parts returns the items of a list or a tuple that is written out.
func parts(e syntax.Expr) ([]syntax.Expr, bool) {
	switch e := unparen(e).(type) {
	case *syntax.TupleExpr:
		return e.List, true
	case *syntax.ListExpr:
		return e.List, true
	}
	return nil, false
}

func (c *compiler) assignment(target, value syntax.Expr) {
	targets, many := parts(target)
	if values, ok := parts(value); many && ok && len(values) == len(targets) {
		first := c.window(values)
		for i, target := range targets {
			c.assign(target, first+int32(i))
		}
	} else if r, direct := c.register(target); direct {
		c.assign(target, c.expression(value, r))
	} else {
		c.assign(target, c.operand(value))
	}
}

func (c *compiler) assign(target syntax.Expr, value int32) {
	free := c.next
	defer func() { c.next = free }()
	switch t := unparen(target).(type) {
	case *syntax.Ident:
		switch b := t.Binding.(*resolve.Binding); b.Scope {
		case resolve.Local:
			c.move(int32(b.Index), value)
			c.assigned.SetBit(&c.assigned, b.Index, 1)
		case resolve.Cell:
			c.emit(opSetCell, int32(b.Index), value, 0)
		default:
			c.emit(opSetGlobal, int32(c.file.first+b.Index), value, 0)
		}
	case *syntax.DotExpr:
		c.setAttr(t, c.operand(t.X), value)
	case *syntax.IndexExpr:
		c.emit(opSetIndex, c.operand(t.X), c.operand(t.Y), value)
	default:
		targets, _ := parts(target)
		first := c.reserve(len(targets))
		c.emitN(opUnpack, len(targets), first, value, 0)
		for i, target := range targets {
			c.assign(target, first+int32(i))
		}
	}
}

func (c *compiler) setAttr(e *syntax.DotExpr, receiver, value int32) {
	c.checkAttr(e, true)
	c.facts.Assigned[e.Name.Name] = true
	c.line = e.Name.NamePos.Line
	c.emitAttr(opSetAttr, receiver, value, e.Name.Name)
}

var augmentedOperators = map[syntax.Token]syntax.Token{
	syntax.PLUS_EQ: syntax.PLUS_EQ, syntax.MINUS_EQ: syntax.MINUS, syntax.STAR_EQ: syntax.STAR, syntax.SLASH_EQ: syntax.SLASH,
	syntax.SLASHSLASH_EQ: syntax.SLASHSLASH, syntax.PERCENT_EQ: syntax.PERCENT, syntax.AMP_EQ: syntax.AMP, syntax.PIPE_EQ: syntax.PIPE_EQ,
	syntax.CIRCUMFLEX_EQ: syntax.CIRCUMFLEX, syntax.LTLT_EQ: syntax.LTLT, syntax.GTGT_EQ: syntax.GTGT,
}

// augmented compiles x += y and its like, in which the parts of x are worked out once.
func (c *compiler) augmented(s *syntax.AssignStmt) {
	combine := func(to, old int32) int32 {
		return c.arithmetic(s.OpPos, augmentedOperators[s.Op], to, old, c.readOnly(s.RHS))
	}
	switch t := unparen(s.LHS).(type) {
	case *syntax.DotExpr:
		receiver, value := c.operand(t.X), c.reserve(1)
		c.emitAttr(opAttr, value, receiver, t.Name.Name)
		c.setAttr(t, receiver, combine(value, value))
	case *syntax.IndexExpr:
		receiver, index, value := c.operand(t.X), c.operand(t.Y), c.reserve(1)
		c.emit(opIndex, value, receiver, index)
		c.emit(opSetIndex, receiver, index, combine(value, value))
	case *syntax.Ident:
		to, direct := c.register(t)
		if _, global := c.file.slots[t.Name]; global && direct && c.assigned.Bit(int(to)) == 0 && !c.setInFunction(t) {
			c.errorf(t.NamePos, "%s is a constant, like every name at the top level: declare a counter in game.yaml", t.Name)
		}
		if !direct {
			to = c.reserve(1)
		}
		c.assign(t, combine(to, c.operand(t)))
	default:
		c.errorf(s.OpPos, "%s takes one name on its left", s.Op)
	}
}

// setInFunction reports whether a local variable has been bound before this use.
func (c *compiler) setInFunction(id *syntax.Ident) bool {
	return id.Binding.(*resolve.Binding).First != id
}
