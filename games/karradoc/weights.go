package karradoc

// The weights come from "lusory fit karradoc --games 300 --rounds 2".
var weights = [featureCount]float64{
	0.732, // points
	0.432, // heavy
	0.453, // lead
	1.3,   // strike
	0.223, // threat
	0.23,  // fork
	2.5,   // capture
	0.506, // spare_capture
	1.63,  // die
	1.21,  // spare_dice
	2.77,  // shield
	5.13,  // mage
	0.939, // rescue
	3.15,  // later_rescue
	0.333, // cover
	0.142, // advance
}
