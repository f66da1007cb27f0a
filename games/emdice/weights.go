package emdice

// The weights come from "lusory fit emdice --games 500 --rounds 2 --seed 3". A fit starts
// from those in this file, so another run refines them.
var weights = [features]float64{
	1.24,    // Influence, early
	2.68,    // Influence, late
	2.48,    // face-up planets, early
	-0.878,  // face-up planets, late
	0.996,   // resources, early
	1.17,    // resources, late
	0.171,   // a face-down planet, early
	-0.284,  // a face-down planet, late
	2.22,    // a second one, early
	-0.608,  // a second one, late
	2.56,    // their bonuses, early
	-0.198,  // their bonuses, late
	1.74,    // icons toward a colony, early
	1.18,    // icons toward a colony, late
	1.23,    // fighters toward an attack, early
	-0.746,  // fighters toward an attack, late
	0.0931,  // fighters with a target, early
	0.481,   // fighters with a target, late
	2.13,    // fighters for sale, early
	-0.119,  // fighters for sale, late
	0.918,   // Survey icons, early
	-0.188,  // Survey icons, late
	0.814,   // Warfare icons, early
	-0.0151, // Warfare icons, late
	1.91,    // Colonize icons, early
	-0.463,  // Colonize icons, late
	3.4,     // Produce icons, early
	-0.346,  // Produce icons, late
	3.71,    // Trade icons, early
	-0.211,  // Trade icons, late
	3.8,     // Research icons, early
	-0.622,  // Research icons, late
	1.66,    // Re-roll +1, early
	-0.203,  // Re-roll +1, late
	1.8,     // closing technologies, early
	-0.366,  // closing technologies, late
	3.24,    // the extra die, early
	-0.947,  // the extra die, late
	6.32,    // Influence for roles, early
	1.3,     // Influence for roles, late
	2.59,    // lesser technologies, early
	-0.437,  // lesser technologies, late
	28.5,    // Wild Research or Second role, early
	-1.36,   // Wild Research or Second role, late
	-0.0117, // open tracks, early
	0.0192,  // open tracks, late
	0.696,   // Influence within reach on the tracks, early
	0.323,   // Influence within reach on the tracks, late
	0.352,   // icons toward a technology, early
	-0.376,  // icons toward a technology, late
	1.06,    // icons toward a planet, early
	-0.654,  // icons toward a planet, late
	-0.0153, // useful Warfare dice, early
	-0.069,  // useful Warfare dice, late
	0.538,   // useful Produce dice, early
	0.212,   // useful Produce dice, late
	-0.38,   // useful Trade dice, early
	0.823,   // useful Trade dice, late
	0.252,   // leading next, early
	0.881,   // leading next, late
	0.389,   // being ahead, at the last
	3.77,    // being able to end the game ahead
}
