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

	code uint8 // its Timing, Test, Aim, Verb, Rule and so on
	flag bool  // what sets it apart from the other phrase with that code
}

func phrase[C ~uint8](code C, pattern, help string) Phrase {
	return Phrase{Pattern: pattern, Help: help, code: uint8(code)}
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
)

const must = HighestTitleWins + 1

// Vocabulary is every phrase that a deck may use. The compiler, the editor's menus
// and the reference page are all made from it.
var Vocabulary = []Section{
	{Name: "when", Help: "When an effect is used. Without it, the effect happens when the card is played.", Phrases: []Phrase{
		phrase(Played, "played", "When the card is played from hand. With several such effects, its player picks one."),
		phrase(PlayedThrough, "played through {kind}", "Only when such a card plays this Action with `play … from hand`."),
		phrase(Drawn, "drawn", "Whoever draws this Action plays it at once for free, or discards it and draws again."),
		phrase(AsAction, "action", "Its controller may use it in place of an Action card."),
		phrase(AsAnyonesAction, "anyone's action", "Every player may use it in place of an Action card."),
		phrase(AnyTime, "any time", "For free: in answer to a play, in your own turn, or at the end of an opponent's."),
		phrase(YourDraw, "your draw", "In place of the draw that starts your turn."),
		phrase(TurnStart, "your turn starts", "By itself, before you draw. It cannot be answered."),
		phrase(TurnEnd, "your turn ends", "By itself, after you have discarded. It cannot be answered."),
	}},
	{Name: "if", Help: "What must hold, both on playing and on resolving.", Phrases: []Phrase{
		phrase(Controls, "you control {number} {kind}", "At least so many, counting those whose control you share."),
		phrase(Controls, "you control {number} {kind} with {number} counters", "Each has at least so many counters.").flagged(),
		phrase(HoldsCards, "you hold {number} other cards", "Besides the card being played. It is checked on playing only."),
		phrase(HasCounters, "this has {number} counters", "At least so many. It is checked on playing only."),
		phrase(OpponentsTurn, "it is an opponent's turn", "Not in your own turn."),
		phrase(Outranked, "a higher title is held", "For a title: anyone holds a higher one, its own holder included."),
	}},
	{Name: "cost", Help: "What is paid on playing, in full or not at all. A negated play gets nothing back.", Phrases: []Phrase{
		phrase(costSelf, "destroy this", "The Thing itself."),
		phrase(costThings, "destroy {number} of your {kind}", "Your own, by your choice."),
		phrase(costDiscards, "discard {number} cards", "By your choice."),
		phrase(costCounters, "remove {number} counters from this", "From the Thing itself."),
	}},
	{Name: "target", Help: "What is named on playing. Without a legal target there is no play, and one whose target has gone does nothing.", Phrases: []Phrase{
		phrase(AnOpponent, "an opponent", "Another player."),
		phrase(AnyPlayer, "any player", "You or another."),
		phrase(AnyPlay, "any play", "Anything on the stack."),
		phrase(AnyAction, "any Action", "An Action card on the stack, or an ability used in place of one."),
		phrase(AnyThing, "any {kind}", "A Thing in play."),
		phrase(YourThing, "your {kind}", "A Thing that you control."),
		phrase(OpponentsThing, "an opponent's {kind}", "A Thing that another player controls."),
		phrase(OpponentsThing, "an opponent's free {kind}", "The same, and not assigned to a Thing that needs it.").flagged(),
	}},
	{Name: "do", Help: "The steps of an effect, in order.", Phrases: []Phrase{
		phrase(Draw, "draw {number} cards", "An empty draw pile is refilled from the discard pile."),
		phrase(Discard, "discard {number} cards", "By choice, or all of a smaller hand."),
		phrase(DiscardHand, "discard your hand", "All of it."),
		phrase(Look, "look at the target's hand", "What you see stays known to you."),
		phrase(Peek, "look at {number} cards of the target's hand", "Picked at random."),
		phrase(Steal, "steal {number} cards from the target", "Picked at random. Only the two of you see them."),
		phrase(PassHands, "pass all hands to the left", "Every hand goes to the next seat."),
		phrase(Recover, "take {number} cards from the discard pile", "By choice, in the open."),
		phrase(Fetch, "fetch a copy of the target", "Into your hand, from the discard pile or else the draw pile."),
		phrase(PlayAll, "play all {kind} from hand", "For free. They must be Things that are played without a choice."),
		phrase(PlayCard, "play {card} from hand", "As an ability's only step: that Action is played, with the ability's timing and cost."),
		phrase(PlayMore, "gain {number} extra plays", "Each is a Thing or an Action, this turn, if it is your turn."),
		phrase(Destroy, "destroy {things}", "To the discard pile."),
		phrase(Destroy, "destroy {things} by {cause}", "The same, with a cause that a card can save from.").flagged(),
		phrase(Return, "return {things}", "To the controller's hand."),
		phrase(Take, "take control of {things}", "They keep their counters."),
		phrase(Give, "give {things} to the target", "They keep their counters."),
		phrase(Share, "share the abilities of {things}", "Until they leave play. You share no drawback, and do not control them."),
		phrase(AddCounters, "add {number} counters to {things}", "A deck has one sort of counter."),
		phrase(RemoveCounters, "remove {number} counters from {things}", "Or as many as there are."),
		phrase(RemoveUpTo, "remove up to {number} counters from the target", "You choose how many."),
		phrase(Negate, "negate the target", "That play does nothing."),
		phrase(Claim, "claim {title}", "From whoever has it. It cannot be played for a title that you hold or cannot take."),
		phrase(Win, "win the game", "At once."),
		phrase(HighestTitleWins, "the highest title wins", "The game ends. It cannot be played while no title is held."),
		phrase(BuyOff, "{players} may discard {number} cards to stop this", "If one does, the later steps are skipped."),
		phrase(must, "{players} must {do}", "They carry the step out in turn order, from you. In it, \"your\" or \"their\" means theirs."),
	}},
	{Name: "lasting", Help: "What holds while a Thing is in play or a title is held.", Phrases: []Phrase{
		phrase(Needs, "needs {number} {kind}", "Free ones of yours are assigned on playing. If one is lost, assign another or destroy this."),
		phrase(ExtraPlays, "{number} extra plays each turn", "Each is a Thing or an Action."),
		phrase(NoHandLimit, "no hand limit", "You do not discard at the end of your turn."),
		phrase(HandCap, "discard down to {number} cards after every turn", "A drawback. It holds after everyone's turn, even with no hand limit."),
		phrase(SharesControl, "share control of all {kind}", "They count as yours in conditions, and you may use their abilities."),
		phrase(Shields, "your {kind} cannot leave", "Nobody can destroy, take or return them."),
		phrase(KeepsTitles, "your titles cannot be taken", "No rival can claim them."),
		phrase(Saves, "destroy this to save any {kind}", "Offered when another would be destroyed, unless as a cost. It cannot be answered."),
		phrase(Saves, "destroy this to save any {kind} from {cause}", "The same, for one cause only.").flagged(),
	}},
	{Name: "things", Blank: true, Help: "Which Things a step works on.", Phrases: []Phrase{
		phrase(This, "this", "The Thing that has the effect."),
		phrase(TheTarget, "the target", "The Thing that was named."),
		phrase(All, "all {kind}", "Everyone's."),
		phrase(AllYours, "all your {kind}", "Those that you control."),
		phrase(AllOpponents, "all opposing {kind}", "Those that the others control."),
		phrase(AllTheTargets, "all the target's {kind}", "Those of the player who was named."),
		phrase(Chosen, "{number} of your {kind}", "By your choice."),
	}},
	{Name: "players", Blank: true, Help: "Who carries out a step.", Phrases: []Phrase{
		phrase(TargetPlayer, "the target", "The player who was named, or the one whose Thing or play was."),
		phrase(EachPlayer, "each player", "You too."),
		phrase(EachOpponent, "each opponent", "All but you."),
		phrase(EachWithout, "each player without {kind}", "Those who control none and share control of none."),
	}},
	{Name: "number", Blank: true, Phrases: []Phrase{}, Help: "1 to 99 in figures, `a`, or `one` to `ten`."},
	{Name: "kind", Blank: true, Phrases: []Phrase{}, Help: "`Thing`, one of the deck's `kinds`, or a Thing's name; singular or plural; or several with `or` between."},
	{Name: "card", Blank: true, Phrases: []Phrase{}, Help: "An Action's name."},
	{Name: "title", Blank: true, Phrases: []Phrase{}, Help: "A title's name."},
	{Name: "cause", Blank: true, Phrases: []Phrase{}, Help: "One word of your own, such as `poison`."},
}
