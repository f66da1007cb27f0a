// Package studyfile reads and writes studies: lists of questions about one game, in
// YAML or JSON.
package studyfile

import (
	"cmp"
	"maps"

	"lusory.example/game"
	"lusory.example/internal/catalog"
	"lusory.example/internal/document"
)

// Format is the version of the study files that this program reads.
const Format = 1

// A Study is a list of questions about one game.
type Study struct {
	Format int    `json:"format"`
	Game   string `json:"game,omitempty"`
	Title  string `json:"title,omitempty"`
	// Play holds the defaults for the steps.
	Play
	// Documents holds the content of decks and the like, under the names by which
	// options refer to them.
	Documents map[string]string `json:"documents,omitempty"`
	Steps     []Step            `json:"steps"`
	// Prototype is the source of a game without Go, as in [game.Game.Source].
	Prototype string `json:"prototype,omitempty"`
	// Path is the prototype's folder as it was typed, for the commands that reproduce the study.
	Path string `json:"-"`
}

// Pin makes the study one of this very game, so that no later edit of a prototype changes it.
func (s *Study) Pin(g *game.Game) { s.Game, s.Prototype = g.Name, g.Source }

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
	// Model is the id of the model that the bots start from, or NoModel. On the command line
	// it may be a path.
	Model      string `json:"model,omitempty"`
	LearnGames int    `json:"learn_games,omitempty"`
}

// NoModel is the Model of a study whose bots play without one.
const NoModel = "none"

// A Step is one question, and the command that answers it.
type Step struct {
	Question string `json:"question,omitempty"`
	Do       string `json:"do" jsonschema:"enum=report,enum=compare,enum=sweep,enum=tune,enum=worth,enum=tournament,enum=balance,enum=exploit"`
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
	Column    string  `json:"column,omitempty"`
}

// Over returns p, with its unset fields taken from under.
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
		Model:        cmp.Or(p.Model, under.Model), LearnGames: cmp.Or(p.LearnGames, under.LearnGames),
	}
}

// BuiltIn returns the study that comes with the game of that name.
func BuiltIn(games *catalog.Catalog, name string) (*Study, error) {
	if g, err := games.Find(name); err == nil && g.Study != "" {
		study, err := Parse([]byte(g.Study))
		if err == nil {
			study.Game = cmp.Or(study.Game, name)
		}
		return study, err
	}
	var names []string
	for _, g := range games.Compiled() {
		if g.Study != "" {
			names = append(names, g.Name)
		}
	}
	return nil, game.Unknown("built-in study", name, names)
}

// ReadDocuments calls read once for each document that the study gives an option, and
// keeps the content that it returns. Name is the option's value as written. Text is the
// entry of that name in Documents if there is one, and otherwise the name again.
func (s *Study) ReadDocuments(g *game.Game, read func(o *game.Option, name, text string) (string, error)) error {
	given := maps.Clone(s.Documents)
	done, firstUse := map[string]bool{}, map[string]string{}
	for _, mention := range s.mentions() {
		name := mention[1]
		key := document.Key(g, mention[0], cmp.Or(given[name], name))
		o, _ := g.Option(key) // planning the study reports a wrong key
		if o == nil || o.Kind != game.Document || done[key+"="+name] {
			continue
		}
		done[key+"="+name] = true
		text := Content(given, key, name)
		content, err := read(o, name, text)
		if err != nil {
			return err
		}
		// One workbook may give several options a tab each.
		first, used := firstUse[name]
		if !used {
			firstUse[name] = content
		} else if name = key + "=" + name; content == first {
			continue
		}
		if content != text || used {
			if s.Documents == nil {
				s.Documents = map[string]string{}
			}
			s.Documents[name] = content
		}
	}
	return nil
}

// ReadVersions puts into Documents the source of each other version of the prototype that the
// study names by a path, directly or under Documents.
func (s *Study) ReadVersions(read func(path string) (source string, err error)) error {
	for _, mention := range s.mentions() {
		name := mention[1]
		path := cmp.Or(s.Documents[name], name)
		if mention[0] != "prototype" || document.IsContent(path) {
			continue
		}
		source, err := read(path)
		if err != nil {
			return err
		}
		if s.Documents == nil {
			s.Documents = map[string]string{}
		}
		s.Documents[name] = source
	}
	return nil
}

// Content returns what a study's documents hold for an option's value, or else that value.
func Content(documents map[string]string, key, value string) string {
	return cmp.Or(documents[key+"="+value], documents[value], value)
}

// mentions lists each key and value that the study gives an option.
func (s *Study) mentions() [][2]string {
	sets := []Values{s.Set}
	var list [][2]string
	for _, step := range s.Steps {
		sets = append(append(sets, step.Set), step.Against...)
		for _, text := range step.Vary {
			key, values := SplitVary(text)
			for _, value := range values {
				list = append(list, [2]string{key, value})
			}
		}
	}
	for _, set := range sets {
		for _, key := range set.Keys() {
			list = append(list, [2]string{key, set[key]})
		}
	}
	return list
}
