package server_test

import (
	"testing"
	"testing/fstest"

	"lusory.example/internal/catalog"
	"lusory.example/internal/prototype"
	"lusory.example/internal/server"
	"lusory.example/internal/store/storetest"
)

func TestTwoWhoActAtOnceBothSucceedUnlessTheyReachForOnePiece(t *testing.T) {
	bare, err := prototype.Load("bare", fstest.MapFS{"cards.csv": {Data: []byte("Name,Copies\nSalt,9\n")}})
	if err != nil {
		t.Fatal(err)
	}
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) { c.Games = catalog.New(bare.Game) })
	p := s.Create(`{"game": "bare", "seats": ["human", "human"]}`)
	ada, bo := p.Seats[0], p.Seats[1]
	ada.Play("deal 3 from deck to row")

	// All four answer the same position.
	adas, same, other, again := ada.Moves("move #1 to hand.0"), bo.Moves("move #1 to hand.1"), bo.Moves("move #2 to hand.1"), bo.Moves("roll d6")
	ada.Do("POST /moves", adas)
	bo.Refused("POST /moves", same, 422, "someone else may have moved it")
	bo.Do("POST /moves", other)
	bo.Refused("POST /moves", again, 409, "moved on")
}
