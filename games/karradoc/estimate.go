package karradoc

import (
	"math"

	"lusory.example/game"
)

const (
	pointsFeature = iota
	heavyFeature
	leadFeature
	strikeFeature
	threatFeature
	forkFeature
	captureFeature
	spareCaptureFeature
	dieFeature
	spareDiceFeature
	shieldFeature
	mageFeature
	rescueFeature
	laterRescueFeature
	coverFeature
	advanceFeature
	featureCount
)

var featureNames = []string{
	"points", "heavy", "lead", "strike", "threat", "fork", "capture", "spare_capture", "die", "spare_dice",
	"shield", "mage", "rescue", "later_rescue", "cover", "advance",
}

func (s *state) Weights() (names []string, values []float64) { return featureNames, weights[:] }

func (s *state) Estimate(strength []float64) {
	for seat := range game.Seat(2) {
		var features [featureCount]float64
		s.Features(seat, features[:])
		strength[seat] = game.Dot(weights[:], features[:])
	}
}

func (s *state) Features(seat game.Seat, features []float64) {
	clear(features)
	if s.phase == mustering {
		return
	}
	d, enemy := &s.sides[seat], &s.sides[1-seat]
	var f [featureCount]int
	f[pointsFeature] = int(d.points) * sure
	if d.points > enemy.points {
		f[leadFeature] = sure
	}
	s.placementFeatures(d, enemy, &f)
	s.handFeatures(d, &f)

	x := exchange{s.rules, enemy.inPlay(), s.armsOf(d), s.armsOf(enemy)}
	best, second := 0, 0
	for _, victim := range enemy.inPlay() {
		gain := x.worstFor(victim, d.inPlay(), second)
		best, second = max(best, gain), min(best, gain)
	}
	if seat == s.mover && s.dueSlot() == nowhere {
		f[strikeFeature] = best
	} else {
		f[threatFeature], f[forkFeature] = best, second
	}

	// A point counts for more as the fighting that is left to change it shrinks.
	scale := 1 / (sure * math.Sqrt(float64(s.fightingLeft())))
	for i, value := range f {
		features[i] = float64(value) * scale
	}
}

// fightingLeft guesses how many points may yet change hands.
func (s *state) fightingLeft() int {
	left := min(int(s.sides[0].points)+int(s.sides[1].points), 3*s.capturesLeft())
	if limit := s.quietLimit(); limit > 0 {
		left = min(left, 2*(limit-s.quiet()))
	}
	return left + 1
}

// wantsBattle reports whether a side must fight to win, or is strong enough to hunt.
func wantsBattle(d, enemy *side) bool { return d.points <= enemy.points || d.points/2 >= enemy.points }

func (s *state) placementFeatures(d, enemy *side, f *[featureCount]int) {
	var covered region
	away := 0
	for _, p := range d.inPlay() {
		f[heavyFeature] += int(p.value) * int(p.value) * sure / maxValue
		if !p.at.isSlot() {
			covered.include(&s.rules.within[p.value][p.at])
		}
	}
	eager := wantsBattle(d, enemy)
	for _, p := range d.inPlay() {
		if covered.has(p.at) {
			f[coverFeature] += int(p.value) * sure / maxValue
		}
		if eager {
			away += int(p.value) * max(s.distanceTo(enemy, p.at)-int(p.value), 0)
		}
	}
	f[advanceFeature] = -away * sure / max(int(d.points), 1) / maxValue
}

func (s *state) handFeatures(d *side, f *[featureCount]int) {
	captures, dice := int(d.hand[captureToken]), int(d.hand[dieToken])
	for _, n := range d.hand[tokenKinds:len(s.rules.kinds)] {
		dice += int(n) // a boost does much what a Die does
	}
	f[captureFeature], f[spareCaptureFeature] = min(captures, 1)*sure, min(captures/2, 1)*sure
	f[dieFeature], f[spareDiceFeature] = min(dice, 1)*sure, max(dice-1, 0)*sure
	f[shieldFeature], f[mageFeature] = int(d.hand[shieldToken])*sure, int(d.hand[mageToken])*sure

	rescues, lost := int(d.hand[rescueToken]), s.rules.armyPoints-int(d.points)
	for value := maxValue; value > 0 && rescues > 0; value-- {
		for n := d.captured[value]; n > 0 && rescues > 0 && lost >= s.rules.rescueLoss; n-- {
			f[rescueFeature] += value * sure
			rescues, lost = rescues-1, lost-value
		}
	}
	f[laterRescueFeature] = rescues * sure
}
