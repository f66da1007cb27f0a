package server_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"lusory.example/game/tabletop"
	"lusory.example/internal/server/servertest"
)

var painted = files{
	"game.yaml": "players: 2\nzones:\n  market: {kind: row, holds: goods}\n" +
		"  land: {kind: grid, columns: 2, rows: 2, picture: land.svg}\nlooks: {goods: {colour: \"#123456\"}}\n",
	"goods.csv":  "Name,Cost,Art\n<script>Salt</script>,1,land.svg\n",
	"rules.star": "def play():\n    choose(players[0], 'Buy.', table.market)\n",
	"art/land.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10" onload="alert(1)">` +
		`<script>alert(2)</script><rect width="20" height="10" fill="green"/></svg>`,
}

func TestATablesPicturesAreItsOwnAndRunNoScript(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		upload(t, s.owner(), "painted", painted)
		seat := s.owner().Create(`{"game": "painted", "seats": ["human", "human"], "options": {"goods.<script>Salt</script>.cost": 77}}`).Seats[0]
		var view tabletop.View
		if err := json.Unmarshal([]byte(servertest.JSON(seat.Get().View)), &view); err != nil {
			t.Fatal(err)
		}
		table := view.Tabletop
		face := table.Faces[table.Zones[0].Pieces[0].Face]
		same(t, "the face's badge", face.Fields, `[{"label":"Cost","value":"77","place":"left"}]`)
		for path, want := range map[string]string{
			face.Picture: "77", face.Small: "#123456", face.Art: "<image", table.Backs["goods"].Picture: "<svg", table.Zones[1].Picture: "<image",
		} {
			reply := seat.Send(seat.Route("GET /"+path), nil)
			if reply.Status != http.StatusOK || !strings.Contains(reply.Body, want) || strings.Contains(reply.Body, "<script") || strings.Contains(reply.Body, "alert") {
				t.Errorf("%s gives %d %.200s, want %s and no script", path, reply.Status, reply.Body, want)
			}
			if policy := reply.Header.Get("Content-Security-Policy"); !strings.Contains(policy, "sandbox") {
				t.Errorf("%s has the policy %q", path, policy)
			}
		}
		for _, file := range []string{"face-0.svg", "face-2.svg", "board-1.svg", "land.svg", "rules.star"} {
			seat.Refused("GET /pictures/"+file, nil, http.StatusNotFound, "no such picture")
		}
		s.Refused("GET /api/games/painted/cover", nil, http.StatusNotFound, "unknown game")
		cover := servertest.Call[tabletop.View](s.owner(), "GET /api/games/painted/cover", nil)
		same(t, "the cover's board", cover.Tabletop.Zones[1].Kind, `"grid"`)
	})
}
