package cli

import (
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"lusory.example/games/dvorak"
	"lusory.example/internal/catalog"
)

func TestNoControlCharacterReachesTheTerminalInAnError(t *testing.T) {
	t.Chdir(t.TempDir())
	const raw = "\x1b]0;title\a\u009b2J\u202e"
	if err := os.WriteFile("cards.csv", []byte("Name,Type,Copies\nEvil"+raw+",Thing,many\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"deck", "check", "cards.csv"}, {"replay", "Evil\x9b\r" + raw}, {"--Evil" + raw}} {
		var out, status strings.Builder
		code := Run(t.Context(), catalog.New(dvorak.Game), nil, args, strings.NewReader(""), &out, &status)
		if text := out.String() + status.String(); code == 0 || !strings.Contains(text, "Evil") || !utf8.ValidString(text) ||
			strings.ContainsAny(text, "\x1b\a\r\u009b\u202e") {
			t.Errorf("%q exits with %d and says %q", args, code, text)
		}
	}
}
