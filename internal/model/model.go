// Package model is the small neural network by which bots judge a position, and its file.
//
// The network has sparse inputs, one hidden layer and one output, and is run once for each
// seat. A seat's hidden layer sums the table's inputs, its own, and the mean of its rivals'.
// So one model serves every seat and player count, and an input is read only once. The
// outputs are added to the game's own estimate, and a softmax makes chances of them.
//
// It runs in 16-bit integers. The vector instructions and the plain Go path give the same
// bits, so a seed gives the same games on any machine.
package model

import "lusory.example/game"

// Hidden is the size of the hidden layer.
const Hidden = 32

// What 1 is, in each kind of integer.
const (
	InputUnit  = 4096
	WeightUnit = 8192
	hiddenUnit = InputUnit * WeightUnit >> 15
	OutputUnit = 2048
)

// The limits of a hidden unit's value, and of a weight's size.
const (
	MostHidden = 8
	MostWeight = 3.99
)

// MaxRows is how many inputs a model can have weights for.
const MaxRows = 20_000

// A Row is one input's weights: first for the seat that it is about, then for that seat's
// rivals. An input of the table uses only the first half.
type Row [2 * Hidden]int16

// An Index gives each input's row. Row 0 is all zeros, for inputs that training never saw.
type Index [1 << 16]uint16

// A Model is a trained network. It is not changed once bots use it.
type Model struct {
	Info
	Index *Index
	Rows  []Row
	// Win and Score are the weights of the outputs. Only training uses the second, which
	// predicts the final score and so teaches the hidden layer more than wins alone can.
	Win, Score [Hidden]int16
	// Trust multiplies the game's own estimate, in OutputUnits.
	Trust int16
}

// Info says what a model was trained for, and how it did.
type Info struct {
	Game    string `json:"game"`
	Rules   string `json:"rules"`   // identifies the rules that it last trained on
	Players []int  `json:"players"` // the counts that it last trained on
	Games   int    `json:"games"`   // of self-play, with those of the models that it carried on from
	// Matches are against the yardstick, one for each player count. There may be none.
	Matches []Match `json:"matches,omitempty"`
}

// A Match is how one seat with the model did against another bot in all the other seats.
type Match struct {
	Players int     `json:"players"`
	Against string  `json:"against"`
	Games   int     `json:"games"`
	Share   float64 `json:"share"`  // of the wins
	Margin  float64 `json:"margin"` // at 95%
	// Fair is the share of a seat that is no stronger. In a game without opponents the model
	// plays every seat, and this is what the other bot wins of the same deals.
	Fair float64 `json:"fair"`
}

// Helps reports whether bots should prefer the model to what they have without it: whether
// it won more than a fair share over all its matches. One that played none has the benefit
// of the doubt.
func (i *Info) Helps() bool {
	gain := 0.0
	for _, m := range i.Matches {
		gain += float64(float64(m.Games) * (m.Share - m.Fair))
	}
	return gain > 0 || len(i.Matches) == 0
}

// The inputs that every game gets, after its own.
const (
	playersInput  = game.MaxInputs                   // one for each count
	waitsInput    = playersInput + 1 + game.MaxSeats // for each count, how far a seat is from the decider
	strengthInput = waitsInput + (1+game.MaxSeats)*game.MaxSeats
	// BiasInput is 1 in every position.
	BiasInput = strengthInput + 1
)
