package dvorak

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

// The limits of what players may propose in one game.
const (
	mostProposals      = 200
	mostProposedCopies = 20
	mostProposedText   = 500 // characters
)

// A proposal is a new card that waits for its vote. States share one, so a vote makes
// another.
type proposal struct {
	by      game.Seat
	yes, no game.Seats
	box     *box // with the card as its last face
}

func (p *proposal) face() *deck.Face { return &p.box.faces[len(p.box.faces)-1] }

func (p *proposal) nextVoter(players int) game.Seat {
	seat := p.by
	for (p.yes | p.no).Has(seat) {
		seat = seat.Next(players)
	}
	return seat
}

// propose reads a card as JSON: {"name": "Moat", "type": "Thing", "text": "…", "copies": 2}.
func (q *request) propose(words string) error {
	switch {
	case q.proposal != nil:
		return errors.New("another card is being voted on")
	case q.proposals == mostProposals:
		return fmt.Errorf("this game has reached the limit of %d proposals", mostProposals)
	}
	c, err := readProposal(words)
	if err != nil {
		return err
	}
	larger, err := q.box.with(c)
	if err != nil {
		return err
	}
	q.proposal = &proposal{by: q.seat, yes: game.SeatsOf(q.seat), box: larger}
	q.proposals++
	q.log.Quote(game.Everyone, proposeEvent, q.seat, strings.TrimSuffix(c.Name+" ("+c.TypeLine()+"): "+c.Text, ": "), 0, c.Copies)
	return nil
}

func readProposal(words string) (deck.Card, error) {
	given := struct {
		Name   string `json:"name"`
		Type   string `json:"type"`
		Text   string `json:"text"`
		Copies int    `json:"copies"`
	}{Copies: 1}
	decoder := json.NewDecoder(strings.NewReader(words))
	decoder.DisallowUnknownFields()
	if decoder.Decode(&given) != nil || !json.Valid([]byte(words)) {
		return deck.Card{}, errors.New(`a proposal is JSON such as {"name": "Moat", "type": "Thing", "text": "…", "copies": 1}`)
	}
	c := deck.Card{Name: plainLine(given.Name), Text: plainLine(given.Text), Copies: given.Copies}
	if c.SetTypeLine(plainLine(given.Type)); c.HasOwnType() {
		return c, game.Unknown("type", c.Type, []string{deck.Thing, deck.Action})
	}
	if length := utf8.RuneCountInString(c.Text); length > mostProposedText {
		return c, fmt.Errorf("the text is %d characters long, over the limit of %d", length, mostProposedText)
	}
	if c.Copies < 1 || c.Copies > mostProposedCopies {
		return c, fmt.Errorf("copies: %d: must be 1 to %d", c.Copies, mostProposedCopies)
	}
	return c, nil
}

// plainLine keeps a player's words from breaking or reordering the log's lines.
func plainLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}), " ")
}

// with returns the box with one more card, if that leaves a deck that can be saved and
// loaded again.
func (b *box) with(c deck.Card) (*box, error) {
	d := *b.deck
	d.Cards = append(slices.Clip(d.Cards), c)
	compiled, err := deck.Compile(&d)
	if problems, ok := errors.AsType[deck.Problems](err); ok {
		return nil, errors.New(strings.Replace(problems[0].Message, "raise its copies, or rename one", "choose another", 1))
	}
	if err != nil {
		return nil, err
	}
	larger := newBox(&d, append(slices.Clip(b.faces), compiled.Faces[len(d.Cards)-1]))
	larger.file, err = d.File()
	return larger, err
}

func (q *request) voteFor() error     { return q.vote(true) }
func (q *request) voteAgainst() error { return q.vote(false) }

// vote settles a proposal as soon as more than half are for it, or cannot be.
func (q *request) vote(inFavour bool) error {
	if q.proposal == nil {
		return errors.New("no card is being voted on")
	}
	p := *q.proposal
	if (p.yes | p.no).Has(q.seat) {
		return errors.New("you have voted")
	}
	kind, side := voteAgainstEvent, &p.no
	if inFavour {
		kind, side = voteForEvent, &p.yes
	}
	*side, q.proposal = side.With(q.seat), &p
	f := p.face()
	q.log.Quote(game.Everyone, kind, q.seat, f.Name)
	switch {
	case 2*p.yes.Len() > q.rules.players:
		q.box, q.proposal = p.box, nil
		q.pile, q.holders = append(q.pile, f.Copies), append(q.holders, game.None)
		q.log.Quote(game.Everyone, joinEvent, game.None, f.Name)
	case 2*p.no.Len() >= q.rules.players:
		q.proposal = nil
		q.log.Quote(game.Everyone, turnDownEvent, game.None, f.Name)
	}
	return nil
}

func (q *request) withdraw() error {
	if q.proposal == nil || q.proposal.by != q.seat {
		return errors.New("you have no proposal to withdraw")
	}
	q.log.Quote(game.Everyone, withdrawEvent, q.seat, q.proposal.face().Name)
	q.proposal = nil
	return nil
}
