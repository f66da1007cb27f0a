package table

import "lusory.example/game"

// A Caller is whoever makes a request.
type Caller struct {
	Token  string // the hash of a bearer token other than the owner's
	Device string // the hash of the device's cookie
	Owner  bool
	// Client tells visitors apart for the limits on each. It is empty for one that has none.
	Client string
	// Seat picks one of the caller's seats, or None for the spectator's view.
	Seat *game.Seat
	// Since is the version of the table that the caller holds, or 0.
	Since int
}

// holds reports whether the caller has these credentials. A token takes priority over the
// cookie, so that a script with a cookie jar gets the seat that its token names.
func (c Caller) holds(p credentials) bool {
	if c.Token != "" {
		return c.Token == p.Token
	}
	return c.Device != "" && c.Device == p.Device
}

// since returns the version after which a reply's log begins. It is 0 for a device with
// several seats that names none, since the server cannot tell which seat's log that device
// holds.
func (c Caller) since(who access) int {
	if c.Seat == nil && who.yours.Len() > 1 {
		return 0
	}
	return c.Since
}

// An access is a caller's role at one table.
type access struct {
	yours game.Seats
	seat  game.Seat // the viewpoint: one of yours, or None
	host  bool
}

// access works out a caller's role. With an error, it returns the role of a spectator.
func (s *tableState) access(c Caller) (access, error) {
	who := access{seat: game.None, host: c.Owner || c.holds(s.room.Host)}
	who.yours = s.room.seatsWhere(func(occupant *seatState) bool { return c.holds(occupant.credentials) })
	switch {
	case c.Token != "" && who.yours == 0 && !c.holds(s.room.Host):
		return access{seat: game.None}, refuse(Unauthorized, "that token holds no seat at this table")
	case c.Seat == nil:
		who.seat = s.defaultSeat(who.yours)
	case *c.Seat >= 0 && *c.Seat < game.MaxSeats && who.yours.Has(*c.Seat):
		who.seat = *c.Seat
	case *c.Seat != game.None:
		return who, refuse(Forbidden, "seat %d is not yours", *c.Seat)
	}
	return who, nil
}

// defaultSeat picks among a device's seats: the decider, or else one that is awaited,
// or else the one that moved last.
func (s *tableState) defaultSeat(yours game.Seats) game.Seat {
	if yours.Len() > 1 && s.running() {
		if decider := s.match.State.Decider(); yours.Has(decider) {
			return decider
		}
		if awaited := yours & s.awaited(); awaited != 0 {
			yours = awaited
		}
	}
	best := game.None
	for seat := range game.Seat(len(s.room.Seats)) {
		if yours.Has(seat) && (best == game.None || s.acted[seat] > s.acted[best]) {
			best = seat
		}
	}
	return best
}

func (who access) checkSeated() error {
	switch {
	case who.seat != game.None:
		return nil
	case who.yours != 0:
		return refuse(Forbidden, "a spectator cannot do that: name one of your seats")
	}
	return refuse(Unauthorized, "only a player can do that: send a seat's token, or join by the invitation")
}

func (who access) checkHost() error {
	if !who.host {
		return refuse(Forbidden, "only the table's host can do that")
	}
	return nil
}

func (who access) checkMember() error {
	if who.yours == 0 && !who.host {
		return refuse(Forbidden, "only the table's players and its host can do that")
	}
	return nil
}

// checkPlaying refuses all but a person who is still in a running game.
func (s *tableState) checkPlaying(who access) error {
	if err := who.checkSeated(); err != nil {
		return err
	}
	if err := s.checkRunning(); err != nil {
		return err
	}
	if s.room.Seats[who.seat].Resigned {
		return refuse(Untimely, "you have resigned")
	}
	return nil
}
