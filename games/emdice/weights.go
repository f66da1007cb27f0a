package emdice

var weights = [features]float64{
	1.9,      // Influence, early
	2.6,      // Influence, late
	3.8,      // face-up planets, early
	-1.38,    // face-up planets, late
	1.4,      // resources, early
	1,        // resources, late
	1.82,     // a face-down planet, early
	-0.971,   // a face-down planet, late
	2.5,      // a second one, early
	-0.767,   // a second one, late
	1.66,     // their bonuses, early
	0.109,    // their bonuses, late
	1.69,     // icons toward a colony, early
	0.755,    // icons toward a colony, late
	0.403,    // fighters toward an attack, early
	0.451,    // fighters toward an attack, late
	0.366,    // fighters with a target, early
	0.101,    // fighters with a target, late
	1.13,     // fighters for sale, early
	0.403,    // fighters for sale, late
	1.05,     // Survey icons, early
	-0.143,   // Survey icons, late
	0.601,    // Warfare icons, early
	0.032,    // Warfare icons, late
	2.04,     // Colonize icons, early
	-0.38,    // Colonize icons, late
	3.37,     // Produce icons, early
	-0.43,    // Produce icons, late
	3.26,     // Trade icons, early
	-0.538,   // Trade icons, late
	4.12,     // Research icons, early
	-0.654,   // Research icons, late
	1.65,     // Re-roll +1, early
	-0.228,   // Re-roll +1, late
	1.98,     // closing technologies, early
	-0.403,   // closing technologies, late
	3.09,     // the extra die, early
	-1.28,    // the extra die, late
	7.56,     // Influence for roles, early
	0.702,    // Influence for roles, late
	3.86,     // lesser technologies, early
	-1.02,    // lesser technologies, late
	24.2,     // Wild Research or Second role, early
	-2.29,    // Wild Research or Second role, late
	0.238,    // open tracks, early
	-0.17,    // open tracks, late
	0.639,    // Influence within reach on the tracks, early
	0.343,    // Influence within reach on the tracks, late
	1.22,     // icons toward a technology, early
	-0.56,    // icons toward a technology, late
	0.896,    // icons toward a planet, early
	-0.533,   // icons toward a planet, late
	-0.00843, // useful Warfare dice, early
	0.0182,   // useful Warfare dice, late
	0.524,    // useful Produce dice, early
	0.172,    // useful Produce dice, late
	0.0343,   // useful Trade dice, early
	0.59,     // useful Trade dice, late
	0.365,    // leading next, early
	0.768,    // leading next, late
	0.441,    // being ahead, at the last
	4.14,     // being able to end the game ahead
}
