package engine

import (
	"lusory.example/game"
	"lusory.example/internal/script"
)

const (
	mostVariables = 64
	// longestObserved is the length up to which a list's items are described.
	longestObserved = 8
)

// observeChoice describes where the script waits, and what it holds on to.
func (o *observer) observeChoice() {
	m := &o.machine
	if !m.Paused() {
		return
	}
	prompt := promptKey.and(o.wordKey(m.Held[heldPrompt]))
	o.flag(o.decider, prompt)
	o.flag(o.decider, prompt.and(movesKey).with(small(int32(len(o.moves)))))
	if o.turn != game.None {
		o.flag(o.turn, turnKey)
	}
	if o.some {
		o.observeValue(prompt.and(picksKey), o.decider, m.Held[heldPicks], 0)
	}
	var room [mostVariables]script.Variable
	variables, seat := m.AppendVariables(room[:0]), o.decider
	// A function's variables are taken to be about the first player among them, or else about
	// the same player as its caller's.
	for end := len(variables); end > 0; {
		start := end - 1
		for start > 0 && variables[start-1].Depth == variables[start].Depth {
			start--
		}
		for _, v := range variables[start:end] {
			if v.Value.Tag() == tagPlayer {
				seat = game.Seat(v.Value.Payload())
				break
			}
		}
		for _, v := range variables[start:end] {
			o.observeValue(inputKey(v.Key), seat, v.Value, 0)
		}
		end = start
	}
}

func (o *observer) wordKey(v script.Value) inputKey {
	if v.IsInterned() {
		return inputKey(o.rules.wordHashes[v.Payload()])
	}
	return inputKey(hashText(o.machine.String(v)))
}

func (o *observer) observeValue(key inputKey, seat game.Seat, v script.Value, depth int) {
	switch tag := v.Tag(); {
	case tag == tagPlayer:
		o.flag(game.Seat(v.Payload()), key.with(ofOwner))
	case v.IsInt():
		n := v.Payload()
		o.in.Add(seat, key.with(ofCount).number(), float64(n)/8)
		if n < 0 || n > 16 {
			n = 16 + small(int32(n))
		}
		o.flag(seat, key.with(n))
	case v.IsBool(), v == script.None:
		o.flag(seat, key.with(int(tag)<<8|v.Payload()))
	case v.IsString():
		o.flag(seat, key.and(o.wordKey(v)))
	case tag == tagZone:
		if owner := o.rules.zones[v.Payload()].owner; owner != game.None {
			seat = owner
		}
		o.flag(seat, key.and(o.traits.zones[v.Payload()]))
	case tag == tagRow:
		o.flag(seat, key.and(o.rows[v.Payload()].key))
	case tag == tagPiece:
		id := v.Payload()
		if owner := o.rules.info(int(o.pieces[id].zone)).owner; owner != game.None {
			seat = owner
		}
		o.addPiece(key, seat, id)
		o.observeSums(key, seat)
	case v.IsSequence() && depth < 2:
		items := o.machine.Items(v)
		if !v.IsTuple() {
			o.flag(seat, key.with(ofCount).with(small(int32(len(items)))))
		}
		for i := 0; i < len(items) && len(items) <= longestObserved; i++ {
			// In a list only a player's place is likely to matter.
			if v.IsTuple() || items[i].Tag() == tagPlayer {
				o.observeValue(key.with(ofPlace).with(i), seat, items[i], depth+1)
			} else {
				o.observeValue(key.with(ofPlace), seat, items[i], depth+1)
			}
		}
	}
}
