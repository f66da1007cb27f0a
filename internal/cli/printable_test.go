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

func TestNoControlCharacterOfAPrototypeReachesTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	writeFolder(t, "evil", map[string]string{
		"game.yaml":   "format: 1\nplayers: 2\n" + `summary: "Evil\e]0;title\a"`,
		"rulebook.md": "Evil\x1b[2J",
		"rules.star":  "def play():\n    choose(players[0], 'Go.', [1, 2])\n",
	})
	for _, line := range []string{"games evil", "games evil --rulebook"} {
		if out, _ := inQuarry(t, 0, line); !strings.Contains(out, "Evil") || strings.ContainsAny(out, "\x1b\a") {
			t.Errorf("%s says %q", line, out)
		}
	}
}
