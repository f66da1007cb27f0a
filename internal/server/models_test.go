package server_test

import (
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/teach/teachtest"
)

// lessons is a log that keeps the lines about finished trainings.
type lessons struct {
	sync.Mutex
	lines []string
}

func (l *lessons) Write(line []byte) (int, error) {
	l.Lock()
	defer l.Unlock()
	if strings.Contains(string(line), "have learned") {
		l.lines = append(l.lines, string(line))
	}
	return len(line), nil
}

func (l *lessons) about(version string) int {
	l.Lock()
	defer l.Unlock()
	return strings.Count(strings.Join(l.lines, ""), "version="+version)
}

func playedOut(c servertest.Client, game, options string) (servertest.Seat, api.Table) {
	p := c.Create(`{"game": "` + game + `", "seats": ["bot:learned", "bot:learned"], "options": {` + options + `}, "settings": {"pace_ms": 0}}`)
	table := c.At(p.ID)
	return table, table.Await("the end", func(t api.Table) bool { return t.Result != nil })
}

func TestOnlyTheOwnersPrototypesAreTaughtAndTablesNeverWait(t *testing.T) {
	// A stranger's prototype arrives as a record, from another server.
	elsewhere := openSite(t, storetest.SQLite(t)).owner()
	strangers := upload(t, elsewhere, "orchard", teachtest.Orchard("7"))
	finished, _ := playedOut(elsewhere, "orchard", "")
	record := finished.Send(finished.Route("GET /record"), nil).Body

	var log lessons
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) {
		c.Learning, c.Log = server.Learning{Cores: 1, Games: 60}, slog.New(slog.NewTextHandler(&log, nil))
	})
	own := upload(t, s.owner(), "orchard", teachtest.Orchard("30"))
	uploaded := s.At(servertest.Call[api.Created](s.Client, "POST /api/records", record).ID)
	branch := servertest.Call[api.Created](s.Client, uploaded.Route("POST /branch"), `{"step": 0, "seats": ["bot:learned", "bot:normal"]}`)
	s.At(branch.ID).Await("the end", func(t api.Table) bool { return t.Result != nil })
	playedOut(s.Client, "kuhn", "") // which no model can learn
	playedOut(s.owner(), "orchard", "")
	servertest.Eventually(t, "a quick model and a full one", func() bool { return log.about(own.Version) == 2 })
	if log.about(strangers.Version) > 0 {
		t.Error("a visitor's prototype was taught")
	}
}

func TestASavedVersionIsTaughtUnaskedOnceItHasSettled(t *testing.T) {
	location := storetest.SQLite(t)
	before := openSite(t, location)
	versions := map[string]string{}
	for i, name := range []string{"worn", "young", "settled"} {
		versions[name] = upload(t, before.owner(), name, teachtest.Orchard(strconv.Itoa(i))).Version
	}
	before.stop()
	storetest.Execute(t, location, `UPDATE versions SET created = CASE name WHEN 'worn' THEN 1 WHEN 'young' THEN created + 600000 ELSE created - 60000 END`)
	var log lessons
	s := openSite(t, location, func(c *server.Config) {
		c.Learning, c.Log = server.Learning{Cores: 1, Games: 30}, slog.New(slog.NewTextHandler(&log, nil))
	})
	// The queue would take the later names first.
	servertest.Eventually(t, "the settled version", func() bool { return log.about(versions["settled"]) == 2 })
	if s.stop(); log.about(versions["worn"])+log.about(versions["young"]) > 0 {
		t.Errorf("it taught more: %v", log.lines)
	}
}
