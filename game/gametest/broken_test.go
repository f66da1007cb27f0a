package gametest_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"

	"lusory.example/game"
	"lusory.example/game/gametest"
)

// Bids is a small game with a secret draw and a secret move. Each player is dealt a
// card and makes a sealed bid; then both take coins from a pot in the open, and the
// highest sum wins. A flaw breaks it in one way.
type bidRules struct{ flaw string }

var cards = game.Numbered("deal", 1, 5)

func bids(flaw string) *game.Game {
	return &game.Game{
		Name: "bids", Title: "Bids", MinPlayers: 2, MaxPlayers: 2, Secrets: !strings.HasPrefix(flaw, "denies"),
		Rules: func(game.Config) (game.Rules, error) { return &bidRules{flaw}, nil },
	}
}

func (r *bidRules) NewState() game.State { return &bidState{rules: r, coins: make([]int, 2)} }

type bidState struct {
	rules       *bidRules
	cards, bids [2]int
	coins       []int
	pot, moves  int
	turn        game.Seat
	stale       int
}

const pot = 6

var (
	sink    []int
	counter int
)

func (s *bidState) has(flaw string) bool { return s.rules.flaw == flaw }

func (s *bidState) allocateIn(method string) {
	if s.rules.flaw == method {
		sink = make([]int, 4)
	}
}

func (s *bidState) Setup(luck *game.Luck, log *game.Log) {
	clear(s.coins)
	fresh := bidState{rules: s.rules, coins: s.coins, pot: pot}
	if s.has("keeps the last game") {
		fresh.stale = s.moves
	}
	*s = fresh
	bag := [5]int{1, 1, 1, 1, 1}
	for seat := range game.Seat(2) {
		audience, total := game.Only(seat), 5-int(seat)
		if s.has("calls its secrets open") || s.has("denies what only its view hides") {
			audience = game.Everyone
		}
		if s.has("miscounts its bag") {
			total--
		}
		s.cards[seat] = game.Draw(luck, cards, bag[:], total, audience)
		if s.has("tells the deal") {
			audience = game.Everyone
		}
		log.TellTo(audience, "deal", seat, s.cards[seat])
	}
	if s.has("remembers the deal") {
		s.stale = s.cards[1]
	}
}

func (s *bidState) Decider() game.Seat { return s.turn }
func (s *bidState) bidding() bool      { return s.moves < 2 }

func (s *bidState) Moves(buf []game.Move) []game.Move {
	s.allocateIn("Moves")
	switch {
	case s.has("gets stuck") && s.pot < 3:
		return buf
	case s.has("has a telling lone move") && !s.bidding() && s.cards[s.turn] < 2,
		s.has("offers moves by the rival's card") && s.cards[1-s.turn] < 2:
		return append(buf, 1)
	}
	return append(buf, 1, 2)
}

func (s *bidState) Play(m game.Move, luck *game.Luck, log *game.Log) {
	s.allocateIn("Play")
	if s.bidding() {
		s.bids[s.turn] = int(m)
		if s.has("takes more steps for a high bid") && m == 2 {
			return
		}
	} else if !s.has("never ends") {
		taken := min(int(m), s.pot)
		s.coins[s.turn] += taken
		s.pot -= taken
	}
	switch {
	case s.has("loses a coin") && s.pot == 3:
		s.pot--
	case s.has("tells too much"):
		log.Tell("take", s.turn, 1, 2, 3, 4, 5, 6, 7)
	case s.has("draws what has no name"):
		game.Draw(luck, cards, []int{1, 1, 1, 1, 1, 1}, 6, game.Everyone)
	case s.has("rolls off the record"):
		s.stale = luck.Intn(6)
	case s.has("depends on a global"):
		counter++
		s.stale = counter
	case s.has("depends on the log") && log != nil:
		s.stale++
	}
	s.moves++
	if s.turn = 1 - s.turn; s.pot == 0 {
		s.turn = game.None
		log.Reveal(game.Everyone, "show", game.None, s.cards[0], s.cards[1], s.bids[0], s.bids[1])
	}
}

func (s *bidState) CopyFrom(other game.State) {
	s.allocateIn("CopyFrom")
	o, coins := other.(*bidState), s.coins
	*s = *o
	if !s.has("shares its coins") {
		s.coins = coins
		copy(s.coins, o.coins)
	}
}

func (s *bidState) Guess(seat game.Seat, luck *game.Luck) {
	s.allocateIn("Guess")
	if s.has("never guesses") || s.turn == game.None {
		return
	}
	for other := range game.Seat(2) {
		if other != seat && s.bids[other] != 0 && !s.has("never guesses bids") {
			s.bids[other] = 1 + luck.Intn(2)
		}
	}
	if seat == game.None || s.has("guesses its own card") {
		s.cards[0], seat = luck.Intn(5), 0
	}
	s.cards[1-seat] = (s.cards[seat] + 1 + luck.Intn(4)) % 5
}

