package karradoc

// The weights come from "lusory fit karradoc --games 400 --rounds 2".
var weights = [featureCount]float64{
	0.832,   // points
	0.155,   // heavy
	0.268,   // lead
	0.749,   // strike
	-0.0323, // threat
	0.0782,  // fork
	0.0384,  // capture
	0.244,   // spare_capture
	0.956,   // die
	0.449,   // spare_dice
	1.54,    // shield
	2.47,    // mage
	0.511,   // rescue
	1.34,    // later_rescue
	0.181,   // cover
	0.328,   // advance
}
