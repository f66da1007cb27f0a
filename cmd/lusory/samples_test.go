package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

var samplesFolder = flag.String("samples", "", "write today's formats into this `folder`, which holds the deck and the studies as YAML")

const sampleCookie = "lusory_device=THEDEVICEOFTHESAMPLETABLES"

// A sampler stores one of everything, and notes the probes that will ask for it.
type sampler struct {
	servertest.Client
	t      *testing.T
	owner  servertest.Client
	probes []probe
	// endings come last. They end the running games, whose records then show every secret.
	endings []probe
}

func newSampler(t *testing.T, database string) *sampler {
	s := &sampler{Client: serve(t, "lusory", database).With("Cookie", sampleCookie), t: t}
	s.owner = s.As(ownerToken(t, database))
	return s
}

func writeSample(t *testing.T, folder, name, content string) {
	path := filepath.Join(folder, name)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// writeDatabase writes a copy of the database, its backup, and the probes with their replies.
func (s *sampler) writeDatabase(folder, database string) {
	writeSample(s.t, folder, "backup.gz", string(output(s.t, "", "lusory", "backup", "-", "--db", database)))
	writeSample(s.t, folder, "database.sqlite", "")
	storetest.Execute(s.t, database, `VACUUM INTO '`+filepath.Join(folder, "database.sqlite")+`'`)
	writeSample(s.t, folder, "probes.json", s.answerProbes())
}

func TestWriteSamples(t *testing.T) {
	folder := *samplesFolder
	if folder == "" {
		t.Skip("it runs only with -samples, to keep a new format for later releases")
	}
	database := storetest.SQLite(t)
	s := newSampler(t, database)
	for _, g := range servertest.Call[[]gameinfo.Summary](s.Client, "GET /api/games", nil) {
		if g.Version != "" {
			continue // an example is no promise
		}
		output(t, folder, "lusory", "sim", g.Name, "--games", "1", "--bots", "easy", "--seed", "1", "--records", "records")
		s.playOpening(g)
	}
	s.playAnEvening()
	s.playByHand()
	s.leaveChoicesOpen()
	s.runStudies(string(sampleIn(t, folder, sampleStudies[0]+".yaml")))
	s.listEverything()

	writeSample(t, folder, "deck.json", servertest.JSON(readDeck(s.Client, sampleIn(t, folder, "deck.yaml")))+"\n")
	for _, name := range sampleStudies {
		writeSample(t, folder, name+".json", servertest.JSON(readStudy(t, sampleIn(t, folder, name+".yaml")))+"\n")
	}
	s.writeDatabase(folder, database)
}

func (s *sampler) answerProbes() string {
	var lines []string
	for i, p := range append(s.probes, s.endings...) {
		p.Reply = p.ask(s.t, s.Client)
		if why, ok := p.Reply.(refused); ok {
			s.t.Fatalf("%s: %s", p.Request, why)
		}
		if i >= len(s.probes) {
			// How a game ends from here is the later release's to tell.
			if fields := p.Reply.(map[string]any); strings.HasSuffix(p.Request, "/record") {
				delete(fields, "remarks")
				delete(fields, "result")
				delete(fields, "seats")
			} else {
				p.Reply = nil
			}
		}
		lines = append(lines, servertest.JSON(p))
	}
	return "[\n" + strings.Join(lines, ",\n") + "\n]\n"
}

// keep notes the probes of a table, as it is to its host and to each seat with a token.
func (s *sampler) keep(p servertest.Party) {
	s.probes = append(s.probes, probe{Request: p.Route("GET"), Token: p.Host.Token})
	for _, seat := range p.Seats {
		if seat.Token != "" {
			s.probes = append(s.probes, probe{Request: p.Route("GET"), Token: seat.Token})
		}
	}
	if p.Get().Over {
		s.probes = append(s.probes, probe{Request: p.Route("GET /record")})
		return
	}
	// A bot that stood in would add moves of its own, so the sample's games are for two.
	s.endings = append(s.endings, probe{Request: p.Route("POST /resign"), Token: p.Seats[0].Token}, probe{Request: p.Route("GET /record")})
}

func (s *sampler) playOpening(g gameinfo.Summary) {
	p := s.Create(fmt.Sprintf(`{"game": %q, "seats": ["human", "human"]}`, g.Name))
	for i, table := 0, p.Get(); i < 12 && !table.Over; i++ {
		seat := p.Seats[table.Decider]
		moves := seat.Get().Moves
		table = seat.Play(moves[i%len(moves)].Move)
	}
	s.keep(p)
}

// playAnEvening makes every kind of remark and message, and all that follows a game.
func (s *sampler) playAnEvening() {
	p := s.Create(`{"game": "connect4", "seats": ["human", "human"], "names": ["Ada"], "settings": {"hints": true, "pace_ms": 300}}`)
	link := p.Host.Do("POST /handover", `{"seat": 1, "to": "open"}`).Invitation
	joined := servertest.Call[api.Joined](s.With(), "POST "+invitationRoute(link), `{"name": "Zoë <3"}`)
	p.Seats[1].Token = joined.Token
	ada, zoe := p.Seats[0], p.Seats[1]
	servertest.Call[api.Link](ada.Client, p.Route("POST /transfer"), nil)
	ada.Do("POST /chat", `{"text": "good luck"}`)
	s.With().At(p.ID).Do("POST /chat", `{"text": "only watching", "name": "Cy"}`)
	ada.Play("1")
	zoe.Play("2")
	vote := ada.Do("POST /takeback", api.TakeBackRequest{Seq: new(ada.Get().Seq)}).Vote
	zoe.Do("POST /vote", api.Ballot{Vote: vote.ID, Agree: new(true)})
	ada.Play(servertest.Call[api.Hint](ada.Client, p.Route("POST /hint"), nil).Moves...)
	p.Host.Do("POST /settings", `{"move_seconds": 1}`)
	p.Await("the clock", servertest.AtStep(2))
	zoe.Do("POST /notes", `{"text": "too quick,\nand unfair"}`)
	zoe.Do("POST /resign", nil)
	p.Host.Do("POST /settings", `{"move_seconds": 0}`)
	ada.Do("POST /answers", `{"fun": 4, "clarity": 5, "change": "more columns"}`)
	servertest.Eventually(s.t, "the review", func() bool { return servertest.Call[api.ReviewProgress](s.Client, p.Route("GET /review"), nil).Done })
	s.probes = append(s.probes, probe{Request: p.Route("GET /review")})

	rematch := p
	rematch.ID = servertest.Call[api.Created](ada.Client, p.Route("POST /rematch"), nil).ID
	s.keep(p)
	s.keep(rematch)
	branch := s.Party(servertest.Call[api.Created](s.Client, p.Route("POST /branch"), `{"step": 2, "seats": ["human", "bot:easy"]}`))
	branch.Seats[0].Do("POST /resign", nil)
	s.keep(branch)
	s.keep(s.Party(servertest.Call[api.Created](s.Client, "POST /api/records", s.Send(p.Route("GET /record"), nil).Body)))
}

func invitationRoute(link string) string {
	return strings.Replace(link, "/join/", "/api/invitations/", 1)
}

func (s *sampler) playByHand() {
	p := s.Create(`{"game": "dvorak", "seats": ["human", "human"], "options": {"deck": "Name,Type,Text,Copies\nMoat,Thing,You are safe.,20\n"}}`)
	for i, request := range []string{"draw", "play Moat", "roll", "counters #1 +2", "steal 1", `propose {"name": "Dragon", "type": "Thing"}`, "yes", "win 1"} {
		p.Seats[i%2].Play(request)
	}
	s.keep(p)
}

// leaveChoicesOpen stores a vote, a move that was handed in early, and an invitation.
func (s *sampler) leaveChoicesOpen() {
	voting := s.Create(`{"game": "kuhn", "seats": ["human", "human"]}`)
	voting.Seats[0].Play("pass")
	voting.Seats[1].Play("bet")
	voting.Seats[0].Do("POST /takeback", `{"seq": 2}`)
	s.keep(voting)

	sealed := s.Create(`{"game": "karradoc", "seats": ["human", "human"]}`)
	sealed.Seats[1].Play(sealed.Seats[1].Get().Moves[0].Move)
	s.keep(sealed)

	inviting := s.Create(`{"game": "pig", "seats": ["human", "open"], "options": {"goal": 30}, "settings": {"move_seconds": 60}}`)
	s.probes = append(s.probes, probe{Request: "GET " + invitationRoute(inviting.Created.Invitation)})
	s.keep(inviting)
}

// runStudies stores a report, and a cancelled study with some of its batches.
func (s *sampler) runStudies(study string) {
	start := func(study string, reached func(scheduler.Page) bool) string {
		path := "/api/lab/studies/" + servertest.Call[scheduler.Entry](s.owner, "POST /api/lab/studies", study).ID
		servertest.Eventually(s.t, "the study", func() bool { return reached(servertest.Call[scheduler.Page](s.owner, "GET "+path, nil)) })
		s.probes = append(s.probes, probe{Request: "GET " + path, Token: s.owner.Token})
		return path
	}
	done := start(study, func(p scheduler.Page) bool { return p.State == "done" })
	s.probes = append(s.probes, probe{Request: "GET " + done + "/export?format=json", Token: s.owner.Token})
	long := start(`{"format": 1, "game": "pig", "steps": [{"do": "report", "games": 20}, {"do": "report", "bots": "hard", "games": 10000}]}`,
		func(p scheduler.Page) bool { return p.Progress.Step == 2 })
	servertest.Eventually(s.t, "the study to stop", func() bool { return !servertest.Call[scheduler.Page](s.owner, "POST "+long+"/cancel", nil).Stopping })
}

func (s *sampler) listEverything() {
	s.probes = append(s.probes, probe{Request: "GET /api/tables", Cookie: sampleCookie}, probe{Request: "GET /api/playtests", Token: s.owner.Token})
	for _, set := range servertest.Call[[]api.PlaytestSet](s.owner, "GET /api/playtests", nil) {
		s.probes = append(s.probes, probe{Request: "GET /api/playtests/" + set.ID, Token: s.owner.Token})
	}
}
