package server_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"mime"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func TestAnotherWebsiteCanNeitherActNorRead(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	browser := s.Browser()
	p := browser.Create(`{"game": "toy", "seats": ["me", "me"]}`)
	for _, headers := range [][]string{
		{"Origin", "https://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		foreign := browser.With(headers...).At(p.ID)
		foreign.Refused("GET", nil, 403, "another website")
		foreign.Refused("POST /moves", `{"seq": 0, "move": "step"}`, 403, "another website")
		if _, err := foreign.Dial("/api/tables/" + p.ID + "/live"); err == nil {
			t.Errorf("a WebSocket opened with %v", headers)
		}
	}
	s.With("Host", "rebound.example", "Origin", "http://rebound.example").At(p.ID).Refused("GET", nil, 403, "does not answer to")
	same(t, "the page itself", browser.With("Origin", s.URL, "Sec-Fetch-Site", "same-origin").At(p.ID).Play("step").Step, `1`)
	same(t, "a link from elsewhere", s.With("Sec-Fetch-Site", "cross-site").Send("GET /join/x", nil).Status, `200`)
}

func TestThePageIsServedUnderAStrictPolicy(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	for _, path := range []string{"/", "/tables/abc", "/assets"} {
		reply := s.Send("GET "+path, nil)
		policy := reply.Header.Get("Content-Security-Policy")
		if !strings.Contains(reply.Body, "<title>") || !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s gives %q under %q", path, reply.Body, policy)
		}
	}
	same(t, "a script", s.Send("GET /assets/app.js", nil).Body, `"start()"`)
	s.Refused("GET /assets/old.js", nil, 404, "reload")
	same(t, "health", s.Send("GET /healthz", nil).Status, `200`)
}

func TestAScriptHasItsTypeWhateverTheSystemSays(t *testing.T) {
	if err := mime.AddExtensionType(".js", "text/plain"); err != nil {
		t.Fatal(err)
	}
	reply := openSite(t, storetest.SQLite(t)).Send("GET /assets/app.js", nil)
	same(t, "the type", reply.Header.Get("Content-Type"), `"text/javascript; charset=utf-8"`)
}

func TestTheOwnerIsWhoeverHoldsTheToken(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		browser := s.Browser()
		isOwner := func() bool { return servertest.Call[api.ServerInfo](browser, "GET /api/server", nil).Owner }
		same(t, "on loopback", isOwner(), `false`)
		browser.Refused("GET /owner?token=owner-wrong", nil, 401, "does not work")
		browser.Send("GET "+server.OwnerLink("", s.owner().Token), nil)
		same(t, "after the link", isOwner(), `true`)
		if _, err := s.store().IssueOwnerToken(t.Context(), true); err != nil {
			t.Fatal(err)
		}
		same(t, "after a new token", isOwner(), `false`)
	})
}

func TestTheOwnerSharesOnTheLocalNetwork(t *testing.T) {
	// A second loopback address stands in for the network.
	probe, err := net.Listen("tcp", "127.0.0.2:0")
	if err != nil {
		t.Skip("this system has one loopback address only")
	}
	_ = probe.Close()
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) {
		c.Network = func() ([]net.IP, error) { return []net.IP{net.IPv4(127, 0, 0, 2)}, nil }
	})
	same(t, "before", servertest.Call[api.ServerInfo](s.Client, "GET /api/server", nil).URLs, `[]`)
	s.Refused("POST /api/share", nil, 401, "owner")
	friend := s.Browser()
	friend.URL = servertest.Call[api.ServerInfo](s.owner(), "POST /api/share", nil).URLs[0]
	link := s.Create(`{"game": "toy", "seats": ["open", "human"]}`).Created.Invitation
	joined := servertest.Call[api.Joined](friend, invitationRoute("POST", link), nil)
	same(t, "the friend's move", friend.At(joined.Table).Play("step").Step, `1`)
	for host, status := range map[string]string{"192.168.1.5:5879": `200`, "rebound.example": `403`} {
		arrival := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.IPv4(192, 168, 1, 5)})
		reply := httptest.NewRecorder()
		s.server.Handler().ServeHTTP(reply, httptest.NewRequestWithContext(arrival, "GET", "http://"+host+"/api/games", nil))
		same(t, "as if over the network, by the name "+host, reply.Code, status)
	}
	same(t, "after", servertest.Call[api.ServerInfo](s.owner(), "DELETE /api/share", nil).URLs, `[]`)
	if reply, err := friend.Try("GET /api/games", nil); err == nil && reply.Status != 403 {
		t.Errorf("the friend still gets %d", reply.Status)
	}
	openSite(t, storetest.SQLite(t)).owner().Refused("POST /api/share", nil, 409, "no local network")
}

