package innersea

import (
	"fmt"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// The kinds of event, each with its arguments. A stack is the side's coloured and
// white disks after the event.
const (
	leads        = "leads"     //
	turnBegan    = "turn"      // turn, epoch
	grew         = "growth"    // disks, those of them for seas only
	tookBack     = "lift"      // area
	placed       = "place"     // area, disks now there
	stoppedEarly = "stop"      // disks not placed
	playedEvent  = "event"     // card, area, rival
	settled      = "settle"    // area, disks
	afflicted    = "afflict"   // area, disks, disks left
	earned       = "earn"      // talents
	bought       = "buy"       // talents
	built        = "build"     // wonder, area
	spentTalent  = "spend"     //
	spentCard    = "offer"     // card
	passed       = "pass"      //
	captured     = "capture"   // wonder, the former owner
	trimmed      = "trim"      // area, disks
	scored       = "score"     // source, points
	drew         = "draw"      // card
	drewUnseen   = "deal"      // cards
	reshuffled   = "reshuffle" //
	discarded    = "discard"   // card
	epochEnded   = "epoch"     // epoch
	tookOver     = "take_over" //

	opened        = "open"       // area
	joined        = "join"       // stack
	committedCard = "commit"     // card
	committedAll  = "ready"      // cards
	sparedTemple  = "no_temple"  //
	revealed      = "reveal"     // card
	struck        = "strike"     // card or byTemple, victim
	reinforced    = "reinforce"  // stack, coloured and white disks added
	deserted      = "desert"     // stack
	roundBegan    = "round"      // round
	shielded      = "shield"     //
	lost          = "lose"       // stack, coloured and white disks lost
	paidTalent    = "pay_talent" //
	paidCard      = "pay_card"   // card
	closed        = "close"      // area, rounds, the victor's disks, sides left
	looted        = "loot"       // talents
)

// castArg is the argument of every event that says which seat has which
// civilization, as the digits of one number, so that sentences can use the names
// on the board.
const castArg = 5

// signEvents fills in castArg from a place in the log on.
func (s *state) signEvents(log *game.Log, from int) {
	cast := int32(0)
	for _, p := range slices.Backward(s.players[:s.rules.players]) {
		cast = cast*maxPlayers + int32(p.civilization)
	}
	for i := from; i < len(log.Events); i++ {
		log.Events[i].Args[castArg] = cast
	}
}

func (r *rules) Narrate(e game.Event, players []string) string {
	peoples, names := make([]string, r.players), make([]string, r.players)
	for seat, cast := 0, e.Arg(castArg); seat < r.players; seat, cast = seat+1, cast/maxPlayers {
		peoples[seat] = civilization(cast % maxPlayers).String()
		names[seat] = fmt.Sprintf("%s (%s)", players[seat], peoples[seat])
	}
	var people, name string
	if e.Seat != game.None {
		people, name = peoples[e.Seat], names[e.Seat]
	}
	if sentence := narrateCompetition(e, people, peoples); sentence != "" {
		return sentence
	}
	a, kind := area(e.Arg(0)), card(e.Arg(0))
	switch e.Kind {
	case leads:
		return fmt.Sprintf("%s leads %s.", players[e.Seat], people)
	case turnBegan:
		return fmt.Sprintf("Turn %d of %d begins, with %s first.", e.Arg(0), r.turns, name)
	case grew:
		return fmt.Sprintf("%s gains %s.", name, english.Count(e.Arg(0), "disk"))
	case tookBack:
		return fmt.Sprintf("%s takes back the camp in %s.", name, a)
	case placed:
		// These lines come in runs, so they keep to the player's name.
		if e.Arg(1) > 1 {
			return fmt.Sprintf("%s places a disk in %s, making %d.", players[e.Seat], a.inWords(), e.Arg(1))
		}
		return fmt.Sprintf("%s places a disk in %s.", players[e.Seat], a.inWords())
	case stoppedEarly:
		return fmt.Sprintf("%s leaves %s unplaced.", name, english.Count(e.Arg(0), "disk"))
	case playedEvent:
		return fmt.Sprintf("%s plays %s.", name, eventInWords(kind, area(e.Arg(1)), names[e.Arg(2)]))
	case settled:
		return fmt.Sprintf("%s adds %s to %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case afflicted:
		return fmt.Sprintf("%s loses %s in %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case earned:
		return fmt.Sprintf("%s takes %s.", name, english.Count(e.Arg(0), "talent"))
	case bought:
		return fmt.Sprintf("%s buys a card for %s.", name, english.Count(e.Arg(0), "talent"))
	case built:
		return fmt.Sprintf("%s builds the %s in %s.", name, wonder(e.Arg(0)), area(e.Arg(1)))
	case spentTalent:
		return name + " pays a talent for the wonder."
	case spentCard:
		return fmt.Sprintf("%s discards %s for the wonder.", name, kind)
	case passed:
		return name + " passes."
	case opened:
		return fmt.Sprintf("A Competition opens in %s.", a.inWords())
	case joined:
		return fmt.Sprintf("%s brings %s.", name, disksInWords(e.Arg(0), e.Arg(1)))
	case closed:
		return outcomeInWords(e, name)
	case looted:
		return fmt.Sprintf("%s takes %s of loot.", name, english.Count(e.Arg(0), "talent"))
	case captured:
		return fmt.Sprintf("%s takes the %s from %s.", name, wonder(e.Arg(0)), names[e.Arg(1)])
	case trimmed:
		return fmt.Sprintf("%s returns %s over the limit in %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case scored:
		return fmt.Sprintf("%s scores %d for %s.", name, e.Arg(1), strings.ToLower(sourceNames[e.Arg(0)]))
	case drew:
		return fmt.Sprintf("%s draws %s.", name, kind)
	case drewUnseen:
		return fmt.Sprintf("%s draws %s.", name, english.Count(e.Arg(0), "card"))
	case reshuffled:
		return "The discards are shuffled into a new pile."
	case discarded:
		return fmt.Sprintf("%s discards %s.", name, kind)
	case epochEnded:
		return fmt.Sprintf("Epoch %d ends.", e.Arg(0))
	case tookOver:
		return players[e.Seat] + " takes over."
	}
	return ""
}

// narrateCompetition tells the blows of a fight by civilization alone, since the lines
// that open and close it name the players.
func narrateCompetition(e game.Event, name string, names []string) string {
	switch kind := card(e.Arg(0)); e.Kind {
	case committedCard:
		return fmt.Sprintf("%s lays %s face down.", name, kind)
	case committedAll:
		if e.Arg(0) == 0 {
			return name + " commits no card."
		}
		return fmt.Sprintf("%s commits %s.", name, english.Count(e.Arg(0), "card"))
	case sparedTemple:
		return name + " saves the Temple's charge."
	case revealed:
		return fmt.Sprintf("%s reveals %s.", name, kind)
	case struck:
		if victim := game.Seat(e.Arg(1)); victim != game.None {
			return fmt.Sprintf("%s uses %s against %s.", name, blowInWords(kind), names[victim])
		}
		return fmt.Sprintf("%s uses %s.", name, kind)
	case reinforced:
		return fmt.Sprintf("%s adds %s.", name, disksInWords(e.Arg(2), e.Arg(3)))
	case deserted:
		return name + " has no coloured disk left, and is out."
	case roundBegan:
		return fmt.Sprintf("Round %d.", e.Arg(0))
	case shielded:
		return name + " is armoured, and loses nothing."
	case lost:
		return fmt.Sprintf("%s loses %s.", name, disksInWords(e.Arg(2), e.Arg(3)))
	case paidTalent:
		return name + " pays a talent to keep a disk."
	case paidCard:
		return fmt.Sprintf("%s discards %s to keep a disk.", name, kind)
	}
	return ""
}

func blowInWords(kind card) string {
	if kind == byTemple {
		return "the " + kind.asBlow()
	}
	return kind.asBlow()
}

func disksInWords(coloured, white int) string {
	some := func(n int, noun string) string {
		if n == 1 {
			return "a " + noun
		}
		return english.Count(n, noun)
	}
	switch {
	case white == 0:
		return some(coloured, "disk")
	case coloured == 0:
		return some(white, "white disk")
	}
	return some(coloured, "disk") + " and " + some(white, "white disk")
}

func outcomeInWords(e game.Event, victor string) string {
	switch where := area(e.Arg(0)).inWords(); e.Arg(3) {
	case 0:
		return fmt.Sprintf("Nobody is left in %s.", where)
	case 1:
		return fmt.Sprintf("%s holds %s with %s.", victor, where, english.Count(e.Arg(2), "disk"))
	default:
		return fmt.Sprintf("Single disks share %s.", where)
	}
}
