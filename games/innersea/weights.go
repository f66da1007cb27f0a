package innersea

import "slices"

const (
	pointsFeature = iota
	citiesFeature
	settlementsFeature
	campsFeature
	seaPointsFeature
	growthFeature
	disksFeature
	talentsFeature
	cardsFeature
	landCardsFeature
	wondersFeature
	featureCount
)

var featureNames = [featureCount]string{
	"points", "cities", "settlements", "camps", "sea points", "growth", "disks", "talents", "cards", "land cards", "wonders",
}

// weights come from
//
//	lusory fit innersea --players 2 --games 400 --rounds 1
var weights = [featureCount]float64{0.307, 0.134, 0.0338, 0.00212, 0.185, 0.118, 0.0416, 0.254, 0.158, 0.097, 0.124}

// thumb holds the numbers of the rules of thumb, in hundredths of a point unless
// they say otherwise. They were climbed to in games between rules of thumb, and the
// balance of the civilizations depends on them.
var thumb = struct {
	foresight int // the most turns ahead that count

	// A stack's worth for each turn to come, and a disk of growth's.
	camp, settlement, city, sea, fleet int
	growth, earlyGrowth                int
	frontier                           int // for bringing an empty land within reach
	roots                              int // per cent: how much better a disk must do elsewhere for a camp to move

	talent                      int   // besides its share of a point
	card, surplusCard, lastCard int   // with room in hand, without, and in the last turn
	wartime                     int   // more for a card while a fight is coming
	usefulness                  []int // per cent of an ordinary card, for each row of the built-in sheet
	wonder                      int   // for each point that it will score
	thrift                      int   // per cent of the usual worth of what pays for one
	exposure                    int   // less for each rival area beside its city
	prize                       int   // per cent of its worth that is at stake in a fight
	shopping                    int   // per cent of a card's worth that it is bought for
	benefit                     []int // for each turn to come, and each built-in wonder

	// Per cent: the weight of the rivals' losses, and more for each point of their lead.
	spite, envy int
	// Per cent of reserves expected in one fight: one's own, and a rival's, before it,
	// when it commits and when it pays.
	hope, risk, ambush, resolve int
	reinforcement               int // disks expected from a rival who has yet to grow
	commit                      int // per cent: the weight of a committed card's gain
	// The per cent of its chances to bluff that a bot takes, the dearest card that it lays
	// as a feint, and the greatest merit of a card that it holds back.
	bluffs, feintStake, holdStake int

	// How far behind the best move another may be and still get a thought. For
	// growth it is in per cent.
	window, growthWindow int
}{
	foresight: 7,
	camp:      3, settlement: 38, city: 61, sea: 7, fleet: 8, growth: 22, earlyGrowth: 124, frontier: 12, roots: 36,
	talent: 110, card: 114, surplusCard: 63, lastCard: 0, wartime: 127, wonder: 29,
	usefulness: []int{346, 283, 384, 239, 82, 68, 134, 65, 187, 154, 191, 87, 109, 157},
	benefit:    []int{6, 111, 66, 71, 1, 5, 48},
	thrift:     136, exposure: 25, prize: 53, shopping: 193,
	spite: 56, envy: 6, hope: 29, risk: 27, ambush: 45, resolve: 81, reinforcement: 2, commit: 328,
	bluffs: 20, feintStake: 300, holdStake: 600,
	window: 80, growthWindow: 55,
}

// appraiseRows gives each card and wonder its worth. One that does what a built-in one does has
// that one's, and any other the sum of its parts, at rates that are near those of the built-in rows.
func (r *rules) appraiseRows(armorRounds int) {
	for kind := range r.deck {
		c := &r.deck[kind]
		usefulness := c.worthOfParts()
		c.strength = c.losses + c.disks + c.white + c.armor
		for i, usual := range builtIn().deck {
			if usual.armor > 0 {
				usual.armor = armorRounds
			}
			if c.effect == usual.effect {
				c.strength, usefulness = cardStrength, thumb.usefulness[i]
			}
		}
		for i := range r.civs {
			civ := &r.civs[i]
			if civ.usefulness[kind] = usefulness; c.use == atSea && civ.seasPerPoint > 0 {
				civ.usefulness[kind] *= 2
			}
		}
	}
	for i := range r.wonders {
		w := &r.wonders[i]
		w.worth = 55*w.disks + 5*w.disksAtSea + 66*w.cards + 71*w.talents + 2*(w.blow.losses+w.blow.disks+w.blow.white)
		if w.shelter {
			w.worth += 48
		}
		if usual := slices.IndexFunc(builtIn().wonders, func(usual wonderRow) bool { return usual.benefit == w.benefit }); usual >= 0 {
			w.worth = thumb.benefit[usual]
		}
	}
}

func (e *effect) worthOfParts() int {
	inFight := 173*e.losses + 211*e.disks + 110*e.white + 120*e.armor
	switch {
	case e.use == atSea:
		return inFight / 4
	case e.use != asEvent:
		return inFight
	}
	worth := 45*e.losses + 55*e.disks + 110*e.talents + 77*(e.seaTalents+e.draw) + 157*e.steal
	if e.half {
		worth += 190
	}
	return worth
}
