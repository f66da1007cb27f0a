package script

import (
	"maps"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// arguments are those of a call, as they are written.
type arguments struct {
	at         syntax.Position
	positional []syntax.Expr
	named      []*syntax.BinaryExpr
	spread     []*syntax.UnaryExpr // *list and **dict
}

func argumentsOf(e *syntax.CallExpr) arguments {
	args := arguments{at: e.Lparen}
	for _, arg := range e.Args {
		if named, ok := arg.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			args.named = append(args.named, named)
		} else if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
			args.spread = append(args.spread, spread)
		} else {
			args.positional = append(args.positional, arg)
		}
	}
	return args
}

func (c *compiler) call(e *syntax.CallExpr, to int32) {
	args := argumentsOf(e)
	callee := c.known(e.Fn)
	if dot, ok := unparen(e.Fn).(*syntax.DotExpr); ok {
		index, ok := c.methods[dot.Name.Name]
		if !ok {
			c.unknownMethod(dot)
			return
		}
		if c.direct(index, args) {
			args.positional = append([]syntax.Expr{dot.X}, args.positional...)
			c.callBuiltin(index, args, to)
			return
		}
	} else if index := c.builtinForm(e.Fn, args); index >= 0 {
		callee = Make(tagBuiltin, index, 0)
	}
	if callee.Tag() == tagBuiltin && c.direct(callee.Payload(), args) {
		c.callBuiltin(callee.Payload(), args, to)
	} else if len(args.spread) > 0 || !c.callFunction(callee, args, to) {
		c.callValue(e.Fn, args, to)
	}
}

func (c *compiler) unknownMethod(dot *syntax.DotExpr) {
	name := dot.Name.Name
	switch {
	case name == "sort" || name == "reverse":
		c.errorf(dot.Name.NamePos, "a list has no %s(): write items = sorted(items), or reversed(items)", name)
	case name == "copy":
		c.errorf(dot.Name.NamePos, "there is no copy(): write list(items), or dict(entries)")
	case c.env.CheckAttr(Unset, name, false) == nil:
		c.errorf(dot.Name.NamePos, "%s is not a function: write it without ( )", name)
	default:
		c.errorf(dot.Name.NamePos, "nothing has a method %.60q%s", name, Suggest(name, slices.Sorted(maps.Keys(c.methods))))
	}
}

// direct reports whether a builtin's arguments can be put in place before it runs.
func (c *compiler) direct(index int, args arguments) bool {
	return len(args.spread) == 0 && (len(args.named) == 0 || !c.signature(index).named)
}

// builtinForm returns the builtin that does the work of a function of the prelude when
// no argument is named, or -1.
func (c *compiler) builtinForm(callee syntax.Expr, args arguments) int {
	id, ok := callee.(*syntax.Ident)
	if !ok || id.Binding.(*resolve.Binding).Scope != resolve.Predeclared || len(args.named)+len(args.spread) > 0 {
		return -1
	}
	index := c.builtin("_" + id.Name)
	if index < 0 || index >= len(builtins) || !builtins[index].Rest && len(args.positional) != len(builtins[index].Params) {
		return -1
	}
	return index
}

// A target is what the compiler knows of the function that a call goes to.
type target struct {
	name       string
	params     []string
	hidden     int // parameters that errors do not count: the receiver
	positional int
	rest       bool
	fallback   func(param int) (Value, bool)
}

// place puts the arguments in the order of the parameters. It returns the first
// register, and the expression in each; that is nil for a default.
func (c *compiler) place(t target, args arguments) (int32, []syntax.Expr) {
	extra := max(len(args.positional)-t.positional, 0)
	if extra > 0 && !t.rest {
		c.errorf(args.at, "%s", tooMany(t.name, t.params[t.hidden:t.positional], len(args.positional)-t.hidden))
	}
	placed := make([]syntax.Expr, len(t.params)+extra)
	first := c.reserve(frameWords+len(placed)) + frameWords
	put := func(i int, e syntax.Expr) {
		placed[i] = e
		c.into(first+int32(i), e)
	}
	for i, e := range args.positional {
		if i >= t.positional {
			i += len(t.params) - t.positional
		}
		put(i, e)
	}
	misnamed := false
	for _, arg := range args.named {
		name := arg.X.(*syntax.Ident).Name
		if i := slices.Index(t.params, name); i < 0 {
			c.errorf(arg.OpPos, "%s", noParameter(t.name, t.params[t.hidden:], name))
			misnamed = true
		} else if placed[i] != nil {
			c.errorf(arg.OpPos, "%s", givenTwice(t.name, name))
		} else {
			put(i, arg.Y)
		}
	}
	for i := range t.params {
		if v, optional := t.fallback(i); placed[i] == nil && optional {
			c.move(first+int32(i), c.operandOf(v))
		} else if placed[i] == nil && !misnamed {
			c.errorf(args.at, "%s", missing(t.name, t.params[t.hidden:], i-t.hidden))
			break
		}
	}
	c.line = args.at.Line
	return first, placed
}

