package dvorak

import (
	"slices"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// The measures come in this order: those of the game, then those of each title, and
// then those of each card. Cards with no copies keep theirs, so that two sets of
// copies can be compared.
const (
	measureTurns = iota
	measureClaims
	measureFirstClaim
	gameMeasures
)

const (
	titleWins = iota
	titleClaimed
	titleMeasures
)

const (
	cardDrawn = iota
	cardPlayed
	cardDiscarded
	cardNegated
	cardMeasures
)

func (r *rules) Measures() []game.Measure {
	list := []game.Measure{
		measureTurns:      {Name: "turns", Label: "turns a game"},
		measureClaims:     {Name: "titles_claimed", Label: "titles claimed a game"},
		measureFirstClaim: {Name: "first_title", Label: "turns until the first title"},
	}
	for _, f := range r.faces[r.cards:] {
		list = append(list,
			game.Measure{Name: "won_as." + f.Slug, Label: "games won as " + f.Name, Share: true},
			game.Measure{Name: "claimed." + f.Slug, Label: "games in which someone becomes " + f.Name, Share: true})
	}
	for _, f := range r.faces[:r.cards] {
		list = append(list,
			game.Measure{Name: "drawn." + f.Slug, Label: "draws of " + f.Name + " a game", Group: "Cards drawn"},
			game.Measure{Name: "played." + f.Slug, Label: "plays of " + f.Name + " a game", Group: "Cards played"},
			game.Measure{Name: "discarded." + f.Slug, Label: "discards of " + f.Name + " a game", Group: "Cards discarded unplayed"},
			game.Measure{Name: "negated." + f.Slug, Label: "negations of " + f.Name + " a game", Group: "Cards negated"})
	}
	return list
}

func (r *rules) Measure(end game.State, events []game.Event, tally game.Tally) {
	s, cards := end.(*state), tally[gameMeasures+titleMeasures*r.titles():]
	for i := range cards {
		cards[i].Count++
	}
	count := func(measure int, e *game.Event) {
		if c := e.Arg(0); c != deck.None && c < r.cards {
			cards[cardMeasures*c+measure].Sum++
		}
	}
	var claims []card
	turn := 0
	for i := range events {
		switch e := &events[i]; e.Kind {
		case turnEvent:
			turn++
		case dealtEvent, drawEvent, turnUpEvent:
			count(cardDrawn, e)
		case playEvent:
			if r.abilities[e.Arg(1)].fromHand != noCard {
				count(cardPlayed, e)
			}
		case musterEvent:
			count(cardPlayed, e)
		case discardEvent, declineEvent:
			count(cardDiscarded, e)
		case negateEvent:
			count(cardNegated, e)
		case claimEvent:
			if claims = append(claims, card(e.Arg(0))); len(claims) == 1 {
				tally.Add(measureFirstClaim, float64(turn))
			}
		}
	}
	tally.Add(measureTurns, float64(s.turn))
	tally.Add(measureClaims, float64(len(claims)))
	for rank := range r.titles() {
		title, at := card(r.cards+rank), gameMeasures+titleMeasures*rank
		tally.AddIf(at+titleWins, s.ending == wonByTitle && s.endedBy == title)
		tally.AddIf(at+titleClaimed, slices.Contains(claims, title))
	}
}
