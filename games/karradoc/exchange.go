package karradoc

// The bots reckon chances and points in 256ths, which is exact on every processor.
const sure = 256

// A try is an attack on an open board: the chance that it gets through, and the Die
// tokens that it takes.
type try struct{ chance, dice int16 }

// attackOdds holds a try by the victim's value, the attacker's and their distance.
type attackOdds [maxValue + 1][maxValue + 1][2*maxBoardSize + 1]try

func (r *rules) reckonOdds() {
	for victim := 1; victim <= maxValue; victim++ {
		for value := 1; value <= maxValue; value++ {
			for distance := 1; distance <= maxSteps; distance++ {
				r.odds[victim][value][distance] = r.try(victim-value, distance-value)
			}
		}
	}
}

// try reckons an attack that is short of some strength and some steps.
func (r *rules) try(strength, steps int) try {
	chance, dice := sure, 0
	if !r.covers(steps) {
		faces := 0
		for _, roll := range r.faces {
			if r.covers(steps - roll) {
				faces++
			}
		}
		chance, dice = sure*faces/len(r.faces), 1
	}
	if strength > 0 {
		chance, dice = chance*r.facesFrom(strength)/len(r.faces), dice+1
	}
	return try{int16(chance), int16(dice)}
}

// covers reports whether a piece can end on a square that lies some steps beyond
// its own on an open board. With exact steps and no diagonals it can waste only pairs.
func (r *rules) covers(beyond int) bool {
	return beyond <= 0 && (beyond&1 == 0 || r.diagonals || !r.exact)
}

// arms is what a side can bring to an exchange.
type arms struct {
	attacks bool
	dice    int
	falls   int // the chance that its piece falls to an attack that gets through
}

// dieCost is what the bots think a Die token is worth in points.
const dieCost = sure * 3 / 4

// armsOf reads a side's hand.
func (s *state) armsOf(d *side) arms {
	a := arms{attacks: d.holds(captureToken) && d.truce == 0, dice: int(d.hand[dieToken]), falls: sure}
	switch {
	case d.holds(mageToken), d.holds(shieldToken) && s.hasFreeSlot():
		a.falls = sure * 2 / 5 // the piece is saved, but the token is gone
	case a.dice > 0:
		a.falls = sure * 3 / 5
	}
	return a
}

// likelyArms is what to expect of a side whose hand is hidden.
func (s *state) likelyArms(d *side) arms {
	a := arms{attacks: d.truce == 0, falls: sure * 3 / 4}
	if s.used[dieToken] < s.rules.tokens[dieToken] {
		a.dice = 1
	}
	return a
}

// An exchange weighs one side's attacks against the replies of the other.
type exchange struct {
	rules          *rules
	defenders      []piece
	attack, defend arms
}

// tryAt returns the attack of a piece on a victim at some distance, with no chance if
// it takes more than some Die tokens.
func (r *rules) tryAt(p piece, victim int8, distance uint8, dice int) try {
	t := r.odds[victim][p.value][distance]
	if int(t.dice) > dice || p.at.isSlot() {
		return try{}
	}
	return t
}

// gain returns the points that an attack should win, less the tokens that it takes
// and the reply that it invites. It is false for one that cannot be made.
func (x *exchange) gain(p, victim piece) (gain int, possible bool) {
	t := x.rules.tryAt(p, victim.value, x.rules.between[victim.at][p.at], x.attack.dice)
	if t.chance == 0 || !x.attack.attacks || victim.at.isSlot() {
		return 0, false
	}
	return x.weigh(p, victim, t), true
}

// gainWithin is gain for a victim that is known to be within reach.
func (x *exchange) gainWithin(p, victim piece) (gain int, possible bool) {
	t := x.rules.odds[victim.value][p.value][p.value]
	return x.weigh(p, victim, t), t.chance > 0
}

func (x *exchange) weigh(p, victim piece, t try) int {
	return x.worth(int(victim.value)*sure-x.reply(p, victim.at, x.attack.dice-int(t.dice)), t)
}

func (x *exchange) worth(prize int, t try) int {
	return prize*int(t.chance)*x.defend.falls/(sure*sure) - int(t.dice)*dieCost
}

// reply returns what the defenders should win back from a piece that took a square.
func (x *exchange) reply(p piece, sq square, diceLeft int) int {
	if !x.defend.attacks {
		return 0
	}
	falls := x.attack.falls
	if diceLeft == 0 && x.attack.dice > 0 && falls > sure/2 {
		falls = sure * 7 / 8 // it may yet draw an answer
	}
	best, stake, away := 0, int(p.value)*falls, &x.rules.between[sq]
	for _, d := range x.defenders {
		t := x.rules.tryAt(d, p.value, away[d.at], x.defend.dice)
		best = max(best, stake*int(t.chance)/sure-int(t.dice)*dieCost)
	}
	// The reply can be answered in its turn.
	return best * 3 / 4
}

// worstFor returns the gain of the best attack on a piece, or a floor if that is more.
func (x *exchange) worstFor(victim piece, attackers []piece, floor int) int {
	if !x.attack.attacks || victim.at.isSlot() {
		return floor
	}
	best, away := floor, &x.rules.between[victim.at]
	var weighed piece
	var last try
	for _, p := range attackers {
		t := x.rules.tryAt(p, victim.value, away[p.at], x.attack.dice)
		// Replies are the costly part, so only an attack that could be better is weighed.
		if t.chance > 0 && (t != last || p.value != weighed.value) && x.worth(int(victim.value)*sure, t) > best {
			best, weighed, last = max(best, x.weigh(p, victim, t)), p, t
		}
	}
	return best
}
