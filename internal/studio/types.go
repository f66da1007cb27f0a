package studio

import (
	"time"

	"lusory.example/game/tabletop"
	"lusory.example/internal/api"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/gamesheet"
	"lusory.example/internal/model"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// Types returns a value of every type that is the whole of a request or a reply.
func Types() []any {
	return []any{
		Listing{}, NewItem{}, Work{}, Change{}, Conflict{}, CardRequest{}, CardPreview{}, TableRequest{}, TablePreview{},
		History{}, Labelling{}, Difference{}, Comparison{}, Playable{}, TestRequest{}, Inspection{}, Testers{}, CheckReport{}, Bots{},
	}
}

// A Kind is what an item's files make.
type Kind string

// The kinds of item.
const (
	KindPrototype Kind = "prototype"
	KindDeck      Kind = "deck"   // one deck, for the game that plays decks
	KindSheets    Kind = "sheets" // a built-in game, with sheets of its own
)

// A Listing is the owner's items, and what a new one can start from.
type Listing struct {
	Items    []Item             `json:"items"` // the latest saved first
	Examples []gameinfo.Summary `json:"examples"`
	Games    []gameinfo.Summary `json:"games"` // built-in ones whose sheets can be copied
}

// An Item is a prototype, a deck or a set of sheets, with all its saves.
type Item struct {
	Name    string    `json:"name"`
	Kind    Kind      `json:"kind" jsonschema:"enum=prototype,enum=deck,enum=sheets"`
	Title   string    `json:"title"`
	Game    string    `json:"game"`   // the game that plays it; for a prototype, its own name
	Latest  int       `json:"latest"` // the number of its latest save
	Good    int       `json:"good"`   // of its latest save without mistakes, or 0
	Updated time.Time `json:"updated"`
	Testers string    `json:"testers,omitempty"` // the path of the testers' link, once there is one
	Folder  string    `json:"folder,omitempty"`  // where this server also writes each save
}

// A NewItem asks for an item. It has one of Example, Game, Copy and Deck.
type NewItem struct {
	Title   string `json:"title,omitempty"`
	Example string `json:"example,omitempty"`
	Game    string `json:"game,omitempty"` // a built-in game, whose sheets are copied
	Copy    string `json:"copy,omitempty"` // another item
	Deck    string `json:"deck,omitempty"` // a deck, as JSON
}

// A Save is an item's files at one moment. People know it as "version 7".
type Save struct {
	Number  int       `json:"number"`            // from 1
	Version string    `json:"version,omitempty"` // the hash that tables and studies name; none if it does not load
	Label   string    `json:"label,omitempty"`
	Created time.Time `json:"created"`
	Notes   []string  `json:"notes"` // the first of its differences from the save before
}

// A Work is all that the editors show of a save, or of a change that is not saved.
type Work struct {
	Item     Item              `json:"item"`
	Save     Save              `json:"save"`
	Loads    bool              `json:"loads"`
	Problems design.Problems   `json:"problems"`
	Texts    map[string]string `json:"texts"` // game.yaml, rules.star, rulebook.md and other text files
	Sheets   []Grid            `json:"sheets"`
	Files    []File            `json:"files"` // all of them, art included
	Design   *Forms            `json:"design,omitempty"`
	Rulebook string            `json:"rulebook,omitempty"` // rulebook.md as HTML that is safe to insert
	Names    []Name            `json:"names"`
	Summary  *gameinfo.Summary `json:"summary,omitempty"` // of its game, if it loads
	Scripted bool              `json:"scripted"`          // bots can play it
	Merged   bool              `json:"merged,omitempty"`  // it also holds what was saved elsewhere since the change's base
	LeftOut  []string          `json:"left_out,omitempty"`
}

// A File is one of an item's files.
type File struct {
	Path  string `json:"path"`
	Bytes int    `json:"bytes"`
	Art   bool   `json:"art,omitempty"`
}

// A Grid is a sheet. Every row has a cell for each column.
type Grid struct {
	Key     string     `json:"key"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`

	// The rest is only in replies.
	File    string             `json:"file,omitempty"`
	Fields  []string           `json:"fields,omitempty"`  // the columns as a script names them
	Roles   map[string]int     `json:"roles,omitempty"`   // the column of the name, copies, text, type and art
	Lines   []int              `json:"lines,omitempty"`   // of each row, as a problem gives it
	Numbers []int              `json:"numbers,omitempty"` // of each row, as a spreadsheet shows it
	Hints   []gamesheet.Column `json:"hints,omitempty"`   // what a built-in game takes in its columns
}

// Forms are what game.yaml declares, as it is written there.
type Forms struct {
	Fields   map[string]string `json:"fields"` // title, summary, credit, players, usual_players and wins
	Zones    []Entry           `json:"zones"`
	Counters []Entry           `json:"counters"`
	Options  []Entry           `json:"options"`
	Pieces   []Entry           `json:"pieces"`
	Looks    []Entry           `json:"looks"`
}

// An Entry is a zone, a counter or an option. A list or a mapping among its fields is given as
// YAML on one line.
type Entry struct {
	Name   string            `json:"name"`
	Line   int               `json:"line"`
	Fields map[string]string `json:"fields"`
}

// A Name is something that a script can write.
type Name struct {
	Name string `json:"name"`
	// On is what must stand before the dot. It is empty for a name that stands alone.
	On   string `json:"on" jsonschema:"enum=,enum=table,enum=options,enum=sheets,enum=player,enum=piece,enum=zone,enum=space"`
	Kind string `json:"kind" jsonschema:"enum=function,enum=zone,enum=counter,enum=option,enum=field,enum=value,enum=row"`
	Help string `json:"help,omitempty"`
}

// A Change is what was edited since a save. Its parts are applied in the order of their fields.
type Change struct {
	Base    int               `json:"base"` // the number of that save
	Remove  []string          `json:"remove,omitempty"`
	Uploads []Upload          `json:"uploads,omitempty"`
	Texts   map[string]string `json:"texts,omitempty"`
	Edits   []design.Edit     `json:"edits,omitempty"`
	Sheets  []Grid            `json:"sheets,omitempty"` // a new key adds a sheet, and no columns removes one
	Set     map[string]int    `json:"set,omitempty"`    // numbers of sheets: "goods.Saffron.cost"
	Label   string            `json:"label,omitempty"`
	// Force saves in spite of a conflict. What it overrules stays in the earlier save.
	Force bool `json:"force,omitempty"`
}

// An Upload is a whole file, such as a picture or a spreadsheet.
type Upload struct {
	Path string `json:"path"`
	Data []byte `json:"data"`
}

// A Conflict is why a change was not saved: the same place was changed elsewhere.
type Conflict struct {
	Message string   `json:"error"`
	Latest  int      `json:"latest"`
	Files   []string `json:"files"`
	Theirs  []string `json:"theirs"` // what was changed elsewhere, as notes
}

func (c *Conflict) Error() string { return c.Message }

// A CardRequest asks how a row will print.
type CardRequest struct {
	Change
	Sheet string `json:"sheet"`
	Row   int    `json:"row"` // from 0, in the grid
}

// A CardPreview is a card's two sides as SVG.
type CardPreview struct {
	Face     string   `json:"face"`
	Back     string   `json:"back"`
	Warnings []string `json:"warnings"`
}

// A TableRequest asks for the table that a change makes.
type TableRequest struct {
	Change
	Players int `json:"players,omitempty"`
}

// A TablePreview is a prototype's table as the first seat finds it.
type TablePreview struct {
	Players  int               `json:"players"`
	View     tabletop.View     `json:"view"`
	Pictures map[string]string `json:"pictures"` // SVG, by the names that the view uses
}

// A CheckReport is what playing random games found.
type CheckReport struct {
	Problems design.Problems `json:"problems"`
	Games    int             `json:"games"`
	Faults   []Fault         `json:"faults"`
}

// A Fault is a mistake that stopped one of those games, and a table that has played up to it.
type Fault struct {
	Line  int    `json:"line"`
	Text  string `json:"text"`
	Table string `json:"table"`
}

// A History is an item's saves, the latest first.
type History struct {
	Saves []SaveReport `json:"saves"`
	More  bool         `json:"more"` // there are earlier ones
}

// A SaveReport is a save, with what has been learned of it.
type SaveReport struct {
	Save
	Playtests []api.PlaytestSet `json:"playtests"`
	Studies   []Study           `json:"studies"`
}

// A Study is a study of the lab that played a save.
type Study struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	State    string   `json:"state"`
	Findings []string `json:"findings"`
}

