// Package lusory makes a program in which tabletop games are played and tested.
//
// A program needs one call:
//
//	func main() { lusory.Main(mygame.Game) }
//
// Package [lusory.example/game] says how to write the game.
package lusory

import (
	"context"
	"embed"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/cli"
)

// The built page is committed, so that Go alone builds the program.
//
//go:embed all:web/dist
var page embed.FS

// Main runs the lusory command with these games, and exits.
func Main(games ...*game.Game) { run(catalog.New(games...)) }

// MainWithExamples is like [Main], but the program also lists the example prototypes.
func MainWithExamples(games ...*game.Game) { run(catalog.WithExamples(games...)) }

func run(games *catalog.Catalog) {
	// On Windows cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a tidy end, and a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, games, page, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
