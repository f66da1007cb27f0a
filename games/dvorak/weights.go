package dvorak

// weights come from self-play with Roman Politics: lusory fit dvorak
var weights = [features]float64{
	leading: 1.3, leadingHigh: 1.5, leadKept: 0.3, leadToEnd: 2, leadToRecover: 1.5, lesserTitles: 0.1,
	goalNear: 0.6, goalFar: 0.6, goalProgress: 0.5, leadFar: 0.4, leadProgress: 0.3,
	negatersInPlay: 0.12, leadersNegaters: 0.08, destroyersInPlay: 0.04, drawersInPlay: 0.3, helpersInPlay: 0.03,
	burdensInPlay: -0.1, thingsInPlay: 0.04,
	thingsInHand: 0.02, actionsInHand: 0.01, destroyersInHand: 0.03, drawersInHand: 0.01, recoverersInHand: 0.3,
	endersInHand: 0.3, cardsOverLimit: -0.015,
}
