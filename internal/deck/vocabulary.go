package deck

// A Section is the phrases that one field of a card takes, or that one blank in
// another phrase does.
type Section struct {
	Name    string   `json:"name"`  // a field's key, or what a blank has between its braces
	Blank   bool     `json:"blank"` // it fills a blank, and is no field
	Help    string   `json:"help"`
	Phrases []Phrase `json:"phrases"` // empty for a blank that takes a number or one of the deck's own words
}

// A Phrase is one entry of the vocabulary.
type Phrase struct {
	// Pattern is the phrase's words, with blanks in braces: "draw {number} cards".
	Pattern string `json:"pattern"`
	Help    string `json:"help"`
	// Rank is above 0 for a phrase that holds another of its section, of a lower rank.
	Rank uint8 `json:"rank,omitempty"`

	code   uint8 // its Timing, Test, Aim, Verb, Rule and so on
	flag   bool  // what sets it apart from the other phrase with that code
	detail uint8 // its Event, Players or Act, where the code leaves that open
	// second marks a phrase that the first release lacks. It is tried only where none of
	// that release fits, so that a card's name which holds its words is still a name.
	second bool
	lead   string // of a timing: how a sentence starts
}

func phrase[C ~uint8](code C, pattern, help string) Phrase {
	return Phrase{Pattern: pattern, Help: help, code: uint8(code)}
}

func second[C ~uint8](code C, pattern, help string) Phrase {
	return Phrase{Pattern: pattern, Help: help, code: uint8(code), second: true}
}

func detailed[D ~uint8](detail D, p Phrase) Phrase {
	p.detail = uint8(detail)
	return p
}

func (p Phrase) ranked(rank uint8) Phrase {
	p.Rank = rank
	return p
}

func (p Phrase) leading(words string) Phrase {
	p.lead = words
	return p
}

func (p Phrase) flagged() Phrase {
	p.flag = true
	return p
}

// The codes of phrases that the engine never sees.
const (
	costSelf uint8 = iota
	costThings
	costDiscards
	costCounters
	costPoints
)

// The codes of phrases that hold another phrase, or are short for one.
const (
	must = 200 + iota
	may
	forEach
	ifThen
	ifSo
	otherwise
	negation
	filtered
	sum
	controlsNone
	hasPoints
	heads
	ofForemost
)

// other is the detail of a phrase that leaves out the Thing which has the effect.
const other uint8 = 1

