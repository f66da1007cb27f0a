package server_test

import (
	"net/http"
	"strings"
	"testing"

	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/server/servertest"
)

const pigStudy = `{"format": 1, "game": "pig", "bots": "random", "steps": [{"do": "compare", "games": 40, "against": {"goal": 20}}]}`

func TestOnlyTheOwnerUsesTheLab(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		guarded := 0
		for _, pattern := range s.server.Patterns() {
			if strings.Contains(pattern, " /api/lab") {
				s.Refused(strings.NewReplacer("{id}", "abcdefghijklmnop", "{game}", "pig").Replace(pattern), nil, http.StatusUnauthorized, "owner")
				guarded++
			}
		}
		if guarded == 0 {
			t.Error("the lab has no routes")
		}
	})
}

func TestAStudyIsRunKeptExportedAndDeleted(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, s site) {
		owner := s.owner()
		owner.Refused("POST /api/lab/studies", strings.Replace(pigStudy, `"goal": 20`, `"goal": 1`, 1), http.StatusBadRequest, "goal=1: must be 2 to 1000")
		owner.Refused("POST /api/lab/built-in/pig", nil, http.StatusNotFound, "built-in study")
		path := " /api/lab/studies/" + servertest.Call[scheduler.Entry](owner, "POST /api/lab/studies", pigStudy).ID
		var page scheduler.Page
		servertest.Eventually(t, "the study is done", func() bool {
			page = servertest.Call[scheduler.Page](owner, "GET"+path, nil)
			return page.State == "done"
		})
		same(t, "the changed rules", page.Rulesets[1].Options, `{"goal":"20"}`)
		same(t, "the saved studies", len(servertest.Call[scheduler.Shelf](owner, "GET /api/lab", nil).Studies), "1")
		for format, want := range map[string]string{"html": s.URL + "/lab/example#", "json": `"differences"`, "yaml": "do: compare"} {
			if got := owner.Send("GET"+path+"/export?format="+format, nil).Body; !strings.Contains(got, want) {
				t.Errorf("the %s export lacks %q: %.200s", format, want, got)
			}
		}
		owner.Refused("POST"+path+"/next/1/1", nil, http.StatusBadRequest, "no such flaw")
		owner.Refused("GET"+path+"/export?format=sheet", nil, http.StatusConflict, "no new numbers")
		owner.Send("DELETE"+path, nil)
		owner.Refused("GET"+path, nil, http.StatusNotFound, "no such study")
		owner.Refused("POST /api/lab/studies/%00/cancel", nil, http.StatusNotFound, "no such study")
	})
}
