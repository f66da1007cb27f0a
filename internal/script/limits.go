package script

// The limits of a script. They are counted and never timed, so a script that passes
// on one machine passes on all.
const (
	// MaxSource is the length of a script, in bytes.
	MaxSource = 256 << 10
	// MaxSteps is the work between two pauses, or at the top level. A step is about
	// one instruction, or one item that a builtin handles.
	MaxSteps = 10_000_000
	// MaxItems is how many values all lists, tuples, dicts and strings may hold at
	// once. Eight bytes of a string count as one.
	MaxItems = 250_000
	// MaxDepth is how deep calls may nest.
	MaxDepth = 200
	// MaxString is the length of a string, in bytes.
	MaxString = 64 << 10

	// A call sets each parameter that has a default, so short code can make many instructions.
	maxInstructions = 500_000
	maxRegisters    = 1000 // of one function
	maxNesting      = 100  // of statements and expressions, and of values within values
	maxInnerDefs    = 10   // functions within functions, each of which passes on the captured variables
)