// Vocabulary is every phrase that a deck may use. The compiler, the editor's menus
// and the reference page are all made from it.
var Vocabulary = []Section{
	{Name: "when", Help: "When an effect is used. Without it, the effect happens when the card is played.", Phrases: []Phrase{
		phrase(Played, "played", "When the card is played from hand. With several such effects, its player picks one.").leading("When played"),
		phrase(PlayedThrough, "played through {kind}", "Only when such a card plays this Action with `play … from hand`."),
		phrase(Drawn, "drawn", "Whoever draws this Action plays it at once for free, or discards it and draws again.").leading("When drawn"),
		phrase(AsAction, "action", "Its controller may use it in place of an Action card.").leading("Action"),
		phrase(AsAnyonesAction, "anyone's action", "Every player may use it in place of an Action card.").leading("Action, for any player"),
		phrase(AnyTime, "any time", "For free: in answer to a play, in your own turn, or at the end of an opponent's.").leading("At any time"),
		phrase(YourDraw, "your draw", "In place of the draw that starts your turn.").leading("In place of your draw"),
		phrase(TurnStart, "your turn starts", "By itself, before you draw. It cannot be answered.").leading("When your turn starts"),
		phrase(TurnEnd, "your turn ends", "By itself, after you have discarded. It cannot be answered.").leading("When your turn ends"),
		second(AsSoonAs, "its conditions hold", "By itself, as soon as its `if` holds and the stack is empty. Once a turn at most.").leading("At once"),
		detailed(PlaysCard, second(Whenever, "whenever {who} play {cards}", "From hand. Like every `whenever`, it happens by itself once the effect under way is over, and cannot be answered.")),
		detailed(PlaysCard, second(Whenever, "whenever {who} play another {cards}", "The same, but not for this Thing's own arrival.")).flagged(),
		detailed(DrawsCard, second(Whenever, "whenever {who} draw a card", "Once for each card.")),
		detailed(DiscardsCard, second(Whenever, "whenever {who} discard {cards}", "From hand, for any reason. Once for each card.")),
		detailed(LosesThing, second(Whenever, "whenever {who} lose {cards}", "A Thing of theirs is destroyed or spent.")),
		detailed(LosesThis, second(Whenever, "this is destroyed", "Or spent.")).leading("When this is destroyed"),
		detailed(StartsTurn, second(Whenever, "whenever {who} start a turn", "Before the draw.")),
		detailed(EndsTurn, second(Whenever, "whenever {who} end a turn", "After the discards.")),
	}},
	{Name: "if", Help: "What must hold, both on playing and on resolving.", Phrases: []Phrase{
		phrase(Controls, "you control {number} {kind}", "At least so many, counting those whose control you share."),
		phrase(Controls, "you control {number} {kind} with {number} counters", "Each has at least so many counters.").flagged(),
		phrase(HoldsCards, "you hold {number} other cards", "Besides the card being played. It is checked on playing only."),
		phrase(HasCounters, "this has {number} counters", "At least so many. It is checked on playing only."),
		phrase(OpponentsTurn, "it is an opponent's turn", "Not in your own turn."),
		phrase(Outranked, "a higher title is held", "For a title: anyone holds a higher one, its own holder included."),
		second(YourTurn, "it is your turn", "Not in an opponent's."),
		second(Unused, "this is unused this turn", "For \"once a turn\": each Thing has one use of the effect in each player's turn."),
		second(uint8(controlsNone), "you control no {kind}", "Not even jointly."),
		second(uint8(controlsNone), "you control no other {kind}", "Besides this.").flagged(),
		second(uint8(hasPoints), "you have {number} {stat}", "At least so many: your own points, and those of your Things."),
		second(HasMost, "you have the most {measure}", "More than each opponent."),
		second(uint8(heads), "it is heads", "After `flip a coin`."),
		second(Compares, "{amount} is {comparison} {amount}", "Such as `the roll is at least 4`."),
		second(uint8(negation), "not {if}", "The opposite.").ranked(1),
	}},
	{Name: "cost", Help: "What is paid on playing, in full or not at all. A negated play gets nothing back.", Phrases: []Phrase{
		phrase(costSelf, "destroy this", "The Thing itself."),
		phrase(costThings, "destroy {number} of your {kind}", "Your own, by your choice."),
		phrase(costDiscards, "discard {number} cards", "By your choice."),
		phrase(costCounters, "remove {number} counters from this", "From the Thing itself."),
		second(costPoints, "pay {number} {stat}", "You must have so many."),
	}},
	{Name: "target", Help: "What is named on playing. Without a legal target there is no play, and one whose target has gone does nothing.", Phrases: []Phrase{
		phrase(AnOpponent, "an opponent", "Another player."),
		phrase(AnyPlayer, "any player", "You or another."),
		phrase(AnyPlay, "any play", "Anything on the stack."),
		phrase(AnyAction, "any Action", "An Action card on the stack, or an ability used in place of one."),
		detailed(other, second(AnyAction, "an opponent's Action", "The same, but not your own.")),
		phrase(AnyThing, "any {kind}", "A Thing in play."),
		phrase(YourThing, "your {kind}", "A Thing that you control."),
		phrase(OpponentsThing, "an opponent's {kind}", "A Thing that another player controls."),
		phrase(OpponentsThing, "an opponent's free {kind}", "The same, and not assigned to a Thing that needs it.").flagged(),
		detailed(other, second(AnyThing, "another {kind}", "A Thing in play, but not this one.")),
		detailed(other, second(YourThing, "your other {kind}", "A Thing that you control, but not this one.")),
		detailed(WithMost, second(uint8(ofForemost), "{target} of the player with the most {measure}", "A Thing of theirs, or of any who tie.")).ranked(1),
		detailed(WithFewest, second(uint8(ofForemost), "{target} of the player with the fewest {measure}", "The same.")).ranked(1),
		second(uint8(filtered), "{target} with {stat} {comparison} {amount}", "Such as `any Ship with Strength less than the Strength of this`.").ranked(1),
	}},
	{Name: "do", Help: "The steps of an effect, in order. A Thing that only has a `cost` or an `if` for being played needs none.", Phrases: []Phrase{
		phrase(Draw, "draw {number} cards", "An empty draw pile is refilled from the discard pile."),
		phrase(Discard, "discard {number} cards", "By choice, or all of a smaller hand."),
		phrase(DiscardHand, "discard your hand", "All of it."),
		second(DiscardAtRandom, "discard {number} cards at random", "Or all of a smaller hand."),
		second(DiscardAll, "discard all {cards}", "From hand."),
		second(RevealHand, "reveal your hand", "To everyone."),
		second(NameCard, "name a card", "Any of the deck, in the open. Later steps call it `the named card`."),
		phrase(Look, "look at the target's hand", "What you see stays known to you."),
		phrase(Peek, "look at {number} cards of the target's hand", "Picked at random."),
		phrase(Steal, "steal {number} cards from the target", "Picked at random. Only the two of you see them."),
		second(DiscardTheirs, "discard {number} cards of the target's hand", "You look at the hand, and choose."),
		second(GiveCards, "give {number} cards to the target", "By your choice. Only the two of you see them."),
		second(SwapHands, "exchange hands with the target", "Whole hands."),
		phrase(PassHands, "pass all hands to the left", "Every hand goes to the next seat."),
		phrase(Recover, "take {number} cards from the discard pile", "By choice, in the open."),
		second(Recover, "take {number} {cards} from the discard pile", "The same, of one sort."),
		second(Search, "search the draw pile for {number} {cards}", "You choose among those that it holds, unseen by the others. It is then shuffled."),
		second(Search, "search the draw pile for {number} {cards} in the open", "The same, but everyone sees what you take.").flagged(),
		second(LookAtTop, "look at the top {number} cards of the draw pile", "Or at all of a smaller pile. They stay in their order."),
		second(OrderTop, "rearrange the top {number} cards of the draw pile", "You look at them, and put them back in a secret order."),
		second(TakeFromTop, "take {number} of the top {number} cards of the draw pile", "You look at them and choose. The rest stay on top."),
		second(PutOnTop, "put {number} cards on top of the draw pile", "From hand, by choice, face down."),
		second(Mill, "discard the top {number} cards of the draw pile", "Or all of a smaller pile."),
		second(Shuffle, "shuffle the draw pile", "Nobody knows its top cards any more."),
		second(Copy, "copy the top {cards} of the discard pile", "The effect of the topmost such Action goes on the stack as yours. Its `if` must hold, and its `cost` is not paid."),
		phrase(Fetch, "fetch a copy of the target", "Into your hand, from the discard pile or else the draw pile."),
		phrase(PlayAll, "play all {kind} from hand", "For free. They must be Things that are played without a choice."),
		phrase(PlayCard, "play {card} from hand", "As an ability's only step: that Action is played, with the ability's timing and cost."),
		phrase(PlayMore, "gain {number} extra plays", "Each is a Thing or an Action, this turn, if it is your turn."),
		second(MoreThings, "gain {number} extra Thing plays", "The same, for Things only."),
		second(MoreActions, "gain {number} extra Action plays", "The same, for Actions only."),
		second(SkipTurns, "skip {number} turns", "Your next ones."),
		second(SkipTurns, "skip your next turn", "The same, for one."),
		second(ExtraTurns, "take {number} extra turns", "After this turn. Play then goes on where it left off."),
		second(Reverse, "reverse the direction of play", "For turns, answers and `each player` alike."),
		second(EndTurn, "end the turn", "Its player makes no more plays, and discards as usual."),
		phrase(Destroy, "destroy {things}", "To the discard pile."),
		phrase(Destroy, "destroy {things} by {cause}", "The same, with a cause that a card can save from.").flagged(),
		phrase(Return, "return {things}", "To the controller's hand."),
		phrase(Take, "take control of {things}", "They keep their counters."),
		phrase(Give, "give {things} to the target", "They keep their counters."),
		second(Exchange, "exchange {things} for the target", "Yours for an opponent's Thing. Both change sides, or neither."),
		second(Attach, "attach this to the target", "It lies with that Thing, changes sides with it, and is destroyed when it leaves play."),
		phrase(Share, "share the abilities of {things}", "Until they leave play. You share no drawback, and do not control them."),
		phrase(AddCounters, "add {number} counters to {things}", "A deck has one sort of counter."),
		phrase(RemoveCounters, "remove {number} counters from {things}", "Or as many as there are."),
		phrase(RemoveUpTo, "remove up to {number} counters from the target", "You choose how many."),
		second(GainPoints, "gain {number} {stat}", "Points of your own, which no Thing carries."),
		second(LosePoints, "lose {number} {stat}", "You may go below 0."),
		second(StealPoints, "steal {number} {stat} from the target", "Or as many as they have."),
		second(Roll, "roll a die", "With six sides, in the open. Later steps call it `the roll`."),
		second(Roll, "roll {number} dice", "The roll is their sum."),
		second(Flip, "flip a coin", "Later steps may ask whether `it is heads`."),
		phrase(Negate, "negate the target", "That play does nothing."),
		phrase(Claim, "claim {title}", "From whoever has it. It cannot be played for a title that you hold or cannot take."),
		phrase(Win, "win the game", "At once."),
		phrase(HighestTitleWins, "the highest title wins", "The game ends. It cannot be played while no title is held."),
		phrase(BuyOff, "{players} may discard {number} cards to stop this", "If one does, the later steps are skipped.").ranked(2),
		phrase(uint8(must), "{players} must {do}", "They carry the step out in turn order, from you. In it, \"your\" or \"their\" means theirs.").ranked(2),
		second(uint8(may), "{players} may {do}", "The same, by choice. A step that gives up cards, Things or points is offered only to those who have them all.").ranked(2),
		second(uint8(forEach), "{do} for each {amount}", "The step's number is multiplied, up to 99.").ranked(1),
		second(uint8(ifThen), "if {if} then {do}", "The condition is checked when the step is reached.").ranked(3),
		second(uint8(ifSo), "if so {do}", "Only if the last `if` step held, or someone took the last `may`.").ranked(3),
		second(uint8(otherwise), "otherwise {do}", "Only if not.").ranked(3),
	}},
	{Name: "lasting", Help: "What holds while a Thing is in play or a title is held.", Phrases: []Phrase{
		phrase(Needs, "needs {number} {kind}", "Free ones of yours are assigned on playing. If one is lost, assign another or destroy this."),
		phrase(ExtraPlays, "{number} extra plays each turn", "Each is a Thing or an Action."),
		phrase(NoHandLimit, "no hand limit", "You do not discard at the end of your turn."),
		phrase(HandCap, "discard down to {number} cards after every turn", "A drawback. It holds after everyone's turn, even with no hand limit."),
		phrase(SharesControl, "share control of all {kind}", "They are yours too in every rule, but stay where they lie, and only their holder can assign them."),
		phrase(Shields, "your {kind} cannot leave", "Nobody can destroy, take or return them."),
		phrase(KeepsTitles, "your titles cannot be taken", "No rival can claim them."),
		phrase(Saves, "destroy this to save any {kind}", "Offered when another would be destroyed, unless as a cost. It cannot be answered."),
		phrase(Saves, "destroy this to save any {kind} from {cause}", "The same, for one cause only.").flagged(),
		second(Worth, "worth {change} {stat}", "A number on the card. A player has the sum of their Things' numbers."),
		second(Worth, "has {change} {stat}", "The same."),
		second(Worth, "worth {change} {stat} for each {amount}", "The amount cannot be a stat."),
		second(Modifies, "{things} get {change} {stat}", "Such as `the attached Thing gets +2 Strength`."),
		second(Guards, "{things} cannot be {harm}", "No effect that would do it can aim at them, and any other passes them by."),
		detailed(Playing, second(Forbids, "{players} cannot play {cards}", "From hand, in any way.")),
		detailed(Drawing, second(Forbids, "{players} cannot draw", "Not even at the start of a turn.")),
		detailed(Winning, second(Forbids, "{players} cannot win", "By `win the game`.")),
		second(SetsHandLimit, "{players} may keep {number} cards", "In place of the usual hand limit. Of several, the lowest holds."),
		second(ChangesHandLimit, "{players} may keep {number} more cards", "The hand limit rises."),
		second(ChangesHandLimit, "{players} may keep {number} fewer cards", "The hand limit falls.").flagged(),
		second(Reveals, "{players} must play with your hand revealed", "Everyone sees it."),
	}},
	{Name: "things", Blank: true, Help: "Which Things a step or a lasting ability works on.", Phrases: []Phrase{
		phrase(This, "this", "The Thing that has the effect."),
		phrase(TheTarget, "the target", "The Thing that was named."),
		phrase(All, "all {kind}", "Everyone's."),
		phrase(AllYours, "all your {kind}", "Those that you control."),
		phrase(AllOpponents, "all opposing {kind}", "Those that the others control."),
		phrase(AllTheTargets, "all the target's {kind}", "Those of the player who was named."),
		phrase(AllYours, "{number} of your {kind}", "By your choice."),
		second(AllOpponents, "{number} opposing {kind}", "By your choice."),
		second(AllTheTargets, "{number} of the target's {kind}", "By your choice."),
		second(All, "any {number} {kind}", "By your choice."),
		detailed(other, second(All, "all other {kind}", "Everyone's, but not this.")),
		detailed(other, second(AllYours, "all your other {kind}", "Those that you control, but not this.")),
		second(Attached, "the attached Thing", "The one that this is attached to."),
		second(uint8(filtered), "{things} with {stat} {comparison} {amount}", "In a step only.").ranked(1),
	}},
	{Name: "players", Blank: true, Help: "Who carries out a step. A lasting ability takes `you`, `each player` or `each opponent`.", Phrases: []Phrase{
		phrase(EachPlayer, "each player", "You too."),
		phrase(EachOpponent, "each opponent", "All but you."),
		second(You, "you", "The player of the effect, or the Thing's controller."),
		phrase(TargetPlayer, "the target", "The player who was named, or the one whose Thing or play was."),
		phrase(EachWithout, "each player without {kind}", "Those who control none and share control of none."),
		second(NextPlayer, "the next player", "After you, in the direction of play."),
		second(PreviousPlayer, "the previous player", "Before you."),
		second(ThatPlayer, "that player", "Whoever set off a `whenever`."),
		second(WithMost, "the player with the most {measure}", "All who tie, and nobody if none has any. A tie wins no game."),
		second(WithFewest, "the player with the fewest {measure}", "All who tie. A tie wins no game."),
	}},
	{Name: "who", Blank: true, Help: "Who sets off a `whenever`.", Phrases: []Phrase{
		second(You, "you", "The Thing's controller."),
		second(EachOpponent, "an opponent", "Any other player."),
		second(EachPlayer, "any player", "You too."),
	}},
	{Name: "amount", Blank: true, Help: "A number that is worked out when it is needed.", Phrases: []Phrase{
		second(ThingsControlled, "{kind} you control", "Counting those whose control you share."),
		second(ThingsControlled, "other {kind} you control", "Besides this.").flagged(),
		detailed(TargetPlayer, second(ThingsControlled, "{kind} the target controls", "The player who was named.")),
		detailed(EachOpponent, second(ThingsControlled, "{kind} your opponents control", "All of them together.")),
		detailed(EachPlayer, second(ThingsControlled, "{kind} in play", "Everyone's.")),
		second(CardsInHand, "cards in your hand", "Without the card that is being played."),
		detailed(TargetPlayer, second(CardsInHand, "cards in the target's hand", "The player who was named.")),
		second(CardsToDraw, "cards in the draw pile", "As it stands."),
		second(CardsDiscarded, "cards in the discard pile", "As it stands."),
		second(CountersOnThis, "counters on this", "0 once it has left play."),
		second(PlayersStat, "{stat} you have", "Your own points, and those of your Things."),
		detailed(TargetPlayer, second(PlayersStat, "{stat} the target has", "The player who was named.")),
		second(StatOfThis, "the {stat} of this", "With its modifiers, or as printed once it has left play."),
		second(StatOfTarget, "the {stat} of the target", "The same, of the Thing that was named."),
		second(Opponents, "opponents", "How many there are."),
		second(TheRoll, "the roll", "The effect's last roll."),
		second(TheRoll, "points rolled", "The same, as it reads after `for each`."),
		second(Constant, "{number}", "Just that."),
		second(Constant, "0", "None."),
		second(uint8(sum), "{amount} plus {amount}", "The sum of two.").ranked(1),
	}},
	{Name: "measure", Blank: true, Help: "What players are compared by.", Phrases: []Phrase{
		second(CardsInHand, "cards in hand", "How many they hold."),
		second(ThingsControlled, "{kind}", "How many they control."),
		second(PlayersStat, "{stat}", "How many they have. A word that is also a kind means the kind."),
	}},
	{Name: "comparison", Blank: true, Help: "How one number must stand to another.", Phrases: []Phrase{
		second(AtLeast, "at least", "The same or more."),
		second(AtMost, "at most", "The same or less."),
		second(MoreThan, "more than", "Not the same."),
		second(LessThan, "less than", "Not the same."),
		second(Exactly, "exactly", "The same."),
	}},
	{Name: "harm", Blank: true, Help: "What a Thing can be guarded against.", Phrases: []Phrase{
		second(Destroyed, "destroyed", "Or spent."),
		second(Stolen, "stolen", "Taken by another player's effect, in an exchange too."),
		second(Returned, "returned", "To a hand."),
		second(Targeted, "targeted", "By an opponent."),
	}},
	{Name: "number", Blank: true, Phrases: []Phrase{}, Help: "1 to 99 in figures, `a`, or `one` to `ten`."},
	{Name: "kind", Blank: true, Phrases: []Phrase{}, Help: "`Thing`, one of the deck's `kinds`, or a Thing's name; singular or plural; or several with `or` between."},
	{Name: "cards", Blank: true, Phrases: []Phrase{}, Help: "As `{kind}`, and also `card`, `Action`, an Action's name or kind, or in a step `the named card`. It may start with `a` or `an`."},
	{Name: "change", Blank: true, Phrases: []Phrase{}, Help: "A number, or one with a sign: `+2`, `-1`."},
	{Name: "stat", Blank: true, Phrases: []Phrase{}, Help: "One word of your own for a number on cards and players, such as `Gold`; singular or plural."},
	{Name: "card", Blank: true, Phrases: []Phrase{}, Help: "An Action's name."},
	{Name: "title", Blank: true, Phrases: []Phrase{}, Help: "A title's name."},
	{Name: "cause", Blank: true, Phrases: []Phrase{}, Help: "One word of your own, such as `poison`."},
}
