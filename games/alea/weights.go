package alea

// The features of a seat's position.
const (
	tilePoints = iota
	cardPoints
	cardsGrowing
	homelessValue
	freeBeds
	wildHomes
	chipPoints
	chipsToCome
	chipsForRerolls
	diceToPlace
	turnsToCome
	fortunaPoints
	fortunaLead
	templumStake
	senateCard
	senateFirst
	provinceWon
	provinceGain
	provinceChoice
	patricianWon
	patricianGain
	patricianChoice
	featureCount
)

var featureNames = [featureCount]string{
	tilePoints:      "points from tiles",
	cardPoints:      "points from cards",
	cardsGrowing:    "points that cards may gain",
	homelessValue:   "value of the homeless",
	freeBeds:        "free beds",
	wildHomes:       "wild homes and their free beds",
	chipPoints:      "points from chips",
	chipsToCome:     "points from this round's chips",
	chipsForRerolls: "chips for later re-rolls",
	diceToPlace:     "dice that there is time to place",
	turnsToCome:     "turns to come",
	fortunaPoints:   "best Fortuna tile drawn",
	fortunaLead:     "tiles kept by leading the Templum",
	templumStake:    "dice in the Templum that can be added to",
	senateCard:      "chance of a Senate card",
	senateFirst:     "chance of the first Senate card",
	provinceWon:     "provinces expected",
	provinceGain:    "worth of the provinces in reach",
	provinceChoice:  "worth of provinces that no rival will reach first",
	patricianWon:    "patricians expected",
	patricianGain:   "worth of the patricians in reach",
	patricianChoice: "worth of patricians that no rival will reach first",
}

// The weights come from "lusory fit alea --games 900 --rounds 1", which starts from the last ones.
var weights = [featureCount]float64{
	0.464,   // points from tiles
	0.519,   // points from cards
	0.43,    // points that cards may gain
	0.541,   // value of the homeless
	0.478,   // free beds
	0.412,   // wild homes and their free beds
	0.369,   // points from chips
	0.464,   // points from this round's chips
	-0.0387, // chips for later re-rolls
	0.192,   // dice that there is time to place
	0.526,   // turns to come
	0.522,   // best Fortuna tile drawn
	0.566,   // tiles kept by leading the Templum
	-0.0785, // dice in the Templum that can be added to
	1.28,    // chance of a Senate card
	0.487,   // chance of the first Senate card
	0.483,   // provinces expected
	0.0642,  // worth of the provinces in reach
	0.216,   // worth of provinces that no rival will reach first
	0.255,   // patricians expected
	0.217,   // worth of the patricians in reach
	0.122,   // worth of patricians that no rival will reach first
}
