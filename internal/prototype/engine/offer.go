package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/english"
	"lusory.example/internal/script"
)

// An offer describes all the legal moves of a position. A move's text depends on the
// others, so they are described together.
type offer struct {
	position uint64 // a hash
	moves    []game.MoveInfo
}

// offers keeps the last few, since callers describe a position's moves one at a time.
type offers [8]atomic.Pointer[offer]

// Describe tells people and records about a legal move.
func (s *State) Describe(m game.Move) game.MoveInfo {
	position := s.offerHash()
	slot := &s.rules.offers[position%uint64(len(s.rules.offers))]
	o := slot.Load()
	if o == nil || o.position != position {
		o = &offer{position, s.describeAll()}
		slot.Store(o)
	}
	if i := slices.Index(s.moves, m); i >= 0 {
		return o.moves[i]
	}
	return game.MoveInfo{}
}

// offerHash covers all that the description of a move may rest on.
func (s *State) offerHash() uint64 {
	h := mix(s.movesHash(), uint64(s.decider)<<2|uint64(flag(s.Sealed))<<1|uint64(flag(s.some)))
	for id := range s.pieces {
		p := &s.pieces[id]
		h += mix(uint64(p.zone)<<48|uint64(p.next)<<32|uint64(p.seen)<<16|uint64(id), uint64(s.back(id))<<32|uint64(s.look(id))<<1|uint64(flag(p.faceDown)))
	}
	for _, n := range s.counters[s.rules.fixedCounters:] {
		h = mix(h, uint64(n))
	}
	return h
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

const doneText = "done"

// describeAll gives each move a short text, unless another would have the same. It then
// says where its pieces are, and if need be has a number.
func (s *State) describeAll() []game.MoveInfo {
	d, infos := s.describer(), make([]game.MoveInfo, len(s.moves))
	choice := func(i int) script.Value { return s.machine.Items(s.machine.Held[heldChoices])[s.places[i]] }
	short, taken := map[string]int{doneText: flag(s.some)}, map[string]int{doneText: flag(s.some)}
	for i, m := range s.moves {
		if m != done {
			infos[i].Text = string(s.appendText(nil, choice(i), false))
			short[infos[i].Text]++
		}
	}
	for i, m := range s.moves {
		detail := tabletop.Detail{Parts: []tabletop.Part{}}
		if m == done {
			infos[i] = game.MoveInfo{Text: doneText, Label: "Done", Detail: detail, Secret: s.Sealed}
			continue
		}
		text, long := infos[i].Text, short[infos[i].Text] > 1
		if long {
			text = string(s.appendText(nil, choice(i), true))
		}
		if taken[text]++; taken[text] > 1 {
			text = fmt.Sprintf("%s [%d]", text, taken[text])
		}
		var labels []string
		s.eachPart(choice(i), func(part script.Value) {
			detail.Parts = append(detail.Parts, d.describePart(part, long))
			labels = append(labels, detail.Parts[len(detail.Parts)-1].Label)
		})
		between := ", "
		if s.isPhrase(choice(i)) {
			between = " "
		}
		label := english.Capital(cmp.Or(strings.Join(labels, between), "nothing"))
		infos[i] = game.MoveInfo{Text: text, Label: label, Detail: detail, Secret: s.Sealed || s.keyOf(choice(i), 0).secret}
	}
	return infos
}

// A describer finds pieces in the decider's view, and looks through each zone once.
type describer struct {
	*State
	ids map[int]map[uint64][]string // by zone, and by the hash of a piece's key
}

func (s *State) describer() *describer { return &describer{s, map[int]map[uint64][]string{}} }

// mostAlike is how many alike pieces a move lists. A board shows no more side by side.
const mostAlike = 100

// alike returns the places of a piece and of those that are the same move.
func (d *describer) alike(id int) []string {
	zone := int(d.pieces[id].zone)
	if d.ids[zone] == nil {
		ids, zoneID := map[uint64][]string{}, d.zoneID(zone, d.decider)
		for i, other := range d.inView(zone, d.decider) {
			if hash := d.pieceKey(int(other)).hash; len(ids[hash]) < mostAlike {
				ids[hash] = append(ids[hash], pieceID(zoneID, i))
			}
		}
		d.ids[zone] = ids
	}
	return d.ids[zone][d.pieceKey(id).hash]
}
