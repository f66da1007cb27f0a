package server_test

import (
	"encoding/json"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/store/storetest"
)

// FuzzAPI sends any query and body to a table's routes. No request may fail the
// server, and one that is refused must say why and change nothing.
func FuzzAPI(f *testing.F) {
	s := openSite(f, storetest.SQLite(f))
	s.Send("GET /healthz", nil)
	patterns := slices.DeleteFunc(s.server.Patterns(), func(pattern string) bool {
		ours := []string{"/api/tables", "/api/invitations", "/api/records", "/api/games"}
		return !slices.ContainsFunc(ours, func(prefix string) bool { return strings.Contains(pattern, prefix) })
	})
	bodies := []string{
		``, `{"seq": 0, "move": "bet"}`, `{"seq": 0, "moves": ["pass", "bet"]}`, `{"seat": 1, "to": "bot:search:5"}`, `{"text": "a\u0000\ud800"}`,
		`{"game": "pig", "seats": ["me", "open"], "names": [""], "options": {"goal": 1e99}}`, `{"step": -1, "seats": ["me", "me"]}`,
		`{"vote": 1, "agree": true}`, `{"move_seconds": 9223372036854775807}`, `{"format": 1, "game": "kuhn", "revision": 1, "players": 2, "setup": ["deal Jack", "deal King"], "moves": [{"seat": 9, "move": "bet"}]}`,
	}
	for route := range patterns {
		for i := range 3 {
			f.Add(uint8(route), []string{"", "seat=200&step=-7", "since=-1&seat=-1"}[i], bodies[(3*route+i)%len(bodies)], i == 1)
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, query, body string, finished bool) {
		if strings.Contains(query, "wait") || strings.Contains(query, "%") {
			return // it could wait for a change that never comes
		}
		client := s.Client
		client.T = t
		p := client.Create(`{"game": "kuhn", "seats": ["human", "open"]}`)
		if finished {
			p.Seats[0].Do("POST /resign", nil)
		}
		before := p.Get().Version
		pattern := patterns[int(route)%len(patterns)]
		method, path, _ := strings.Cut(pattern, " ")
		path = strings.NewReplacer("{id}", p.ID, "{game}", "pig", "{code}", p.Created.Invitation[len("/join/"):]).Replace(path)
		request := httptest.NewRequest(method, "http://localhost"+path, strings.NewReader(body))
		request.URL.RawQuery = query
		request.Header.Set("Authorization", "Bearer "+p.Seats[0].Token)
		if strings.HasSuffix(path, "/handover") || strings.HasSuffix(path, "/settings") {
			request.Header.Set("Authorization", "Bearer "+p.Host.Token)
		}
		reply := httptest.NewRecorder()
		s.server.Handler().ServeHTTP(reply, request)
		if reply.Code < 400 {
			return
		}
		var problem api.Problem
		if reply.Code >= 500 || json.Unmarshal(reply.Body.Bytes(), &problem) != nil || problem.Error == "" {
			t.Fatalf("%s: %d %s", pattern, reply.Code, reply.Body)
		}
		if after := p.Get().Version; after != before {
			t.Fatalf("%s was refused with %q, and changed the table", pattern, problem.Error)
		}
	})
}
