package script

import (
	"fmt"
	"slices"
	"strings"
)

// A Program is a compiled script whose top level has run. It never changes, and any
// number of machines may share it.
type Program struct {
	path      string
	env       *Env
	strings   *Strings
	methods   map[string]int // the builtins' and the host's, by name
	code      []instruction
	quick     []quickInstruction // the same
	lines     []int32            // for each instruction
	owners    []*function
	functions []*function
	constants []Value // the globals come first
	frozen    []Value // the heap of the constants
	keys      map[dictKey]int
	filters   []filter
	shortcuts []Shortcut // the first fits no value

	globals int // how many are variables: all, in the program that runs the top level, and otherwise none
	entries map[string]Value
	facts   Facts
}

// Facts are what a host may want to know of a script's text.
type Facts struct {
	Calls    []HostCall
	Assigned map[string]bool   // the attributes that it assigns
	Uses     map[string]bool   // the names of the prelude that it uses
	Read     map[HostAttr]bool // the attributes that it reads of values that are known beforehand
	Branches []Branch          // if the Env asks for coverage
	// Written is the host's strings and the script's literals, without those that the top level computed.
	Written  []string
	DictKeys [][]Literal // for each dict that is written out
}

// A HostAttr is an attribute of one of the host's values.
type HostAttr struct {
	Of   Value
	Name string
}

// A Literal is a string that is written in a script.
type Literal struct {
	Text string
	Line int
}

// A HostCall is a place where a script calls a function of the host's by name.
type HostCall struct {
	Function int
	Line     int
	// Args has what is known of each argument before the script runs, or Unset.
	Args []Value
	// Given says which arguments are written in the call.
	Given []bool
	// Words are the strings written in each argument, as items of lists or tuples.
	Words [][]string
	// Attrs has the last name of each argument that is written as x.name, or "".
	Attrs []string
}

// A Branch is a function's body or an arm of an if statement.
type Branch struct {
	Line, End int
	Function  string // set for a body
}

// An Entry is a function that a machine can start with.
type Entry int

// Load compiles a script and runs its top level, in which the host gives the meaning
// of its values. A mistake in the script is returned as [Errors].
//
// The script is compiled twice. The second time the globals are known, so they become
// constants, calls go straight to their functions, and more mistakes are found.
func Load(file, source string, env *Env, m *Machine, host Host) (*Program, error) {
	if len(source) > MaxSource {
		return nil, Errors{{File: file, Text: fmt.Sprintf("it is longer than the limit of %d kB", MaxSource>>10)}}
	}
	files, err := parse(file, source, env)
	if err != nil {
		return nil, err
	}
	first := newProgram(file, env)
	first.globals = files.globals()
	first.constants = slices.Repeat([]Value{Unset}, files.globals())
	if err := compile(first, files); err != nil {
		return nil, err
	}
	written := env.Strings.List()
	m.Init(first)
	if err := m.runTopLevel(host); err != nil {
		return nil, Errors{err}
	}
	p := newProgram(file, env)
	p.facts.Read = first.facts.Read // the second compilation leaves out the top level
	p.facts.Written, p.facts.DictKeys = written, files[1].dictKeys()
	p.constants = slices.Clone(m.stack[:files.globals()])
	frozen := collector{from: m.heap, freeze: m}
	frozen.forwardAll(p.constants)
	frozen.scan()
	p.frozen = frozen.to
	for name, slot := range files[1].slots {
		p.entries[name] = p.constants[slot]
	}
	if err := compile(p, files); err != nil {
		return nil, err
	}
	m.Init(p)
	indexed := map[Value]bool{}
	m.indexDicts(p.constants, indexed)
	m.indexDicts(p.frozen, indexed)
	return p, nil
}

func newProgram(file string, env *Env) *Program {
	p := &Program{
		path: file, env: env, strings: env.Strings, methods: map[string]int{}, keys: map[dictKey]int{},
		shortcuts: []Shortcut{{}}, entries: map[string]Value{}, facts: Facts{Assigned: map[string]bool{}, Uses: map[string]bool{}, Read: map[HostAttr]bool{}},
	}
	for i := range len(builtins) + len(env.Functions) {
		if s := p.signature(i); s.Method {
			p.methods[s.Name] = i
		}
	}
	return p
}

// runTopLevel runs the prelude and then the script. They are the first two functions.
func (m *Machine) runTopLevel(host Host) (err *Error) {
	m.Enter(host, MaxSteps)
	defer func() { _, err = m.Leave(recover()) }()
	for entry := range Entry(2) {
		heap := m.heap
		m.Start(entry)
		m.heap = heap
		if m.Run(); m.paused {
			m.Failf("the game cannot wait at the top level: put this inside play()")
		}
	}
	m.collectNow()
	return nil
}

func (p *Program) functionAt(pc int) *function { return p.owners[pc] }

func (p *Program) signature(index int) *Signature {
	if index < len(builtins) {
		return &builtins[index].Signature
	}
	return &p.env.Functions[index-len(builtins)]
}

// Facts returns what is known of the script's text.
func (p *Program) Facts() *Facts { return &p.facts }

// Entry returns the script's function of a name, which must take no arguments.
func (p *Program) Entry(name string) (Entry, error) {
	v := p.entries[name]
	if v.Tag() == tagFunction {
		if f := p.functions[v.Payload()]; !f.plain(0) {
			return 0, Errors{{File: p.path, Line: f.line, Text: fmt.Sprintf("%[1]s must take no arguments: write def %[1]s():", name)}}
		}
		return Entry(v.Payload()), nil
	}
	text := fmt.Sprintf("the script needs a function that starts with the line def %s():", name)
	for other := range p.entries {
		if other != name && strings.EqualFold(other, name) {
			text += " in lower case"
			break
		}
	}
	return 0, Errors{{File: p.path, Text: text}}
}
