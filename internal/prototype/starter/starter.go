// Package starter makes the files of a new prototype, from an example or from a designer's sheet.
package starter

import (
	"bytes"
	"embed"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"lusory.example/internal/prototype/design"
	"lusory.example/internal/sheet"
)

// Files are a new prototype's files, by their paths.
type Files map[string][]byte

var (
	titleLine   = regexp.MustCompile(`(?m)^title:.*$`)
	headingLine = regexp.MustCompile(`\A# .*`)
)

// FromExample copies an example, under a title of its own.
func FromExample(example fs.FS, title string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(example, ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			files[name], err = fs.ReadFile(example, name)
		}
		return err
	})
	files[design.File] = titleLine.ReplaceAllLiteral(files[design.File], []byte("title: "+quoted(title)))
	files["rulebook.md"] = headingLine.ReplaceAllLiteral(files["rulebook.md"], []byte("# "+title))
	return files, err
}

var plainText = regexp.MustCompile(`^\pL[\pL\pN _]*$`)

// quoted writes a text for YAML.
func quoted(text string) string {
	if plainText.MatchString(text) && !slices.Contains([]string{"true", "false", "null"}, strings.ToLower(text)) {
		return text
	}
	return strconv.Quote(text)
}

//go:embed template
var templates embed.FS

// A plan is what the templates are told of a sheet. A column that it lacks is nil.
type plan struct {
	Title, Sheet       string
	Cost, Points, Type *sheet.Column
	Income             int      // the sides of the die that earns coins
	Fields             []string // that a script can read
}

var (
	costWords   = regexp.MustCompile(`(^|_)(cost|price|mana|energy|gold|coins?|kosten|preis|co[uû]t|prix|coste|costo|precio)(_|$)`)
	pointsWords = regexp.MustCompile(`(^|_)(points?|pts|vps?|victory|score|value|worth|prestige|punkte|siegpunkte|puntos|punti)(_|$)`)
	labelWords  = regexp.MustCompile(`(^|_)(id|no|nr|num|number|index|year|page|version)(_|$)`)
)

// FromSheet writes a small game of buying cards from a market. It takes their cost and their
// points from the sheet's own columns, where it has any that fit.
func FromSheet(s *sheet.Sheet, title string) (Files, error) {
	p := plan{Title: title, Sheet: s.Key}
	var numbers []sheet.Column
	for i, c := range s.Columns {
		if !design.IsField(c.Field) || c.Role == sheet.Copies || c.Role == sheet.Art {
			continue
		}
		if p.Fields = append(p.Fields, "card."+c.Field); c.Role == sheet.Type {
			p.Type = &c
		}
		if values := sorted(s, i); c.Numbers && c.Role == "" && len(values) > 0 && !labelWords.MatchString(c.Field) &&
			values[0] >= -10_000 && values[len(values)-1] <= 10_000 {
			numbers = append(numbers, c)
		}
	}
	take := func(fits func(sheet.Column) bool) *sheet.Column {
		i := slices.IndexFunc(numbers, fits)
		if i < 0 {
			return nil
		}
		c := numbers[i]
		numbers = slices.Delete(numbers, i, i+1)
		return &c
	}
	p.Cost = take(func(c sheet.Column) bool { return costWords.MatchString(c.Field) })
	if p.Points = take(func(c sheet.Column) bool { return pointsWords.MatchString(c.Field) }); p.Points == nil {
		p.Points = take(func(sheet.Column) bool { return true })
	}
	if p.Cost != nil {
		costs := sorted(s, s.Find(p.Cost.Field))
		p.Income = max(2*costs[len(costs)/2], 6)
	}
	return p.write()
}

// sorted returns the numbers of a column, the lowest first.
func sorted(s *sheet.Sheet, column int) (values []int) {
	for _, row := range s.Rows {
		n, _ := sheet.Number(row.Cells[column])
		values = append(values, n)
	}
	slices.Sort(values)
	return values
}

func (p plan) write() (Files, error) {
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	set, err := template.New("").Funcs(template.FuncMap{
		"yaml": quoted, "join": strings.Join, "line": oneLine,
	}).ParseFS(templates, "template/*")
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, t := range set.Templates() {
		var text bytes.Buffer
		if err := t.Execute(&text, p); err != nil {
			return nil, err
		}
		files[strings.TrimSuffix(t.Name(), ".txt")] = text.Bytes()
	}
	return files, nil
}
