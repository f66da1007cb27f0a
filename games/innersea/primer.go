package innersea

import (
	"lusory.example/game"
	"lusory.example/internal/english"
)

func primerFor(c game.Config) []string {
	if c.Text("scenario") == campaign {
		return campaignPrimer(c.Int("seas_per_disk"))
	}
	return []string{
		"This is one Competition, Troy against Mycenae. The side that is left alone in the area wins.",
		"First each side commits cards face down. They then turn over, and add disks or take the enemy's.",
		"Then both sides lose a disk a round, the smaller side first.",
		"White disks count in the fight, but a side cannot hold the area with them alone.",
		"Any talent, or any card that you kept in hand, can be paid in place of a disk.",
	}
}

func campaignPrimer(seasPerDisk int) []string {
	seas := "each sea"
	if seasPerDisk > 1 {
		seas = "every " + english.Spelled(seasPerDisk, "sea")
	}
	return []string{
		"Three disks on land are a city, and each city scores a point every turn. Most points wins.",
		"Two disks on land are a settlement. Each settlement, and " + seas + ", bring one more disk a turn.",
		"Place disks among a rival's to start a Competition: both lose a disk a round, the smaller side first.",
		"Face-down cards tip a fight, and any talent or card can be paid in place of a disk.",
		"Talents and cards also build wonders. Wonders and saved talents score when an epoch ends.",
	}
}