func TestBehindAProxyEachClientHasItsOwnLimits(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.PublicURL = &url.URL{Scheme: "https", Host: "play.example.org"} })
	from := func(hops string) servertest.Client {
		return s.With("Host", "play.example.org", "Origin", "https://play.example.org", "X-Forwarded-For", hops)
	}
	same(t, "the URL for links", servertest.Call[api.ServerInfo](from("192.0.2.1"), "GET /api/server", nil).URLs, `["https://play.example.org"]`)
	if cookie := from("192.0.2.1").Send("GET /", nil).Header.Get("Set-Cookie"); !strings.Contains(cookie, "HttpOnly; Secure") {
		t.Errorf("the cookie is %q", cookie)
	}
	from("192.0.2.1").Refused("GET /metrics", nil, 401, "owner")
	for range server.DefaultLimits.TablesAnHour {
		from("192.0.2.1").Refused("POST /api/tables", `{}`, 400, "unknown game")
	}
	from("192.0.2.9, 192.0.2.1").Refused("POST /api/tables", twoAtToy, 429, "120 new tables")
	from("192.0.2.2").Create(twoAtToy)
}

func TestLimitsThatAreSetBindThisMachineToo(t *testing.T) {
	limited := func(limits server.Limits) site {
		return openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Limits = limits })
	}
	s := limited(server.Limits{RequestsASecond: 1})
	servertest.Eventually(t, "a refusal", func() bool {
		reply := s.Send("GET /healthz", nil)
		return reply.Status == 429 && reply.Header.Get("Retry-After") != ""
	})

	s = limited(server.Limits{ConnectionsAClient: 2})
	p := s.Create(twoAtToy)
	p.Follow()
	p.Follow()
	p.Refused("GET ?wait=1", nil, 429, "2 live connections")

	s = limited(server.Limits{Connections: 1})
	var last net.Conn
	for range 2 {
		var err error
		if last, err = net.Dial("tcp", strings.TrimPrefix(s.URL, "http://")); err != nil {
			t.Fatal(err)
		}
		defer last.Close()
	}
	_ = last.SetDeadline(time.Now().Add(5 * time.Second))
	if _, err := last.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the connection over the limit got %v", err)
	}
}

func TestTokensReachNeitherTheLogNorTheDatabase(t *testing.T) {
	var log bytes.Buffer
	location := storetest.SQLite(t)
	s := openSite(t, location, func(c *server.Config) {
		c.Log = slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	owner := s.owner().Token
	s.Send("GET "+server.OwnerLink("", owner), nil)
	p := s.Create(`{"game": "toy", "seats": ["human", "open"]}`)
	joined := servertest.Call[api.Joined](s.Client, invitationRoute("POST", p.Created.Invitation), nil)
	link := servertest.Call[api.Link](p.Seats[0].Client, p.Route("POST /transfer"), nil).Path
	s.Send("GET "+link, nil)
	s.stop()
	journal, err := s.store().Journal(t.Context(), p.ID, 0)
	if err != nil {
		t.Fatal(err)
	}
	kept := log.String() + string(bytes.Join(journal.Entries, nil))
	if !strings.Contains(kept, `"route":"GET /owner"`) || !strings.Contains(kept, store.Hash(joined.Token)) {
		t.Fatalf("the log or the journal is missing: %s", kept)
	}
	for _, token := range []string{owner, p.Created.HostToken, p.Created.Seats[0].Token, joined.Token, link[len(link)-20:]} {
		if strings.Contains(kept, token) {
			t.Errorf("%s was kept", token)
		}
	}
}
