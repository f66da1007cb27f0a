package engine

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
)

// Narrate puts an event into a sentence.
func (r *Rules) Narrate(e game.Event, names []string) string {
	return withNames(english.Capital(r.sentence(e)), names)
}

func (r *Rules) sentence(e game.Event) string {
	if e.Words == toldNext {
		return ""
	}
	who := ""
	if e.Seat != game.None {
		who = seatWord(e.Seat)
	}
	switch e.Kind {
	case eventMove:
		return r.moveSentence(e)
	case eventShow, eventFlip, eventOwner, eventRollDie, eventTurnDie:
		return r.pieceSentence(e, who)
	case eventShuffle:
		return r.placeWords(e.Arg(0), game.None) + " is shuffled."
	case eventCounter:
		return r.counterSentence(e, who)
	case eventScore:
		return fmt.Sprintf("%s scores %d (%s).", who, e.Arg(0), e.Words)
	case eventRoll:
		if who == "" && e.Words != "" {
			return "the dice show " + e.Words + "."
		} else if who == "" {
			return fmt.Sprintf("the die shows %d.", e.Arg(0))
		}
		return fmt.Sprintf("%s rolls %s.", who, cmp.Or(e.Words, strconv.Itoa(e.Arg(0))))
	case eventPick:
		return "chance picks " + e.Words + "."
	case eventChoice, eventSay, eventAnnounce:
		return e.Words
	case eventEnd:
		if e.Words != "" {
			return "the game ends: " + e.Words + "."
		}
	case eventFault:
		return "the rules have a fault: " + e.Words
	}
	return ""
}

func (r *Rules) ownerOf(place int) game.Seat {
	if place < 0 {
		return game.None
	}
	return r.zones[place].owner
}

// mover returns whose act a move of pieces is, or None.
func (r *Rules) mover(from, to int, actor game.Seat) game.Seat {
	switch giver, taker := r.ownerOf(from), r.ownerOf(to); {
	case taker != game.None && (giver == game.None || taker == actor):
		return taker
	case giver == game.None && from >= 0 && to >= 0 && r.zones[from].board >= 0 && r.zones[to].board >= 0:
		return actor // a step across a board is the actor's own
	default:
		return giver
	}
}

func (r *Rules) moveSentence(e game.Event) string {
	face, from, to, count, flags := e.Arg(0), e.Arg(1), e.Arg(2), e.Arg(3), e.Arg(5)
	what := r.backWords(e.Arg(4), count)
	if e.Words != "" {
		what, count = e.Words, max(count, 2)
	} else if face > 0 {
		what = r.rows[face-1].name
	}
	giver, taker := r.ownerOf(from), r.ownerOf(to)
	is := func(place int, o order) bool { return place >= 0 && r.zones[place].order == o }
	subject, isPlay := r.mover(from, to, e.Seat), is(from, inHand) && !is(to, inPile) && !is(to, inHand)
	if isPlay && flags&movedUnasked != 0 && subject == giver {
		subject = game.None
	}
	source, target := r.placeWords(from, subject), "to "+r.placeWords(to, subject)
	switch {
	case flags&movedFaceDown != 0:
		target += ", face down"
	case flags&movedOnTop != 0:
		target = "to the top of " + r.placeWords(to, subject)
	case flags&movedToBottom != 0:
		target = "to the bottom of " + r.placeWords(to, subject)
	case to >= 0 && r.zones[to].order == inPile:
		target = "into " + r.placeWords(to, subject)
	}
	switch who := seatWord(subject); {
	case subject == game.None && count == 1:
		return fmt.Sprintf("%s goes from %s %s.", what, source, target)
	case subject == game.None:
		return fmt.Sprintf("%s go from %s %s.", what, source, target)
	case subject == taker && is(from, inPile) && is(to, inHand):
		return fmt.Sprintf("%s draws %s from %s.", who, what, source)
	case subject == taker && giver != taker && is(to, inHand):
		return fmt.Sprintf("%s takes %s from %s.", who, what, source)
	case subject == taker && giver != taker:
		return fmt.Sprintf("%s takes %s from %s %s.", who, what, source, target)
	case is(from, inHand) && is(to, inHand) && giver != taker:
		return fmt.Sprintf("%s passes %s to %s.", who, what, seatWord(taker))
	case isPlay:
		return fmt.Sprintf("%s plays %s %s.", who, what, target)
	default:
		return fmt.Sprintf("%s moves %s from %s %s.", who, what, source, target)
	}
}

