package karradoc

import (
	"cmp"
	"slices"

	"lusory.example/game"
	"lusory.example/internal/gamekit"
)

func (s *state) Shortlist(moves []game.Move, luck *game.Luck) []game.Move {
	// A bot that asks for further shortlists gets to passing in the end. Between equal armies
	// whoever closes in is worse off, so two such bots would pass until the game is drawn.
	if len(moves) == 1 && actionOf(moves[0]) == pass && wantsBattle(s.me(), s.enemy()) && s.quiet() >= 2*s.patience() {
		return moves[:0]
	}
	list := gamekit.Ranking{Room: movesConsidered}
	s.suggest(moves, luck, &list)
	// A search averages over the replies that it is given, so poor ones would hide a blunder.
	list.DropBelow(list.Merit(0) - margin)
	return list.Into(moves)
}

func (s *state) QuickMove(moves []game.Move, luck *game.Luck) game.Move {
	list := gamekit.Ranking{Room: 1}
	s.suggest(moves, luck, &list)
	return list.Best()
}

func (s *state) suggest(moves []game.Move, luck *game.Luck, list *gamekit.Ranking) {
	switch s.phase {
	case mustering:
		list.Offer(s.suggestSetup(moves, luck), 0)
	case picking:
		list.Room = min(list.Room, piecesConsidered)
		s.suggestPieces(moves, list)
	case moving:
		s.suggestSquares(moves, list)
	case rescuing:
		s.suggestHomes(moves, list)
	case defending:
		s.suggestAnswers(moves, list)
	}
	if list.Len() == 0 {
		list.Offer(moves[0], 0)
	}
}

const (
	movesConsidered  = 8
	piecesConsidered = 4
	margin           = sure // a move that falls this far short of the best is dropped
)

func (s *state) suggestSetup(moves []game.Move, luck *game.Luck) game.Move {
	if s.laid[s.mover] == 0 {
		return s.rules.suggestArmy(moves, luck)
	}
	row := closeOrder(s.me().army, s.rules.size)
	if m := layOut.of(int(row[s.nextHomeSquare(s.mover).file()])); slices.Contains(moves, m) {
		return m
	}
	return moves[0]
}

// suggestArmy picks the heaviest army, or one that trades a single 5 for smaller
// pieces. Lighter armies lose too often to be worth the variety.
func (r *rules) suggestArmy(moves []game.Move, luck *game.Luck) game.Move {
	choice, tickets := moves[0], 3
	fives := r.armies[argumentOf(choice)][maxValue]
	for _, m := range moves[1:] {
		if r.armies[argumentOf(m)][maxValue] >= fives-1 {
			if tickets++; luck.Intn(tickets) == 0 {
				choice = m
			}
		}
	}
	return choice
}

// closeOrder lays an army out from the middle. The weakest pieces are the slowest,
// so they stand nearest to where the battle will be.
func closeOrder(a army, files int) (row [maxBoardSize]int8) {
	placed := 0
	for value, n := range a {
		for range n {
			file := files/2 + placed/2
			if placed%2 == 1 {
				file = files/2 - 1 - placed/2
			}
			row[file] = int8(value)
			placed++
		}
	}
	return row
}

// ownAttacks and enemyAttacks weigh exchanges by what the mover knows.
func (s *state) ownAttacks() exchange {
	return exchange{s.rules, s.enemy().inPlay(), s.armsOf(s.me()), s.likelyArms(s.enemy())}
}

func (s *state) enemyAttacks() exchange {
	return exchange{s.rules, s.me().inPlay(), s.likelyArms(s.enemy()), s.armsOf(s.me())}
}

// mustPress reports whether the mover needs a battle and has waited long enough for a good one.
func (s *state) mustPress() bool {
	return wantsBattle(s.me(), s.enemy()) && s.quiet() >= s.patience()
}

// patience returns how many quiet turns the mover waits. It varies with the position, so that
// in a level game neither seat is always the first to give way.
func (s *state) patience() int {
	enemy := s.enemy()
	patience := 24 + int(enemy.pieces[0].at+enemy.pieces[enemy.count-1].at*7)%24
	if s.lastAttack == 0 {
		patience *= 2
	}
	if limit := s.rules.quietTurns; limit > 0 && limit < 100 {
		patience = patience * limit / 100
	}
	return patience
}

// idleMerit orders the pieces that neither threaten nor are threatened. They take
// turns, but a side that wants a battle brings up its rear, and when time is short
// sends in whatever is nearest.
func (s *state) idleMerit(p piece) int {
	inTurn := (int(p.id)*5 + int(s.turns/2)*3) % 7 * 4
	switch away := s.distanceTo(s.enemy(), p.at); {
	case !wantsBattle(s.me(), s.enemy()):
		return inTurn
	case 2*s.quiet() > cmp.Or(s.quietLimit(), 200):
		return 100 - 4*away/int(p.value)
	default:
		return inTurn + away*int(p.value)
	}
}

func (s *state) suggestPieces(moves []game.Move, list *gamekit.Ranking) {
	me, enemy := s.me(), s.enemy()
	own, theirs := s.ownAttacks(), s.enemyAttacks()
	rescued := false
	for _, m := range moves {
		switch actionOf(m) {
		case pickPiece:
			p := *s.pieceOn(s.mover, squareOf(m))
			merit := s.idleMerit(p)
			best := 0
			for _, victim := range enemy.inPlay() {
				if gain, possible := own.gain(p, victim); possible {
					best = max(best, gain+sure/2)
				}
			}
			if len(s.rules.boosts) > 0 {
				best = max(best, s.boostedMerit(p, &own))
			}
			list.Offer(m, merit+best+theirs.worstFor(p, enemy.inPlay(), 0)*3/4)
		case rescue:
			// The strongest comes first, and is the only one worth having.
			if _, returning := rescueValues(m); !rescued {
				list.Offer(m, returning*sure/4)
				rescued = true
			}
		case pass:
			if !wantsBattle(me, enemy) {
				list.Offer(m, 0)
			}
		}
	}
}

func (s *state) suggestHomes(moves []game.Move, list *gamekit.Ranking) {
	var offered region
	for _, m := range moves {
		offered.add(squareOf(m))
	}
	s.suggestPlaces(piece{at: nowhere, value: s.rescued}, &offered, list)
}

func (s *state) suggestAnswers(moves []game.Move, list *gamekit.Ranking) {
	defender, value := s.enemy(), int(s.victim().value)
	best, nearest := game.Move(0), 0
	for _, m := range moves {
		switch actionOf(m) {
		case yield:
			list.Offer(m, 0)
		case duel:
			list.Offer(m, value*sure/2-dieCost+int(defender.hand[dieToken])*sure/4)
		case summonMage:
			list.Offer(m, value*sure-sure*9/4)
		case shield:
			// The slot that is nearest to friends and furthest from the enemy.
			if away := s.distanceTo(defender, squareOf(m)) - s.distanceTo(s.me(), squareOf(m)); best == 0 || away < nearest {
				best, nearest = m, away
			}
		}
	}
	if best != 0 {
		list.Offer(best, value*sure-sure*7/4)
	}
}
