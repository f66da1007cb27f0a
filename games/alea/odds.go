package alea

import "lusory.example/game"

// A pace says how much of the round is still to come.
type pace struct {
	turns, dice [maxPlayers]int // that each seat can expect to have, and to place
	allDice     int
}

// reckon supposes about two dice a turn, and ends the round with whoever runs out first.
func (p *pace) reckon(s *state) {
	*p = pace{}
	if s.phase > rerolling {
		return
	}
	for seat := s.turn; ; {
		p.turns[seat] = whole
		if seat = seat.Next(s.rules.players); seat == s.start {
			break
		}
	}
	laps := maxDice * whole
	for seat := range s.seated() {
		laps = min(laps, whole/2+int(s.players[seat].hand)*whole/2-p.turns[seat])
	}
	if s.closing {
		laps = 0
	}
	for seat := range s.seated() {
		p.turns[seat] += laps
		p.dice[seat] = min(int(s.players[seat].hand)*whole, 2*p.turns[seat])
		p.allDice += p.dice[seat]
	}
}

// rivals returns the dice that the others can still set against a seat.
func (p *pace) rivals(seat game.Seat) int { return p.allDice - p.dice[seat] }

// The risks are how many claims each rival die is expected to put ahead of one, in
// 256ths: by size and then by face, and in the Forum by face. They are smoothed from
// what became of claims in games between easy bots.
var (
	castrumRisks = [...][faces]int{{105, 98, 86, 70, 48, 34}, {34, 28, 22, 18, 13, 8}, {8, 6, 5, 4, 3, 2}, {2, 1, 1, 1, 1, 0}, {}}
	senatusRisks = [...][faces]int{{100, 85, 70, 48, 37, 33}, {0, 35, 32, 26, 21, 14}, {0, 0, 15, 10, 7, 4}, {0, 0, 0, 4, 3, 1}, {}}
	forumRisks   = [faces]int{48, 66, 78, 84, 105, 110}
	templumRisks = [...]int{76, 42, 30, 15, 10, 3, 0}
)

func (c claim) risk(risks [][faces]int) int { return risks[min(int(c.size), len(risks))-1][c.face-1] }

// atMost[k][n] is the chance of at most k hits in n tries that each hit one time in eight.
var atMost = func() (table [maxColumns][128]uint16) {
	const scale = 1 << 30
	exactly := [maxColumns]int64{scale}
	for n := range table[0] {
		sum := int64(0)
		for k := range exactly {
			sum += exactly[k]
			table[k][n] = uint16((sum*certain + scale/2) / scale)
		}
		for k := len(exactly) - 1; k > 0; k-- {
			exactly[k] = (7*exactly[k] + exactly[k-1]) / 8
		}
		exactly[0] = 7 * exactly[0] / 8
	}
	return table
}()

// holds returns the chance that a claim at a place is still among the first few when
// the round ends.
func holds(place, few, risk, rivalDice int) int {
	if place >= few {
		return 0
	}
	tries := uint(risk*rivalDice*8+certain*whole/2) / (certain * whole)
	return int(atMost[few-1-place][min(tries, uint(len(atMost[0])-1))])
}

func (s *state) holdsInSenatus(c claim, place, few, rivalDice int) int {
	if few >= s.rules.players {
		return certain
	}
	return holds(place, few, c.risk(senatusRisks[:]), rivalDice)
}

func holdsInTemplum(size, rivalDice int) int {
	return holds(0, 1, templumRisks[min(size, len(templumRisks))-1], rivalDice)
}