func (c *compiler) callBuiltin(index int, args arguments, to int32) {
	s := c.signature(index)
	if s.Name == "len" && len(args.positional) == 1 && len(args.named) == 0 {
		c.emit(opLen, to, c.operand(args.positional[0]), 0)
		return
	}
	first, placed := c.place(target{s.Name, s.Params, flag(s.Method), s.positional(), s.Rest, func(i int) (Value, bool) {
		if i < s.required() {
			return Unset, false
		}
		return s.Defaults[i-s.required()], true
	}}, args)
	if index < len(builtins) {
		c.emitN(opCallBuiltin, len(placed), to, int32(index), first)
		return
	}
	c.emitN(opCallHost, len(placed), to, int32(index-len(builtins)), first)
	if s.Literal && placed[0] != nil && c.globals == 0 && !c.known(placed[0]).IsString() {
		c.errorf(args.at, "the %s of %s must be written in quotes, and values go after it", s.Params[0], s.Name)
	}
	if !c.function.prelude {
		c.noteCall(index-len(builtins), args.at, placed)
	}
}

func (c *compiler) noteCall(function int, at syntax.Position, placed []syntax.Expr) {
	call := HostCall{Function: function, Line: int(at.Line)}
	for _, e := range placed {
		call.Args, call.Given, call.Words = append(call.Args, c.known(e)), append(call.Given, e != nil), append(call.Words, wordsIn(nil, e))
		attr := ""
		if dot, ok := e.(*syntax.DotExpr); ok {
			attr = dot.Name.Name
		}
		call.Attrs = append(call.Attrs, attr)
	}
	c.facts.Calls = append(c.facts.Calls, call)
}

// wordsIn appends the strings that an expression is sure to hold as items.
func wordsIn(words []string, e syntax.Expr) []string {
	switch e := e.(type) {
	case *syntax.Literal:
		if e.Token == syntax.STRING {
			return append(words, e.Value.(string))
		}
	case *syntax.ParenExpr:
		return wordsIn(words, e.X)
	case *syntax.CondExpr:
		return wordsIn(wordsIn(words, e.True), e.False)
	case *syntax.BinaryExpr:
		for _, side := range []syntax.Expr{e.X, e.Y} {
			if _, isLiteral := side.(*syntax.Literal); e.Op == syntax.PLUS && !isLiteral {
				words = wordsIn(words, side)
			}
		}
	case *syntax.ListExpr, *syntax.TupleExpr:
		items, _ := parts(e)
		for _, item := range items {
			words = wordsIn(words, item)
		}
	}
	return words
}

// callFunction compiles a call of a known function, if that takes fixed parameters
// and has captured nothing.
func (c *compiler) callFunction(callee Value, args arguments, to int32) bool {
	var defaults []Value
	if callee.Tag() == tagClosure {
		closure := c.machine.Items(callee)
		callee, defaults = closure[0], closure[1:]
	}
	if callee.Tag() != tagFunction {
		return false
	}
	f := c.functions[callee.Payload()]
	if f.varargs || f.kwargs || f.captured > 0 {
		return false
	}
	first, placed := c.place(target{f.name, f.params, 0, f.positional, false, func(i int) (Value, bool) {
		if f.defaults[i] < 0 {
			return Unset, false
		}
		return defaults[f.defaults[i]], true
	}}, args)
	c.emitN(opCallFunction, len(placed), to, int32(callee.Payload()), first)
	return true
}

func (c *compiler) callValue(fn syntax.Expr, args arguments, to int32) {
	callee := c.operand(fn)
	c.reserve(frameWords)
	if len(args.named)+len(args.spread) == 0 {
		first := c.window(args.positional)
		c.line = args.at.Line
		c.emitN(opCall, len(args.positional), to, callee, first)
		return
	}
	list := c.reserve(2)
	dict := list + 1
	c.list(args.positional, list)
	c.emit(opDict, dict, 0, 0)
	for _, arg := range args.named {
		c.emit(opPut, dict, c.operandOf(c.strings.Intern(arg.X.(*syntax.Ident).Name)), c.operand(arg.Y))
	}
	for _, arg := range args.spread {
		if arg.Op == syntax.STAR {
			c.emit(opExtend, list, c.operand(arg.X), 0)
		} else {
			c.emit(opPutAll, dict, c.operand(arg.X), 0)
		}
	}
	c.line = args.at.Line
	c.emitN(opCallSpread, 2, to, callee, list)
}
