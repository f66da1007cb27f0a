package engine

import (
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/script"
)

// The functions and methods that the engine adds to the script's.
const (
	callChoose = iota
	callChooseSome
	callTurn
	callRoll
	callPick
	callReveal
	callScore
	callEnd
	callSay
	callAnnounce
	callMeasure
	callPlayersFrom

	callMoveTo
	callShow
	callRollDie
	callDeal
	callMoveAll
	callShuffle
	callAt

	callPlayers
	callSeal
	callChooseSealed
	callUnseal
)

func signature(name, params string, defaults ...script.Value) script.Signature {
	s := script.Signature{Params: strings.Fields(params), Defaults: defaults}
	if s.Name, s.Method = strings.CutPrefix(name, "."); s.Method {
		s.Params = slices.Insert(s.Params, 0, "self")
	}
	return s
}

// lineSignature declares a function that takes a template and then its values.
func lineSignature(name string) script.Signature {
	s := signature(name, "template to", script.None)
	s.Rest, s.Literal = true, true
	return s
}

var signatures = []script.Signature{
	callChoose:      signature("choose", "player prompt choices"),
	callChooseSome:  signature("choose_some", "player prompt choices least most", script.Int(0), script.None),
	callTurn:        signature("turn", "player"),
	callRoll:        signature("roll", "sides", script.Int(6)),
	callPick:        signature("pick", "choices"),
	callReveal:      signature("reveal", "value to", script.None),
	callScore:       signature("score", "player heading points"),
	callEnd:         signature("end", "winners why unfinished", script.None, script.None, script.False),
	callSay:         lineSignature("say"),
	callAnnounce:    lineSignature("announce"),
	callMeasure:     {Name: "measure", Params: []string{"name", "value"}, Literal: true},
	callPlayersFrom: signature("players_from", "first"),

	callMoveTo:  signature(".move_to", "zone face_down at", script.False, script.None),
	callShow:    signature(".show", "to", script.None),
	callRollDie: signature(".roll", ""),
	callDeal:    signature(".deal", "to n face_down refill", script.Int(1), script.False, script.None),
	callMoveAll: signature(".move_all", "to face_down at", script.False, script.None),
	callShuffle: signature(".shuffle", ""),
	callAt:      signature(".at", "column row", script.Int(0)),

	callPlayers:      signature("_players", ""),
	callSeal:         signature("_seal", ""),
	callChooseSealed: signature("_choose_sealed", "player prompt choices least most"),
	callUnseal:       signature("_unseal", "players answers"),
}

const prelude = `
players = _players()

def choose_all(players, prompt, choices_of, least=None, most=None):
    _seal()
    players = list(players)
    answers = [_choose_sealed(player, prompt, choices_of(player), least, most) for player in players]
    _unseal(players, answers)
    return answers

def highest(items, key):
    items = list(items)
    keys = [key(item) for item in items]
    best = max(keys) if keys else None
    return [item for item, k in zip(items, keys) if k == best]
`

func (r *Rules) environment(coverage bool) *script.Env {
	return &script.Env{
		Strings: r.strings, Functions: signatures, Prelude: prelude, Coverage: coverage,
		Values: map[string]script.Value{
			"table": script.Make(tagTable, 0, 0), "options": script.Make(tagOptions, 0, 0), "sheets": script.Make(tagSheets, 0, 0),
		},
		CheckAttr: r.attributeCheck(), ConstantAttr: r.constantAttribute, Shortcut: r.shortcut,
	}
}

