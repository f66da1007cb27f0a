package classic

import (
	"fmt"

	"lusory.example/game"
	"lusory.example/game/tabletop"
)

// KuhnPoker is poker with three cards: the smallest game with a secret.
var KuhnPoker = &game.Game{
	Name: "kuhn", Title: "Kuhn Poker", Shelf: shelf,
	Summary:    "Poker with three cards and one bet.",
	Credit:     "By Harold W. Kuhn.",
	MinPlayers: 2, MaxPlayers: 2, Secrets: true,
	Rulebook: "# Kuhn Poker\n\nBy Harold W. Kuhn.\n\n" +
		"Each player stakes 1 and is dealt one of Jack, Queen and King in secret. In turn, pass or bet 1 more. " +
		"Against a bet, fold and give up the pot, or call. After two passes or a call, the higher card takes it.\n\n" +
		"The score is the chips won or lost. Bots play to take the pot, whatever its size.\n",
	Primer: []string{"King beats Queen beats Jack.", "Pass or bet. Against a bet, fold or call."},
	Advice: game.Advice{Normal: 1000, Hard: 20_000, Samples: 16},
	Rules:  func(game.Config) (game.Rules, error) { return kuhnRules{}, nil },
}

const (
	pass game.Move = iota
	bet
)

var pack = &game.Chance{Verb: "deal", Names: []string{"Jack", "Queen", "King"}}

type kuhnRules struct{}

func (kuhnRules) NewState() game.State { return new(kuhn) }

func (kuhnRules) Narrate(e game.Event, names []string) string {
	switch e.Kind {
	case "deal":
		return names[e.Seat] + " is dealt the " + pack.Names[e.Arg(0)] + "."
	case "show":
		return names[e.Seat] + " shows the " + pack.Names[e.Arg(0)] + "."
	case "bet":
		return names[e.Seat] + [2]string{" bets.", " calls."}[e.Arg(0)]
	}
	return names[e.Seat] + [2]string{" passes.", " folds."}[e.Arg(0)]
}

type kuhn struct {
	cards  [2]int
	stakes [2]int
	turn   game.Seat
	winner game.Seat
	shown  bool
}

func (s *kuhn) Setup(luck *game.Luck, log *game.Log) {
	*s = kuhn{stakes: [2]int{1, 1}, winner: game.None}
	left := [3]int{1, 1, 1}
	for seat := range game.Seat(2) {
		s.cards[seat] = game.Draw(luck, pack, left[:], 3-int(seat), game.Only(seat))
		log.TellTo(game.Only(seat), "deal", seat, s.cards[seat])
	}
}

func (s *kuhn) Decider() game.Seat                { return s.turn }
func (s *kuhn) CopyFrom(other game.State)         { *s = *other.(*kuhn) }
func (s *kuhn) Moves(buf []game.Move) []game.Move { return append(buf, pass, bet) }

func (s *kuhn) facingBet() bool { return s.stakes[0] != s.stakes[1] }

func (s *kuhn) Prompt() string {
	if s.facingBet() {
		return "Fold, or call the bet."
	}
	return "Pass or bet."
}

func (s *kuhn) Play(m game.Move, _ *game.Luck, log *game.Log) {
	me, other := s.turn, 1-s.turn
	log.Tell(s.Describe(m).Text, me, s.stakes[other]-s.stakes[me])
	if m == bet {
		s.stakes[me]++
	}
	switch {
	case s.stakes[me] < s.stakes[other]:
		s.winner, s.turn = other, game.None
	case s.stakes[me] == s.stakes[other] && (m == bet || me == 1):
		s.showDown(log)
	default:
		s.turn = other
	}
}

func (s *kuhn) showDown(log *game.Log) {
	s.winner, s.turn, s.shown = 0, game.None, true
	if s.cards[1] > s.cards[0] {
		s.winner = 1
	}
	for seat, card := range s.cards {
		log.Reveal(game.Everyone, "show", game.Seat(seat), card)
	}
}

func (s *kuhn) Guess(seat game.Seat, luck *game.Luck) {
	if s.shown {
		return
	}
	if seat == game.None {
		seat, s.cards[0] = 0, luck.Intn(3)
	}
	s.cards[1-seat] = (s.cards[seat] + 1 + luck.Intn(2)) % 3
}

func (s *kuhn) Describe(m game.Move) game.MoveInfo {
	labels := [2]string{pass: "Pass", bet: "Bet 1"}
	if s.facingBet() {
		labels = [2]string{pass: "Fold", bet: "Call"}
	}
	return game.MoveInfo{Text: [2]string{pass: "pass", bet: "bet"}[m], Label: labels[m]}
}

func (s *kuhn) View(seat game.Seat) any {
	cards := [2]string{"face down", "face down"}
	table := tabletop.Table{Counters: []tabletop.Counter{{Label: "in the pot", Value: s.stakes[0] + s.stakes[1], Icon: "coin"}}}
	for holder, card := range s.cards {
		piece := tabletop.Piece{Kind: "card"}
		if s.shown || game.Only(game.Seat(holder)).Includes(seat) {
			cards[holder], piece.Face = pack.Names[card], pack.Names[card]+" of Spades"
		}
		table.Players = append(table.Players, tabletop.Player{
			Zones:    []tabletop.Zone{{ID: fmt.Sprint("hand.", holder), Label: "card", Kind: "hand", Pieces: []tabletop.Piece{piece}}},
			Counters: []tabletop.Counter{{Label: "staked", Value: s.stakes[holder], Icon: "coin"}},
		})
	}
	return struct {
		Cards  [2]string `json:"cards"`
		Stakes [2]int    `json:"stakes"`
		tabletop.View
	}{cards, s.stakes, tabletop.View{Tabletop: table}}
}

func (s *kuhn) Winners() game.Seats { return game.SeatsOf(s.winner) }

func (s *kuhn) Result() game.Result {
	result := game.Result{Scores: make([]int, 2)}
	if s.winner != game.None {
		won := s.stakes[1-s.winner]
		result.Scores[s.winner], result.Scores[1-s.winner], result.Ending = won, -won, "a fold"
		if s.shown {
			result.Ending = "a showdown"
		}
	}
	return result
}