// A Labelling names a save. An empty label removes its name.
type Labelling struct {
	Label string `json:"label"`
}

// A Difference is what was changed between two saves.
type Difference struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Notes []Note `json:"notes"`
	Plays bool   `json:"plays"` // both load, and may play differently
}

// A Note is one change in a designer's words: "Saffron: cost 3 → 4".
type Note struct {
	File string `json:"file"`
	Text string `json:"text"`
	Diff string `json:"diff,omitempty"` // of a text file, in the unified format
}

// A Comparison asks the lab what the difference between two saves does.
type Comparison struct {
	From    int    `json:"from"`
	To      int    `json:"to"`
	Players int    `json:"players,omitempty"`
	Games   int    `json:"games,omitempty"`
	Bot     string `json:"bot,omitempty"`
}

// A Playable is what a table or a study names in order to play a save.
type Playable struct {
	Game    string         `json:"game"`
	Options map[string]any `json:"options"`
}

// A TestRequest asks for a table. Without seats, the owner plays the first against bots.
type TestRequest struct {
	Seats    []string           `json:"seats,omitempty"`
	Names    []string           `json:"names,omitempty"`
	Variant  string             `json:"variant,omitempty"`
	Options  map[string]any     `json:"options,omitempty"`
	Settings api.SettingsChange `json:"settings,omitzero"`
}

// Bots is how far the bots have come in learning a prototype's save.
type Bots struct {
	Number int `json:"number"`
	// State is "idle" before learning begins, and "off" on a server that teaches none.
	State   string `json:"state" jsonschema:"enum=idle,enum=waiting,enum=learning,enum=learned,enum=failed,enum=off"`
	Failure string `json:"failure,omitempty"`
	// Games is how many the model that they play by has learned from, or 0 without one. Until the
	// state is "learned", that is a first draft or another version's.
	Games   int           `json:"games"`
	Matches []model.Match `json:"matches"`
}

// An Inspection is what only the owner sees of a test table.
type Inspection struct {
	Item   string         `json:"item"`
	Number int            `json:"number"`
	Seq    int            `json:"seq"`
	View   any            `json:"view"`           // with everything shown
	Line   int            `json:"line,omitempty"` // of rules.star, where it waits or has failed
	Calls  []script.Frame `json:"calls"`          // under way, the innermost first
	Fault  string         `json:"fault,omitempty"`
}

// Testers is what the testers' link leads to: the latest save that loads.
type Testers struct {
	Title    string           `json:"title"`
	Number   int              `json:"number"`
	Summary  gameinfo.Summary `json:"summary"`
	Scripted bool             `json:"scripted"`
	Rulebook string           `json:"rulebook"` // HTML that is safe to insert
}
