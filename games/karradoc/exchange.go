package karradoc

// The bots reckon chances and points in 256ths, which is exact on every processor.
const sure = 256

// dieOdds holds the chances that a roll makes up a shortfall.
type dieOdds struct {
	// steps is by how many steps a square lies beyond a piece's value, plus maxValue.
	steps [maxValue + 2*boardSize + 2]int
	// strength is by how much a victim is the stronger.
	strength [maxValue]int
	longest  int // the highest roll
}

func (r *rules) dieOdds() (odds dieOdds) {
	for i := range odds.steps {
		faces := 0
		for _, roll := range r.faces {
			odds.longest = max(odds.longest, roll)
			if r.covers(i - maxValue - roll) {
				faces++
			}
		}
		odds.steps[i] = sure * faces / len(r.faces)
	}
	for short := range odds.strength {
		odds.strength[short] = sure * r.facesFrom(short) / len(r.faces)
	}
	return odds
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

// chance returns the chance that an attack on a piece of some value gets through on
// an open board, and the Die tokens that it takes.
func (r *rules) chance(p piece, target square, value int8, dice int) (chance, spent int) {
	beyond := r.distance(p.at, target) - int(p.value)
	if beyond > r.odds.longest || p.at.isSlot() {
		return 0, 0
	}
	chance = sure
	if !r.covers(beyond) {
		chance, spent = r.odds.steps[beyond+maxValue], 1
	}
	if short := value - p.value; short > 0 {
		chance, spent = chance*r.odds.strength[short]/sure, spent+1
	}
	if spent > dice {
		return 0, 0
	}
	return chance, spent
}

// An exchange weighs one side's attacks against the replies of the other.
type exchange struct {
	rules          *rules
	defenders      []piece
	attack, defend arms
}

// gain returns the points that an attack should win, less the tokens that it takes
// and the reply that it invites. It is false for one that cannot be made.
func (x *exchange) gain(p, victim piece) (gain int, possible bool) {
	chance, spent := x.rules.chance(p, victim.at, victim.value, x.attack.dice)
	return x.weigh(p, victim, chance, spent)
}

// gainWithin is gain for a victim that is known to be within reach.
func (x *exchange) gainWithin(p, victim piece) (gain int, possible bool) {
	short := max(int(victim.value-p.value), 0)
	return x.weigh(p, victim, x.rules.odds.strength[short], min(short, 1))
}

func (x *exchange) weigh(p, victim piece, chance, spent int) (gain int, possible bool) {
	if chance == 0 || !x.attack.attacks || victim.at.isSlot() {
		return 0, false
	}
	prize := int(victim.value)*sure - x.reply(p, victim.at, x.attack.dice-spent)
	return prize*chance/sure*x.defend.falls/sure - spent*dieCost, true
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
	best := 0
	for _, d := range x.defenders {
		if chance, spent := x.rules.chance(d, sq, p.value, x.defend.dice); chance > 0 && d.at != sq {
			best = max(best, int(p.value)*chance*falls/sure-spent*dieCost)
		}
	}
	// The reply can be answered in its turn.
	return best * 3 / 4
}

// worstFor returns the gain of the best attack on a piece, or 0.
func (x *exchange) worstFor(victim piece, attackers []piece) int {
	best := 0
	for _, p := range attackers {
		if x.rules.distance(p.at, victim.at) <= int(p.value)+x.rules.odds.longest {
			gain, _ := x.gain(p, victim)
			best = max(best, gain)
		}
	}
	return best
}
