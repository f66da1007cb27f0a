package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lusory.example/games/dvorak"
	"lusory.example/internal/catalog"
)

func runDeckCheck(t *testing.T, args ...string) (code int, out, status string) {
	t.Helper()
	var results, messages strings.Builder
	code = Run(t.Context(), catalog.New(dvorak.Game), nil, append([]string{"deck", "check"}, args...), nil, &results, &messages)
	return code, results.String(), messages.String()
}

func TestDeckCheckListsABuiltInDeckWithItsTitlesApart(t *testing.T) {
	code, out, status := runDeckCheck(t, "roman-politics", "--json")
	var got deckSummary
	if err := json.Unmarshal([]byte(out), &got); code != 0 || err != nil {
		t.Fatal(code, status, err)
	}
	if got.Total != 139 || len(got.Cards) != 67 || len(got.Titles) != 4 || len(got.TextOnly) != 0 || got.Cards[1].Copies != 16 {
		t.Errorf("%+v", got)
	}
}

func TestDeckCheckSaysWhatIsWrong(t *testing.T) {
	if code, _, status := runDeckCheck(t, "roman-politcs"); code != 2 || !strings.Contains(status, "did you mean roman-politics?") {
		t.Errorf("exit %d: %s", code, status)
	}
	for _, c := range []struct {
		card, want string
		code       int
	}{
		{"copies: 20\n    effects: {do: drew 1 card}", `mine.yaml:5: Idea: unknown ` + "`do`" + ` phrase "drew 1 card": did you mean "draw {number} cards"?`, 1},
		{"copies: 9", "2 players with hand_size=5 need 10 cards, and it has 9", 1},
		{"copies: 15", "15 cards of 1 name, for 2–3 players", 0},
		{"copies: 20\n    text: Sing.", "until these have effects: Idea", 0},
	} {
		path := filepath.Join(t.TempDir(), "mine.yaml")
		if err := os.WriteFile(path, []byte("cards:\n  - name: Idea\n    type: Action\n    "+c.card), 0o600); err != nil {
			t.Fatal(err)
		}
		if code, out, status := runDeckCheck(t, path); code != c.code || !strings.Contains(out+status, c.want) {
			t.Errorf("exit %d: %s%s\nwant %s", code, out, status, c.want)
		}
	}
}
