package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"lusory.example/internal/textfile"
)

// addEncodingFlag gives --encoding to every command that reads people's text files:
// those with --set, new, and those for decks and cards.
func (a *app) addEncodingFlag(cmd *cobra.Command) {
	if cmd.Flags().Lookup("set") != nil || cmd.Name() == "new" || cmd.HasParent() && slices.Contains([]string{"deck", "cards"}, cmd.Parent().Name()) {
		cmd.Flags().Var(&a.encoding, "encoding", "the `NAME` of the files' encoding, such as windows-1251 (default: UTF-8, or else Windows-1252)")
	}
	for _, sub := range cmd.Commands() {
		a.addEncodingFlag(sub)
	}
}

// decode returns a file's text, and tells the user if its letters may be wrong.
func (a *app) decode(name string, file []byte) string {
	text, note := textfile.Decode(file, a.encoding)
	if note != "" {
		say(a.status, "%s: %s", name, note)
	}
	return text
}
