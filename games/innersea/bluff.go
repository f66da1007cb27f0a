package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

// bluff now and then overrules a ranking of commitments, so that a rival who has
// yet to commit cannot read the fight from a count. It lays the cheapest card where
// none was due, or holds back cards whose gain is small and which can still be paid.
func (v *appraisal) bluff(moves []game.Move, r *gamekit.Ranking, luck *game.Luck) {
	if v.rules.scenario != campaign || v.midway {
		return
	}
	f := v.fightFront()
	watched := v.fight.waiting.Has(f.rival) && v.players[f.rival].hand.size > 0
	lead := f.mine + f.help - f.theirs - f.theirHelp
	if !watched || max(lead, -lead) > widestSwing || luck.Intn(100) >= thumb.bluffs {
		return
	}
	feints := gamekit.Ranking{Room: 1}
	holding := unpack(r.Best()).action == commitCard
	for _, packed := range moves {
		switch m := unpack(packed); {
		case holding && m.action == endCommitting && r.Merit(0) <= thumb.holdStake:
			feints.Offer(packed, 0)
		case !holding && m.action == commitCard && v.costOf(m.card) <= thumb.feintStake:
			feints.Offer(packed, -v.costOf(m.card))
		}
	}
	if feints.Len() > 0 {
		*r = feints
	}
}
