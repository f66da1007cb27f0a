package script

// A Host gives meaning to the values whose tags are its own. Its methods report a
// script's mistake with [Machine.Failf].
type Host interface {
	// Attr returns v.name, or Unset. The name is an index into the Strings.
	Attr(v Value, name int) Value
	// SetAttr does v.name = x.
	SetAttr(v Value, name int, x Value)
	// AttrNames lists the attributes and methods that v has.
	AttrNames(v Value) []string
	// Len returns the number of items in v, or -1 if it is no collection.
	Len(v Value) int
	// Items returns the items of a collection as a new list, and Unset for any other value.
	Items(v Value) Value
	// Index returns an item of a collection. The index is within its length.
	Index(v Value, i int) Value
	// Contains reports whether x is in a collection.
	Contains(v, x Value) bool
	// Rank orders the values of one tag.
	Rank(v Value) int
	// Call calls one of the Env's functions, with an argument for each parameter.
	Call(function int, args []Value) Value
	// AppendText appends what str gives.
	AppendText(text []byte, v Value) []byte
	// TypeName returns what type gives.
	TypeName(v Value) string
	// Phrase returns how an error speaks of v: "a card of goods".
	Phrase(v Value) string
}

// An Env is what a host adds to the language.
type Env struct {
	Strings   *Strings
	Values    map[string]Value // predeclared, and not in the heap
	Functions []Signature
	// Prelude is Starlark that runs first. A script sees its names, and those of the
	// Functions, unless they start with an underscore.
	Prelude string

	// CheckAttr returns why no value of the host's has an attribute, or lets it be
	// assigned. The receiver is Unset unless it is known before the program runs.
	CheckAttr func(receiver Value, name string, assigned bool) error
	// ConstantAttr returns v.name if that never changes, and otherwise Unset.
	ConstantAttr func(v Value, name int) Value

	// Shortcut, if set, says how the machine may reach an attribute without the host.
	Shortcut func(name int) Shortcut

	// Coverage compiles the program so that a machine notes which branches it takes.
	Coverage bool
}

// A Shortcut is an attribute of the values of one tag, which is kept in a table or in a
// counter. It must give what the host would. The zero Shortcut is none.
type Shortcut struct {
	Tag Tag
	// Values has the attribute by the value's payload, or Unset where the host must be asked. None is in the heap.
	Values []Value
	// With Guarded, the host must also be asked unless the value's mask has all that is needed.
	Guarded bool
	// Without Values it is Direct.Counters[Counter + payload*Stride].
	Counter, Stride int
	Writable        bool
}

// Direct is the host's data that shortcuts reach.
type Direct struct {
	Counters []int32
	// Masks has an entry at payload*MaskStride for each value that a shortcut guards.
	Masks      []uint16
	MaskStride int
	Needs      uint16
	// Changes counts the counters written. From MostChanges on, and while there is a
	// checkpoint, the host is asked to write them.
	Changes, MostChanges int
}

// A Signature declares a function or a method that is written in Go.
type Signature struct {
	Name     string
	Method   bool     // the first parameter is the receiver
	Params   []string // names
	Defaults []Value  // for the last parameters; not in the heap
	// With Rest, positional arguments past the required ones follow the parameters,
	// and the optional parameters are given by name only.
	Rest bool
	// Literal means that the first argument must be a string, written in the call.
	Literal bool

	named bool // the last parameter is a dict of the named arguments, or Unset
}

func (s *Signature) required() int { return len(s.Params) - len(s.Defaults) }

// positional returns how many parameters may be given by position.
func (s *Signature) positional() int {
	switch {
	case s.Rest:
		return s.required()
	case s.named:
		return len(s.Params) - 1
	}
	return len(s.Params)
}
