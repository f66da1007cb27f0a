package server_test

import (
	"strings"
	"testing"
	"time"

	"lusory.example/internal/api"
	"lusory.example/internal/record"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestAFriendJoinsByTheInvitation(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		host, friend := s.Browser(), s.Browser()
		p := host.Create(`{"game": "toy", "seats": ["me", "open", "open"], "names": ["Ada"]}`)
		same(t, "the tokens", p.Created.Seats, `[{},{},{}]`)
		same(t, "a spectator's invitation", s.At(p.ID).Get().Invitation, `""`)
		link := p.Get().Invitation
		for range 2 {
			same(t, "open seats", servertest.Call[api.Invitation](friend, invitationRoute("GET", link), nil).OpenSeats, `2`)
		}
		friend.Refused(invitationRoute("POST", link+"x"), `{}`, 404, "does not work")
		friend.Refused(invitationRoute("POST", link), api.Naming{Name: strings.Repeat("é", 33)}, 400, "limit of 32")
		for range 2 {
			joined := servertest.Call[api.Joined](friend, invitationRoute("POST", link), api.Naming{Name: " <b>Bo\u202e\x00 "})
			same(t, "the seat, after a double click too", joined.Seat, `1`)
		}
		if name := friend.At(p.ID).Get().Seats[1].Name; name != "<b>Bo" {
			t.Errorf("the name is %q", name)
		}
		statuses := atOnce(t, 6, func(int) (servertest.Reply, error) { return s.Browser().Try(invitationRoute("POST", link), `{}`) })
		same(t, "the race for the last seat", statuses, `{"200":1,"409":5}`)

		p.Play("step")
		cards := servertest.Call[[]api.TableCard](friend, "GET /api/tables", nil)
		same(t, "the friend's list", []any{len(cards), cards[0].Yours, cards[0].YourTurn, cards[0].Host}, `[1,[1],true,false]`)
		same(t, "a stranger's list", servertest.Call[[]api.TableCard](s.Browser(), "GET /api/tables", nil), `[]`)
	})
}

func TestSeveralPeopleShareADevice(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Browser().Create(`{"game": "kuhn", "seats": ["me", "me"]}`)
		table := p.Play("pass")
		same(t, "the turn passes", []any{table.Seat, table.Yours}, `[1,[0,1]]`)
		same(t, "a named seat waits", p.Do("GET ?seat=0", nil).Moves, `[]`)
		covered := servertest.JSON(p.Do("GET ?seat=-1", nil).View)
		if !strings.Contains(covered, `"cards":["face down","face down"]`) || strings.Contains(covered, `"face":`) {
			t.Errorf("under the cover the view is %s", covered)
		}
	})
}

func TestASeatMovesToAnotherDevice(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		laptop, phone := s.Browser(), s.Browser()
		p := laptop.Create(`{"game": "toy", "seats": ["me", "bot:easy"], "names": ["Ada"]}`)
		feed := p.Follow()
		link := servertest.Call[api.Link](laptop, p.Route("POST /transfer"), nil).Path
		same(t, "whose seat", servertest.Call[api.Invitation](phone, invitationRoute("GET", link), nil).Moving, `"Ada"`)
		servertest.Call[api.Joined](phone, invitationRoute("POST", link), nil)
		table := phone.At(p.ID).Get()
		same(t, "the phone", []any{table.Seat, table.Host}, `[0,true]`)
		same(t, "the laptop", feed.Until(func(v api.Table) bool { return v.Seat < 0 }).LogFrom, `0`)
		same(t, "the laptop's list", servertest.Call[[]api.TableCard](laptop, "GET /api/tables", nil), `[]`)
		s.Browser().Refused(invitationRoute("POST", link), nil, 404, "no longer")
	})
}

