package prototype

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/prototype/engine"
	"lusory.example/internal/sheet"
)

const (
	sourceFormat = 1
	// maxSourceBytes is the limit of the script, game.yaml, the rulebook and the sheets together.
	maxSourceBytes = 2 << 20
	rulebookFile   = "rulebook.md"
)

// A source is all of a prototype but its art, in a form that leaves nothing to guess.
type source struct {
	Format int               `json:"format"`
	Files  map[string]string `json:"files"` // game.yaml, rules.star and rulebook.md
	Sheets []storedSheet     `json:"sheets"`
	Art    string            `json:"art,omitempty"` // a hash of the other files
}

type storedSheet struct {
	Name     string         `json:"name"`
	File     string         `json:"file"`
	Settings sheet.Settings `json:"settings"`
	CSV      string         `json:"csv"`
}

func encode(value any) []byte {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it is all plain data
	return []byte(strings.TrimSpace(text.String()))
}

func hash(value any) string {
	sum := sha256.Sum256(encode(value))
	return hex.EncodeToString(sum[:8])
}

func (s *source) encode() string  { return string(encode(s)) }
func (s *source) version() string { return hash(s) }

func (s *source) size() (bytes int) {
	for _, text := range s.Files {
		bytes += len(text)
	}
	for _, stored := range s.Sheets {
		bytes += len(stored.CSV)
	}
	return bytes
}

// rulesHash leaves out the sheets' art, and all of game.yaml that only people read.
func (s *source) rulesHash(d *design.Design, sheets []*sheet.Sheet) string {
	rules := []any{engine.Revision, s.Files[engine.ScriptFile], d.Rules()}
	for _, one := range sheets {
		cells := [][]string{one.Fields()}
		for _, row := range one.Rows {
			cells = append(cells, row.Cells)
		}
		for i, art := 0, one.Index(sheet.Art); art >= 0 && i < len(cells); i++ {
			cells[i] = slices.Delete(slices.Clone(cells[i]), art, art+1)
		}
		rules = append(rules, one.Key, one.Index(sheet.Name), one.Index(sheet.Copies), cells)
	}
	return hash(rules)
}

// FromSource makes a prototype's game again from its [game.Game.Source]. The source may be
// a stranger's.
func FromSource(name, text string) (*Prototype, error) {
	var s source
	if err := CheckName(name); err != nil {
		return nil, err
	}
	if len(text) > 4*maxSourceBytes {
		return nil, errTooLarge
	}
	// The format comes first, since a newer one may give any field another shape.
	err := json.Unmarshal([]byte(text), &s)
	switch {
	case s.Format > sourceFormat:
		return nil, fmt.Errorf("the prototype has format %d, and this program reads up to %d: upgrade Lusory", s.Format, sourceFormat)
	case err != nil:
		return nil, fmt.Errorf("the prototype is damaged: %w", err)
	case s.Format < 1:
		return nil, errors.New(`the prototype is damaged: it has no "format" number`)
	case s.size() > maxSourceBytes || len(s.Sheets) > sheet.MaxSheets:
		return nil, errTooLarge
	}
	d, problems := design.Parse(s.Files[design.File])
	parts := engine.Prototype{Design: d, Script: s.Files[engine.ScriptFile]}
	rows := 0
	for i, stored := range s.Sheets {
		if stored.Name == "" || stored.Name != sheet.FieldName(stored.Name) || slices.ContainsFunc(s.Sheets[:i], func(o storedSheet) bool { return o.Name == stored.Name }) {
			return nil, fmt.Errorf("the prototype is damaged: a sheet is named %.40q", stored.Name)
		}
		restored, err := sheet.Restore(stored.Name, stored.File, stored.CSV, stored.Settings)
		if err != nil {
			return nil, fmt.Errorf("the prototype's sheet %.40s is damaged: %w", stored.Name, err)
		}
		// A short line of CSV makes a whole row of cells, so this cannot wait for the engine's check.
		if rows += len(restored.Rows); rows > sheet.MaxRows {
			return nil, fmt.Errorf("the prototype's sheets are over the limit of %d rows", sheet.MaxRows)
		}
		parts.Sheets = append(parts.Sheets, restored)
	}
	return build(name, &s, parts, problems)
}

var errTooLarge = fmt.Errorf("the script, the rulebook and the sheets are together over the limit of %d MB", maxSourceBytes>>20)

var (
	goodName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)
	notName  = regexp.MustCompile(`[^a-z0-9_]+`)
)

// CheckName refuses a name that could not be typed in a command or put in an address.
func CheckName(name string) error {
	if !goodName.MatchString(name) {
		return fmt.Errorf("%.60q cannot name a prototype: use up to 40 lower-case letters, digits, - and _", name)
	}
	return nil
}

// NameFor makes a prototype's name from a folder's, or from a title.
func NameFor(text string) string {
	name := strings.Trim(notName.ReplaceAllString(strings.ToLower(text), "-"), "-_")
	if name == "" {
		return "prototype"
	}
	return name[:min(len(name), 40)]
}

// AsProblems returns the problems that an error of this package stands for.
func AsProblems(err error) design.Problems {
	problems, ok := errors.AsType[design.Problems](err)
	if !ok && err != nil {
		problems.Errorf("", 0, "%v", err)
	}
	return problems
}

// Inside a JSON string a quote is escaped, so this matches only the source's own keys.
var partStart = regexp.MustCompile(`"(rulebook\.md|rules\.star|sheets|name|art)":`)

// SplitSource cuts a source where each file and sheet begins. Versions that differ in one of
// those have all their other parts in common.
func SplitSource(text string) (parts []string) {
	from := 0
	for _, at := range partStart.FindAllStringIndex(text, -1) {
		parts, from = append(parts, text[from:at[0]]), at[0]
	}
	return append(parts, text[from:])
}
