package emdice

import (
	"fmt"

	"lusory.example/game"
)

func primerFor(c game.Config) []string {
	return primer(c.Int("leader_icons"), c.Int("survey_leader_icons"), c.Bool("fighters_from_supply"))
}

func primer(leaderIcons, surveyIcons int, fightersFromSupply bool) []string {
	supply := "Resources come from the supply."
	if fightersFromSupply {
		supply = "Fighters and resources come from one supply."
	}
	return []string{
		"The most Influence wins. It comes from face-up planets, traded resources and technology.",
		fmt.Sprintf("On your turn, lead a role. Your dice, planets and technology give its icons, and leading adds %d (%d for Survey).",
			leaderIcons, surveyIcons),
		"On every other turn, follow that role with your own icons, or dissent and re-roll the dice that show one symbol.",
		"Survey a planet, then turn it face up by Colonize or Warfare. Produce a resource on it, and Trade that for Influence.",
		supply + " The game ends when it is empty, so empty it while you are ahead.",
	}
}
