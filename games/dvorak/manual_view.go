package dvorak

import (
	"lusory.example/game"
	"lusory.example/internal/deck"
)

// manualView is what a manual table adds to the view.
type manualView struct {
	Floor      game.Seat     `json:"floor"`
	Counters   []int         `json:"counters"` // each player's own
	Shown      [][]card      `json:"shown"`    // what each player last showed this viewpoint in this turn
	LastPlayed card          `json:"last_played"`
	Proposal   *proposalView `json:"proposal,omitempty"`
	File       string        `json:"file"` // the deck as YAML, once a card has joined it
	// The limits of a proposal.
	MostCopies int `json:"most_copies"`
	MostText   int `json:"most_text"`
}

type proposalView struct {
	Face faceView    `json:"face"`
	By   game.Seat   `json:"by"`
	Yes  []game.Seat `json:"yes"`
	No   []game.Seat `json:"no"`
}

func (s *manualState) View(viewpoint game.Seat) any {
	mentioned := map[card]bool{s.lastPlayed: true}
	mention := func(c card) card {
		mentioned[c] = true
		return c
	}
	d := s.box.deck
	manual := &manualView{Floor: s.floor, LastPlayed: s.lastPlayed, File: s.box.file, MostCopies: mostProposedCopies, MostText: mostProposedText}
	out := view{
		Deck: d.Name, Goal: d.Goal, Counter: d.Counter, Turn: s.turn, Active: s.active, Phase: "other", Manual: manual,
		Faces: []faceView{}, Goals: []goalView{}, Stack: []playView{}, Discards: []countView{},
		Pile: s.pileSize(), LastDiscard: noCard, Tabletop: s.describeTable(viewpoint),
	}
	for seat := range game.Seat(s.rules.players) {
		at := &s.seats[seat]
		seen, shown := playerView{HandSize: len(at.hand), Known: []heldView{}, Things: []thingView{}}, []card{}
		for _, c := range at.hand {
			if game.Only(seat).Includes(viewpoint) {
				seen.Known = append(seen.Known, heldView{Card: mention(c)})
			}
		}
		for _, c := range at.shown {
			if at.shownTo.Includes(viewpoint) {
				shown = append(shown, mention(c))
			}
		}
		out.Players, manual.Counters, manual.Shown = append(out.Players, seen), append(manual.Counters, at.counters), append(manual.Shown, shown)
	}
	for _, l := range s.inPlay {
		out.Players[l.seat].Things = append(out.Players[l.seat].Things,
			thingView{ID: l.id, Card: mention(l.card), Counters: l.counters, Sharers: []game.Seat{}, Partners: []game.Seat{}})
	}
	discarded := map[card]int{}
	for _, c := range s.discards {
		discarded[c]++
		out.LastDiscard = mention(c)
	}
	for i := range s.box.faces {
		c, f := card(i), &s.box.faces[i]
		if f.Type == deck.Title {
			out.Goals = append(out.Goals, goalView{Card: mention(c), Holder: s.holders[c], Ways: []wayView{}})
		}
		if discarded[c] > 0 {
			out.Discards = append(out.Discards, countView{c, discarded[c]})
		}
		if mentioned[c] {
			out.Faces = append(out.Faces, viewOfFace(c, f, f.Copies))
		}
	}
	if p := s.proposal; p != nil {
		manual.Proposal = &proposalView{viewOfFace(noCard, p.face(), p.face().Copies), p.by, p.yes.List(), p.no.List()}
	}
	return out
}
