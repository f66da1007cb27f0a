package engine

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype/design"
)

// A request is one seat's act at a table run by hand. It refuses with a script's error.
type request struct {
	*handState
	*State
	seat game.Seat
}

// A form is one kind of request. docs/api.md lists them.
type form struct {
	usage   string
	pattern *regexp.Regexp
	do      func(q request, words []string)
}

const arrives = ` to (\S+)( face down| on top| at the bottom)?$`

var forms = map[string][]form{
	"move": {
		{"move all from ZONE to ZONE", regexp.MustCompile(`^move all from (\S+)` + arrives), request.moveZone},
		{"move N like PIECE to ZONE", regexp.MustCompile(`^move ([1-9]\d{0,3}) like (.+)` + arrives), request.moveAlike},
		{"move PIECE to ZONE", regexp.MustCompile(`^move (.+)` + arrives), request.movePiece},
	},
	"deal": {
		{"deal N from ZONE to each NAME", regexp.MustCompile(`^deal (\d{1,4}) from (\S+) to each (\S+)( face down)?$`), request.dealRound},
		{"deal N from ZONE to ZONE", regexp.MustCompile(`^deal (\d{1,4}) from (\S+)` + arrives), request.dealSome},
	},
	"roll": {
		{"roll N from ZONE", regexp.MustCompile(`^roll ([1-9]\d{0,3}) from (\S+)$`), request.rollSome},
		{"roll PIECE, roll ZONE, roll N from ZONE, or roll 3d6", regexp.MustCompile(`^roll (.+)$`), request.rollAny},
	},
	"flip":    {{"flip PIECE", regexp.MustCompile(`^flip (.+)$`), request.flipPiece}},
	"show":    {{"show PIECE or ZONE to SEAT or everyone", regexp.MustCompile(`^show (.+) to (\S+)$`), request.showTo}},
	"shuffle": {{"shuffle ZONE", regexp.MustCompile(`^shuffle (\S+)$`), request.shuffleZone}},
	"set":     {{"set PIECE to side N", regexp.MustCompile(`^set (.+) to side (\d{1,3})$`), request.setDie}},
	"add":     {{"add N to COUNTER", regexp.MustCompile(`^add ([+-]?\d{1,9}) to (\S+)$`), request.addTo}},
	"end":     {{"end", regexp.MustCompile(`^end$`), request.endTurn}},
	"turn":    {{"turn SEAT", regexp.MustCompile(`^turn (\S+)$`), request.giveTurn}},
	"win":     {{"win SEAT… or nobody", regexp.MustCompile(`^win (.+)$`), request.declare}},
}

func (q request) refuse(format string, args ...any) { q.machine.Failf(format, args...) }

func (q request) carryOut(text string) {
	verb, _, _ := strings.Cut(text, " ")
	for _, f := range forms[verb] {
		if match := f.pattern.FindStringSubmatch(text); match != nil {
			f.do(q, match[1:])
			return
		}
	}
	if known := forms[verb]; known != nil {
		q.refuse("write it as: %s", known[len(known)-1].usage)
	}
	q.refuse("%v", game.Unknown("request", verb, slices.Sorted(maps.Keys(forms))))
}

func number(text string) int {
	n, _ := strconv.Atoi(text) // the patterns let only numbers through
	return n
}

func (q request) seatNamed(word string) game.Seat {
	seat, err := strconv.Atoi(word)
	if err != nil || seat < 0 || seat >= q.State.rules.players {
		q.refuse("%.40q must be a seat from 0 to %d", word, q.State.rules.players-1)
	}
	return game.Seat(seat)
}

// findZone takes a zone's id, or a piece's handle and the name of a zone on it.
func (q request) findZone(id string) (zone int, ok bool) {
	r := q.State.rules
	if handle, name, _ := strings.Cut(id, "."); strings.HasPrefix(id, "#") {
		which := slices.IndexFunc(r.attached, func(z zoneInfo) bool { return z.name == name })
		if which < 0 {
			return 0, false
		}
		return r.attachedZone(q.piece(handle), which), true
	}
	zone, ok = q.zoneOf()[id]
	return zone, ok
}

