package karradoc

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// The first numbers of the model's inputs.
const (
	featureInputs = 100 * iota
	armyInputs
	handInputs
	leadInputs
	pileInputs
	quietInputs
	pieceInputs
	endgameInputs
	threatInputs = 2000
	reachInputs  = 3000
	meleeInputs  = 5000
)

// Observe gives the estimate's features, each side's army and tokens, and how each piece
// stands to the nearest enemy.
func (s *state) Observe(in *game.Inputs) {
	gamekit.OneOf(in, game.None, pileInputs, 20, s.capturesLeft())
	waited := 0
	if limit := s.quietLimit(); limit > 0 {
		waited = 5 * s.quiet() / limit
	}
	for seat := range game.Seat(players) {
		d, enemy := &s.sides[seat], &s.sides[1-seat]
		var features [featureCount]float64
		s.Features(seat, features[:])
		in.Strength[seat] = game.Dot(weights[:], features[:])
		for i, f := range &features {
			in.Add(seat, featureInputs+i, f)
		}
		lead := min(max(int(d.points-enemy.points), -9), 9)
		gamekit.OneOf(in, seat, leadInputs, 19, lead+9)
		in.Flag(seat, quietInputs+min(waited, 5)*3+min(max(lead, -1), 1)+1)
		in.Flag(seat, endgameInputs+min(s.capturesLeft()/3, 9)*7+(min(max(int(d.points-enemy.points), -15), 15)+17)/5)
		for kind, n := range d.hand {
			if n > 0 && kind < 25 {
				in.Flag(seat, handInputs+kind*4+min(int(n), 3))
			}
		}
		var left army
		for _, p := range d.inPlay() {
			left[p.value]++
			s.observePiece(in, seat, p)
		}
		for value, n := range left {
			if n > 0 {
				in.Add(seat, armyInputs+value, float64(n)/2)
			}
		}
	}
}

func (s *state) observePiece(in *game.Inputs, seat game.Seat, p piece) {
	if p.at.isSlot() {
		in.Flag(seat, pieceInputs+int(p.value))
		return
	}
	enemy, away := &s.sides[1-seat], &s.rules.between[p.at]
	// threat is the strongest enemy within whose steps the piece stands. short is how many steps the
	// nearest of its equals and betters lacks, and hunters counts those that any roll brings to it.
	threat, short, hunters := 0, 5, 0
	for _, e := range enemy.inPlay() {
		if e.at.isSlot() {
			continue
		}
		lacks := max(int(away[e.at])-int(e.value), 0)
		if lacks == 0 {
			threat = max(threat, int(e.value))
		}
		if e.value >= p.value {
			if short = min(short, lacks); lacks <= 1 {
				hunters++
			}
		}
	}
	waits := int(seat ^ s.mover)
	if threat > 0 {
		armed := min(int(enemy.hand[captureToken]), 1)
		in.Flag(seat, threatInputs+((int(p.value)*8+threat)*2+armed)*2+waits)
	}
	if short == 5 {
		return
	}
	// Friends that could avenge it, with their own steps and with any roll.
	near, far := 0, 0
	for _, f := range s.sides[seat].inPlay() {
		if lacks := int(away[f.at]) - int(f.value); f.at != p.at && !f.at.isSlot() && f.value >= 4 && lacks <= 1 {
			if far++; lacks <= 0 {
				near++
			}
		}
	}
	cover, dice := min(near, 2)+min(far, 1), min(int(enemy.hand[dieToken]), 2)
	in.Flag(seat, reachInputs+(((int(p.value)*5+short)*3+dice)*2+min(near, 1))*2+waits)
	if p.value >= 4 {
		in.Flag(seat, meleeInputs+(((short*3+min(hunters, 2))*4+cover)*2+min(int(s.sides[seat].hand[dieToken]), 1))*2+waits)
	}
}

// CanObserve leaves out the setup, and the middle of a turn.
func (s *state) CanObserve() bool { return s.phase == picking }
