package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/escape"
	"lusory.example/internal/workshop"
)

// A deckSummary is what "deck check" prints.
type deckSummary struct {
	Name     string        `json:"name"`
	Total    int           `json:"total"`
	Cards    []cardSummary `json:"cards"`
	Titles   []cardSummary `json:"titles"`
	TextOnly []string      `json:"text_only"`
	Players  []int         `json:"players"` // the counts that it can be dealt to
}

type cardSummary struct {
	Name   string   `json:"name"`
	Type   string   `json:"type"`
	Kinds  []string `json:"kinds"`
	Copies int      `json:"copies"`
	Text   string   `json:"text"`
	// Effects is what the rules do with the card, as a sentence.
	Effects string `json:"effects"`
}

func (a *app) deckCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check DECK",
		Short:   "Find the mistakes in a deck, and list its cards",
		Long:    "Find the mistakes in a deck, and list its cards.\n" + deckArgument,
		Example: "  lusory deck check roman-politics\n  lusory deck check my-deck.yaml --json",
		Args:    arguments(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			summary, err := a.checkDeck(args[0])
			if err != nil {
				return err
			}
			if asJSON {
				return a.printJSON(summary)
			}
			return a.showDeck(summary)
		},
	}
	jsonFlag(cmd, &asJSON)
	return cmd
}

func (a *app) checkDeck(name string) (*deckSummary, error) {
	imported, err := a.openDeck(name)
	if err != nil {
		return nil, err
	}
	d := imported.Deck
	summary := &deckSummary{Name: d.Name, Total: d.Total(), Titles: []cardSummary{}, TextOnly: imported.TextOnly, Players: []int{}}
	for _, c := range d.Cards {
		summary.Cards = append(summary.Cards, cardSummary{c.Name, c.Type, append([]string{}, c.Kinds...), c.Copies, c.Text, c.Sentence()})
	}
	for _, c := range d.Titles {
		summary.Titles = append(summary.Titles, cardSummary{c.Name, deck.Title, []string{}, 1, c.Text, c.Sentence()})
	}
	g, o, _ := a.deckOption()
	var refusal error
	for players := g.MaxPlayers; players >= g.MinPlayers; players-- {
		if _, refusal = g.Ruleset(game.Settings{Players: players, Options: map[string]any{o.Name: imported.YAML}}); refusal == nil {
			summary.Players = slices.Insert(summary.Players, 0, players)
		}
	}
	if len(summary.Players) == 0 {
		return nil, fmt.Errorf("%s: %w", name, refusal)
	}
	a.showNotes(name, workshop.Warnings(d, g, o))
	return summary, nil
}

func (a *app) showDeck(d *deckSummary) error {
	w := a.columns()
	if d.Name != "" {
		fmt.Fprintf(w, "%s: ", escape.Printable(d.Name))
	}
	fmt.Fprint(w, deckSize(d.Total, len(d.Cards), 0))
	if n := len(d.Players); n > 0 {
		fmt.Fprintf(w, ", for %s players", playerRange(&game.Game{MinPlayers: d.Players[0], MaxPlayers: d.Players[n-1]}))
	}
	fmt.Fprint(w, "\n\n")
	for _, c := range d.Cards {
		typeLine := (&deck.Card{Type: c.Type, Kinds: c.Kinds}).TypeLine()
		fmt.Fprintf(w, "%4d\t%s\t%s\t%s\n", c.Copies, c.Name, escape.Printable(typeLine), escape.Printable(c.Text))
		if c.Effects != "" {
			fmt.Fprintf(w, "\t\t\tPlays as: %s\n", escape.Printable(c.Effects))
		}
	}
	if len(d.Titles) > 0 {
		fmt.Fprint(w, "\nTitles, highest first\n")
	}
	for _, c := range d.Titles {
		fmt.Fprintf(w, "    \t%s\t%s\n", c.Name, escape.Printable(c.Text))
		if c.Effects != "" {
			fmt.Fprintf(w, "\t\tPlays as: %s\n", escape.Printable(c.Effects))
		}
	}
	if len(d.TextOnly) > 0 {
		fmt.Fprintf(w, "\nBots cannot play this deck until these have effects: %s\n", strings.Join(d.TextOnly, "; "))
	}
	return w.Flush()
}
