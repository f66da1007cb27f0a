package server_test

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"

	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

func TestTheDocumentedBotTakesASeatAndPlays(t *testing.T) {
	const path = "../../docs/bot.py"
	if source, err := os.ReadFile(path); err != nil || bytes.Count(source, []byte("\n")) >= 50 {
		t.Fatalf("%s must be there, and under 50 lines: %v", path, err)
	}
	python, err := exec.LookPath("python3")
	if err != nil {
		storetest.Lacking(t, "the documented bot needs python3")
	}
	s := openSite(t, storetest.SQLite(t))
	p := s.Create(`{"game": "connect4", "seats": ["bot:easy", "open"]}`)
	ctx, cancel := context.WithTimeout(t.Context(), servertest.Patience)
	defer cancel()
	bot := exec.CommandContext(ctx, python, path, s.URL+p.Created.Invitation)
	bot.Env = append(os.Environ(), "no_proxy=127.0.0.1")
	if output, err := bot.CombinedOutput(); err != nil || !strings.HasPrefix(string(output), "Winners: [") {
		t.Fatalf("%v: %s", err, output)
	}
	table := p.Get()
	same(t, "the table", []any{table.Over, table.Seats[1].Name}, `[true,"Outside bot"]`)
}
