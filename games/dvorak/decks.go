package dvorak

import (
	_ "embed"
	"encoding/json"
	"sync"

	"lusory.example/game"
	"lusory.example/internal/deck"
)

var (
	//go:embed decks/roman-politics.yaml
	romanPolitics string
	//go:embed decks/lighthouse.yaml
	lighthouse string
	//go:embed decks/pirates.yaml
	pirates string
	//go:embed decks/before-doubling.json
	beforeDoubling []byte
)

func optionsIn(file []byte) map[string]any {
	var options map[string]any
	if err := json.Unmarshal(file, &options); err != nil {
		panic(err) // the file is built in
	}
	return options
}

func copiesInDeck(c game.Config) ([]game.Entry, error) {
	compiled, err := loadDeck(c.Text("deck"))
	if err != nil {
		return nil, err
	}
	entries := make([]game.Entry, compiled.Cards)
	for i := range entries {
		entries[i] = game.Entry{Name: compiled.Faces[i].Name, Default: compiled.Faces[i].Copies}
	}
	return entries, nil
}

// lastDeck spares the many rulesets of a study, or of a server's tables, from
// compiling the same file again.
var lastDeck struct {
	sync.Mutex
	text     string
	compiled *deck.Compiled
}

func loadDeck(text string) (*deck.Compiled, error) {
	lastDeck.Lock()
	known, compiled := lastDeck.text == text, lastDeck.compiled
	lastDeck.Unlock()
	if known && compiled != nil {
		return compiled, nil
	}
	compiled, err := deck.Load([]byte(text))
	if err != nil {
		return nil, deck.InFile("deck", err)
	}
	lastDeck.Lock()
	defer lastDeck.Unlock()
	lastDeck.text, lastDeck.compiled = text, compiled
	return compiled, nil
}
