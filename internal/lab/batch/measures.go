package batch

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
)

// The measures that every game has.
const (
	Moves         = "moves"
	Unfinished    = "unfinished"
	Draws         = "draws"
	FirstSeatEdge = "first_seat_edge"
	Wins          = "wins" // in place of FirstSeatEdge, where the players win together
	Score         = "score"
	WinningScore  = "winning_score"
	Margin        = "margin"
	LeadChanges   = "lead_changes"
	Comebacks     = "comebacks"
	Choices       = "choices"
	Forced        = "forced"
	FirstMover    = "first_mover"
	LastMover     = "last_mover"
	FirstSeat     = SeatPrefix + "0"
	FirstBot      = BotPrefix + "0"
)

// The families of measures, whose names end in a number, a tag or a game's own words.
const (
	SeatPrefix    = "seat."
	BotPrefix     = "bot."
	FactionPrefix = "faction."
	EndingPrefix  = "ending."
	PartPrefix    = "part."
	EdgePrefix    = "edge."
	LeaderPrefix  = "leader."
	UsePrefix     = "use."
	TakePrefix    = "take."
)

// A Rank is how important a measure is to a reader.
type Rank int

// The ranks, from first to last.
const (
	Main      Rank = iota // wins, length and the game's own few measures
	Secondary             // scores, endings and the lead
	Detail                // the members of long families
)

// A Measure is a quantity that the lab averages.
type Measure struct {
	game.Measure
	Rank   Rank
	Own    bool // the game declared it
	Points bool // a signed gap between shares, shown in percentage points
}

// Ordinals name the seats in sentences.
var Ordinals = [game.MaxSeats]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

func amount(rank Rank, group, name, label string) Measure {
	return Measure{Measure: game.Measure{Name: name, Label: label, Group: group}, Rank: rank}
}

func share(rank Rank, group, name, label string) Measure {
	m := amount(rank, group, name, label)
	m.Share = true
	return m
}

// The indexes of the standard measures in a list from Measures.
const (
	atMoves = iota
	atUnfinished
	atDraws
	atFirstSeatEdge
	atScore
	atWinningScore
	atMargin
	atLeadChanges
	atComebacks
	atChoices
	atForced
	atFirstMover
	atLastMover
	atLeader // and then one for each of the first nine tenths of a game
	atSeat   = atLeader + 9
)

// Measures lists the measures that are known before a game is played: the standard
// measures, then seats, bots, uses of tags, their takes, and the game's own.
func Measures(rules *game.Ruleset) []Measure {
	list := []Measure{
		atMoves:         amount(Main, "Length", Moves, "the game's length in moves"),
		atUnfinished:    share(Main, "Endings", Unfinished, "unfinished games"),
		atDraws:         share(Secondary, "Endings", Draws, "games without a sole winner"),
		atFirstSeatEdge: amount(Main, "Wins", FirstSeatEdge, "the first seat's edge over a fair share"),
		atScore:         amount(Secondary, "Scores", Score, "the average score"),
		atWinningScore:  amount(Secondary, "Scores", WinningScore, "the winner's score"),
		atMargin:        amount(Secondary, "Scores", Margin, "the winner's margin"),
		atLeadChanges:   amount(Secondary, "Lead", LeadChanges, "the number of lead changes"),
		atComebacks:     share(Secondary, "Lead", Comebacks, "games that the half-way leader loses"),
		atChoices:       amount(Secondary, "Choices", Choices, "the number of options in a real choice"),
		atForced:        share(Secondary, "Choices", Forced, "moves that leave no choice"),
		atFirstMover:    share(Secondary, "Turn order", FirstMover, "the wins of whoever moves first"),
		atLastMover:     share(Secondary, "Turn order", LastMover, "the wins of whoever makes the last move"),
	}
	list[atFirstSeatEdge].Points = true
	if rules.Together() {
		list[atFirstSeatEdge] = share(Main, "Result", Wins, "the win rate")
	}
	for tenth := 1; tenth <= 9; tenth++ {
		list = append(list, share(Detail, "Leader", LeaderPrefix+strconv.Itoa(10*tenth),
			fmt.Sprintf("the wins of whoever leads %d%% of the way", 10*tenth)))
	}
	for seat := range rules.Players {
		list = append(list, share(Main, "Wins", SeatPrefix+strconv.Itoa(seat), "the "+Ordinals[seat]+" seat's wins"))
	}
	for slot := range rules.Players {
		list = append(list, share(Main, "Bots", BotPrefix+strconv.Itoa(slot), "the "+Ordinals[slot]+" bot's wins"))
	}
	for _, tag := range rules.Tags() {
		list = append(list, amount(Detail, "Uses: "+cmp.Or(tag.Group, "moves"), UsePrefix+tag.Name, "uses of "+tag.Label+" a game"))
	}
	for _, tag := range rules.Tags() {
		list = append(list, share(Detail, "Takes: "+cmp.Or(tag.Group, "moves"), TakePrefix+tag.Name, "offers of "+tag.Label+" that are taken"))
	}
	return append(list, ownMeasures(rules, list)...)
}

func ownMeasures(rules *game.Ruleset, taken []Measure) []Measure {
	measurer, ok := rules.Rules.(game.Measurer)
	if !ok {
		return nil
	}
	var list []Measure
	for _, declared := range measurer.Measures() {
		m := Measure{Measure: declared, Own: true}
		if m.Group != "" {
			m.Rank = Detail
		}
		if _, found := Discovered(m.Name); found || slices.ContainsFunc(taken, func(t Measure) bool { return t.Name == m.Name }) {
			m.Name = "game." + m.Name
		}
		list = append(list, m)
	}
	return list
}

// Discovered describes a faction, an ending or a part of the score. Games do not declare
// these, so they are found by playing. It reports false for any other name.
func Discovered(name string) (Measure, bool) {
	prefix, words, _ := strings.Cut(name, ".")
	switch prefix + "." {
	case FactionPrefix:
		return share(Main, "Factions", name, "the wins of "+words), words != ""
	case EndingPrefix:
		return share(Secondary, "Endings", name, "games that end with “"+words+"”"), words != ""
	case PartPrefix:
		return amount(Secondary, "Parts", name, "a player's points from "+words), words != ""
	case EdgePrefix:
		return amount(Detail, "Edges", name, "the winner's edge from "+words), words != ""
	}
	return Measure{}, false
}