func (q request) zoneOf() map[string]int { return q.handState.rules.zoneOf }

func (q request) zone(id string) int {
	zone, ok := q.findZone(id)
	if !ok {
		q.refuse("%v", game.Unknown("zone", id, slices.Sorted(maps.Keys(q.zoneOf()))))
	}
	return zone
}

func (q request) target(id, how string) (int, arrival) {
	to := q.wantZone(q.State.rules.zoneValue(q.zone(id)))
	a := arrival{faceDown: how == " face down", at: map[string]pileEnd{" on top": onTop, " at the bottom": atBottom}[how]}
	switch z := q.State.rules.info(to); {
	case a.at != shuffledIn && z.order != inPile:
		q.refuse("only a pile has a top and a bottom")
	case z.name == lookingZone && z.owner != q.seat:
		q.refuse("only its player can take pieces for a private look")
	case a.faceDown:
		q.wantSecrets()
	}
	return to, a
}

func (q request) wantSecrets() {
	if !q.State.rules.hides {
		q.refuse("this game has no secrets, so nothing can be hidden in it")
	}
}

// piece finds a piece by its handle. One in a hand is found only for those who see it, and
// its absence tells them nothing new.
func (q request) piece(handle string) int {
	for id := range q.pieces {
		if q.handleOf(id, q.seat) == handle && handle != "" {
			return id
		}
	}
	q.refuse("that piece is no longer there: someone else may have moved it")
	return 0
}

// moving makes a move out of a zone, and takes their serial numbers from the pieces that left.
func (q request) moving(from int, move func()) {
	before := q.appendPieces(nil, from)
	zones := make([]uint16, len(before))
	for i, id := range before {
		zones[i] = q.pieces[id].zone
	}
	move()
	for i, id := range before {
		if q.pieces[id].zone != zones[i] {
			*q.serialOf(int(id)) = 0
		}
	}
}

func (q request) movePiece(words []string) {
	id := q.piece(words[0])
	to, how := q.target(words[1], words[2])
	q.moveTo(id, to, how)
	*q.serialOf(id) = 0
}

// moveAlike moves a piece with others of its zone that the seat cannot tell from it.
func (q request) moveAlike(words []string) {
	want, id := number(words[0]), q.piece(words[1])
	from := int(q.pieces[id].zone)
	to, how := q.target(words[2], words[3])
	alike := []int{id}
	for _, other := range q.appendPieces(nil, from) {
		if int(other) != id && q.areAlike(id, int(other)) {
			alike = append(alike, int(other))
		}
	}
	if len(alike) < want {
		q.refuse("%s has only %d like that", q.State.rules.info(from).label(), len(alike))
	}
	q.change()
	b := q.beginBatch(from, to, how)
	for _, id := range alike[:want] {
		b.move(id)
		*q.serialOf(id) = 0
	}
	b.tell()
}

func (q request) areAlike(a, b int) bool {
	r := q.State.rules
	isPlain := func(id int) bool {
		for i := range r.attached {
			if q.count(r.attachedZone(id, i)) > 0 {
				return false
			}
		}
		return !q.pieces[id].faceDown && q.pieces[id].seen.Includes(q.seat)
	}
	declared := r.perPiece - 1 // the last is the serial number
	return isPlain(a) && isPlain(b) && q.look(a) == q.look(b) && slices.Equal(q.pieceCounters(a)[:declared], q.pieceCounters(b)[:declared])
}

func (q request) source(id string) int {
	from := q.zone(id)
	if q.count(from) == 0 {
		q.refuse("%s is empty", q.State.rules.info(from).label())
	}
	return from
}

func (q request) moveZone(words []string) {
	from := q.source(words[0])
	to, how := q.target(words[1], words[2])
	q.moving(from, func() { q.moveAll(from, to, how) })
}

func (q request) dealSome(words []string) {
	from := q.source(words[1])
	to, how := q.target(words[2], words[3])
	if from == to || q.State.rules.info(from).order == onBoard {
		q.refuse("deal from a pile, a row, a stack or a hand to another zone")
	}
	q.moving(from, func() { q.deal(from, to, number(words[0]), how) })
}

