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
	leadsEvent     = "leads"
	turnEvent      = "turn"    // turn, epoch
	growthEvent    = "growth"  // disks, those of them for seas only
	liftEvent      = "lift"    // area
	placeEvent     = "place"   // area, disks now there
	stopEvent      = "stop"    // disks not placed
	eventCardEvent = "event"   // card, area, rival
	settleEvent    = "settle"  // area, disks
	afflictEvent   = "afflict" // area, disks, disks left
	earnEvent      = "earn"    // talents
	buyEvent       = "buy"     // talents
	buildEvent     = "build"   // wonder, area
	spendEvent     = "spend"
	offerEvent     = "offer" // card
	passEvent      = "pass"
	saveLootEvent  = "save_loot"
	captureEvent   = "capture" // wonder, the former owner
	trimEvent      = "trim"    // area, disks
	scoreEvent     = "score"   // source, points
	drawEvent      = "draw"    // card
	dealEvent      = "deal"    // cards
	reshuffleEvent = "reshuffle"
	discardEvent   = "discard" // card
	epochEvent     = "epoch"   // epoch
	takeOverEvent  = "take_over"

	openEvent      = "open"   // area
	joinEvent      = "join"   // stack
	commitEvent    = "commit" // card
	readyEvent     = "ready"  // cards
	noTempleEvent  = "no_temple"
	revealEvent    = "reveal"    // card
	strikeEvent    = "strike"    // card or byTemple, victim
	reinforceEvent = "reinforce" // stack, coloured and white disks added
	desertEvent    = "desert"    // stack
	roundEvent     = "round"     // round
	shieldEvent    = "shield"
	loseEvent      = "lose" // stack, coloured and white disks lost
	payTalentEvent = "pay_talent"
	payCardEvent   = "pay_card" // card
	closeEvent     = "close"    // area, rounds, the victor's disks, sides left
	lootEvent      = "loot"     // talents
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
		peoples[seat] = r.civs[cast%maxPlayers].name
		names[seat] = fmt.Sprintf("%s (%s)", players[seat], peoples[seat])
	}
	var civ, name string
	if e.Seat != game.None {
		civ, name = peoples[e.Seat], names[e.Seat]
	}
	if sentence := r.narrateCompetition(e, civ, peoples); sentence != "" {
		return sentence
	}
	a, kind := area(e.Arg(0)), card(e.Arg(0))
	switch e.Kind {
	case leadsEvent:
		return fmt.Sprintf("%s leads %s.", players[e.Seat], civ)
	case turnEvent:
		return fmt.Sprintf("Turn %d of %d begins, with %s first.", e.Arg(0), r.turns, name)
	case growthEvent:
		return fmt.Sprintf("%s gains %s.", name, english.Count(e.Arg(0), "disk"))
	case liftEvent:
		return fmt.Sprintf("%s takes back the camp in %s.", name, a)
	case placeEvent:
		// These lines come in runs, so they keep to the player's name.
		if e.Arg(1) > 1 {
			return fmt.Sprintf("%s places a disk in %s, making %d.", players[e.Seat], a.inWords(), e.Arg(1))
		}
		return fmt.Sprintf("%s places a disk in %s.", players[e.Seat], a.inWords())
	case stopEvent:
		return fmt.Sprintf("%s leaves %s unplaced.", name, english.Count(e.Arg(0), "disk"))
	case eventCardEvent:
		return fmt.Sprintf("%s plays %s.", name, r.eventInWords(kind, area(e.Arg(1)), names[e.Arg(2)]))
	case settleEvent:
		return fmt.Sprintf("%s adds %s to %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case afflictEvent:
		return fmt.Sprintf("%s loses %s in %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case earnEvent:
		return fmt.Sprintf("%s takes %s.", name, english.Count(e.Arg(0), "talent"))
	case buyEvent:
		return fmt.Sprintf("%s buys a card for %s.", name, english.Count(e.Arg(0), "talent"))
	case buildEvent:
		return fmt.Sprintf("%s builds the %s in %s.", name, r.wonders[e.Arg(0)].name, area(e.Arg(1)))
	case spendEvent:
		return name + " pays a talent for the wonder."
	case offerEvent:
		return fmt.Sprintf("%s discards %s for the wonder.", name, r.deck[kind].name)
	case passEvent:
		return name + " passes."
	case openEvent:
		return fmt.Sprintf("A Competition opens in %s.", a.inWords())
	case joinEvent:
		return fmt.Sprintf("%s brings %s.", name, disksInWords(e.Arg(0), e.Arg(1)))
	case closeEvent:
		return outcomeInWords(e, name)
	case lootEvent:
		return fmt.Sprintf("%s takes %s of loot.", name, english.Count(e.Arg(0), "talent"))
	case saveLootEvent:
		return name + " saves the loot."
	case captureEvent:
		return fmt.Sprintf("%s takes the %s from %s.", name, r.wonders[e.Arg(0)].name, names[e.Arg(1)])
	case trimEvent:
		return fmt.Sprintf("%s returns %s over the limit in %s.", name, english.Count(e.Arg(1), "disk"), a.inWords())
	case scoreEvent:
		return fmt.Sprintf("%s scores %d for %s.", name, e.Arg(1), strings.ToLower(sourceNames[e.Arg(0)]))
	case drawEvent:
		return fmt.Sprintf("%s draws %s.", name, r.deck[kind].name)
	case dealEvent:
		return fmt.Sprintf("%s draws %s.", name, english.Count(e.Arg(0), "card"))
	case reshuffleEvent:
		return "The discards are shuffled into a new pile."
	case discardEvent:
		return fmt.Sprintf("%s discards %s.", name, r.deck[kind].name)
	case epochEvent:
		return fmt.Sprintf("Epoch %d ends.", e.Arg(0))
	case takeOverEvent:
		return players[e.Seat] + " takes over."
	}
	return ""
}

// narrateCompetition tells the blows of a fight by civilization alone, since the lines
// that open and close it name the players.
func (r *rules) narrateCompetition(e game.Event, name string, names []string) string {
	switch kind := card(e.Arg(0)); e.Kind {
	case commitEvent:
		return fmt.Sprintf("%s lays %s face down.", name, r.deck[kind].name)
	case readyEvent:
		if e.Arg(0) == 0 {
			return name + " commits no card."
		}
		return fmt.Sprintf("%s commits %s.", name, english.Count(e.Arg(0), "card"))
	case noTempleEvent:
		return name + " saves " + r.charge() + "."
	case revealEvent:
		return fmt.Sprintf("%s reveals %s.", name, r.deck[kind].name)
	case strikeEvent:
		if victim := game.Seat(e.Arg(1)); victim != game.None {
			return fmt.Sprintf("%s uses %s against %s.", name, r.blowInWords(kind), names[victim])
		}
		return fmt.Sprintf("%s uses %s.", name, r.deck[kind].name)
	case reinforceEvent:
		return fmt.Sprintf("%s adds %s.", name, disksInWords(e.Arg(2), e.Arg(3)))
	case desertEvent:
		return name + " has no coloured disk left, and is out."
	case roundEvent:
		return fmt.Sprintf("Round %d.", e.Arg(0))
	case shieldEvent:
		return name + " is armoured, and loses nothing."
	case loseEvent:
		return fmt.Sprintf("%s loses %s.", name, disksInWords(e.Arg(2), e.Arg(3)))
	case payTalentEvent:
		return name + " pays a talent to keep a disk."
	case payCardEvent:
		return fmt.Sprintf("%s discards %s to keep a disk.", name, r.deck[kind].name)
	}
	return ""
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
