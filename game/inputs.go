package game

// An Observable is a state that bots can learn to judge, by "lusory learn".
type Observable interface {
	// Observe describes the position without allocating. It is only asked about guesses
	// and about games of self-play, so it may look at every secret.
	Observe(in *Inputs)
	// CanObserve reports whether Observe describes this position well. Bots make quick moves
	// past those that it does not, such as the middle of a fight. The fewer those are, the
	// faster bots learn.
	CanObserve() bool
}

// MaxInputs is how many inputs a game may tell apart. Their numbers count from 0.
const MaxInputs = 65_000

// Inputs describe a position to a model, as a list of facts about each seat and one about
// the table. A fact has a number that the game chooses, and whatever is left out is 0. A
// model keeps its weights by these numbers, so they must not change once it is trained.
// A number means the same for every seat, and the table has numbers of its own.
type Inputs struct {
	// Strength is for a game that can judge the position itself, as [Estimator] does. The
	// model then only has to learn where that is wrong.
	Strength [MaxSeats]float64

	lists [1 + MaxSeats][]Input
}

// An Input is one fact about a position.
type Input struct {
	Number uint16
	Value  int16 // in 4,096ths
}

// Flag notes that something is true of a seat, or with None of the table.
func (in *Inputs) Flag(seat Seat, number int) {
	in.lists[seat+1] = append(in.lists[seat+1], Input{uint16(number), 4096})
}

// Add notes a quantity. It is learned best if it is mostly from -2 to 2, and is cut off at 8.
func (in *Inputs) Add(seat Seat, number int, value float64) {
	if value != 0 {
		in.lists[seat+1] = append(in.lists[seat+1], Input{uint16(number), int16(min(max(int(value*4096), -32767), 32767))})
	}
}

// Of returns what has been noted of a seat, or with None of the table.
func (in *Inputs) Of(seat Seat) []Input { return in.lists[seat+1] }

// Reset forgets the position.
func (in *Inputs) Reset() {
	for i := range in.lists {
		in.lists[i] = in.lists[i][:0]
	}
	in.Strength = [MaxSeats]float64{}
}
