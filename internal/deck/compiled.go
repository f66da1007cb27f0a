package deck

// Compiled is a deck as tables. It never changes once made.
type Compiled struct {
	Deck *Deck
	// Faces holds the deck's cards in the order of the file, and then its titles,
	// highest first. Everything else names a card or a title by its index here.
	Faces []Face
	// Cards is how many of the faces are cards, and so the index of the first title.
	Cards int
	// Stats holds the deck's own numbers. Everything else names one by its index here.
	Stats []Stat
}

// A Stat is a named number on cards and players, such as Gold.
type Stat struct {
	Name      string
	OfPlayers bool // some effect reads or changes a player's total
}

// A Face is the compiled form of a card or a title.
type Face struct {
	Card
	Key       string // the name as moves spell it, without commas
	Slug      string // the name as tags and measures spell it: "no-im-spartacus"
	Sentence  string // see [Card.Sentence]
	Abilities []Ability
	Powers    []Power
}

// None stands for no card or title.
const None = -1

// A Kind is a set of cards, such as "Person" or "Public Works or Bread and Circuses".
type Kind struct {
	Name string
	Has  []bool // by face
	// Named is set for the card that an earlier step names. Has then holds every card.
	Named bool
}

// An Ability is a compiled [Effect].
type Ability struct {
	When       Timing
	Through    *Kind   // of PlayedThrough
	Trigger    Trigger // of Whenever
	Conditions []Condition
	Cost       Cost
	Target     Target
	Steps      []Step
	Wording    string // the steps, as the deck has them
	// Plays is a card that must be in hand and is played by this ability, or None.
	// That card's conditions, cost, target and steps are folded in here, with one
	// ability for each way to play it.
	Plays int
}

// Timing says when an ability is used.
type Timing uint8

// The timings.
const (
	Played Timing = iota
	PlayedThrough
	Drawn
	AsAction
	AsAnyonesAction
	AnyTime
	YourDraw
	TurnStart
	TurnEnd
	Whenever
	AsSoonAs
)

// A Condition must hold for an ability to be used.
type Condition struct {
	Test     Test
	Number   int
	Kind     *Kind
	Counters int
	Not      bool
	// Compares has both sides, and HasMost only the left.
	Left, Right *Amount
	Comparison  Comparison
}

// A Test is what a condition asks.
type Test uint8

// The tests.
const (
	Controls Test = iota
	HoldsCards
	HasCounters
	OpponentsTurn
	Outranked
	YourTurn
	Unused
	Compares
	HasMost
)

// A Cost is all that is paid for an ability.
type Cost struct {
	Self     bool // the card itself is destroyed
	Counters int  // are removed from the card itself
	Things   int  // of the payer's own, of Kind, are destroyed
	Kind     *Kind
	Discards int
	Points   int // of Stat, are lost
	Stat     int
}

// A Target is what an ability names when it is played.
type Target struct {
	Aim   Aim
	Kind  *Kind // of a Thing
	Free  bool  // the Thing is not assigned to another
	Other bool  // the Thing is not the one that has the effect, or the play is not its player's
	With  *Filter
	// Measure is set if the Thing's controller must be Among those WithMost or WithFewest of it.
	Measure *Amount
	Among   Players
	// Harms is what the effect does to the Thing, which must not be guarded against any of it.
	Harms Harms
}

// Removed reports whether a step takes the target from its controller.
func (t *Target) Removed() bool { return t.Harms&Leaving != 0 }

// An Aim is the type of a target: a player, a Thing or a play.
type Aim uint8

// The aims.
const (
	NoTarget Aim = iota
	AnyPlayer
	AnOpponent
	AnyThing
	YourThing
	OpponentsThing
	AnyPlay
	AnyAction
)

// AtPlayer reports whether the target is a player.
func (a Aim) AtPlayer() bool { return a == AnyPlayer || a == AnOpponent }

// AtThing reports whether the target is a Thing in play.
func (a Aim) AtThing() bool { return a >= AnyThing && a <= OpponentsThing }

// AtPlay reports whether the target is on the stack.
func (a Aim) AtPlay() bool { return a >= AnyPlay }

// A Step is one instruction of an ability. Each of its Players carries it out in turn.
type Step struct {
	Verb    Verb
	Players Players
	Without *Kind   // of EachWithout
	Measure *Amount // of WithMost and WithFewest
	Number  int     // of cards, counters, plays, points, dice or turns
	Things  Things
	Picks   int   // how many of the Things are chosen; 0 for all
	Kind    *Kind // of Things, or of cards
	Other   bool  // the Thing that has the effect is left out
	With    *Filter
	Cause   int // of Destroy, counted from 1; 0 for none
	Face    int // the title of Claim, or the card of PlayCard
	Stat    int
	Open    bool // of Search: everyone sees the card
	Depth   int  // of TakeFromTop: how many cards are looked at

	Times    *Amount // multiplies Number, or else Picks
	If       *Condition
	Branch   Branch
	Optional bool
	Offer    string // of an optional step: what its players are asked to do
}

// A Verb is what a step does.
type Verb uint8

// The verbs.
const (
	Draw Verb = iota
	Discard
	DiscardHand
	BuyOff
	Look
	Peek
	Steal
	PassHands
	Recover
	Fetch
	PlayAll
	PlayCard
	PlayMore
	Destroy
	Return
	Take
	Give
	Share
	AddCounters
	RemoveCounters
	RemoveUpTo
	Negate
	Claim
	Win
	HighestTitleWins

	DiscardAtRandom
	DiscardAll
	RevealHand
	SwapHands
	GiveCards
	NameCard
	PutOnTop
	LookAtTop
	OrderTop
	TakeFromTop
	Mill
	Shuffle
	Search
	Copy
	Roll
	Flip
	GainPoints
	LosePoints
	StealPoints
	MoreThings
	MoreActions
	SkipTurns
	ExtraTurns
	Reverse
	EndTurn
	Attach
	Exchange
	DiscardTheirs
)

// Removes reports whether the verb takes a Thing from its controller.
func (v Verb) Removes() bool { return v.Harm() != 0 }

// Players says who carries out a step.
type Players uint8

// The players of a step.
const (
	You Players = iota
	TargetPlayer
	EachPlayer
	EachOpponent
	EachWithout
	NextPlayer
	PreviousPlayer
	ThatPlayer
	WithMost
	WithFewest
)

// Things says which Things a step works on.
type Things uint8

// The Things of a step.
const (
	NoThings Things = iota
	This
	TheTarget
	All
	AllYours
	AllOpponents
	AllTheTargets
	Attached
)

// A Power is a compiled lasting ability.
type Power struct {
	Rule    Rule
	Number  int
	Kind    *Kind
	Cause   int // of Saves; 0 for any
	Stat    int
	Times   *Amount // multiplies the Number of Worth
	Things  Things  // of Modifies and Guards, with Kind and Other
	Other   bool
	Harms   Harms   // of Guards
	Players Players // You, EachOpponent or EachPlayer
	Act     Act     // of Forbids
}

// A Rule is what a lasting ability changes.
type Rule uint8

// The rules.
const (
	Needs Rule = iota
	ExtraPlays
	NoHandLimit
	HandCap
	SharesControl
	Shields
	KeepsTitles
	Saves
	Worth
	Modifies
	Guards
	SetsHandLimit
	ChangesHandLimit
	Reveals
	Forbids
)
