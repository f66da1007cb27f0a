package dvorak

import "testing"

func TestFourActionsDestroyOrReturnAPersonAndNothingElse(t *testing.T) {
	const wars = `"Been in the Wars Have We?"`
	for _, card := range []string{"Boating 'Accident'", "Exile", hemlock, wars} {
		g := position(t, holding(0, card), having(1, "Consul", gaul))
		g.Plays("play " + card)
		g.wantMoves(0, "target 1 Consul")
		g.Plays("target 1 Consul")
		if g.wantThings(1, gaul); card == wars {
			g.wantKnown(2, 1, "Consul")
		} else {
			g.wantDiscards(card, "Consul")
		}
	}
}

func TestThePoisonerCostsACard(t *testing.T) {
	position(t, having(0, "Poisoner"), having(1, "Consul")).wantMoves(0, "end")
	g := position(t, having(0, "Poisoner"), holding(0, "Victory", "Defeat"), having(1, "Consul"))
	g.Plays("use 0 Poisoner", "target 1 Consul", "discard Defeat")
	g.wantDiscards("Defeat", "Consul")
}

func TestBlackmailIsAChoiceOnlyWithThreeCards(t *testing.T) {
	blackmail := func(hand ...string) *example {
		g := position(t, holding(0, "Blackmail"), having(1, "Consul"), holding(1, hand...))
		g.Plays("play Blackmail", "target 1 Consul")
		return g
	}
	blackmail("Victory", "Victory").wantThings(1)
	g := blackmail("Victory", "Victory", "Defeat", "Riot")
	g.wantMoves(1, "pay", "refuse")
	g.Plays("pay", "discard Victory", "discard Victory", "discard Defeat")
	g.wantThings(1, "Consul")
	g.wantHand(1, "Riot")
	g = blackmail("Victory", "Victory", "Defeat")
	g.Plays("refuse")
	g.wantDiscards("Blackmail", "Consul")
}

func TestTheBodyguardSavesAnyonesPersonOffTheStack(t *testing.T) {
	g := position(t, holding(0, "Exile"), having(0, senator), having(1, "Consul"), having(2, "Bodyguard"))
	g.Plays("play Exile", "target 1 Consul", "pass")
	g.wantMoves(2, "save 1 Consul with 2 Bodyguard", "pass")
	g.Plays("save 1 Consul with 2 Bodyguard")
	g.wantMoves(0, "end")
	g.wantDiscards("Exile", "Bodyguard")
}

func TestTheBodyguardSavesNeitherHimselfNorACost(t *testing.T) {
	g := position(t, holding(0, "Exile"), having(1, "Bodyguard", senator))
	g.Plays("play Exile", "target 1 Bodyguard", "pass")
	g.wantThings(1, senator)
	g = position(t, holding(0, "Orgy"), having(1, "Bodyguard", senator))
	g.Plays("play Orgy", "use 1 "+senator, "answer 0 Orgy")
	g.wantMoves(0, "end")
}

func TestRescueIsOfferedClockwiseFromThePersonsController(t *testing.T) {
	g := position(t, holding(0, hemlock), having(0, "A Diet of Figs"), having(1, "Bodyguard"), having(2, "Consul"))
	g.Plays("play "+hemlock, "target 2 Consul")
	g.wantMoves(0, "save 2 Consul with 0 A Diet of Figs", "pass")
	g.Plays("pass")
	g.wantMoves(1, "save 2 Consul with 1 Bodyguard", "pass")
	g.Plays("pass")
	g.wantThings(2)
}

func TestTheLongKnivesKillAllPersonsButTheOneThatIsSaved(t *testing.T) {
	g := position(t, holding(0, "Night of the Long Knives"), having(0, "Quaestor of the Sacred Palace", gaul), having(1, "Bodyguard", "Consul", "Praetor"))
	g.Plays("play Night of the Long Knives", "pass")
	g.wantMoves(1, "save 1 Consul with 1 Bodyguard", "save 1 Praetor with 1 Bodyguard", "pass")
	g.Plays("save 1 Praetor with 1 Bodyguard")
	g.wantThings(0, gaul)
	g.wantThings(1, "Praetor")
}

func TestFigsSaveFromPoisonOnly(t *testing.T) {
	g := position(t, having(0, "Poisoner"), holding(0, "Victory"), having(1, "Consul", "A Diet of Figs"))
	g.Plays("use 0 Poisoner", "target 1 Consul", "save 1 Consul with 1 A Diet of Figs")
	g.wantThings(1, "Consul")
	g = position(t, holding(0, "Exile"), having(1, "Consul", "A Diet of Figs"))
	g.Plays("play Exile", "target 1 Consul")
	g.wantThings(1, "A Diet of Figs")
}

func TestABribedPersonCanBeSpentByTheBriber(t *testing.T) {
	g := position(t, holding(0, "Bribe"), having(1, senator), holding(1, "Orgy"))
	g.Plays("play Bribe", "target 1 "+senator, "pass", "end", "draw: draw Victory", "play Orgy")
	g.wantMoves(0, "use 1 "+senator, "pass")
	g.Plays("use 1 "+senator, "answer 0 Orgy")
	g.wantThings(1)
	g.wantHand(1, "Victory")
}

func TestABribeSharesLastingAbilitiesUntilThePersonLeaves(t *testing.T) {
	g := position(t, holding(0, "Bribe", "Lies and Rumours", gaul, dacia), having(1, "Ambitious Mother"))
	g.Plays("play Bribe", "target 1 Ambitious Mother", "play Lies and Rumours", "target 1 Ambitious Mother", "play "+gaul, "end")
	g.Plays("draw: draw Victory", "play Ambitious Mother")
	if g.perks[0].extraPlays != 0 {
		t.Error("the bribe outlasts its Person")
	}
}

