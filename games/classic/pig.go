package classic

import (
	"fmt"
	"strconv"

	"lusory.example/game"
	"lusory.example/game/tabletop"
)

// Pig is the dice game of pushing your luck.
var Pig = &game.Game{
	Name: "pig", Title: "Pig", Shelf: shelf,
	Summary:    "Roll on or hold: a 1 loses all that the turn has made.",
	Credit:     "A folk game, first described by John Scarne.",
	MinPlayers: 2, MaxPlayers: 6,
	Options: []game.Option{
		{Name: "goal", Help: "The score that wins.", Kind: game.Number, Default: 100, Min: 2, Max: 1000},
	},
	Rulebook: "# Pig\n\nA folk game, first described by John Scarne.\n\n" +
		"On your turn, roll the die as often as you dare, adding up the rolls. Hold to add that total to your score and end the turn. " +
		"A 1 ends the turn with nothing. Once the total would take you to the goal you can only hold, and so win.\n",
	Primer: []string{"Roll to build a total, and hold to bank it.", "A 1 loses the turn's total.", "The first to the goal wins."},
	Advice: game.Advice{Normal: 1000, Hard: 100_000, Samples: 32},
	Rules: func(c game.Config) (game.Rules, error) {
		return &pigRules{players: c.Players, goal: c.Int("goal")}, nil
	},
}

const (
	roll game.Move = iota
	hold
)

var die = game.Numbered("roll", 1, 6)

type pigRules struct{ players, goal int }

func (r *pigRules) NewState() game.State { return &pig{rules: r} }

func (r *pigRules) Narrate(e game.Event, names []string) string {
	switch e.Kind {
	case "roll":
		return fmt.Sprintf("%s rolls a %d, for a total of %d.", names[e.Seat], e.Arg(0), e.Arg(1))
	case "bust":
		return fmt.Sprintf("%s rolls a 1 and loses %d.", names[e.Seat], e.Arg(0))
	}
	return fmt.Sprintf("%s holds, and has %d.", names[e.Seat], e.Arg(0))
}

type pig struct {
	rules   *pigRules
	scores  [game.MaxSeats]int
	total   int // of this turn
	pips    int // that the die shows, or 0 after a hold
	turn    game.Seat
	winners game.Seats
}

func (s *pig) Setup(*game.Luck, *game.Log) { *s = pig{rules: s.rules} }
func (s *pig) Decider() game.Seat          { return s.turn }
func (s *pig) CopyFrom(other game.State)   { *s = *other.(*pig) }
func (s *pig) Guess(game.Seat, *game.Luck) {}
func (s *pig) Winners() game.Seats         { return s.winners }
func (s *pig) Prompt() string              { return "Roll, or hold what you have." }

func (s *pig) Moves(buf []game.Move) []game.Move {
	if s.scores[s.turn]+s.total >= s.rules.goal {
		return append(buf, hold)
	}
	return append(buf, roll, hold)
}

func (s *pig) Play(m game.Move, luck *game.Luck, log *game.Log) {
	if m == hold {
		s.hold(log)
		return
	}
	pips := luck.Roll(die) + 1
	s.pips = pips
	if pips == 1 {
		log.Tell("bust", s.turn, s.total)
		s.turn, s.total = s.turn.Next(s.rules.players), 0
		return
	}
	s.total += pips
	log.Tell("roll", s.turn, pips, s.total)
}

func (s *pig) hold(log *game.Log) {
	s.scores[s.turn], s.total, s.pips = s.scores[s.turn]+s.total, 0, 0
	log.Tell("hold", s.turn, s.scores[s.turn])
	if s.scores[s.turn] >= s.rules.goal {
		s.winners, s.turn = s.winners.With(s.turn), game.None
		return
	}
	s.turn = s.turn.Next(s.rules.players)
}

func (s *pig) Describe(m game.Move) game.MoveInfo {
	if m == hold {
		return game.MoveInfo{Text: "hold", Label: fmt.Sprintf("Hold %d", s.total)}
	}
	return game.MoveInfo{Text: "roll", Label: "Roll"}
}

func (s *pig) View(game.Seat) any {
	return struct {
		Goal   int   `json:"goal"`
		Scores []int `json:"scores"`
		Total  int   `json:"turn_total"`
		tabletop.View
	}{s.rules.goal, s.Result().Scores, s.total, tabletop.View{Tabletop: s.table()}}
}

func (s *pig) table() tabletop.Table {
	die := tabletop.Piece{Kind: "die", Face: "Die"}
	if s.pips > 0 {
		die.Side, die.Mark = strconv.Itoa(s.pips), "just rolled"
	}
	table := tabletop.Table{
		Zones:    []tabletop.Zone{{ID: "die", Label: "die", Kind: "row", Pieces: []tabletop.Piece{die}}},
		Counters: []tabletop.Counter{{Label: "this turn", Value: s.total, Icon: "die"}, {Label: "to win", Value: s.rules.goal, Icon: "crown"}},
	}
	for _, score := range s.scores[:s.rules.players] {
		table.Players = append(table.Players, tabletop.Player{Score: &score})
	}
	return table
}

func (s *pig) Result() game.Result {
	result := game.Result{Scores: append([]int{}, s.scores[:s.rules.players]...)}
	if s.turn == game.None {
		result.Ending = "the goal was reached"
	}
	return result
}
