package servertest

import (
	"errors"
	"strings"

	"lusory.example/game"
)

// Toy is a game with a move for everything that a table must handle.
var Toy = &game.Game{
	Name: "toy", Title: "Toy", MinPlayers: 2, MaxPlayers: 4, Secrets: true,
	Rulebook: "# Toy\n\n<script>alert(1)</script>\n\n[a link](javascript:alert(1))",
	Options: []game.Option{
		{Name: "sealed", Help: "Begin with two secret picks each.", Kind: game.Switch, Default: false},
		{Name: "manual", Help: "Take requests from any seat.", Kind: game.Switch, Default: false},
		{Name: "bots", Help: "What a thinking bot runs into.", Kind: game.Choice, Default: "fine", Choices: []string{"fine", "panic"}},
		{Name: "padding", Help: "Kilobytes added to the view.", Kind: game.Number, Default: 0, Max: 1000},
	},
	Rules: func(c game.Config) (game.Rules, error) { return &toyRules{c}, nil },
}

const (
	step  game.Move = iota // passes the turn
	roll                   // rolls a die, and keeps the turn
	half                   // is followed by left or right
	force                  // leaves the next seat only yield
	veil                   // does the same in secret
	crash                  // panics at a table, but not in a bot's thoughts
	end
	left
	right
	yield
	ruby
	jade
)

var (
	moveTexts = strings.Fields("step roll half force veil crash end left right yield ruby jade")
	die       = game.Numbered("roll", 1, 1000)
)

const picksEach = 2

type toyRules struct{ game.Config }

func (r *toyRules) NewState() game.State {
	if r.Bool("manual") {
		return &manualToy{toy{rules: r}}
	}
	return &toy{rules: r}
}

type toy struct {
	rules   *toyRules
	turn    game.Seat
	last    game.Move
	picks   [4 * picksEach]game.Move
	picked  int
	rolled  int
	counted int
	winners game.Seats
}

func (s *toy) Setup(*game.Luck, *game.Log) { *s = toy{rules: s.rules} }
func (s *toy) Decider() game.Seat          { return s.turn }
func (s *toy) CopyFrom(other game.State)   { *s = *other.(*toy) }
func (s *toy) Winners() game.Seats         { return s.winners }
func (s *toy) Result() game.Result         { return game.Result{Scores: make([]int, s.rules.Players)} }

func (s *toy) picking() bool { return s.rules.Bool("sealed") && s.picked < picksEach*s.rules.Players }

func (s *toy) Decision() game.Decision {
	return game.Decision{Sealed: s.picking(), Midway: s.last == half || s.picked%picksEach != 0, Veiled: s.last == veil}
}

func (s *toy) Moves(buf []game.Move) []game.Move {
	switch {
	case s.picking():
		return append(buf, ruby, jade)
	case s.last == half:
		return append(buf, left, right)
	case s.last == force || s.last == veil:
		return append(buf, yield)
	}
	return append(buf, step, roll, half, force, veil, crash, end)
}

// Shortlist keeps the bots that think to the plain moves.
func (s *toy) Shortlist(moves []game.Move, _ *game.Luck) []game.Move {
	if s.rules.Text("bots") == "panic" {
		panic("a secret: the bot tripped")
	}
	return moves[:1]
}

func (s *toy) Play(m game.Move, luck *game.Luck, log *game.Log) {
	s.last = m
	s.counted++
	switch m {
	case roll:
		s.rolled = luck.Roll(die) + 1
	case half:
	case end:
		s.winners, s.turn = s.winners.With(s.turn), game.None
	case ruby, jade:
		s.picks[s.picked] = m
		s.picked++
		s.turn = game.Seat(s.picked / picksEach % s.rules.Players)
		if !s.picking() {
			log.Reveal(game.Everyone, "picks", game.None)
		}
	case crash:
		if log != nil {
			panic("a secret: the rules tripped")
		}
	default:
		s.turn = s.turn.Next(s.rules.Players)
	}
}

func (s *toy) hidden(pick int, from game.Seat) bool {
	return s.picking() && !game.Only(game.Seat(pick/picksEach)).Includes(from)
}

func (s *toy) Guess(seat game.Seat, luck *game.Luck) {
	for i := range s.picked {
		if s.hidden(i, seat) {
			s.picks[i] = ruby + game.Move(luck.Intn(2))
		}
	}
}

func (s *toy) View(seat game.Seat) any {
	known := []string{}
	for i, pick := range s.picks[:s.picked] {
		if !s.hidden(i, seat) {
			known = append(known, moveTexts[pick])
		}
	}
	return map[string]any{
		"picks": strings.Join(known, " "), "rolled": s.rolled, "counted": s.counted,
		"padding": strings.Repeat("x", s.rules.Int("padding")<<10),
	}
}

func (s *toy) Describe(m game.Move) game.MoveInfo {
	return game.MoveInfo{Text: moveTexts[m], Label: moveTexts[m], Secret: m >= ruby}
}

type manualToy struct{ toy }

func (s *manualToy) CopyFrom(other game.State) { *s = *other.(*manualToy) }
func (s *manualToy) WhyManual() string         { return "it is run by hand" }

func (s *manualToy) Requests(game.Seat) []game.MoveInfo {
	return []game.MoveInfo{{Text: "count", Label: "Count"}}
}

func (s *manualToy) Request(_ game.Seat, text string, _ *game.Luck, _ *game.Log) error {
	if text != "count" {
		return errors.New(`the only request is "count"`)
	}
	s.counted++
	return nil
}
