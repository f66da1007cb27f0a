// Package script compiles Starlark for a small register machine, and runs it.
//
// The machine differs from the stock interpreter in one thing that matters: all of
// its state lies in two flat slices, so a paused program is copied in nanoseconds.
// The parser and the resolver are those of go.starlark.net. The language has while,
// recursion and sum, and no floats, sets, bytes or load. Whole numbers have 32 bits.
//
// The package knows no game. A [Host] adds values and functions of its own, and may
// pause the machine in one of those.
package script

import "math"

// A Value is any value of the language, in one word: a payload in the high 32 bits,
// 24 bits of extra data, and a [Tag] in the low 8. The tag of numbers is 0, so they
// add and compare as they are.
type Value int64

// A Tag is a value's type.
type Tag uint8

// Up to tagWord, a value is true if its payload is not 0. From tagText to tagMethod,
// the payload is an address in the heap.
const (
	tagInt Tag = iota
	tagNone
	tagBool
	tagWord     // a string in the program's Strings
	tagFunction // one without defaults or captured variables
	tagBuiltin
	tagSpecial
	tagFrame  // on the stack: the call's address, and the depth as extra
	tagCursor // in a loop's register: the next index, and the length as extra

	tagText // any other string
	tagList
	tagTuple
	tagDict    // keys and values by turns, in order of insertion
	tagCell    // a variable that a closure has captured
	tagRange   // start, stop, step and length
	tagClosure // the function, its defaults, then its cells
	tagMethod  // the builtin, and its receiver

	tagHeader     // starts an object: the address of its items, and their number as extra
	tagTextHeader // the same, with the number of bytes
	tagMoved      // replaces a header during a collection

	// FirstHostTag is the lowest of the tags that a host may give its own values.
	FirstHostTag Tag = 30
)

// The values that have no payload to speak of.
const (
	None  = Value(tagNone)
	False = Value(tagBool)
	True  = 1<<32 | False
	// Unset is a variable before its first assignment, an argument that was left out,
	// and a host's answer for an attribute that a value does not have.
	Unset = Value(tagSpecial)
	// Pause is returned by a host's function to stop the machine until [Machine.Resume].
	Pause = 1<<32 | Unset
	spare = 2<<32 | Unset // room for a list to grow into

	frozenBit Value = 1 << 8 // on a reference into the program's constants
)

// Make returns a value of a host's. Extra must fit in 24 bits.
func Make(tag Tag, payload, extra int) Value {
	return Value(payload)<<32 | Value(extra)<<8 | Value(tag)
}

// Int returns a number, which must fit in 32 bits.
func Int(n int) Value { return Value(n) << 32 }

// Bool returns True or False.
func Bool(b bool) Value {
	if b {
		return True
	}
	return False
}

// Tag returns the value's type.
func (v Value) Tag() Tag { return Tag(v) }

// Payload returns a number's value, or what was given to [Make].
func (v Value) Payload() int { return int(v >> 32) }

// Extra returns what was given to [Make].
func (v Value) Extra() int { return int(uint32(v) >> 8) }

// IsInt reports whether the value is a number.
func (v Value) IsInt() bool { return v.Tag() == tagInt }

// IsBool reports whether the value is True or False.
func (v Value) IsBool() bool { return v.Tag() == tagBool }

// IsString reports whether the value is a string.
func (v Value) IsString() bool { return v.Tag() == tagWord || v.Tag() == tagText }

// IsInterned reports whether the value is a string whose payload is its index in
// the program's [Strings].
func (v Value) IsInterned() bool { return v.Tag() == tagWord }

// IsTuple reports whether the value is a tuple.
func (v Value) IsTuple() bool { return v.Tag() == tagTuple }

// IsSequence reports whether the value is a list or a tuple.
func (v Value) IsSequence() bool { return v.Tag() == tagList || v.Tag() == tagTuple }

func (v Value) inHeap() bool { return v.Tag()-tagText <= tagMethod-tagText }
func (v Value) isHost() bool { return v.Tag() >= FirstHostTag }

// Fits reports whether a number is within the language's range.
func Fits(n int64) bool { return math.MinInt32 <= n && n <= math.MaxInt32 }

// Strings holds the strings that are known before a program runs. Each is a value
// that compares in one instruction. A string made later is looked up here first, so
// no string has both forms.
type Strings struct {
	list  []string
	index map[string]int
}

// NewStrings returns a table that holds the empty string.
func NewStrings() *Strings { return &Strings{list: []string{""}, index: map[string]int{"": 0}} }

// Intern returns a string's value. It may not be called once a program has loaded.
func (s *Strings) Intern(text string) Value {
	i, ok := s.index[text]
	if !ok {
		i = len(s.list)
		s.list, s.index[text] = append(s.list, text), i
	}
	return Make(tagWord, i, 0)
}

// List returns the strings by their index.
func (s *Strings) List() []string { return s.list }
