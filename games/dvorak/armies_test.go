package dvorak

import (
	"slices"
	"testing"
)

func namesOfKind(g *example, kind string) (names []string) {
	for _, f := range g.rules.faces {
		if slices.Contains(f.Kinds, kind) {
			names = append(names, f.Key)
		}
	}
	return names
}

func TestEveryCampaignTakesAnyTwoArmies(t *testing.T) {
	armies, campaigns := namesOfKind(position(t), "Army"), namesOfKind(position(t), "Campaign")
	if len(armies) != 12 || len(campaigns) != 6 {
		t.Fatalf("%d Armies and %d Campaigns", len(armies), len(campaigns))
	}
	for i, campaign := range campaigns {
		position(t, holding(0, campaign), having(0, armies[2*i]), having(1, armies[2*i+1])).wantMoves(0, "end")
		g := position(t, holding(0, campaign), having(0, armies[2*i:2*i+2]...))
		g.Plays("play " + campaign)
		g.wantThings(0, campaign, armies[2*i], armies[2*i+1])
	}
}

func TestACampaignNeedsFreeArmiesOfYourChoice(t *testing.T) {
	position(t, holding(0, armenia), hosting(0, persia, 0, gaul, dacia), having(0, egypt)).wantMoves(0, "end")
	g := position(t, holding(0, armenia), having(0, gaul, dacia, egypt))
	g.Plays("play "+armenia, "assign 0 "+egypt)
	g.wantMoves(0, "assign 0 "+gaul, "assign 0 "+dacia)
}

func TestALostArmyIsReplacedOrItsCampaignDestroyed(t *testing.T) {
	for _, card := range []string{"Riot", "Lies and Rumours"} {
		for choice, left := range map[string][]string{"assign 1 " + egypt: {persia + "+1", dacia, egypt}, "abandon": {dacia, egypt}} {
			g := position(t, holding(0, card), hosting(1, persia, 1, gaul, dacia), having(1, egypt))
			g.Plays("play "+card, "target 1 "+gaul)
			g.wantMoves(1, "assign 1 "+egypt, "abandon")
			g.Plays(choice)
			g.wantThings(1, left...)
		}
	}
}

func TestACampaignThatLeavesFreesItsArmiesAndLosesItsVictories(t *testing.T) {
	g := position(t, holding(0, "Lies and Rumours"), hosting(0, persia, 2, gaul, dacia))
	g.Plays("play Lies and Rumours", "target 0 "+persia, "play "+persia)
	g.wantThings(0, persia, gaul, dacia)
}

func TestVictoriesGoOnYourOwnCampaign(t *testing.T) {
	for card, after := range map[string]string{"Victory": "+2", "Veni Vidi Vici": "+3"} {
		g := position(t, holding(0, card), hosting(0, persia, 1, gaul, dacia), hosting(1, armenia, 0, egypt, asia))
		g.Plays("play " + card)
		g.wantMoves(0, "target 0 "+persia)
		g.Plays("target 0 " + persia)
		g.wantThings(0, persia+after, gaul, dacia)
	}
}

func TestDefeatTakesAVictoryFromAnOpponent(t *testing.T) {
	g := position(t, holding(0, "Defeat"), hosting(0, persia, 1, gaul, dacia), hosting(1, armenia, 2, egypt, asia))
	g.Plays("play Defeat")
	g.wantMoves(0, "target 1 "+armenia)
	g.Plays("target 1 " + armenia)
	g.wantThings(1, armenia+"+1", egypt, asia)
}

func TestAnAmbushTakesUpToTwoVictories(t *testing.T) {
	g := position(t, holding(0, "Ambush in the Forests"), hosting(1, armenia, 3, egypt, asia))
	g.Plays("play Ambush in the Forests", "target 1 "+armenia)
	g.wantMoves(0, "remove 0", "remove 1", "remove 2")
	g.Plays("remove 2")
	g.wantThings(1, armenia+"+1", egypt, asia)
}

func TestBarbariansBringOutEveryArmyAndUseNoThingPlay(t *testing.T) {
	g := position(t, holding(0, "Barbarians at the Gates", gaul, "Consul"), holding(1, dacia, egypt, "Riot"))
	g.Plays("play Barbarians at the Gates")
	g.wantThings(0, gaul)
	g.wantThings(1, dacia, egypt)
	g.wantMoves(0, "play Consul", "end")
}

func TestAMilitaryAppointmentTakesAllArmiesAndEndsTheirCampaigns(t *testing.T) {
	g := position(t, holding(0, "Military Appointment"), hosting(1, persia, 1, gaul, dacia), having(2, egypt))
	g.Plays("play Military Appointment")
	g.wantThings(0, gaul, dacia, egypt)
	g.wantDiscards("Military Appointment", persia)
}

func TestStrippedOfRankDestroysOneOpponentsArmies(t *testing.T) {
	g := position(t, holding(0, "Stripped of Rank"), having(1, gaul, dacia, "Consul"), having(2, egypt))
	g.Plays("play Stripped of Rank")
	g.wantMoves(0, "target 1", "target 2")
	g.Plays("target 1")
	g.wantDiscards("Stripped of Rank", gaul, dacia)
}

func TestParanoiaLetsAnyoneBuyAFreeArmyInFull(t *testing.T) {
	table := []given{having(2, "Paranoia"), hosting(1, persia, 0, gaul, dacia), having(1, egypt)}
	position(t, append(table, holding(0, "Triumph"))...).wantMoves(0, "end")
	g := position(t, append(table, holding(0, "Triumph", "Victory", "Debts"))...)
	g.Plays("use 2 Paranoia")
	g.wantMoves(0, "target 1 "+egypt)
	g.Plays("target 1 "+egypt, "discard Triumph", "discard Victory")
	g.wantThings(0, egypt)
	g.wantMoves(0, "end")
}

func TestTheMasterOfSoldiersKeepsHisArmiesFromEveryone(t *testing.T) {
	for _, moves := range [][]string{{"Military Appointment"}, {"Stripped of Rank", "target 1"}} {
		g := position(t, holding(0, moves[0]), having(1, "Master of Soldiers", gaul))
		g.Plays(append([]string{"play " + moves[0]}, moves[1:]...)...)
		g.wantThings(1, "Master of Soldiers", gaul)
	}
	for _, card := range []string{"Riot", "Lies and Rumours"} {
		g := position(t, holding(0, card), having(0, "Master of Soldiers", gaul), having(1, dacia))
		g.Plays("play " + card)
		g.wantMoves(0, "target 0 Master of Soldiers", "target 1 "+dacia)
	}
}