func TestTheHostHandsOverAnAbsentPlayersSeat(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(threeAtToy)
		p.Seats[1].Follow()
		p.Seats[1].Refused("POST /handover", `{"seat": 0, "to": "open"}`, 403, "host")
		p.Host.Refused("POST /handover", `{"seat": 1, "to": "open"}`, 409, "Bo is connected")
		p.Host.Refused("POST /handover", `{"seat": 7, "to": "open"}`, 400, "0 to 2")
		p.Host.Do("POST /handover", `{"seat": 0, "to": "bot:easy"}`)
		p.Await("the bot", atStep(1))
		p.Seats[0].Refused("GET", nil, 401, "token")
		link := p.Host.Do("POST /handover", `{"seat": 2, "to": "open"}`).Invitation
		joined := servertest.Call[api.Joined](s.Client, invitationRoute("POST", link), `{"name": "Di"}`)
		same(t, "the newcomer", s.As(joined.Token).At(p.ID).Get().Seat, `2`)
	})
}

func TestANewcomerCannotReadTheSeatsEarlierNotes(t *testing.T) {
	ways := map[string]func(servertest.Party){
		"handed over": func(p servertest.Party) { p.Host.Do("POST /handover", `{"seat": 2, "to": "open"}`) },
		"resigned":    func(p servertest.Party) { p.Seats[2].Do("POST /resign", nil) },
	}
	notes := func(table api.Table) (texts []string) {
		for _, m := range table.Messages {
			if m.Kind == "note" {
				texts = append(texts, m.Text)
			}
		}
		return texts
	}
	onBothStores(t, func(t *testing.T, s site) {
		for way, vacate := range ways {
			p := s.Create(`{"game": "toy", "seats": ["human", "human", "human"], "options": {"manual": true}}`)
			p.Seats[2].Do("POST /notes", `{"text": "old"}`)
			same(t, "after a change of name", notes(p.Seats[2].Do("POST /name", `{"name": "Cy"}`)), `["old"]`)
			vacate(p)
			joined := servertest.Call[api.Joined](s.Client, invitationRoute("POST", p.Host.Get().Invitation), `{"name": "Di"}`)
			di := s.As(joined.Token).At(p.ID)
			same(t, way, notes(di.Do("POST /notes", `{"text": "new"}`)), `["new"]`)
			p.Seats[0].Play("end")
			same(t, way+", once the game is over", notes(di.Get()), `["old","new"]`)
		}
	})
}

func TestResigning(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(threeAtToy)
		same(t, "one of three", p.Seats[0].Do("POST /resign", nil).Seats[0], `{"name":"Ada","bot":"normal","open":false,"connected":false,"resigned":true}`)
		p.Await("the stand-in", atStep(1))
		p.Seats[0].Refused("POST /moves", p.Moves("step"), 409, "resigned")
		result := p.Seats[1].Do("POST /resign", nil).Result
		same(t, "the last one left", []any{result.Winners, result.Ending}, `[[2],"Bo resigned"]`)

		next := servertest.Call[api.Created](p.Seats[2].Client, p.Route("POST /rematch"), nil)
		same(t, "in the rematch", p.Seats[0].At(next.ID).Get().Seats[0], `{"name":"Ada","open":false,"connected":false,"resigned":false}`)
	})
}

func TestARematchBringsEveryoneAlong(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.finishedGame()
		feed := p.Follow()
		p.Refused("POST /rematch", nil, 403, "players")
		first := servertest.Call[api.Created](p.Seats[0].Client, p.Route("POST /rematch"), nil)
		second := servertest.Call[api.Created](p.Seats[1].Client, p.Route("POST /rematch"), nil)
		if told := feed.Until(func(v api.Table) bool { return v.Rematch != "" }).Rematch; first.ID != second.ID || told != first.ID {
			t.Errorf("the rematch is at %s, %s and %s", first.ID, second.ID, told)
		}
		same(t, "the old token's seat", p.Seats[0].At(first.ID).Play("4").Seat, `0`)
	})
}

