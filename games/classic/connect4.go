// Package classic has three small reference games whose numbers are well known.
// They use the public contract like any other game, and give the bots no help.
package classic

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/game/tabletop"
)

const shelf = "Reference games"

// ConnectFour is the game of four in a row on a standing board.
var ConnectFour = &game.Game{
	Name: "connect4", Title: "Connect Four", Shelf: shelf,
	Summary:    "Drop discs into columns, and be the first with four in a row.",
	Credit:     "By Howard Wexler and Ned Strongin.",
	MinPlayers: 2, MaxPlayers: 2,
	Rulebook: "# Connect Four\n\nBy Howard Wexler and Ned Strongin.\n\n" +
		"The board stands upright, seven columns wide and six rows high. Take turns to drop a disc into a column that has room. " +
		"Four of your discs in a line, across, up or slanting, win. A full board without such a line is a draw.\n",
	Primer: []string{"Drop a disc into a column.", "Four of yours in a line win: across, up or slanting."},
	Detail: tabletop.Detail{},
	Advice: game.Advice{Normal: 3000, Hard: 300_000, Samples: 8},
	Rules:  func(game.Config) (game.Rules, error) { return connectRules{}, nil },
}

const columns, rows = 7, 6

// discs is a set of cells, a column at a time from the bottom. A spare bit on top
// of each column keeps a line from running into the next.
type discs uint64

const (
	stride       = rows + 1
	floor  discs = (1<<(columns*stride) - 1) / (1<<stride - 1)
	roof         = floor << (rows - 1)
	pillar discs = 1<<rows - 1
)

func cell(column, row int) discs { return 1 << (column*stride + row) }

func (d discs) hasLine() bool {
	return d.runs(1)|d.runs(stride)|d.runs(stride-1)|d.runs(stride+1) != 0
}

// lines returns the discs that are part of four in a row.
func (d discs) lines() (lines discs) {
	for _, direction := range []int{1, stride, stride - 1, stride + 1} {
		for i := range 4 {
			lines |= d.runs(direction) << (i * direction)
		}
	}
	return lines
}

// runs returns the cells where four in a row begin, in one direction.
func (d discs) runs(direction int) discs {
	pairs := d & (d >> direction)
	return pairs & (pairs >> (2 * direction))
}

type connectRules struct{}

func (connectRules) NewState() game.State { return new(connectFour) }

type connectFour struct {
	discs   [2]discs
	last    discs
	turn    game.Seat
	winners game.Seats
}

func (s *connectFour) Setup(*game.Luck, *game.Log) { *s = connectFour{} }
func (s *connectFour) Decider() game.Seat          { return s.turn }
func (s *connectFour) CopyFrom(other game.State)   { *s = *other.(*connectFour) }
func (s *connectFour) Guess(game.Seat, *game.Luck) {}
func (s *connectFour) Winners() game.Seats         { return s.winners }

// A move is a column, counted from 0.
func (s *connectFour) Moves(buf []game.Move) []game.Move {
	open := roof &^ (s.discs[0] | s.discs[1])
	if open == roof {
		return append(buf, 0, 1, 2, 3, 4, 5, 6)
	}
	for ; open != 0; open &= open - 1 {
		buf = append(buf, game.Move(uint(bits.TrailingZeros64(uint64(open)))/stride))
	}
	return buf
}

func (s *connectFour) Play(column game.Move, _ *game.Luck, _ *game.Log) {
	taken := s.discs[0] | s.discs[1]
	// Adding the floor carries up to the lowest empty cell of every column.
	landing := (taken + floor) & (pillar << (uint(column) * stride % 64))
	mine := &s.discs[s.turn&1]
	*mine, s.last = *mine|landing, landing
	switch {
	case mine.hasLine():
		s.winners, s.turn = s.winners.With(s.turn), game.None
	case (taken|landing)&roof == roof:
		s.winners, s.turn = game.SeatsOf(0, 1), game.None
	default:
		s.turn = 1 - s.turn
	}
}

func (s *connectFour) Describe(column game.Move) game.MoveInfo {
	text := strconv.Itoa(int(column) + 1)
	part := tabletop.Part{Kind: "zone", Label: "Column " + text, IDs: make([]string, rows)}
	// A tap anywhere in the column drops the disc, and the space where it lands comes first.
	landing := bits.OnesCount64(uint64((s.discs[0] | s.discs[1]) & (pillar << (int(column) * stride))))
	for i := range part.IDs {
		part.IDs[i] = emptySpaces[(landing+i)%rows*columns+int(column)].ID
	}
	return game.MoveInfo{Text: text, Label: part.Label, Detail: tabletop.Detail{Parts: []tabletop.Part{part}}}
}

func (s *connectFour) Prompt() string { return "Drop a disc into a column." }

// View gives the rows from the top, with X for the first player and O for the second.
func (s *connectFour) View(game.Seat) any {
	board := make([][]string, rows)
	for row := range board {
		board[row] = make([]string, columns)
		for column := range columns {
			for seat, mark := range [2]string{"X", "O"} {
				if s.discs[seat]&cell(column, rows-1-row) != 0 {
					board[row][column] = mark
				}
			}
		}
	}
	return struct {
		Board [][]string `json:"board"`
		tabletop.View
	}{board, tabletop.View{Tabletop: s.table()}}
}

// emptySpaces is the board at the start, row by row. A server makes three views for each move,
// so the names are worked out only once.
var emptySpaces = func() (spaces []tabletop.Zone) {
	for i := range columns * rows {
		spaces = append(spaces, tabletop.Zone{ID: "board." + strconv.Itoa(i), Label: fmt.Sprintf("%d across, %d up", i%columns+1, i/columns+1)})
	}
	return spaces
}()

func (s *connectFour) table() tabletop.Table {
	spaces, winning := slices.Clone(emptySpaces), s.discs[0].lines()|s.discs[1].lines()
	for seat, own := range s.discs {
		disc := tabletop.Piece{Kind: "token", Face: "Disc", Owner: new(game.Seat(seat))}
		plain := []tabletop.Piece{disc}
		for i := range spaces {
			switch at := cell(i%columns, i/columns); {
			case own&at == 0:
			case winning&at != 0:
				spaces[i].Pieces = marked(disc, "one of the winning four")
			case s.last == at:
				spaces[i].Pieces = marked(disc, "the last disc")
			default:
				spaces[i].Pieces = plain
			}
		}
	}
	board := tabletop.Zone{ID: "board", Label: "board", Kind: "grid", Columns: columns, Colour: "#d9a62e", Holes: true, Spaces: spaces}
	return tabletop.Table{Zones: []tabletop.Zone{board}}
}

func marked(disc tabletop.Piece, why string) []tabletop.Piece {
	disc.Mark = why
	return []tabletop.Piece{disc}
}

func (s *connectFour) Result() game.Result {
	result := game.Result{Scores: make([]int, 2)}
	switch s.winners.Len() {
	case 1:
		result.Scores[s.winners.List()[0]], result.Ending = 1, "four in a row"
	case 2:
		result.Ending = "the board filled"
	}
	return result
}
