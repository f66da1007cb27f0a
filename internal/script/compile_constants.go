package script

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// known returns the value of an expression that is the same whenever it runs, and
// otherwise Unset.
func (c *compiler) known(e syntax.Expr) Value {
	v, ok := c.values[e]
	if !ok {
		v = c.evaluate(e)
		c.values[e] = v
	}
	return v
}

func (c *compiler) evaluate(e syntax.Expr) Value {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return c.known(e.X)
	case *syntax.Literal:
		if n, ok := e.Value.(int64); ok && Fits(n) {
			return Int(int(n))
		}
		if e.Token == syntax.STRING {
			return c.strings.Intern(e.Value.(string))
		}
	case *syntax.UnaryExpr:
		if e.Op != syntax.MINUS && e.Op != syntax.NOT {
			break
		}
		switch x := c.known(e.X); {
		case e.Op == syntax.MINUS && x.IsInt() && Fits(-int64(x.Payload())):
			return -x
		case e.Op == syntax.NOT && x.Tag() <= tagWord:
			return Bool(x.Payload() == 0)
		}
	case *syntax.BinaryExpr:
		if e.Op == syntax.EQL || e.Op == syntax.NEQ {
			if x, y := c.known(e.X), c.known(e.Y); x.Tag() <= tagWord && y.Tag() <= tagWord {
				return Bool((x == y) == (e.Op == syntax.EQL))
			}
		}
	case *syntax.Ident:
		return c.knownName(e)
	case *syntax.DotExpr:
		if x := c.known(e.X); x.isHost() {
			return c.env.ConstantAttr(x, int(c.name(e.Name.Name)))
		}
	case *syntax.TupleExpr:
		return c.knownItems(tagTuple, e.List)
	}
	return Unset
}

// knownItems makes a constant of a list or a tuple whose items are all known.
func (c *compiler) knownItems(tag Tag, list []syntax.Expr) Value {
	if c.globals > 0 {
		return Unset // the heap of the constants is made once the top level has run
	}
	items := make([]Value, len(list))
	for i, e := range list {
		if items[i] = c.known(e); items[i] == Unset {
			return Unset
		}
	}
	at := len(c.frozen)
	c.frozen = append(append(c.frozen, Make(tagHeader, at+1, len(items))), items...)
	return Make(tag, at, 0) | frozenBit
}

func (c *compiler) knownName(id *syntax.Ident) Value {
	if scope := id.Binding.(*resolve.Binding).Scope; scope != resolve.Global && scope != resolve.Predeclared {
		return Unset
	}
	if slot := c.slot(id); slot >= 0 {
		return c.constants[slot]
	}
	if v, ok := universe[id.Name]; ok {
		return v
	}
	if v, ok := c.env.Values[id.Name]; ok {
		return v
	}
	return Make(tagBuiltin, c.builtin(id.Name), 0)
}

// slot returns the place of a global of the script's or the prelude's, or -1.
func (c *compiler) slot(id *syntax.Ident) int {
	if b := id.Binding.(*resolve.Binding); b.Scope == resolve.Global {
		return c.file.first + b.Index
	}
	if slot, ok := c.files[0].slots[id.Name]; ok {
		c.facts.Uses[id.Name] = true
		return slot
	}
	return -1
}

// builtin returns the index of a function of the language or the host, or -1.
func (c *compiler) builtin(name string) int {
	for i := range len(builtins) + len(c.env.Functions) {
		if s := c.signature(i); !s.Method && s.Name == name {
			return i
		}
	}
	return -1
}

// checkAttr reports an attribute that nothing has.
func (c *compiler) checkAttr(e *syntax.DotExpr, assigned bool) {
	receiver := c.known(e.X)
	if !receiver.isHost() {
		receiver = Unset
	} else if !assigned {
		c.facts.Read[HostAttr{receiver, e.Name.Name}] = true
	}
	if _, isMethod := c.methods[e.Name.Name]; isMethod && !assigned && receiver == Unset {
		return
	}
	if err := c.env.CheckAttr(receiver, e.Name.Name, assigned); err != nil {
		c.errorf(e.Name.NamePos, "%v", err)
	}
}
