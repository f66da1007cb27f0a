package document

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/textfile"
)

// MaxFileBytes is the limit of a file to import. A workbook may hold pictures, so it is
// far above that of the content, which is the option's Max.
const MaxFileBytes = 16 << 20

// A File is what a user gave for a document option.
type File struct {
	Name     string // may be empty
	Bytes    []byte
	Encoding textfile.Encoding
	// Inline is set for content that was written as the option's value, and is UTF-8.
	Inline bool
}

// A Document is an imported file.
type Document struct {
	Content string   `json:"content"` // the option's value
	Notes   []string `json:"notes"`   // what the import assumed or left out, for the user
}

// An Importer turns any file that its format accepts into the content that games take.
// It must accept its own result. Its errors leave out the file's name: see [InFile].
type Importer func(o *game.Option, file File) (Document, error)

var importers = map[string]Importer{}

// Register sets the importer for the options of one Format. Call it from an init
// function. The command line, the API and the options form then take that format's
// files. An option whose format has no importer takes plain text.
func Register(format string, importer Importer) {
	if importers[format] != nil {
		panic("document: the format " + format + " is registered twice")
	}
	importers[format] = importer
}

// Import turns a file into an option's content.
func Import(o *game.Option, file File) (Document, error) {
	if len(file.Bytes) > MaxFileBytes {
		return Document{}, fmt.Errorf("the file is over the limit of %d MB", MaxFileBytes>>20)
	}
	importer := importers[o.Format]
	if importer == nil {
		importer = importText
	}
	d, err := importer(o, file)
	if err != nil {
		return Document{}, err
	}
	// Without a line end, a file of one line would be taken for a name.
	if !file.Inline || !IsContent(d.Content) {
		d.Content += "\n"
	}
	d.Notes = append([]string{}, d.Notes...)
	return d, nil
}

func importText(o *game.Option, file File) (Document, error) {
	if file.Inline {
		return Document{Content: string(file.Bytes)}, nil
	}
	text, note := textfile.Decode(file.Bytes, file.Encoding)
	switch {
	case len(text) > o.Max:
		return Document{}, fmt.Errorf("the file is over the limit of %d bytes", o.Max)
	case strings.Contains(text, "\x00"):
		return Document{}, errors.New("this is not a text file")
	case note != "":
		return Document{Content: text, Notes: []string{note}}, nil
	}
	return Document{Content: text}, nil
}

// ImportInline imports an option's text if it is content. It opens no path, and leaves
// any other text for the game to accept or refuse as a name.
func ImportInline(o *game.Option, text string) (string, error) {
	if SourceOf(o, text) != Content {
		return text, nil
	}
	d, err := Import(o, File{Bytes: []byte(text), Encoding: textfile.UTF8, Inline: true})
	return d.Content, err
}

// ImportOptions applies [ImportInline] to every document among a game's options, in place.
func ImportOptions(g *game.Game, options map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(options)) {
		text, isText := options[key].(string)
		o, _ := g.Option(Key(g, key, text)) // making the ruleset reports a wrong key
		if o == nil || o.Kind != game.Document || !isText {
			continue
		}
		content, err := ImportInline(o, text)
		if err != nil {
			return fmt.Errorf("%.80s: %w", key, err)
		}
		delete(options, key)
		options[Key(g, key, text)] = content
	}
	return nil
}

// InFile adds a file's name to an importer's error. An error that lists several
// mistakes can name the file in each, by having an InFile method.
func InFile(name string, err error) error {
	var located interface{ InFile(name string) error }
	if errors.As(err, &located) {
		return located.InFile(name)
	}
	return fmt.Errorf("%s: %w", name, err)
}
