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

// The weights come from "lusory fit alea".
var weights = [featureCount]float64{
	0.457,   // points from tiles
	0.509,   // points from cards
	0.405,   // points that cards may gain
	0.536,   // value of the homeless
	0.413,   // free beds
	0.402,   // wild homes and their free beds
	0.447,   // points from chips
	0.507,   // points from this round's chips
	-0.0133, // chips for later re-rolls
	0.13,    // dice that there is time to place
	0.608,   // turns to come
	0.476,   // best Fortuna tile drawn
	0.547,   // tiles kept by leading the Templum
	-0.0677, // dice in the Templum that can be added to
	1.29,    // chance of a Senate card
	0.384,   // chance of the first Senate card
	0.419,   // provinces expected
	0.131,   // worth of the provinces in reach
	0.158,   // worth of provinces that no rival will reach first
	0.277,   // patricians expected
	0.151,   // worth of the patricians in reach
	0.177,   // worth of patricians that no rival will reach first
}
