package script

import (
	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// A filter is a comprehension of the kind that rules are full of:
//
//	[card for card in hand if card.suit == led]
//	[card.points for card in hand]
//
// One instruction runs its whole loop. If that meets anything unusual it gives up, and
// the ordinary code of the comprehension, which follows it, runs in its place.
type filter struct {
	tested, taken attribute // either may be none
	test          comparison
	operand       int32 // compared with the tested attribute
}

type attribute struct {
	name     int // 0 for none
	shortcut int
}

// filterOf recognises a filter.
func (c *compiler) filterOf(e *syntax.Comprehension) (f filter, ok bool) {
	item, isName := e.Clauses[0].(*syntax.ForClause).Vars.(*syntax.Ident)
	if !isName || e.Curly || len(e.Clauses) > 2 || c.globals > 0 {
		return f, false
	}
	isItem := func(e syntax.Expr) bool {
		id, ok := e.(*syntax.Ident)
		return ok && id.Binding == item.Binding
	}
	attributeOf := func(e syntax.Expr) attribute {
		if dot, ok := e.(*syntax.DotExpr); ok && isItem(dot.X) {
			return attribute{int(c.name(dot.Name.Name)), c.shortcut(dot.Name.Name)}
		}
		return attribute{}
	}
	if f.taken = attributeOf(e.Body); len(e.Clauses) == 1 || f.taken.name == 0 && !isItem(e.Body) {
		return f, f.taken.name != 0
	}
	condition, isIf := e.Clauses[1].(*syntax.IfClause)
	if !isIf {
		return f, false
	}
	tested, other := condition.Cond, syntax.Expr(nil)
	f.test = comparison{op: opJumpIf}
	if not, ok := tested.(*syntax.UnaryExpr); ok && not.Op == syntax.NOT {
		tested, f.test.negated = not.X, true
	} else if binary, ok := tested.(*syntax.BinaryExpr); ok {
		tested, other, f.test = binary.X, binary.Y, comparisons[binary.Op]
	}
	f.tested, f.operand = attributeOf(tested), c.operandOf(None)
	if f.tested.name == 0 || other == nil {
		return f, f.tested.name != 0
	}
	if f.test.op != opJumpEqual && f.test.op != opJumpLess {
		return f, false
	}
	if v := c.known(other); v != Unset {
		f.operand = c.operandOf(v)
		return f, true
	}
	id, isName := other.(*syntax.Ident)
	if !isName || isItem(id) {
		return f, false
	}
	b := id.Binding.(*resolve.Binding)
	f.operand = int32(b.Index)
	return f, b.Scope == resolve.Local && c.assigned.Bit(b.Index) != 0
}

// runFilter returns the list that a filter makes of a collection, or Unset.
func (m *Machine) runFilter(f *filter, from Value) Value {
	list, y := Unset, m.operand(f.operand)
	switch {
	case y.inHeap() || f.test.op == opJumpLess && !y.IsInt():
	case from.isHost():
		list = m.host.Items(from)
	case from.IsSequence():
		list = m.ListOf(m.Items(from)...)
	}
	if list == Unset {
		return Unset
	}
	// The new list is filtered in place. The host may make the heap grow meanwhile, so
	// its items are reached by their address.
	header := m.heap[list.Payload()]
	first, end := header.Payload(), header.Payload()+header.Extra()
	m.Charge(4 * header.Extra())
	if f.tested.name != 0 {
		kept, s := first, &m.program.shortcuts[f.tested.shortcut]
		for at := first; at < end; at++ {
			item := m.heap[at]
			x := m.shortAttr(s, item)
			if x == Unset {
				if x = m.hostAttr(item, f.tested.name); x == Unset {
					return Unset
				}
			}
			passes := x == y
			switch {
			case f.test.op == opJumpEqual:
			case f.test.op == opJumpIf && x.Tag() <= tagWord:
				passes = x>>32 != 0
			case f.test.op == opJumpIf || !x.IsInt():
				return Unset
			case f.test.swapped:
				passes = y < x
			default:
				passes = x < y
			}
			// No branch depends on the result, which no processor could predict.
			m.heap[kept] = item
			kept += flag(passes != f.test.negated)
		}
		if end == len(m.heap) {
			m.heap = m.heap[:kept]
		}
		end, m.heap[list.Payload()] = kept, Make(tagHeader, first, kept-first)
	}
	for at, s := first, &m.program.shortcuts[f.taken.shortcut]; f.taken.name != 0 && at < end; at++ {
		x := m.shortAttr(s, m.heap[at])
		if x == Unset {
			if x = m.hostAttr(m.heap[at], f.taken.name); x == Unset {
				return Unset
			}
		}
		m.heap[at] = x
	}
	return list
}

// shortAttr returns an attribute from its shortcut's table, or Unset.
func (m *Machine) shortAttr(s *Shortcut, v Value) Value {
	at, d := int(v>>32), &m.Direct
	if Tag(v) != s.Tag || uint(at) >= uint(len(s.Values)) || s.Guarded && d.Needs&^d.Masks[at*d.MaskStride] != 0 {
		return Unset
	}
	return s.Values[at]
}

func (m *Machine) hostAttr(v Value, name int) Value {
	if !v.isHost() {
		return Unset
	}
	return m.host.Attr(v, name)
}
