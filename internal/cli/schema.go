package cli

import (
	"maps"

	"github.com/invopop/jsonschema"
	"github.com/spf13/cobra"

	"lusory.example/game/tabletop"
	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/studio"
)

// sharedTypes lists what the page receives and sends, by the TypeScript file under
// web/src that is generated from it.
func (a *app) sharedTypes() map[string][]any {
	files := map[string][]any{
		"app/lab/lab.gen.ts":       {scheduler.Shelf{}, scheduler.Page{}, studyfile.Study{}},
		"tabletop/view.gen.ts":     {tabletop.View{}, tabletop.Detail{}},
		"app/decks/decks.gen.ts":   deckTypes,
		"app/studio/studio.gen.ts": studio.Types(),
		"app/api.gen.ts":           append(api.Types(), gameinfo.Summary{}, document.Document{}),
	}
	for _, g := range a.games.Compiled() {
		if _, shared := g.View.(tabletop.View); g.View != nil && !shared {
			files["boards/"+g.Name+"/view.gen.ts"] = []any{g.View, g.Detail}
		}
	}
	return files
}

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of the API and of each game's view",
		Example: "  lusory schema",
		Hidden:  true,
		Args:    arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			files := map[string]jsonschema.Definitions{}
			for file, values := range a.sharedTypes() {
				files[file] = jsonschema.Definitions{}
				for _, value := range values {
					if value != nil {
						maps.Copy(files[file], jsonschema.Reflect(value).Definitions)
					}
				}
			}
			return a.printJSON(files)
		},
	}
}
