package server_test

import (
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store"
	"lusory.example/internal/store/storetest"
)

func twoServers(t *testing.T) (a, b site) {
	location := storetest.Postgres(t)
	return openSite(t, location), openSite(t, location)
}

func TestAnyServerServesAnyTable(t *testing.T) {
	a, b := twoServers(t)
	p := a.Create(twoAtToy)
	ada, bo := p.Seats[0], p.Seats[1].Via(b.URL)
	adaFeed, boFeed := ada.Follow(), bo.Follow()
	adaFeed.Until(func(v api.Table) bool { return v.Seats[1].Connected })
	p.Host.Refused("POST /handover", `{"seat": 1, "to": "open"}`, 409, "connected")
	for step := 0; step < 10; step += 2 {
		ada.Play("step")
		same(t, "the step on the other server, at once", bo.Get().Step, servertest.JSON(step+1))
		bo.Play("step")
	}
	adaFeed.Until(atStep(10))
	boFeed.Until(atStep(10))
	p.Host.Send(p.Route("DELETE"), nil)
	same(t, "the close code on the other server", boFeed.CloseCode(), `4404`)
}

func TestANewcomerOnAnotherServerInheritsNoSealedList(t *testing.T) {
	a, b := twoServers(t)
	p := a.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"sealed": true}}`)
	p.Seats[1].Via(b.URL).Play("jade", "jade")
	link := p.Host.Do("POST /handover", `{"seat": 1, "to": "open"}`).Invitation
	joined := servertest.Call[api.Joined](a.Client, invitationRoute("POST", link), nil)
	same(t, "the newcomer's moves", len(b.As(joined.Token).At(p.ID).Get().Moves), `2`)
}

func TestTheDatabaseDecidesRacesBetweenServers(t *testing.T) {
	a, b := twoServers(t)
	urls := []string{a.URL, b.URL}
	p := a.Create(`{"game": "toy", "seats": ["human", "open"]}`)
	for seq := range 10 {
		statuses := atOnce(t, 4, func(i int) (servertest.Reply, error) {
			return p.Seats[0].Via(urls[i%2]).Try(p.Route("POST /moves"), api.MoveRequest{Seq: &seq, Move: "roll"})
		})
		same(t, "racing moves", statuses, `{"200":1,"409":3}`)
		same(t, "the other server's table", p.Via(b.URL).Get(), servertest.JSON(p.Get()))
	}
	statuses := atOnce(t, 4, func(i int) (servertest.Reply, error) {
		return p.Via(urls[i%2]).Try(invitationRoute("POST", p.Created.Invitation), nil)
	})
	same(t, "racing for the last seat", statuses, `{"200":1,"409":3}`)
}

func TestAMissedNotificationIsCaughtUp(t *testing.T) {
	a, _ := twoServers(t)
	p := a.Create(twoAtToy)
	feed := p.Follow()
	// This is a move as another server stores it, less the notification.
	_, err := a.store().Pool().Exec(t.Context(), `WITH t AS (UPDATE tables SET version = 2 WHERE id = $1)
		INSERT INTO entries VALUES ($1, 2, '{"at": 1, "moved": true, "steps": [{"seat": 0, "move": "step"}]}')`, p.ID)
	if err != nil {
		t.Fatal(err)
	}
	feed.Until(atStep(1))
}

func TestOneServerHoldsTheBotsUntilItStops(t *testing.T) {
	a, b := twoServers(t)
	p := a.Create(`{"game": "toy", "seats": ["bot:easy", "bot:easy"], "settings": {"pace_ms": 20}}`)
	feed := p.Via(b.URL).Follow()
	feed.Until(atStep(10))
	same(t, "the other server's moves", b.metric("lusory_moves_total"), `0`)
	a.stop()
	var journal store.Journal
	servertest.Eventually(t, "the other server to move", func() bool {
		journal, _ = b.store().Journal(t.Context(), p.ID, 0)
		return b.metric("lusory_moves_total") > 0
	})
	feed.Until(atStep(journal.Version + 5))
}
