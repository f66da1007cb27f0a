package innersea

import "lusory.example/game"

// bluff now and then overrules a ranking of commitments, so that a rival who has
// yet to commit cannot read the fight from a count. It lays the cheapest card where
// none was due, or holds back cards whose gain is small and which can still be paid.
func (v *appraisal) bluff(moves []game.Move, r *ranking, luck *game.Luck) {
	if v.rules.scenario != campaign || v.midway {
		return
	}
	f := v.fightFront()
	watched := v.fight.waiting.Has(f.rival) && v.players[f.rival].hand.size > 0
	lead := f.mine + f.help - f.theirs - f.theirHelp
	if !watched || max(lead, -lead) > widestSwing || luck.Intn(100) >= thumb.bluffs {
		return
	}
	var feints ranking
	holding := unpack(r.moves[0]).action == commitCard
	for _, packed := range moves {
		switch m := unpack(packed); {
		case holding && m.action == endCommitting && r.merits[0] <= thumb.holdStake:
			feints.offer(packed, 0)
		case !holding && m.action == commitCard && v.costOf(m.card) <= thumb.feintStake:
			feints.offer(packed, -v.costOf(m.card))
		}
	}
	if feints.size > 0 {
		*r = ranking{}
		r.offer(feints.moves[0], 0)
	}
}
