package innersea

import (
	"fmt"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamesheet"
)

// A use says when a card is played.
type use uint8

const (
	onLand use = iota
	atSea
	onLandOrSea
	asEvent
)

var useWords = []string{onLand: "land", atSea: "sea", onLandOrSea: "land or sea", asEvent: "event"}

// A target is what an event is played on.
type target uint8

const (
	noTarget target = iota
	oneRival
	leadersCity // one of a rival with more points
	yourLand
	yourSea
	newLand // next to the player's areas, and without its disks
	newSea
	anyLand
	anySea
)

var targetWords = []string{
	noTarget: "", oneRival: "rival", leadersCity: "leader's city", yourLand: "your land", yourSea: "your sea",
	newLand: "new land", newSea: "new sea", anyLand: "any land", anySea: "any sea",
}

func (t target) isArea() bool  { return t >= leadersCity }
func (t target) isRival() bool { return t == oneRival || t == leadersCity }

// An effect is what a Competition card, an event or the Grand Temple does.
type effect struct {
	use    use
	target target

	losses, disks                    int
	white, armor                     int  // in a Competition only
	half                             bool // the rest are for events only
	talents, seaTalents, steal, draw int
}

// A cardRow is a row of the sheet.
type cardRow struct {
	effect
	name, key, text string
	strength        int // its worth to the bots, in disks
}

type cardList struct {
	deck       []cardRow
	printRun   cards      // the copies that the sheet gives
	worksOn    [2]cardSet // the Competition cards that may be committed on each terrain
	eventCards cardSet
	drawChance *game.Chance
}

const mostCopies = 20

var cardColumns = []gamesheet.Column{
	gamesheet.Copies(mostCopies),
	{Heading: "Use", Choices: useWords, Help: "Where a Competition card works, or event."},
	{Heading: "Target", Choices: targetWords, Optional: true, Help: "What an event is played on."},
	number("Losses", 10, "Disks that an opponent loses. In an event's area, each rival does."),
	yesOrNo("Half", "Rivals lose half their disks in an event's area, before any Losses."),
	number("Disks", 5, "Disks of your colour that you add."),
	number("White", 5, "White disks that you add in a Competition."),
	number("Armor", 10, "Rounds of a Competition in which you lose nothing."),
	number("Talents", 10, "Talents that an event gives."),
	number("Sea talents", 10, "More talents from an event, if you occupy a sea."),
	number("Steal", 10, "Talents that an event takes from a rival."),
	number("Draw", 10, "Cards that an event draws."),
}

func newCardSheet(adjust func(game.Config, *gamesheet.Table) error) *gamesheet.Sheet {
	return &gamesheet.Sheet{
		Name: "cards", Help: "The Competition cards and the events.", CSV: cardsCSV, MaxRows: int(maxCardKinds),
		Columns: cardColumns, Adjust: adjust,
	}
}

// plainCardSheet is the sheet before the options copies and armor_rounds have changed it.
var cardSheet, plainCardSheet = newCardSheet(applyCardOptions), newCardSheet(nil)

const usualArmorRounds = 2

func applyCardOptions(c game.Config, t *gamesheet.Table) error {
	for i, key := range cardKeys(t) {
		row := t.Rows[i]
		if n, given := c.Entry("copies", key); given {
			row.Set("Copies", n)
		}
		if rounds := c.Int("armor_rounds"); rounds != usualArmorRounds && row.Int("Armor") > 0 {
			row.Set("Armor", rounds)
		}
	}
	return nil
}

// cardKeys are for tags and options, so they keep clear of the names that those have.
func cardKeys(t *gamesheet.Table) []string { return keysOf(t, append(tagNames(), spareKey)...) }

func (l *cardList) takenKeys() []string {
	keys := tagNames()
	for _, c := range l.deck {
		keys = append(keys, c.key)
	}
	return keys
}

func plainCards(c game.Config) (*cardList, error) {
	t, err := plainCardSheet.Read(c)
	if err != nil {
		return nil, err
	}
	l := new(cardList)
	return l, l.readCards(t)
}

func deckEntries(c game.Config) ([]game.Entry, error) {
	l, err := plainCards(c)
	if err != nil {
		return nil, err
	}
	entries := make([]game.Entry, len(l.deck))
	for kind, row := range l.deck {
		entries[kind] = game.Entry{Name: row.key, Default: int(l.printRun.copies[kind])}
	}
	return entries, nil
}

func (l *cardList) readCards(t *gamesheet.Table) error {
	l.drawChance = &game.Chance{Verb: "draw"}
	for i, key := range cardKeys(t) {
		row, kind := t.Rows[i], card(i)
		e := effect{
			use: use(row.Choice("Use")), target: target(row.Choice("Target")),
			losses: row.Int("Losses"), half: isYes(row, "Half"), disks: row.Int("Disks"), white: row.Int("White"), armor: row.Int("Armor"),
			talents: row.Int("Talents"), seaTalents: row.Int("Sea talents"), steal: row.Int("Steal"), draw: row.Int("Draw"),
		}
		if err := e.check(row); err != nil {
			return err
		}
		l.deck = append(l.deck, cardRow{effect: e, name: row.Key, key: key, text: e.inWords()})
		l.drawChance.Names = append(l.drawChance.Names, row.Key)
		l.printRun.add(kind, row.Int("Copies"))
		switch bit := cardSet(1) << kind; e.use {
		case asEvent:
			l.eventCards |= bit
		case onLandOrSea:
			l.worksOn[land], l.worksOn[sea] = l.worksOn[land]|bit, l.worksOn[sea]|bit
		default:
			l.worksOn[e.use] |= bit
		}
	}
	return nil
}

// check refuses a part that the card's use or target would leave without effect.
func (e *effect) check(row gamesheet.Row) error {
	refuse := func(cause string, columns ...string) error {
		for _, column := range columns {
			if !slices.Contains([]string{"", "0", "no"}, row.Text(column)) {
				return row.Errorf(column, "%s", cause)
			}
		}
		return nil
	}
	if e.use != asEvent {
		return refuse(fmt.Sprintf("only an event has this, and the card's Use is %s", useWords[e.use]),
			"Target", "Half", "Talents", "Sea talents", "Steal", "Draw")
	}
	if err := refuse("only a Competition card has this, and the card's Use is event", "White", "Armor"); err != nil {
		return err
	}
	changesArea := e.losses+e.disks > 0 || e.half
	switch {
	case changesArea && !e.target.isArea():
		return refuse("it needs an area: give the event a Target such as your land or any sea", "Losses", "Half", "Disks")
	case e.steal > 0 && !e.target.isRival():
		return row.Errorf("Steal", "it needs a victim: give the event the Target rival, or leader's city")
	case e.target.isArea() && !changesArea:
		return row.Errorf("Target", "nothing happens in that area: give the event Losses, Half or Disks")
	case e.target == oneRival && e.steal == 0:
		return row.Errorf("Target", "nothing happens to that rival: give the event a number under Steal")
	}
	return nil
}

// harms reports whether an event costs a rival anything.
func (e *effect) harms() bool { return e.losses+e.steal > 0 || e.half }

// toll returns what an event takes from a rival's stack.
func (e *effect) toll(disks int) int {
	if e.half {
		return min(disks, disks/2+e.losses)
	}
	return min(disks, e.losses)
}

// talentsFor returns what an event pays a player.
func (e *effect) talentsFor(p *player) int {
	if p.occupies&seas != 0 {
		return e.talents + e.seaTalents
	}
	return e.talents
}
