package dvorak

import (
	"slices"
	"testing"

	"lusory.example/game"
)

func TestMeasuresCountWhatHappenedToEachCard(t *testing.T) {
	g := position(t, having(0, "Ambitious Mother"), holding(0, "Orgy", "Raise the Ransom", "Victory"), having(1, senator), beforeTheDraw)
	g.Plays("draw: draw Victory", "play Orgy", "use 1 "+senator, "answer 0 Orgy", "play Raise the Ransom", "end")
	g.Plays("draw: draw "+death, "play "+death)
	g.WantMeans(map[string]float64{
		"turns": 2, "titles_claimed": 1, "won_as.the-peoples-choice": 1, "won_as.the-emperors-heir": 0, "claimed.the-peoples-choice": 1,
		"drawn.victory": 1, "discarded.victory": 2, "played.victory": 0, "played.orgy": 1, "negated.orgy": 1, "played.corrupt-senator": 0,
		"drawn.the-emperor-is-dead-long-live-the-emperor": 1,
	})
}

func TestAPaidRiotCarriesTheTagsOfBothCards(t *testing.T) {
	g := position(t, having(0, works), holding(0, "Riot"), having(1, gaul))
	g.WantTags("use 0 "+works, "riot", "public-works")
}

func TestAPlayCarriesTheTagOfItsKind(t *testing.T) {
	position(t, holding(0, gaul)).WantTags("play "+gaul, "army-of-gaul", "any.army")
}

func TestTheViewShowsProgressTowardEachTitle(t *testing.T) {
	g := position(t, hosting(1, persia, 3, gaul, dacia), having(2, favour, favour))
	goals := g.View(game.None).(view).Goals
	triumph, adoption := goals[0].Ways[0].Needs, goals[1].Ways[0].Needs
	if triumph[0].Have[1] != 1 || triumph[1].Have[1] != 2 || triumph[1].Want != 4 || !slices.Equal(adoption[0].Have, []int{0, 0, 2}) {
		t.Errorf("%+v and %+v", triumph, adoption)
	}
}
