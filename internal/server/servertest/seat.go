package servertest

import (
	"encoding/json"
	"strings"

	"lusory.example/internal/api"
)

// A Seat is a client at one table, as a player, a host or a spectator.
type Seat struct {
	Client
	ID string
}

// A Party is a new table's spectator, with its host and its seats by their tokens.
type Party struct {
	Seat
	Created api.Created
	Host    Seat
	Seats   []Seat
}

// Create makes a table from the JSON of a request.
func (c Client) Create(request string) Party {
	c.T.Helper()
	return c.Party(Call[api.Created](c, "POST /api/tables", request))
}

// Party returns the clients of a table that was made.
func (c Client) Party(created api.Created) Party {
	p := Party{Seat: c.At(created.ID), Created: created, Host: c.As(created.HostToken).At(created.ID)}
	for _, seat := range created.Seats {
		p.Seats = append(p.Seats, c.As(seat.Token).At(created.ID))
	}
	return p
}

// At returns the client at a table.
func (c Client) At(id string) Seat { return Seat{c, id} }

// Via returns the seat with another server's URL.
func (s Seat) Via(url string) Seat {
	s.URL = url
	return s
}

// Route turns "POST /moves" into the table's own route.
func (s Seat) Route(route string) string {
	method, rest, _ := strings.Cut(route, " ")
	return method + " /api/tables/" + s.ID + rest
}

// Do sends a request that must return the table.
func (s Seat) Do(route string, body any) api.Table {
	s.T.Helper()
	return Call[api.Table](s.Client, s.Route(route), body)
}

// Refused is [Client.Refused] for one of the table's routes.
func (s Seat) Refused(route string, body any, status int, words string) {
	s.T.Helper()
	s.Client.Refused(s.Route(route), body, status, words)
}

// Get returns the table.
func (s Seat) Get() api.Table {
	s.T.Helper()
	return s.Do("GET", nil)
}

// Moves returns a request that answers the present position.
func (s Seat) Moves(moves ...string) api.MoveRequest {
	s.T.Helper()
	return api.MoveRequest{Seq: new(s.Get().Seq), Moves: moves}
}

// Play makes a list of moves.
func (s Seat) Play(moves ...string) api.Table {
	s.T.Helper()
	return s.Do("POST /moves", s.Moves(moves...))
}

// Await returns the table once it passes a test.
func (s Seat) Await(what string, test func(api.Table) bool) (table api.Table) {
	s.T.Helper()
	Eventually(s.T, what, func() bool {
		table = s.Get()
		return test(table)
	})
	return table
}

// AtStep is a test that a table passes once this many moves are made.
func AtStep(step int) func(api.Table) bool {
	return func(table api.Table) bool { return table.Step >= step }
}

// Follow opens the table's WebSocket, and reads its first message.
func (s Seat) Follow() *Feed {
	s.T.Helper()
	feed, err := s.Dial("/api/tables/" + s.ID + "/live")
	if err != nil {
		s.T.Fatal(err)
	}
	feed.Until(func(api.Table) bool { return true })
	return feed
}

// JSON returns a value's JSON, to compare or to search.
func JSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}
