package engine

import (
	"regexp"
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/internal/english"
)

// plainDice are dice that are no pieces: "d6", or "3d6" for up to 99.
var plainDice = regexp.MustCompile(`^([1-9]\d?)?d(\d{1,3})$`)

func (q request) rollAny(words []string) {
	zone, isZone := q.findZone(words[0])
	switch plain := plainDice.FindStringSubmatch(words[0]); {
	case isZone:
		q.rollPieces(q.diceIn(zone))
	case plain != nil:
		q.rollPlain(max(number(plain[1]), 1), number(plain[2]))
	default:
		q.rollPieces(q.diceAmong([]uint16{uint16(q.piece(words[0]))}))
	}
}

// rollSome rolls the first dice of a zone.
func (q request) rollSome(words []string) {
	want, zone := number(words[0]), q.zone(words[1])
	dice := q.diceIn(zone)
	if len(dice) < want {
		q.refuse("you cannot roll %d dice: %s has %d", want, q.State.rules.info(zone).label(), len(dice))
	}
	q.rollPieces(dice[:want])
}

func (q request) diceIn(zone int) []uint16 {
	if z := q.State.rules.info(zone); z.order == inPile || z.order == inHand && z.owner != q.seat {
		q.refuse("you cannot roll dice that you cannot see")
	}
	return q.diceAmong(q.appendPieces(nil, zone))
}

func (q request) diceAmong(pieces []uint16) []uint16 {
	dice := slices.DeleteFunc(pieces, func(id uint16) bool { return !q.isDie(int(id)) })
	if len(dice) == 0 {
		q.refuse("there is no die to roll there")
	}
	return dice
}

// isDie reports whether the seat can see that a piece is a die.
func (q request) isDie(id int) bool {
	return q.State.rules.row(id).die != nil && q.pieces[id].seen.Includes(q.seat)
}

func (q request) rollPlain(dice, sides int) {
	from := q.told()
	var faces []string
	for range dice {
		faces = append(faces, strconv.Itoa(q.roll(sides).Payload()))
	}
	if dice > 1 {
		q.tellTogether(from, game.Everyone, faces)
	}
}

func (q request) rollPieces(dice []uint16) {
	from, audience := q.told(), game.Everyone
	var faces []string
	for _, id := range dice {
		q.rollDie(pieceValue(int(id)))
		audience &= q.pieces[id].seen
		faces = append(faces, printable(q.State.rules.row(int(id)).die.Names[q.pieces[id].side]))
	}
	q.tellTogether(from, audience, faces)
}

// told returns how many events the log has.
func (q request) told() int {
	if q.log == nil {
		return 0
	}
	return len(q.log.Events)
}

// tellTogether gives one line, with their total, to the rolls since an event.
func (q request) tellTogether(from int, audience game.Audience, faces []string) {
	if q.log == nil {
		return
	}
	for i := from; i < len(q.log.Events); i++ {
		if e := &q.log.Events[i]; e.Audience == audience {
			e.Words = toldNext
		}
	}
	total, addsUp := 0, min(len(faces)-1, 1)
	for _, face := range faces {
		n, err := strconv.ParseInt(face, 10, 16)
		if total += int(n); err != nil {
			addsUp = 0
		}
	}
	q.tell(audience, false, eventDice, q.seat, clip(english.List(faces)), total*addsUp, len(faces), addsUp)
}

func (q request) setDie(words []string) {
	id, side := q.piece(words[0]), number(words[1])
	row := q.State.rules.row(id)
	if !q.isDie(id) || side < 1 || side > len(row.sides) {
		q.refuse("that is no side of a die")
	}
	q.setSide(id, row.firstSideLike(side-1), eventTurnDie)
}
