package karradoc

import "lusory.example/game"

// An action is what a move does. The rest of the move says with what.
type action uint8

const (
	chooseArmy   action = iota // an index into the rules' armies
	layOut                     // a value for the next home square, or 0 to leave it empty
	pickPiece                  // its square
	rollForSpeed               // the picked piece's; with a boost, nothing is rolled
	goTo                       // a square
	attack                     // a square
	stay                       // the picked piece has nowhere to go
	rescue                     // the values of the captured piece and of the one that returns
	pass
	yield
	shield // a slot
	duel
	summonMage
)

// A move holds its argument in its low bits, then its extra tokens, then its action,
// and last the kind of any token that adds a fixed number to it.
const (
	withDie  game.Move = 1 << 16
	withMage game.Move = 1 << 17

	withBoost game.Move = 1 << boostShift // times the kind

	actionShift = 18
	boostShift  = actionShift + 8
)

func (a action) of(argument int) game.Move { return game.Move(a)<<actionShift | game.Move(argument) }
func (a action) on(sq square) game.Move    { return a.of(int(sq)) }
func (a action) move() game.Move           { return a.of(0) }

func actionOf(m game.Move) action { return action(m >> actionShift) }
func boostOf(m game.Move) token   { return token(m >> boostShift) }
func argumentOf(m game.Move) int  { return int(uint16(m)) }
func squareOf(m game.Move) square { return square(m) }

func (s *state) Moves(buf []game.Move) []game.Move {
	switch s.phase {
	case mustering:
		return s.setupMoves(s.mover, buf)
	case picking:
		return s.turnMoves(buf)
	case moving:
		return s.pieceMoves(buf)
	case rescuing:
		free := s.freeHomeSquares(s.mover)
		return appendSquares(buf, goTo, &free)
	case defending:
		return s.answers(buf)
	}
	return buf
}

func appendSquares(buf []game.Move, a action, squares *region) []game.Move {
	for sq := range squares.all() {
		buf = append(buf, a.on(sq))
	}
	return buf
}

func (s *state) Play(m game.Move, luck *game.Luck, log *game.Log) {
	switch s.phase {
	case mustering:
		s.muster(m, luck, log)
	case picking:
		s.beginTurn(m, luck, log)
	case moving:
		s.movePiece(m, luck, log)
	case rescuing:
		s.placeRescued(squareOf(m), luck, log)
	case defending:
		s.answer(m, luck, log)
	}
}
