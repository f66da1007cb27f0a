package innersea

const (
	pointsFeature = iota
	citiesFeature
	settlementsFeature
	campsFeature
	seasFeature
	fleetsFeature
	seaPointsFeature
	growthFeature
	earlyGrowthFeature
	disksFeature
	earlyDisksFeature
	talentsFeature
	cardsFeature
	landCardsFeature
	eventsFeature
	wonderPointsFeature
	wonderBenefitsFeature
	roomFeature
	featureCount
)

var featureNames = [featureCount]string{
	"points", "cities", "settlements", "camps", "seas", "fleets", "sea points", "growth", "early growth",
	"disks", "early disks", "talents", "cards", "land cards", "events", "wonder points", "wonder benefits", "room",
}

var weights = [featureCount]float64{0.7, 0.4, 0.33, 0.14, 0.04, 0.01, 0.4, 0.35, 0.2, 0.3, 0.15, 0.7, 0.15, 0.1, 0.1, 0.6, 0.15, 0.02}

// thumb holds the numbers of the rules of thumb, in hundredths of a point unless
// they say otherwise.
var thumb = struct {
	foresight int // the most turns ahead that count

	// A stack's worth for each turn to come, and a disk of growth's.
	camp, settlement, city, sea, fleet int
	growth, earlyGrowth                int
	frontier                           int // for bringing an empty land within reach
	roots                              int // per cent: how much better a disk must do elsewhere for a camp to move

	talent                      int              // besides its share of a point
	card, surplusCard, lastCard int              // with room in hand, without, and in the last turn
	wartime                     int              // more for a card while a fight is coming
	usefulness                  [cardKinds]int   // per cent of an ordinary card
	wonder                      int              // for each point that it will score
	thrift                      int              // per cent of the usual worth of what pays for one
	exposure                    int              // less for each rival area beside its city
	prize                       int              // per cent of its worth that is at stake in a fight
	shopping                    int              // per cent of a card's worth that it is bought for
	benefit                     [wonderCount]int // for each turn to come

	// Per cent: the weight of the rivals' losses, and more for each point of their lead.
	spite, envy int
	// Per cent of reserves expected in one fight: one's own, and a rival's, before it,
	// when it commits and when it pays.
	hope, risk, ambush, resolve int
	reinforcement               int // disks expected from a rival who has yet to grow
	commit                      int // per cent: trust in a card's gain

	// How far behind the best move another may be and still get a thought. For
	// growth it is in per cent.
	window, growthWindow int
}{
	foresight: 7,
	camp:      2, settlement: 40, city: 61, sea: 0, fleet: 4, growth: 14, earlyGrowth: 93, frontier: 10, roots: 37,
	talent: 79, card: 107, surplusCard: 57, lastCard: 0, wartime: 197, wonder: 16,
	usefulness: [cardKinds]int{369, 201, 350, 216, 62, 57, 185, 56, 191, 155, 242, 89, 43, 69},
	benefit:    [wonderCount]int{31, 10, 34, 42, 0, 9, 23},
	thrift:     147, exposure: 14, prize: 101, shopping: 187,
	spite: 81, envy: 8, hope: 43, risk: 35, ambush: 56, resolve: 77, reinforcement: 2, commit: 313,
	window: 30, growthWindow: 40,
}