func (s *bidState) View(seat game.Seat) any {
	v := struct {
		Cards, Bids [2]int
		Coins       []int
	}{Coins: append([]int{}, s.coins...)}
	if s.has("lends its coins to the view") {
		v.Coins = s.coins
	}
	for holder := range game.Seat(2) {
		if game.Only(holder).Includes(seat) || s.turn == game.None || s.has("shows all") {
			v.Cards[holder], v.Bids[holder] = s.cards[holder], s.bids[holder]
		}
	}
	return v
}

func (s *bidState) Describe(m game.Move) game.MoveInfo {
	text := strconv.Itoa(int(m))
	if s.has("has one text for two moves") {
		text = "take"
	}
	if s.has("has a comma in a text") {
		text += ", please"
	}
	return game.MoveInfo{Text: text, Label: "Take " + text, Secret: s.bidding() && !s.has("calls its secrets open") && !s.has("denies what only its view hides")}
}

func (s *bidState) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	if s.has("shortlists a move of its own") || s.has("spoils the moves that it rejects") {
		moves[0] = 9
	}
	if s.has("shortlists a move of its own") {
		return moves
	}
	return nil
}

func (s *bidState) score(seat int) int { return s.cards[seat] + s.bids[seat] + s.coins[seat] }

func (s *bidState) Winners() game.Seats {
	if s.score(0) > s.score(1) {
		return game.SeatsOf(0)
	}
	return game.SeatsOf(1)
}

func (s *bidState) Result() game.Result {
	result := game.Result{Scores: []int{s.score(0), s.score(1)}}
	if s.has("lends its coins to the result") {
		result.Scores = s.coins
	}
	if s.has("leaves out a part") {
		result.Parts = []game.Part{{Name: "coins", Points: []int{s.coins[0], s.coins[1]}}}
	}
	return result
}

func (s *bidState) Check() error {
	if s.pot+s.coins[0]+s.coins[1] != pot {
		return errors.New("a coin vanished")
	}
	return nil
}

func TestASoundGamePasses(t *testing.T) {
	if err := gametest.Check(bids(""), gametest.Plan{Games: 50}); err != nil {
		t.Fatal(err)
	}
}

func TestEachCheckFailsOnABrokenGame(t *testing.T) {
	for flaw, want := range map[string]string{
		"never ends":                       "has not ended",
		"gets stuck":                       "has no moves",
		"has one text for two moves":       "two legal moves have the text",
		"shares its coins":                 "a copy is not independent",
		"lends its coins to the view":      "a view shares memory",
		"lends its coins to the result":    "a result shares memory",
		"has a comma in a text":            "has a comma",
		"tells too much":                   "has 7 numbers, and may have 6: tell it as several events\n\tgame.(*Log).add",
		"draws what has no name":           "has names for 5 kinds, but its bag has 6",
		"denies what only its view hides":  "after the setup: the view hides something",
		"loses a coin":                     "a coin vanished",
		"miscounts its bag":                "is told that its bag holds",
		"rolls off the record":             "which no record holds",
		"depends on a global":              "replays to another state",
		"depends on the log":               "with no log",
		"keeps the last game":              "keeps something of the game before",
		"leaves out a part":                "not the sum of its parts",
		"Moves":                            "Moves allocates",
		"Play":                             "Play allocates",
		"CopyFrom":                         "CopyFrom allocates",
		"Guess":                            "Guess allocates",
		"never guesses":                    "a guess depends on it",
		"never guesses bids":               "a guess depends on it: .bids",
		"remembers the deal":               "a guess depends on it: .stale",
		"guesses its own card":             "a guess changes what seat",
		"shows all":                        "a guess changes what",
		"offers moves by the rival's card": "a guess changes what seat",
		"tells the deal":                   "an event that is no Reveal",
		"takes more steps for a high bid":  ".Decider is",
		"has a telling lone move":          "must be Veiled",
		"shortlists a move of its own":     "keeps a move that it was not given",
		"spoils the moves that it rejects": "must leave the moves as they were",
		"denies its secrets":               "must say that it has Secrets",
		"calls its secrets open":           "no draw had a limited audience",
	} {
		t.Run(flaw, func(t *testing.T) {
			err := gametest.Check(bids(flaw), gametest.Plan{Games: 10, MaxMoves: 500})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want an error with %q", err, want)
			}
		})
	}
}

func TestAFlawUnderOneOptionIsFound(t *testing.T) {
	g := bids("")
	g.Options = []game.Option{{Name: "pot", Help: "Coins", Kind: game.Number, Default: 6, Min: 1, Max: 99}}
	g.Rules = func(c game.Config) (game.Rules, error) {
		if c.Int("pot") == 99 {
			return &bidRules{"loses a coin"}, nil
		}
		return &bidRules{}, nil
	}
	if err := gametest.Check(g, gametest.Plan{RandomRulesets: 40}); err == nil || !strings.Contains(err.Error(), "--set pot=99") {
		t.Errorf("got %v, want an error that names pot=99", err)
	}
}
