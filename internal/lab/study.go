// Package lab answers a designer's questions about any game, by playing it.
//
// A study is a list of steps. A step is a program that asks for rounds of games,
// and decides what to ask next only from complete rounds. Its games are cut into
// numbered batches whose results are merged in order, so the report is the same
// whether they were played here, on other machines or before a restart.
package lab

import (
	"cmp"
	"maps"

	"lusory.example/game"
	"lusory.example/internal/record"
)

// Format is the version of the study files that this program reads.
const Format = 1

// A Study is a list of questions about one game.
type Study struct {
	Format int    `json:"format"`
	Game   string `json:"game,omitempty"`
	Title  string `json:"title,omitempty"`
	// Play holds what the steps leave unsaid.
	Play
	// Documents holds the content of decks and the like, under the names by which
	// options refer to them.
	Documents map[string]string `json:"documents,omitempty"`
	Steps     []Step            `json:"steps"`
}

// Play is how a step's games are played.
type Play struct {
	Players      int     `json:"players,omitempty"`
	Variant      string  `json:"variant,omitempty"`
	Set          Values  `json:"set,omitempty"`
	Bots         Words   `json:"bots,omitempty"`
	FixedSeats   *bool   `json:"fixed_seats,omitempty"`
	Games        int     `json:"games,omitempty"`
	Seed         *uint64 `json:"seed,omitempty"`
	MaxMoves     int     `json:"max_moves,omitempty"`
	Confirm      *bool   `json:"confirm,omitempty"`
	ConfirmBot   string  `json:"confirm_bot,omitempty"`
	ConfirmGames int     `json:"confirm_games,omitempty"`
}

// A Step is one question, and the command that answers it.
type Step struct {
	Question string `json:"question,omitempty"`
	Do       string `json:"do" jsonschema:"enum=report,enum=compare,enum=sweep,enum=tune,enum=worth,enum=tournament"`
	Play
	Measures  Words   `json:"measures,omitempty"`
	Against   Changes `json:"against,omitempty"`
	Vary      Words   `json:"vary,omitempty"`
	Target    Values  `json:"target,omitempty"`
	Tags      Words   `json:"tags,omitempty"`
	Ways      Words   `json:"ways,omitempty"`
	Option    string  `json:"option,omitempty"`
	Entrants  Words   `json:"entrants,omitempty"`
	Include   Words   `json:"include,omitempty"`
	HeatGames int     `json:"heat_games,omitempty"`
}

// Over returns p, with what it leaves unsaid taken from under.
func (p Play) Over(under Play) Play {
	set := Values{}
	maps.Copy(set, under.Set)
	maps.Copy(set, p.Set)
	if len(p.Bots) == 0 {
		p.Bots = under.Bots
	}
	return Play{
		Players: cmp.Or(p.Players, under.Players), Variant: cmp.Or(p.Variant, under.Variant), Set: set, Bots: p.Bots,
		FixedSeats: cmp.Or(p.FixedSeats, under.FixedSeats), Games: cmp.Or(p.Games, under.Games),
		Seed: cmp.Or(p.Seed, under.Seed), MaxMoves: cmp.Or(p.MaxMoves, under.MaxMoves),
		Confirm: cmp.Or(p.Confirm, under.Confirm), ConfirmBot: cmp.Or(p.ConfirmBot, under.ConfirmBot),
		ConfirmGames: cmp.Or(p.ConfirmGames, under.ConfirmGames),
	}
}

var usualPlay = Play{Bots: Words{"easy"}, Seed: new(uint64(1)), Confirm: new(false), FixedSeats: new(false)}

// BuiltIn returns the study that comes with the game of that name.
func BuiltIn(games record.Catalog, name string) (*Study, error) {
	var names []string
	for _, g := range games {
		if g.Study == "" {
			continue
		}
		if names = append(names, g.Name); g.Name == name {
			study, err := Parse([]byte(g.Study))
			if err == nil {
				study.Game = cmp.Or(study.Game, name)
			}
			return study, err
		}
	}
	return nil, game.Unknown("built-in study", name, names)
}

// ReadDocuments offers read each value of a document option that is not yet among
// the study's documents. What it returns is kept, unless that is the value itself.
func (s *Study) ReadDocuments(g *game.Game, read func(o *game.Option, value string) (string, error)) error {
	for _, mention := range s.mentions() {
		o, _ := g.Option(mention[0]) // Prepare reports a wrong key
		value := mention[1]
		if _, have := s.Documents[value]; have || o == nil || o.Kind != game.Document || isContent(value) {
			continue
		}
		content, err := read(o, value)
		if err != nil {
			return err
		}
		if s.Documents == nil {
			s.Documents = map[string]string{}
		}
		if content != value {
			s.Documents[value] = content
		}
	}
	return nil
}

// mentions lists each key and value that the study gives an option.
func (s *Study) mentions() [][2]string {
	sets := []Values{s.Set}
	var list [][2]string
	for _, step := range s.Steps {
		sets = append(append(sets, step.Set), step.Against...)
		for _, text := range step.Vary {
			key, values := listedValues(text)
			for _, value := range values {
				list = append(list, [2]string{key, value})
			}
		}
	}
	for _, set := range sets {
		for _, key := range set.keys() {
			list = append(list, [2]string{key, set[key]})
		}
	}
	return list
}