func (s host) Call(function int, args []script.Value) script.Value {
	m := &s.machine
	switch function {
	case callChoose:
		return s.choose(args[0], args[1], args[2], nil, false)
	case callChooseSome:
		return s.choose(args[0], args[1], args[2], args[3:], false)
	case callChooseSealed:
		if args[3] == script.None && args[4] == script.None {
			return s.choose(args[0], args[1], args[2], nil, true)
		}
		return s.choose(args[0], args[1], args[2], args[3:], true)
	case callSeal:
		s.seal()
	case callUnseal:
		s.unseal(m.Items(args[0]), m.Items(args[1]))
	case callTurn:
		s.startTurn(args[0])
	case callRoll:
		return s.roll(m.WantInt(args[0], "the number of sides"))
	case callPick:
		return s.pickAtRandom(m.Items(m.Sequence(args[0])))
	case callReveal:
		s.reveal(args[0], s.wantAudience(args[1]))
		return args[0]
	case callScore:
		s.score(s.wantPlayer(args[0], "the one who scores"), args[1], m.WantInt(args[2], "the points"))
	case callEnd:
		s.end(args[0], args[1], m.Truth(args[2]))
		return script.Pause
	case callSay:
		s.say(eventSay, args[0], s.wantAudience(args[1]), args[2:])
	case callAnnounce:
		s.say(eventAnnounce, args[0], s.wantAudience(args[1]), args[2:])
	case callPlayersFrom:
		return s.playersFrom(s.wantPlayer(args[0], "the first"))
	case callMeasure:
		s.measure(args[0], args[1])

	case callMoveTo:
		s.checkReceiver(args[0], args[0].Tag() == tagPiece, function)
		to := s.wantZone(args[1])
		s.moveTo(args[0].Payload(), to, s.wantArrival(to, args[2], args[3]))
	case callShow:
		s.showAny(args[0], s.wantAudience(args[1]))
	case callRollDie:
		return s.rollDie(args[0])
	case callDeal:
		return s.callDeal(args)
	case callMoveAll:
		from, to := s.rules.zoneOf(args[0]), s.wantZone(args[1])
		s.checkReceiver(args[0], from >= 0, function)
		s.moveAll(from, to, s.wantArrival(to, args[2], args[3]))
	case callShuffle:
		s.checkReceiver(args[0], args[0].Tag() == tagZone && s.rules.zones[args[0].Payload()].order == inPile, function)
		s.shuffle(args[0].Payload())
	case callAt:
		board := args[0].Payload()
		s.checkReceiver(args[0], args[0].Tag() == tagZone && s.rules.zones[board].order == onBoard, function)
		if args[1].IsString() {
			return s.spaceNamed(board, m.String(args[1]))
		}
		if space := s.rules.zones[board].spaceAt(board, m.WantInt(args[1], "the column"), m.WantInt(args[2], "the row")); space >= 0 {
			return script.Make(tagZone, space, 0)
		}
	case callPlayers:
		return s.playersFrom(0)
	}
	return script.None
}

func (s *State) playersFrom(first game.Seat) script.Value {
	list, items := s.machine.NewList(s.rules.players)
	for i := range items {
		items[i] = playerValue(game.Seat((int(first) + i) % len(items)))
	}
	return list
}

// callDeal is zone.deal(to, n, face_down, refill).
func (s *State) callDeal(args []script.Value) script.Value {
	m, r := &s.machine, s.rules
	from, to := r.zoneOf(args[0]), s.wantZone(args[1])
	s.checkReceiver(args[0], from >= 0 && r.info(from).order != onBoard, callDeal)
	if from == to {
		m.Failf("%s cannot deal to itself", r.info(from).name)
	}
	if !r.hides && r.info(from).order == inPile && r.info(to).order == inPile && !s.atTopLevel {
		m.Failf("write a deal from one pile to another out, as in table.deck.deal(table.box)")
	}
	n, how := max(m.WantInt(args[2], "the number to deal"), 0), s.wantArrival(to, args[3], script.None)
	if args[4] == script.None {
		return s.deal(from, to, n, how)
	}
	refill := r.zoneOf(args[4])
	if refill < 0 || refill == from || r.info(from).order != inPile || r.info(refill).order == inPile && !r.hides && !s.atTopLevel {
		m.Failf("refill is for a pile and its discards, as in table.deck.deal(player.hand, 2, refill=table.discards)")
	}
	dealt := s.deal(from, to, n, how)
	if short := n - m.Len(dealt); short > 0 && s.count(refill) > 0 {
		s.moveAll(refill, from, arrival{})
		for _, piece := range m.Items(s.deal(from, to, short, how)) {
			m.Append(dealt, piece)
		}
	}
	return dealt
}

func (s *State) startTurn(player script.Value) {
	s.change()
	if s.turn = game.None; player != script.None {
		s.turn = s.wantPlayer(player, "the one whose turn it is")
		s.tell(game.Everyone, false, eventTurn, s.turn, "")
	}
}

// showAny shows a piece, or all of a zone's.
func (s *State) showAny(v script.Value, to game.Audience) {
	if v.Tag() == tagPiece {
		s.show(v.Payload(), to)
		return
	}
	zone := s.rules.zoneOf(v)
	s.checkReceiver(v, zone >= 0 && s.rules.info(zone).order <= inHand, callShow)
	s.checkPlaying()
	for _, id := range s.lookThrough(zone) {
		s.show(int(id), to)
	}
}
