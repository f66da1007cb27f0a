package emdice

// The weights come from "lusory fit emdice --games 500 --rounds 2 --seed 2", which
// starts from those in this file.
var weights = [features]float64{
	-0.083,   // Influence, early
	1.45,     // Influence, late
	0.972,    // face-up planets, early
	-0.341,   // face-up planets, late
	-0.071,   // resources, early
	0.649,    // resources, late
	0.52,     // a face-down planet, early
	-0.34,    // a face-down planet, late
	0.616,    // a second one, early
	-0.145,   // a second one, late
	0.3,      // their bonuses, early
	0.253,    // their bonuses, late
	0.192,    // icons toward a colony, early
	0.622,    // icons toward a colony, late
	-0.00193, // fighters toward an attack, early
	0.302,    // fighters toward an attack, late
	0.0525,   // fighters with a target, early
	0.0996,   // fighters with a target, late
	0.147,    // fighters for sale, early
	0.359,    // fighters for sale, late
	0.227,    // Survey icons, early
	0.0401,   // Survey icons, late
	0.11,     // Warfare icons, early
	0.0875,   // Warfare icons, late
	0.459,    // Colonize icons, early
	0.0203,   // Colonize icons, late
	0.724,    // Produce icons, early
	0.146,    // Produce icons, late
	0.722,    // Trade icons, early
	0.0719,   // Trade icons, late
	0.908,    // Research icons, early
	0.106,    // Research icons, late
	0.358,    // Re-roll +1, early
	0.0619,   // Re-roll +1, late
	0.451,    // closing technologies, early
	0,        // closing technologies, late
	0.818,    // the extra die, early
	-0.366,   // the extra die, late
	1.33,     // Influence for roles, early
	1.27,     // Influence for roles, late
	0.922,    // lesser technologies, early
	-0.133,   // lesser technologies, late
	5.06,     // Wild Research or Second role, early
	1.5,      // Wild Research or Second role, late
	0.0755,   // open tracks, early
	-0.0686,  // open tracks, late
	0.0624,   // Influence within reach on the tracks, early
	0.268,    // Influence within reach on the tracks, late
	0.333,    // icons toward a technology, early
	-0.176,   // icons toward a technology, late
	0.266,    // icons toward a planet, early
	-0.198,   // icons toward a planet, late
	-0.00482, // useful Warfare dice, early
	0.00932,  // useful Warfare dice, late
	0.0705,   // useful Produce dice, early
	0.158,    // useful Produce dice, late
	-0.0972,  // useful Trade dice, early
	0.338,    // useful Trade dice, late
	-0.065,   // leading next, early
	0.477,    // leading next, late
	0.962,    // Influence, at the last
	0.441,    // being ahead, at the last
	4.14,     // being able to end the game ahead
}
