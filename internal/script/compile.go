package script

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// A compiler turns the prelude and a script into a program's code.
type compiler struct {
	*Program
	files      files
	indexes    map[*resolve.Function]int
	queue      []queued // by function index
	constant   map[Value]int32
	values     map[syntax.Expr]Value // what known has returned
	shortcutOf map[string]int
	errors     Errors
	machine    Machine // for reading the constants
	*emitting          // the function that is being compiled
}

// queued is a function's source.
type queued struct {
	file   *file
	source *resolve.Function
}

type emitting struct {
	queued
	function *function
	line     int32
	next     int32   // the first free register
	assigned big.Int // the variables that are sure to have a value here
	checked  big.Int // those that may be read without one
	loop     *loop
}

type loop struct{ breaks, continues []int }

func compile(p *Program, files files) error {
	c := &compiler{Program: p, files: files, indexes: map[*resolve.Function]int{}, constant: map[Value]int32{}, values: map[syntax.Expr]Value{}}
	c.machine.program, c.shortcutOf = p, map[string]int{}
	for _, f := range files {
		module := f.Module.(*resolve.Module)
		c.declare(f, &resolve.Function{Name: "the top level", Body: f.Stmts, Locals: module.Locals})
	}
	// Both compilations must number the functions alike, whatever code they leave out.
	for _, f := range files {
		syntax.Walk(f.File, func(n syntax.Node) bool {
			switch n := n.(type) {
			case *syntax.DefStmt:
				c.declare(f, n.Function.(*resolve.Function))
			case *syntax.LambdaExpr:
				c.declare(f, n.Function.(*resolve.Function))
			}
			return true
		})
	}
	if c.bodies(); len(c.errors) > 0 {
		slices.SortStableFunc(c.errors, func(a, b *Error) int { return a.Line - b.Line })
		return c.errors
	}
	for _, f := range p.functions {
		f.findLive(p.code)
		f.nameRegisters()
	}
	p.makeQuick()
	return nil
}

func (c *compiler) declare(in *file, source *resolve.Function) {
	f := &function{
		name: source.Name, line: int(source.Pos.Line), prelude: in.prelude,
		varargs: source.HasVarargs, kwargs: source.HasKwargs, captured: len(source.FreeVars),
	}
	for _, param := range source.Params {
		switch param := param.(type) {
		case *syntax.Ident:
			f.params, f.defaults = append(f.params, param.Name), append(f.defaults, -1)
		case *syntax.BinaryExpr:
			f.params, f.defaults = append(f.params, param.X.(*syntax.Ident).Name), append(f.defaults, f.numDefault)
			f.numDefault++
		}
	}
	f.positional = len(f.params) - source.NumKwonlyParams
	for _, local := range source.Locals {
		f.variables = append(f.variables, local.First.Name)
	}
	c.indexes[source] = len(c.functions)
	c.functions, c.queue = append(c.functions, f), append(c.queue, queued{in, source})
}

// giveUp is the panic that ends a compilation early, once its errors say why.
type giveUp struct{}

// bodies compiles every function. The top levels are left out once they have run.
func (c *compiler) bodies() {
	defer func() {
		if recovered := recover(); recovered != nil && recovered != (giveUp{}) {
			panic(recovered)
		}
	}()
	for i, q := range c.queue {
		if i >= len(c.files) || c.globals > 0 {
			c.emitting = &emitting{queued: q, function: c.functions[i]}
			c.body()
		}
	}
}