func TestABotMovesWhenTimeRunsOut(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["human", "human"], "names": ["Ada"], "settings": {"move_seconds": 1}}`)
		p.Seats[1].Refused("POST /settings", `{"move_seconds": 0}`, 403, "host")
		table := p.Await("the clock", atStep(1))
		same(t, "the notice", table.Messages[0].Text, `"Ada is out of time, so a bot moves."`)
		if table.ClockMS < 1 || table.ClockMS > 1000 || table.Seats[0].Bot != "" {
			t.Errorf("afterwards the clock is at %d, and the seat is %+v", table.ClockMS, table.Seats[0])
		}
	})
}

func TestAnyPlayerSpeedsTheBotsUp(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["bot:easy", "human"], "settings": {"pace_ms": 10000}}`)
		p.Refused("POST /settings", `{"pace_ms": 0}`, 403, "players")
		same(t, "the step before", p.Seats[1].Do("POST /settings", `{"pace_ms": 0}`).Step, `0`)
		same(t, "the step after", p.Do("GET ?since=2&wait=1", nil).Step, `1`)
	})
}

func TestChatHasLimitsOfLengthAndRate(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtToy)
		ada := p.Seats[0]
		ada.Refused("POST /chat", `{"text": " \n "}`, 400, "empty")
		ada.Refused("POST /chat", api.Say{Text: strings.Repeat("x", 501)}, 400, "limit of 500")
		for range 10 {
			same(t, "the speaker", ada.Do("POST /chat", `{"text": "'); DROP TABLE tables; --", "name": "Bo"}`).Messages[0].Name, `"Ada"`)
		}
		ada.Refused("POST /chat", `{"text": "more"}`, 429, "10 messages")
		said := p.Do("POST /chat", `{"text": "hello", "name": "Cy"}`).Messages[10]
		same(t, "a spectator", []any{said.Seat, said.Name, said.Text}, `[-1,"Cy","hello"]`)
		same(t, "a move after chat", ada.Do("POST /moves", `{"seq": 0, "move": "step"}`).Step, `1`)
		same(t, "the log after a new name", ada.Do("POST /name?since=13", `{"name": "Ida"}`).Log[0].Text, `"Ida: step"`)
	})
}

func TestHintsAreGivenWhereAllowed(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(twoAtConnect4)
		for i, column := range "121212" {
			p.Seats[i%2].Play(string(column))
		}
		ada := p.Seats[0]
		ada.Refused("POST /hint", nil, 403, "does not allow")
		p.Host.Do("POST /settings", `{"hints": true}`)
		p.Seats[1].Refused("POST /hint", nil, 409, "not your turn")
		for range 2 {
			same(t, "the hint", servertest.Call[api.Hint](ada.Client, p.Route("POST /hint"), nil), `{"moves":["1"],"label":"Column 1"}`)
		}
		ada.Play("1")
		same(t, "the record", servertest.Call[record.Record](s.Client, p.Route("GET /record"), nil).Remarks,
			`[{"step":6,"kind":"hint","seat":0,"text":"Ada takes a hint."}]`)
	})
}

func TestAHintIsAWholeDecision(t *testing.T) {
	onBothStores(t, func(t *testing.T, s site) {
		p := s.Create(`{"game": "toy", "seats": ["human", "human"], "options": {"sealed": true}, "settings": {"hints": true}}`)
		for _, seat := range []servertest.Seat{p.Seats[1], p.Seats[0]} {
			hint := servertest.Call[api.Hint](seat.Client, p.Route("POST /hint"), nil)
			same(t, "the hint", hint, `{"moves":["ruby","ruby"],"label":"ruby → ruby"}`)
			seat.Play(hint.Moves...)
		}
		same(t, "the step", p.Get().Step, `4`)
	})
}

func TestBotsPauseForPeopleAndNotForScripts(t *testing.T) {
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Tables.Pace = time.Second })
	for seats, want := range map[string]string{
		`["human", "bot:easy"]`:         `0`,
		`["me", "human", "bot:easy"]`:   `1000`,
		`["human", "open", "bot:easy"]`: `1000`,
		`["bot:easy", "bot:easy"]`:      `1000`,
	} {
		same(t, "the pace with "+seats, s.Create(`{"game": "toy", "seats": `+seats+`}`).Get().Settings.PaceMS, want)
	}
}
