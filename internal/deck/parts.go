package deck

// An Amount is a number that is worked out during the game.
type Amount struct {
	Of     Quantity
	Whose  Players // of ThingsControlled, CardsInHand and PlayersStat; several are summed
	Number int     // of Constant
	Kind   *Kind
	Other  bool // the Thing that has the effect is left out
	Stat   int
	Plus   *Amount
}

// A Quantity is what an amount counts.
type Quantity uint8

// The quantities.
const (
	Constant Quantity = iota
	ThingsControlled
	CardsInHand
	PlayersStat
	StatOfThis
	StatOfTarget
	CountersOnThis
	CardsToDraw
	CardsDiscarded
	Opponents
	TheRoll
)

// A Comparison is how one number must stand to another.
type Comparison uint8

// The comparisons.
const (
	AtLeast Comparison = iota
	AtMost
	MoreThan
	LessThan
	Exactly
)

// Holds reports whether left stands so to right.
func (c Comparison) Holds(left, right int) bool {
	switch c {
	case AtLeast:
		return left >= right
	case AtMost:
		return left <= right
	case MoreThan:
		return left > right
	case LessThan:
		return left < right
	}
	return left == right
}

// A Filter narrows Things down by one of their stats.
type Filter struct {
	Stat       int
	Comparison Comparison
	Amount     *Amount
}

// A Trigger is what an ability with the timing [Whenever] waits for.
type Trigger struct {
	Event Event
	Who   Players // You, EachOpponent or EachPlayer
	Kind  *Kind   // of the card, or nil for any
	Other bool    // the Thing that has the ability does not count
}

// An Event is something that a player does or suffers.
type Event uint8

// The events.
const (
	PlaysCard Event = iota
	DrawsCard
	DiscardsCard
	LosesThing
	LosesThis
	StartsTurn
	EndsTurn
)

// Harms is a set of the things that an effect can do to a Thing.
type Harms uint8

// The harms.
const (
	Destroyed Harms = 1 << iota
	Stolen
	Returned
	GivenAway
	Targeted // by an opponent

	Leaving = Destroyed | Stolen | Returned | GivenAway
)

// Harm returns what the verb does to the Things that it works on.
func (v Verb) Harm() Harms {
	switch v {
	case Destroy:
		return Destroyed
	case Return:
		return Returned
	case Take:
		return Stolen
	case Give, Exchange:
		return GivenAway
	}
	return 0
}

// An Act is what a lasting ability can forbid.
type Act uint8

// The acts.
const (
	Playing Act = iota
	Drawing
	Winning
)

// A Branch ties a step to the outcome of the last condition or choice before it.
type Branch uint8

// The branches.
const (
	Always Branch = iota
	IfSo
	Otherwise
)
