package script

import "unsafe"

// A frame points at a call's first register. The compiler keeps each register within its
// function's size, and a call reserves that much, so they need no bounds checks.
type frame struct{ base unsafe.Pointer }

func (f frame) at(offset int32) *Value { return (*Value)(unsafe.Add(f.base, offset)) }

// place returns the frame's index in its machine's stack.
func (f frame) place(m *Machine) int {
	return int((uintptr(f.base) - uintptr(unsafe.Pointer(unsafe.SliceData(m.stack)))) / uintptr(valueSize))
}

func (f frame) b(in *quickInstruction) Value { return *f.at(in.b) + in.plusB }
func (f frame) c(in *quickInstruction) Value { return *f.at(in.c) + in.plusC }

func (in *quickInstruction) plus(offset int32) *quickInstruction {
	return (*quickInstruction)(unsafe.Add(unsafe.Pointer(in), offset))
}

// branch returns the instruction that follows a conditional jump.
func (in *quickInstruction) branch(truth bool) *quickInstruction {
	if truth == in.truth {
		return in.plus(in.jump)
	}
	return in.plus(quickSize)
}

// runQuick runs instructions in their commonest forms, and stops before the first that
// needs more. It calls nothing, so Go keeps its variables in registers. Each case must
// do just what [Machine.step] would. One that may stop for lack of capacity must also charge
// the same steps, since copies of a machine differ in that.
func (m *Machine) runQuick() {
	stack := unsafe.Pointer(unsafe.SliceData(m.stack))
	in, f := &m.program.quick[m.pc], frame{unsafe.Add(stack, m.base*int(valueSize))}
running:
	for {
		switch in.op {
		case quickMove:
			// Moves come in runs, which set up a call.
			for ; in.op == quickMove; in = in.plus(quickSize) {
				*f.at(in.a) = f.b(in)
			}
			if in.op == quickStop {
				break running
			}
			continue
		case quickAdd:
			x, y := f.b(in), f.c(in)
			sum := x + y
			if uint8(x|y) != 0 || (sum^x)&(sum^y) < 0 {
				break running
			}
			*f.at(in.a) = sum
		case quickSubtract:
			x, y := f.b(in), f.c(in)
			difference := x - y
			if uint8(x|y) != 0 || (x^y)&(difference^x) < 0 {
				break running
			}
			*f.at(in.a) = difference
		case quickMultiply:
			x, y := f.b(in), f.c(in)
			product := (x >> 32) * (y >> 32)
			if uint8(x|y) != 0 || product != Value(int32(product)) {
				break running
			}
			*f.at(in.a) = product << 32
		case quickDivide, quickRemainder:
			x, y := f.b(in), f.c(in)
			if uint8(x|y) != 0 || x < 0 || y>>32 <= 0 {
				break running
			}
			result := uint32(x>>32) / uint32(y>>32)
			if in.op == quickRemainder {
				result = uint32(x>>32) - result*uint32(y>>32)
			}
			*f.at(in.a) = Value(result) << 32

		case quickJump:
			in = in.plus(in.jump)
			continue
		case quickLoop:
			if m.steps < int(in.n) || len(m.heap) > m.collect {
				break running
			}
			m.steps, in = m.steps-int(in.n), in.plus(in.jump)
			continue
		case quickJumpIf:
			switch v := f.b(in); {
			case v.Tag() <= tagWord:
				in = in.branch(v>>32 != 0)
			case v.IsSequence():
				in = in.branch(m.length(v) != 0)
			default:
				break running
			}
			continue
		case quickJumpEqual:
			x := f.b(in)
			if x.inHeap() {
				break running
			}
			in = in.branch(x == f.c(in))
			continue
		case quickJumpLess:
			x, y := f.b(in), f.c(in)
			if uint8(x|y) != 0 {
				break running
			}
			in = in.branch(x < y)
			continue
		case quickJumpIn:
			x, list := f.b(in), f.c(in)
			if x.inHeap() || !list.IsSequence() || m.length(list) > smallDict {
				break running
			}
			found := false
			for _, item := range m.Items(list) {
				if item == x {
					found = true
				}
			}
			in = in.branch(found)
			continue

		case quickIterate:
			over, length := f.b(in), 0
			if over.IsSequence() {
				length = m.length(over)
			} else if over.Tag() != tagRange {
				break running
			}
			*f.at(in.a), *f.at(in.a + valueSize), in = over, Make(tagCursor, 0, length), in.plus(in.jump)
			goto next
		case quickNext:
			goto next

		case quickAttr, quickAttrEqual:
			v := f.b(in)
			i := v.Payload()
			if v.Tag() != in.tag || uint32(i) >= uint32(in.n) || in.guarded && m.Direct.Needs&^m.Direct.Masks[i*m.Direct.MaskStride] != 0 {
				break running
			}
			attr := *(*Value)(unsafe.Add(in.table, i*int(valueSize)))
			if attr == Unset {
				break running
			}
			if *f.at(in.a) = attr; in.op == quickAttrEqual {
				in = in.plus(quickSize)
				if in = in.branch(attr == f.c(in)); in.op == quickNext {
					goto next
				}
				continue
			}
		case quickCounter:
			v := f.b(in)
			if v.Tag() != in.tag {
				break running
			}
			*f.at(in.a) = Value(m.Direct.Counters[int(in.first)+v.Payload()*int(in.n)]) << 32
		case quickSetCounter:
			v, x := f.b(in), f.c(in)
			if v.Tag() != in.tag || !x.IsInt() || m.Direct.Changes >= m.Direct.MostChanges || m.checkpoint.base != 0 {
				break running
			}
			m.Direct.Counters[int(in.first)+v.Payload()*int(in.n)] = int32(x >> 32)
			m.Direct.Changes++
		case quickIndex:
			v, index, item := f.b(in), f.c(in), Unset
			if v.IsSequence() && index.IsInt() {
				if items := m.Items(v); uint(index.Payload()) < uint(len(items)) {
					item = items[index.Payload()]
				}
			} else if v.Tag() == tagDict && m.length(v) <= 2*smallDict && !index.inHeap() {
				for items, i := m.Items(v), 1; i < len(items); i += 2 {
					if items[i-1] == index {
						item = items[i]
					}
				}
			}
			if item == Unset {
				break running
			}
			*f.at(in.a) = item
		case quickSetIndex:
			list, index := *f.at(in.a), f.b(in)
			if list&(frozenBit|0xff) != Value(tagList) || !index.IsInt() {
				break running
			}
			header := m.heap[list.Payload()]
			if header.Payload() <= m.checkpoint.floor || uint(index.Payload()) >= uint(header.Extra()) {
				break running
			}
			m.heap[header.Payload()+index.Payload()] = f.c(in)
		case quickObject:
			at, n := len(m.heap), int(in.n)
			if at+n >= min(cap(m.heap), heapLimit) {
				break running
			}
			m.heap, m.steps = m.heap[:at+n+1], m.steps-n-1
			m.heap[at] = Make(tagHeader, at+1, n)
			for i := range in.n {
				m.heap[at+1+int(i)] = *f.at(in.c + i*valueSize)
			}
			*f.at(in.a) = Make(in.tag, at, 0)
		case quickAppend:
			list := f.b(in)
			if list&(frozenBit|0xff) != Value(tagList) {
				break running
			}
			header := &m.heap[list.Payload()]
			end := header.Payload() + header.Extra()
			switch {
			case header.Payload() <= m.checkpoint.floor || end >= min(cap(m.heap), heapLimit):
				break running
			case end == len(m.heap):
				m.heap, m.steps = m.heap[:end+1], m.steps-1
			case m.heap[end] != spare:
				break running
			}
			m.heap[end], *header = f.c(in), *header+1<<8
			if in = in.plus(quickSize); in.op == quickNext {
				goto next
			}
			continue
		case quickUnpack:
			v := f.b(in)
			if !v.IsSequence() || m.length(v) != int(in.n) {
				break running
			}
			for i, item := range m.Items(v) {
				*f.at(in.a + int32(i)*valueSize) = item
			}
		case quickLen:
			v := f.b(in)
			if !v.IsSequence() {
				break running
			}
			*f.at(in.a) = Int(m.length(v))
		case quickGetCell:
			*f.at(in.a) = m.Items(f.b(in))[0]
		case quickCheck:
			if f.b(in) == Unset {
				break running
			}

		case quickCount:
			list, x, n := *f.at(in.c), *f.at(in.c + valueSize), Value(0)
			if list.Tag() != tagList || x.inHeap() || *f.at(in.c + 2*valueSize) != Unset || m.length(list) > m.steps {
				break running
			}
			for _, item := range m.Items(list) {
				n += Value(flag(item == x))
			}
			*f.at(in.a), m.steps = n<<32, m.steps-m.length(list)
		case quickExtreme:
			x, y := *f.at(in.c), *f.at(in.c + valueSize)
			if uint8(x|y) != 0 || m.steps < 2 {
				break running
			}
			if m.steps -= 2; in.truth {
				*f.at(in.a) = max(x, y)
			} else {
				*f.at(in.a) = min(x, y)
			}
		case quickRange:
			stop, at := *f.at(in.c), len(m.heap)
			if !stop.IsInt() || *f.at(in.c + valueSize) != Unset || *f.at(in.c + 2*valueSize) != Unset || at+5 > min(cap(m.heap), heapLimit) {
				break running
			}
			m.heap, m.steps = m.heap[:at+5], m.steps-5
			object := (*[5]Value)(m.heap[at:])
			object[0], object[1], object[2], object[3], object[4] = Make(tagHeader, at+1, 4), Int(0), stop, Int(1), max(stop, 0)
			*f.at(in.a) = Make(tagRange, at, 0)

		case quickCall, quickCallValue:
			size, length, jump := in.n, in.first, in.jump
			if in.op == quickCallValue {
				v := f.b(in)
				if v.Tag() != tagFunction || !m.program.functions[v.Payload()].plain(int(in.n)) {
					break running
				}
				callee := m.program.functions[v.Payload()]
				size, length, jump = int32(callee.size), int32(callee.end-callee.start), (int32(callee.start)-in.pc)*quickSize
			}
			depth, top := f.at(-valueSize).Extra()+1, f.place(m)+int(in.c/valueSize+size)
			if top >= cap(m.stack) || depth > MaxDepth || m.steps < int(length) || len(m.heap) > m.collect {
				break running
			}
			f.base = unsafe.Add(f.base, in.c)
			*f.at(-2 * valueSize), *f.at(-valueSize) = 0, Make(tagFrame, int(in.pc), depth)
			m.steps, in = m.steps-int(length), in.plus(jump)
			continue
		case quickReturn:
			caller, result := f.at(-valueSize).Payload(), f.b(in)
			if caller < 0 {
				break running
			}
			in = &m.program.quick[caller]
			f.base = unsafe.Add(f.base, -in.c)
			*f.at(in.a) = result
		default:
			break running
		}
		in = in.plus(quickSize)
		continue

	next: // several instructions come straight here, which saves loops a dispatch
		over, cursor := *f.at(in.b), *f.at(in.b + valueSize)
		space := m.space(over)
		header, item := space[over.Payload()], Unset
		if first, i := header.Payload(), cursor.Payload(); over.IsSequence() && header.Extra() == cursor.Extra() {
			if i < cursor.Extra() {
				item = space[first+i]
			}
		} else if over.Tag() != tagRange {
			break
		} else if i < space[first+3].Payload() {
			item = space[first] + Value(i)*space[first+2]
		}
		if item == Unset {
			in = in.plus(quickSize)
			continue
		}
		if m.steps < int(in.n) || len(m.heap) > m.collect {
			break
		}
		*f.at(in.b + valueSize), *f.at(in.a) = cursor+1<<32, item
		m.steps, in = m.steps-int(in.n), in.plus(in.jump)
	}
	m.pc, m.base = int(in.pc), f.place(m)
}
