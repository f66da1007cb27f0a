package dvorak

// weights come from self-play with Roman Politics:
//
//	lusory fit dvorak --players 3 --games 400 --rounds 2
//
// The rules of thumb read them too, which the fit's own match does not reflect.
var weights = [features]float64{
	leading:          1.1,
	leadingHigh:      0.854,
	leadKept:         0.154,
	leadToEnd:        1.19,
	leadToRecover:    0.596,
	lesserTitles:     -0.0234,
	goalNear:         0.502,
	goalFar:          0.512,
	goalProgress:     0.0661,
	leadFar:          0.17,
	leadProgress:     0.0497,
	negatersInPlay:   0.117,
	leadersNegaters:  0.0218,
	destroyersInPlay: 0.0465,
	drawersInPlay:    0.237,
	helpersInPlay:    0.0389,
	burdensInPlay:    -0.0395,
	thingsInPlay:     -0.00428,
	thingsInHand:     0.0258,
	actionsInHand:    0.00653,
	destroyersInHand: 0.0418,
	drawersInHand:    0.044,
	recoverersInHand: 0.271,
	endersInHand:     0.283,
	cardsOverLimit:   -0.0119,
}
