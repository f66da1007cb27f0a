package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/deck"
	"lusory.example/internal/english"
	"lusory.example/internal/workshop"
)

func (a *app) deckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deck",
		Short:   "Work with Dvorak decks",
		Example: "  lusory deck check roman-politics",
		Args:    subcommandOnly,
		RunE:    showHelp,
	}
	cmd.AddCommand(
		a.deckCheckCommand(),
		a.deckImportCommand(),
		a.deckExportCommand(),
		a.deckPrintCommand(),
	)
	return cmd
}

func (a *app) deckOption() (*game.Game, *game.Option, error) {
	g, o := workshop.FindOption(a.games)
	if g == nil {
		return nil, nil, errors.New("this program has no game that plays decks")
	}
	return g, o, nil
}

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
}

func (a *app) deckCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "check DECK",
		Short:   "Find the mistakes in a deck, and list its cards",
		Long:    "Find the mistakes in a deck, and list its cards. DECK is a built-in deck's name, a deck file, or any\nfile that \"deck import\" reads.",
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
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func (a *app) checkDeck(name string) (*deckSummary, error) {
	imported, err := a.openDeck(name)
	if err != nil {
		return nil, err
	}
	text := imported.YAML
	compiled, err := deck.Compile(imported.Deck)
	if err != nil {
		return nil, deck.InFile(name, err)
	}
	d := compiled.Deck
	summary := &deckSummary{Name: d.Name, Total: d.Total(), Titles: []cardSummary{}, TextOnly: d.TextOnly(), Players: []int{}}
	for _, f := range compiled.Faces {
		card := cardSummary{f.Name, f.Type, append([]string{}, f.Kinds...), f.Copies, f.Text}
		if f.Type == deck.Title {
			card.Copies = 1
			summary.Titles = append(summary.Titles, card)
		} else {
			summary.Cards = append(summary.Cards, card)
		}
	}
	g, o, _ := a.deckOption()
	var refusal error
	for players := g.MaxPlayers; players >= g.MinPlayers; players-- {
		if _, refusal = g.Ruleset(game.Settings{Players: players, Options: map[string]any{o.Name: text}}); refusal == nil {
			summary.Players = slices.Insert(summary.Players, 0, players)
		}
	}
	// A deck of texts is still being written, and people can add to it as they play.
	if len(summary.Players) == 0 && len(summary.TextOnly) == 0 {
		return nil, fmt.Errorf("%s: %w", name, refusal)
	}
	return summary, nil
}

func (a *app) showDeck(d *deckSummary) error {
	w := a.columns()
	if d.Name != "" {
		fmt.Fprintf(w, "%s: ", english.Printable(d.Name))
	}
	if fmt.Fprintf(w, "%d cards of %d name", d.Total, len(d.Cards)); len(d.Cards) > 1 {
		fmt.Fprint(w, "s")
	}
	if n := len(d.Players); n > 0 {
		fmt.Fprintf(w, ", for %s players", playerRange(&game.Game{MinPlayers: d.Players[0], MaxPlayers: d.Players[n-1]}))
	}
	fmt.Fprint(w, "\n\n")
	for _, c := range d.Cards {
		typeLine := (&deck.Card{Type: c.Type, Kinds: c.Kinds}).TypeLine()
		fmt.Fprintf(w, "%4d\t%s\t%s\t%s\n", c.Copies, c.Name, english.Printable(typeLine), english.Printable(c.Text))
	}
	if len(d.Titles) > 0 {
		fmt.Fprint(w, "\nTitles, highest first\n")
	}
	for _, c := range d.Titles {
		fmt.Fprintf(w, "    \t%s\t%s\n", c.Name, english.Printable(c.Text))
	}
	if len(d.TextOnly) > 0 {
		fmt.Fprintf(w, "\nBots cannot play this deck until these have effects: %s\n", strings.Join(d.TextOnly, "; "))
	}
	return w.Flush()
}
