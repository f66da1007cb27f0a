//go:build soak

package emdice

import (
	"fmt"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
	"lusory.example/internal/kittest"
)

func TestNormalGamesEndByTheSupply(t *testing.T) {
	const games = 200
	for players := 2; players <= maxPlayers; players++ {
		m, emptied := kittest.NewMatch(t, Game, game.Settings{Players: players}, "normal"), 0
		for seed := range games {
			if exampleOf(m.Play(seed)).ending == supplyEmpty {
				emptied++
			}
		}
		if 100*emptied < 99*games {
			t.Errorf("%d players: %d of %d games end by the supply", players, emptied, games)
		}
	}
}

func TestRandomSheetsKeepTheContract(t *testing.T) {
	luck, plan := game.NewLuck(1), gametest.Plan{Games: 1, RandomRulesets: 1}
	grant := func() string {
		b := bonus(luck.Intn(int(bonusKinds)))
		if b.addsUp() {
			return fmt.Sprint(bonusChoices[b], ",", luck.Intn(maxAmount+1))
		}
		return bonusChoices[b] + ",1"
	}
	for i := range 30 {
		planets, technology, faces := "Type,Colonize,Attack,Bonus,Amount,Copies,Start\nFertile,1,2,"+grant()+",4,yes\n", "Track,Space,Bonus,Amount,Cost,Planets,Influence\nDiverse,9,,,1,0,1\n", "Name,Copies\nSurvey,1\n"
		for range luck.Intn(30) {
			planets += fmt.Sprintf("%s,%d,%d,%s,%d\n", trackTitles[luck.Intn(planetTypes)], luck.Intn(4), 1+luck.Intn(4), grant(), luck.Intn(3))
		}
		for _, title := range trackTitles {
			for space := range luck.Intn(maxSpaces) {
				technology += fmt.Sprintf("%s,%d,%s,%d,%d,%d\n", title, space+1, grant(), 1+luck.Intn(4), luck.Intn(2), luck.Intn(6))
			}
		}
		for _, title := range roleTitles {
			faces += fmt.Sprintf("%s,%d\n", title, luck.Intn(3))
		}
		settings := game.Settings{Players: 2 + i%3, Options: with{
			"planets": planets, "technology": technology, "faces": faces, "failsafe": []string{"none", "both"}[i%2], "max_rounds": 25,
			"lead_bonus": []string{"lead", "participate"}[i/2%2], "tech_buys": []string{"one", "many"}[i/4%2],
		}}
		plan.Settings = append(plan.Settings, settings)
		kittest.NewMatch(t, Game, settings, "search:10").Play(i)
	}
	if err := gametest.Check(Game, plan); err != nil {
		t.Error(err)
	}
}
