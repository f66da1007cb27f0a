package deck

// Compiled is a deck as tables. It never changes once made.
type Compiled struct {
	Deck *Deck
	// Faces holds the deck's cards in the order of the file, and then its titles,
	// highest first. Everything else names a card or a title by its index here.
	Faces []Face
	// Cards is how many of the faces are cards, and so the index of the first title.
	Cards int
}

// A Face is a card or a title with its phrases compiled.
type Face struct {
	Card
	Key       string // the name as moves spell it, without commas
	Slug      string // the name as tags and measures spell it: "no-im-spartacus"
	Abilities []Ability
	Powers    []Power
}

// None stands for no card or title.
const None = -1

// A Kind is a set of cards, such as "Person" or "Public Works or Bread and Circuses".
type Kind struct {
	Name string
	Has  []bool // by face
}

// An Ability is a compiled [Effect].
type Ability struct {
	When       Timing
	Through    *Kind // of PlayedThrough
	Conditions []Condition
	Cost       Cost
	Target     Target
	Steps      []Step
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
)

// A Condition must hold for an ability to be used.
type Condition struct {
	Test     Test
	Number   int
	Kind     *Kind
	Counters int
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
)

// A Cost is all that is paid for an ability.
type Cost struct {
	Self     bool // the card itself is destroyed
	Counters int  // are removed from the card itself
	Things   int  // of the payer's own, of Kind, are destroyed
	Kind     *Kind
	Discards int
}

// A Target is what an ability names when it is played.
type Target struct {
	Aim  Aim
	Kind *Kind // of a Thing
	Free bool  // the Thing is not assigned to another
	// Removed is set when a step takes the target from its controller.
	Removed bool
}

// An Aim is a sort of target.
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
	Without *Kind // of EachWithout
	Number  int   // of cards, counters or plays
	Things  Things
	Picks   int   // of Chosen
	Kind    *Kind // of Things, or of the cards for PlayAll
	Cause   int   // of Destroy, counted from 1; 0 for none
	Face    int   // the title of Claim, or the card of PlayCard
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
)

// Removes reports whether the verb takes a Thing from its controller.
func (v Verb) Removes() bool { return v >= Destroy && v <= Give }

// Players says who carries out a step.
type Players uint8

// The players of a step.
const (
	You Players = iota
	TargetPlayer
	EachPlayer
	EachOpponent
	EachWithout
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
	Chosen
)

// A Power is a compiled lasting ability.
type Power struct {
	Rule   Rule
	Number int
	Kind   *Kind
	Cause  int // of Saves; 0 for any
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
)