// body compiles a function. Its first instructions come last, since only then is it
// known which variables have to be marked as unset.
func (c *compiler) body() {
	f := c.function
	f.start, c.line = len(c.code), int32(f.line)
	c.reserve(len(f.variables) + f.captured)
	given := len(f.params) + flag(f.varargs) + flag(f.kwargs)
	for i := range given {
		c.assigned.SetBit(&c.assigned, i, 1)
	}
	c.cover(f.line, c.source.Body, f.name)
	c.statements(c.source.Body)
	c.emit(opReturn, 0, c.operandOf(None), 0)

	code, lines := slices.Clone(c.code[f.start:]), slices.Clone(c.lines[f.start:])
	c.code, c.lines, c.line = c.code[:f.start], c.lines[:f.start], int32(f.line)
	for i, local := range c.source.Locals {
		switch r := int32(i); {
		case local.Scope == resolve.Cell && i < given:
			c.emit(opNewCell, r, r, 0)
		case local.Scope == resolve.Cell:
			c.emit(opNewCell, r, c.operandOf(Unset), 0)
		case c.checked.Bit(i) != 0:
			c.emit(opMove, r, c.operandOf(Unset), 0)
		}
	}
	for i := range code {
		if code[i].jumps() {
			code[i].c += int32(len(c.code) - f.start)
		}
	}
	c.code, c.lines = append(c.code, code...), append(c.lines, lines...)
	f.end = len(c.code)
	for pc := f.start; pc < f.end; pc++ {
		c.code[pc].size = int32(f.size)
	}
	c.owners = append(c.owners, slices.Repeat([]*function{f}, f.end-f.start)...)
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (c *compiler) errorf(at syntax.Position, format string, args ...any) {
	c.errors = append(c.errors, &Error{File: c.path, Line: int(at.Line), Text: fmt.Sprintf(format, args...)})
	if len(c.errors) == mostErrors {
		panic(giveUp{})
	}
}

func (c *compiler) emit(op opcode, a, b, third int32) int { return c.emitN(op, 0, a, b, third) }

func (c *compiler) emitN(op opcode, n int, a, b, third int32) int {
	if len(c.code) >= maxInstructions {
		c.errorf(syntax.Position{Line: c.line}, "the script comes to over %d instructions: do its functions have too many parameters?", maxInstructions)
		panic(giveUp{})
	}
	c.code, c.lines = append(c.code, instruction{op: op, n: uint16(n), a: a, b: b, c: third}), append(c.lines, c.line)
	return len(c.code) - 1
}

func (c *compiler) emitAttr(op opcode, a, b int32, name string) {
	c.emitN(op, c.shortcut(name), a, b, c.name(name))
}

func (c *compiler) shortcut(name string) int {
	index, ok := c.shortcutOf[name]
	if !ok && c.env.Shortcut != nil && c.globals == 0 && len(c.shortcuts) < math.MaxUint16 {
		if s := c.env.Shortcut(int(c.name(name))); s.Tag >= FirstHostTag {
			index, c.shortcuts = len(c.shortcuts), append(c.shortcuts, s)
		}
		c.shortcutOf[name] = index
	}
	return index
}

// land makes jumps go to the next instruction.
func (c *compiler) land(jumps ...int) {
	for _, jump := range jumps {
		c.code[jump].c = int32(len(c.code))
	}
}

// reserve returns the first of n registers. They are free again once next is put back.
func (c *compiler) reserve(n int) int32 {
	first := c.next
	c.next += int32(n)
	if c.function.size <= maxRegisters && c.next > maxRegisters {
		c.errorf(syntax.Position{Line: c.line}, "%s has over %d variables and arguments at once: split it up", c.function.name, maxRegisters)
	}
	c.function.size = max(c.function.size, int(c.next))
	return first
}

func (c *compiler) operandOf(v Value) int32 {
	operand, ok := c.constant[v]
	if !ok {
		operand = ^int32(len(c.constants))
		c.constants, c.constant[v] = append(c.constants, v), operand
	}
	return operand
}

func (c *compiler) name(text string) int32 { return int32(c.strings.Intern(text).Payload()) }

func (c *compiler) cover(line int, body []syntax.Stmt, function string) {
	if c.env.Coverage && c.globals == 0 && !c.function.prelude && function != "lambda" {
		c.emit(opCover, 0, 0, int32(len(c.facts.Branches)))
		c.facts.Branches = append(c.facts.Branches, Branch{line, int(syntax.End(body[len(body)-1]).Line), function})
	}
}