func (r *Rules) pieceSentence(e game.Event, who string) string {
	face, place, side := e.Arg(0), r.placeWords(e.Arg(1), e.Seat), e.Arg(2)
	if face == 0 {
		if e.Words != "" {
			return e.Words + " dice in " + r.placeWords(e.Arg(1), game.None) + " are rolled in secret."
		} else if e.Kind == eventRollDie {
			return "a die in " + r.placeWords(e.Arg(1), game.None) + " is rolled in secret."
		}
		return "a die in " + r.placeWords(e.Arg(1), game.None) + " is turned in secret."
	}
	row := &r.rows[face-1]
	switch e.Kind {
	case eventShow:
		if e.Arg(4) != 0 {
			return fmt.Sprintf("shown in private: %s, in %s.", r.faceWords(face, side), r.placeWords(e.Arg(1), game.None))
		}
		if who == "" {
			return fmt.Sprintf("%s is turned up in %s.", r.faceWords(face, side), place)
		}
		return fmt.Sprintf("%s shows %s.", who, r.faceWords(face, side))
	case eventFlip:
		return fmt.Sprintf("%s is turned face down in %s.", row.name, place)
	case eventOwner:
		if who == "" {
			return row.name + " now belongs to nobody."
		}
		return fmt.Sprintf("%s now belongs to %s.", row.name, who)
	case eventTurnDie:
		return fmt.Sprintf("%s in %s is turned to %s.", row.name, r.placeWords(e.Arg(1), game.None), printable(row.die.Names[side]))
	}
	if who == "" && e.Words != "" {
		return fmt.Sprintf("the dice in %s show %s.", place, e.Words)
	} else if who == "" {
		return fmt.Sprintf("%s in %s rolls %s.", row.name, place, printable(row.die.Names[side]))
	}
	return fmt.Sprintf("%s rolls %s.", who, cmp.Or(e.Words, printable(row.die.Names[side])))
}

func (r *Rules) counterSentence(e game.Event, who string) string {
	c, holder, old, now := &r.counters[e.Arg(0)], e.Arg(1), e.Arg(2), e.Arg(3)
	owner, what := "it", "the "+c.Label
	switch c.Each {
	case design.OfPlayer:
		owner, what = who, who+"’s "+c.Label
	case design.OfSpace:
		owner = r.placeWords(holder, game.None)
		what += " in " + owner
	case design.OfPiece:
		if owner = "a hidden piece in " + r.placeWords(e.Arg(4), game.None); holder > 0 {
			owner = r.rows[holder-1].name
		}
		what += " on " + owner
	}
	switch {
	case c.Hidden:
		return ""
	case c.Flag && now == 0:
		return owner + " is no longer " + c.Label + "."
	case c.Flag:
		return owner + " is now " + c.Label + "."
	case isPlural(c.Label):
		return fmt.Sprintf("%s go from %d to %d.", what, old, now)
	}
	return fmt.Sprintf("%s goes from %d to %d.", what, old, now)
}

var afterNoun = regexp.MustCompile(` (of|to|in|on|at|for|until|per|left)\b.*`)

// isPlural guesses the number of a label: "coins" and "miles to port" are plural.
func isPlural(label string) bool {
	noun := afterNoun.ReplaceAllString(label, "")
	return strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss") && !strings.HasSuffix(noun, "us")
}