func (q request) dealRound(words []string) {
	from := q.source(words[1])
	for i := 0; i < q.State.rules.players && q.count(from) > 0; i++ {
		seat := (int(q.turn) + i) % q.State.rules.players
		q.dealSome([]string{words[0], words[1], words[2] + "." + strconv.Itoa(seat), words[3]})
	}
}

func (q request) flipPiece(words []string) {
	id := q.piece(words[0])
	if q.wantSecrets(); q.State.rules.info(int(q.pieces[id].zone)).order != inLine {
		q.refuse("only a piece on the table can be turned over")
	}
	q.flip(id, !q.pieces[id].faceDown)
	*q.serialOf(id) = 0
}

// showTo lets a seat see pieces. Everyone is told that it happened, as they would see it
// at a real table.
func (q request) showTo(words []string) {
	var pieces []uint16
	zone, isZone := q.findZone(words[0])
	if isZone {
		if z := q.State.rules.info(zone); z.order != inHand || z.owner != q.seat {
			q.refuse("you can show a hand of your own, or one piece")
		}
		pieces = q.appendPieces(nil, q.source(words[0]))
	} else {
		pieces = []uint16{uint16(q.piece(words[0]))}
		zone = int(q.pieces[pieces[0]].zone)
	}
	audience := game.Everyone
	if words[1] != "everyone" {
		to := q.seatNamed(words[1])
		audience = game.Only(to)
		back := math.MaxInt
		for _, id := range pieces {
			back = min(back, q.back(int(id)))
		}
		q.tell(game.Everyone, false, eventPrivate, q.seat, "", int(to), q.placeArg(zone), len(pieces), back)
	}
	for _, id := range pieces {
		q.show(int(id), audience)
	}
}

func (q request) shuffleZone(words []string) {
	zone := q.zone(words[0])
	if q.State.rules.info(zone).order != inPile {
		q.refuse("only a pile can be shuffled: move the pieces into one")
	}
	q.shuffle(zone)
}

// addTo takes a counter's handle: its name after its holder, as in "0.coins" or "#7.damage".
func (q request) addTo(words []string) {
	r, change := q.State.rules, number(words[0])
	dot := strings.LastIndexByte(words[1], '.')
	holder, name := words[1][:max(dot, 0)], words[1][dot+1:]
	each, index, at := design.OfTable, 0, 0
	zone, isZone := q.zoneOf()[holder]
	switch {
	case holder == "":
	case holder[0] == '#':
		each, index = design.OfPiece, q.piece(holder)
		at = r.fixedCounters + index*r.perPiece
	case isZone && r.zones[zone].board >= 0:
		each, index, at = design.OfSpace, zone, r.zones[zone].space
	default:
		each, index = design.OfPlayer, int(q.seatNamed(holder))
		at = index
	}
	if each == design.OfPlayer && name == "score" {
		q.score(game.Seat(index), q.machine.NewString("Points"), change)
		return
	}
	for i, c := range r.counters {
		if c.Each == each && c.Name == name && name != serialCounter {
			value := int64(q.counters[at+c.first]) + int64(change)
			if c.Flag && value != 0 && value != 1 {
				q.refuse("%s is yes or no, so it can only be 1 or 0", c.Label)
			}
			q.setCounter(&member{index: int32(i)}, index, at+c.first, q.machine.Number(value))
			return
		}
	}
	q.refuse("there is no counter %.60q", words[1])
}

func (q request) endTurn([]string) {
	if q.seat != q.turn {
		q.refuse("it is not your turn to end")
	}
	q.startTurn(playerValue(q.turn.Next(q.State.rules.players)))
}

func (q request) giveTurn(words []string) { q.startTurn(playerValue(q.seatNamed(words[0]))) }

func (q request) declare(words []string) {
	winners := q.machine.ListOf()
	for word := range strings.SplitSeq(words[0], " ") {
		if words[0] != "nobody" {
			q.machine.Append(winners, playerValue(q.seatNamed(word)))
		}
	}
	log := q.log
	q.log = nil // the next event says it better
	q.end(winners, q.machine.NewString("the players declared the result"), false)
	q.log, q.over = log, true
	q.tell(game.Everyone, false, eventWinners, q.seat, "", int(q.winners))
}