func TestABribeSharesNoDrawback(t *testing.T) {
	g := position(t, holding(0, append(times(5, "Victory"), "Bribe")...), having(1, "Queen from the East"))
	g.Plays("play Bribe", "target 1 Queen from the East", "end")
	g.wantMoves(1, "draw")
}

func TestTheAmbitiousMotherGivesOneExtraPlayAtOnce(t *testing.T) {
	hand := holding(0, "Ambitious Mother", gaul, "Debts", "Seduction")
	g := position(t, hand)
	g.Plays("play Ambitious Mother", "play "+gaul, "play Debts", "target 1")
	g.wantMoves(0, "end")
	g = position(t, hand)
	g.Plays("play Ambitious Mother", "play Debts", "target 1", "play Seduction", "target 1")
	g.wantMoves(0, "end")
}

func TestJointControlCountsAndPaysForARiot(t *testing.T) {
	for person, cards := range map[string][2]string{"Champion Gladiator": {bread, works}, "Master Architect": {works, bread}} {
		shared, own := cards[0], cards[1]
		g := position(t, holding(0, "Public Demonstration", "Riot"), having(0, person, own), having(1, shared, shared, own, gaul))
		g.wantMoves(0, "play Public Demonstration", "play Riot", "use 0 "+own, "use 1 "+shared, "end")
		g.Plays("use 1 "+shared, "target 1 "+gaul, "pass")
		g.wantThings(1, shared, own)
	}
}

func TestTheQueenGoesToAnOpponentWhoKeepsFourAfterEveryTurn(t *testing.T) {
	g := position(t, holding(0, "Queen from the East"), having(2, "Quaestor of the Sacred Palace"), holding(2, times(6, "Victory")...))
	g.Plays("play Queen from the East")
	g.wantMoves(0, "target 1", "target 2")
	g.Plays("target 2", "end")
	g.wantMoves(2, "discard Victory")
	g.Plays("discard Victory", "discard Victory")
	g.wantMoves(1, "draw")
}

func TestThePontifexMustDrawTwoAndDiscardOne(t *testing.T) {
	g := position(t, having(0, "Pontifex Maximus"), beforeTheDraw)
	g.wantMoves(0, "draw")
	g.Plays("draw: draw Victory: draw Defeat", "discard Defeat")
	g.wantHand(0, "Victory")
	g.wantMoves(0, "end")
}

func TestTheQuaestorKeepsAnyHand(t *testing.T) {
	g := position(t, having(0, "Quaestor of the Sacred Palace"), holding(0, times(8, "Victory")...))
	g.Plays("end")
	g.wantMoves(1, "draw")
}

func TestAJointControllerPaysForTheHeirsAbility(t *testing.T) {
	g := position(t, having(0, heir, "Master Architect"), having(1, general, works), having(2, gaul))
	g.Plays("use 0 "+heir, "target 2 "+gaul)
	g.wantMoves(0, "spend 0 Master Architect", "spend 1 "+works)
	g.Plays("spend 1 " + works)
	g.wantThings(0, heir, "Master Architect")
	g.wantDiscards(works, gaul)
}

func TestAJointControllerMayTakeARivalsCardHome(t *testing.T) {
	const romani = `"Romani Ite Domum"`
	g := position(t, holding(0, romani), having(0, "Champion Gladiator"), having(1, bread))
	g.Plays("play "+romani, "choose 1 "+bread)
	g.wantHand(0, bread)
	g.wantThings(0, "Champion Gladiator")
}

func TestAJointControllerHasTheLastingAbilitiesAndTriggers(t *testing.T) {
	const mills = `cards:
  - {name: Mill, type: Thing, copies: 20, lasting: 1 extra play each turn, effects: {when: your turn ends, do: draw 1 card}}
  - {name: Lease, type: Thing, lasting: [share control of all Mills, your Mills cannot leave]}
`
	g := positionWith(t, map[string]any{"deck": mills}, having(0, "Lease"), having(1, "Mill"))
	if seen := g.View(0).(view); seen.Plays.Extra != 1 || !seen.Players[1].Things[0].Shielded {
		t.Errorf("%+v, %+v", seen.Plays, seen.Players[1].Things)
	}
	g.Plays("end: draw Mill")
	g.wantHand(0, "Mill")
}

func TestTheFirstRevisionKeepsFetchedDeathsAndPassesOverJointControl(t *testing.T) {
	values := position(t).Rules.Values()
	delete(values, "keep_fetched")
	old, err := Game.Recorded(1, 3, values)
	if err != nil {
		t.Fatal(err)
	}
	firstRevision := func(g *example) { g.rules = old.Rules.(*rules) }
	g := position(t, firstRevision, having(0, people), holding(0, again), discarded(death))
	g.Plays("play "+again, "take "+death)
	g.wantHand(0, death)

	g = position(t, firstRevision, having(0, heir, "Master Architect"), having(1, general, works), having(2, gaul))
	g.Plays("use 0 "+heir, "target 2 "+gaul)
	g.wantDiscards("Master Architect", gaul)
}

func TestAPriceIsPaidInFullThoughPayingEndsTheJointControl(t *testing.T) {
	const lease = `cards:
  - {name: Mill, type: Thing, copies: 20}
  - {name: Lease, type: Thing, lasting: share control of all Mills, effects: {when: action, cost: [destroy this, destroy 1 of your Mills], do: win the game}}
`
	g := positionWith(t, map[string]any{"deck": lease}, having(0, "Lease"), having(1, "Mill"))
	g.Plays("use 0 Lease")
	g.wantDiscards("Lease", "Mill")
}
