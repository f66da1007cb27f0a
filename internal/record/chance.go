package record

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"strings"

	"lusory.example/game"
)

// Tickets is the source of new random outcomes: it returns a number from 0 to n-1. Given
// the Intn of a seeded [game.Luck], a match has the same outcomes as an unrecorded game
// with that Luck.
type Tickets func(n int) int

// SecureTickets draws from crypto/rand, for live tables.
func SecureTickets(n int) int {
	ticket, err := rand.Int(rand.Reader, big.NewInt(int64(n)))
	if err != nil {
		panic(err) // crypto/rand documents that its Reader never fails
	}
	return int(ticket.Int64())
}

func outcomeText(c *game.Chance, outcome int) string { return c.Verb + " " + c.Names[outcome] }

// A Script decides chance from written outcomes, such as "roll 4".
type Script struct {
	Outcomes []string
	used     int
	err      error
}

// Decide is a guide for [game.GuidedLuck]. If the script does not fit, it records the
// error and returns some possible outcome, so that the move can finish.
func (s *Script) Decide(t game.Trial) int {
	s.used++
	if s.used > len(s.Outcomes) {
		s.fail(fmt.Errorf("a chance outcome is missing: the rules call for %q next", t.Chance.Verb))
		return t.Outcome(s.used % t.Total)
	}
	text := s.Outcomes[s.used-1]
	if name, ok := strings.CutPrefix(text, t.Chance.Verb+" "); ok {
		for outcome, weight := range t.Weights {
			if weight > 0 && t.Chance.Names[outcome] == name {
				return outcome
			}
		}
	}
	s.fail(fmt.Errorf("the chance outcome %.80q is impossible here: the rules call for one like %q",
		text, outcomeText(t.Chance, t.Outcome(0))))
	return t.Outcome(s.used % t.Total)
}

func (s *Script) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// Left returns how many outcomes have not been used.
func (s *Script) Left() int { return max(len(s.Outcomes)-s.used, 0) }

// Err reports the first outcome that was missing, impossible or left over.
func (s *Script) Err() error {
	if s.err == nil && s.Left() > 0 {
		return fmt.Errorf("the chance outcome %.80q is one too many", s.Outcomes[s.used])
	}
	return s.err
}
