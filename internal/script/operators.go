package script

import (
	"cmp"
	"math"
	"strings"

	"go.starlark.net/syntax"
)

// Truth reports whether a value counts as true.
func (m *Machine) Truth(v Value) bool {
	if v.Tag() <= tagWord {
		return v>>32 != 0
	}
	return m.notEmpty(v)
}

func (m *Machine) notEmpty(v Value) bool {
	switch v.Tag() {
	case tagList, tagTuple, tagDict:
		return m.length(v) > 0
	case tagRange:
		return m.rangeOf(v).length > 0
	}
	return !v.isHost() || m.host.Len(v) != 0
}

// Number returns a number, or stops the script if it is out of range.
func (m *Machine) Number(n int64) Value {
	if !Fits(n) {
		m.Failf("a number has gone past the limit: it must be from %d to %d", math.MinInt32, math.MaxInt32)
	}
	return Int(int(n))
}

func (m *Machine) unary(op syntax.Token, v Value) Value {
	n := int64(m.WantInt(v, "what follows the sign"))
	switch op {
	case syntax.MINUS:
		n = -n
	case syntax.TILDE:
		n = ^n
	}
	return m.Number(n)
}

// add is x + y, or with inPlace x += y.
func (m *Machine) add(x, y Value, inPlace bool) Value {
	switch {
	case x.IsInt() && y.IsInt():
		return m.Number(int64(x.Payload()) + int64(y.Payload()))
	case x.Tag() == tagList && inPlace:
		m.extend(x, m.Items(m.Sequence(y)))
		return x
	case x.IsString() && y.IsString():
		return m.finishText(append(append(m.text[:0], m.String(x)...), m.String(y)...))
	case x.IsString() && y.IsInt(), x.IsInt() && y.IsString():
		m.Failf("cannot add a string and a number: write str(number), or \"… {}\".format(number)")
	}
	x, y = m.hostItems(x), m.hostItems(y)
	if !x.IsSequence() || x.Tag() != y.Tag() {
		m.failOperands(syntax.PLUS, x, y)
	}
	left, right := m.Items(x), m.Items(y)
	sum, items := m.newObject(x.Tag(), len(left)+len(right))
	copy(items[copy(items, left):], right)
	return sum
}

// hostItems turns a collection of the host's into a list, and leaves all else alone.
func (m *Machine) hostItems(v Value) Value {
	if v.isHost() {
		if list := m.host.Items(v); list != Unset {
			return list
		}
	}
	return v
}

func (m *Machine) binary(op syntax.Token, x, y Value) Value {
	switch {
	case x.IsInt() && y.IsInt():
		return m.arithmetic(op, int64(x.Payload()), int64(y.Payload()))
	case op == syntax.STAR && y.IsInt() && (x.IsString() || x.IsSequence()):
		return m.repeat(x, y.Payload())
	case op == syntax.STAR && x.IsInt() && (y.IsString() || y.IsSequence()):
		return m.repeat(y, x.Payload())
	case op == syntax.PERCENT && x.IsString():
		return m.interpolate(m.String(x), y)
	case (op == syntax.PIPE || op == syntax.PIPE_EQ) && x.Tag() == tagDict && y.Tag() == tagDict:
		if op == syntax.PIPE {
			x = m.objectOf(tagDict, m.Items(x)...)
		}
		m.update(x, y)
		return x
	}
	m.failOperands(op, x, y)
	return None
}

func (m *Machine) failOperands(op syntax.Token, x, y Value) {
	m.Failf("%s does not work between %s and %s", op, m.Phrase(x), m.Phrase(y))
}

func (m *Machine) arithmetic(op syntax.Token, x, y int64) Value {
	switch op {
	case syntax.MINUS:
		x -= y
	case syntax.STAR:
		x *= y
	case syntax.SLASHSLASH, syntax.PERCENT:
		if y == 0 {
			m.Failf("division by zero")
		}
		quotient, remainder := x/y, x%y
		if remainder != 0 && (remainder < 0) != (y < 0) {
			quotient, remainder = quotient-1, remainder+y
		}
		if x = quotient; op == syntax.PERCENT {
			x = remainder
		}
	case syntax.AMP:
		x &= y
	case syntax.PIPE, syntax.PIPE_EQ:
		x |= y
	case syntax.CIRCUMFLEX:
		x ^= y
	default:
		if y < 0 {
			m.Failf("cannot shift by %d places", y)
		}
		if op == syntax.LTLT {
			x <<= min(y, 32)
		} else {
			x >>= y
		}
	}
	return m.Number(x)
}

func (m *Machine) repeat(v Value, times int) Value {
	times = max(times, 0)
	if v.IsString() {
		text, once := m.text[:0], m.String(v)
		m.checkString(len(once) * min(times, MaxString+1))
		for len(text) < len(once)*times {
			text = append(text, once...)
		}
		return m.finishText(text)
	}
	once := m.Items(v)
	result, items := m.newObject(v.Tag(), len(once)*min(times, heapLimit))
	for len(items) > 0 {
		items = items[copy(items, once):]
	}
	return result
}

// Equal reports whether x == y.
func (m *Machine) Equal(x, y Value) bool { return x == y || x.inHeap() && m.equalObjects(x, y, 0) }

func (m *Machine) equalObjects(x, y Value, depth int) bool {
	if x.Tag() != y.Tag() {
		return false
	}
	equal := func(x, y Value) bool { return x == y || x.inHeap() && m.equalObjects(x, y, depth+1) }
	m.checkNesting(depth)
	switch x.Tag() {
	case tagText:
		m.Charge(m.length(x) / 16)
		return m.String(x) == m.String(y)
	case tagRange:
		a, b := m.rangeOf(x), m.rangeOf(y)
		return a.length == b.length && (a.length == 0 || a.start == b.start && (a.length == 1 || a.step == b.step))
	case tagList, tagTuple, tagDict:
	default:
		return false
	}
	a, b := m.Items(x), m.Items(y)
	if len(a) != len(b) {
		return false
	}
	for i := 0; i < len(a); i++ {
		m.Charge(1)
		other := i
		if x.Tag() == tagDict {
			if other, i = m.find(y, a[i])+1, i+1; other == 0 {
				return false
			}
		}
		if !equal(a[i], b[other]) {
			return false
		}
	}
	return true
}

func (m *Machine) checkNesting(depth int) {
	if depth > maxNesting {
		m.Failf("lists, tuples or dicts are nested over %d deep: does one hold itself?", maxNesting)
	}
}

func (m *Machine) compare(x, y Value, depth int) int {
	m.checkNesting(depth)
	switch {
	case x.IsString() && y.IsString():
		m.Charge(len(m.String(x)) / 16)
		return strings.Compare(m.String(x), m.String(y))
	case x.Tag() != y.Tag():
	case x.IsInt(), x.IsBool():
		return cmp.Compare(x, y)
	case x.isHost():
		return cmp.Compare(m.host.Rank(x), m.host.Rank(y))
	case x.IsSequence():
		a, b := m.Items(x), m.Items(y)
		for i := range min(len(a), len(b)) {
			if m.Charge(1); !m.Equal(a[i], b[i]) {
				return m.compare(a[i], b[i], depth+1)
			}
		}
		return cmp.Compare(len(a), len(b))
	}
	m.Failf("cannot tell which is the greater of %s and %s", m.Phrase(x), m.Phrase(y))
	return 0
}
