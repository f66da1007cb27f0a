package studio

import (
	"regexp"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"lusory.example/internal/english"
	"lusory.example/internal/prototype/design"
)

var sectionNouns = map[string]string{
	"zones": "zone", "counters": "counter", "options": "option", "variants": "variant", "pieces": "kind of piece for", "looks": "look of", "sheets": "reading of",
}

func (n *notebook) compareDesigns(beforeText, afterText string) {
	before, wasYAML := design.ReadOutline(beforeText)
	after, isYAML := design.ReadOutline(afterText)
	if !wasYAML || !isYAML {
		return
	}
	eachChange(before, after, func(section string, from, to design.Outline) {
		noun := sectionNouns[section]
		if noun == "" {
			n.add("%s: %s", english.Capital(strings.ReplaceAll(section, "_", " ")), arrow(from.Text, to.Text))
			return
		}
		eachChange(from, to, func(name string, from, to design.Outline) {
			switch {
			case from.Name == "":
				fields := strings.TrimSuffix(strings.TrimPrefix(to.Text, "{"), "}")
				n.add("New %s %s", noun, strings.TrimSuffix(name+": "+fields, ": "))
			case to.Name == "":
				n.add("The %s %s was removed", noun, name)
			default:
				var list []string
				eachChange(spelledOut(section, from), spelledOut(section, to), func(key string, from, to design.Outline) {
					list = append(list, strings.ReplaceAll(key, "_", " ")+" "+arrow(from.Text, to.Text))
				})
				if len(list) > 0 {
					n.add("%s %s: %s", english.Capital(noun), name, strings.Join(list, ", "))
				}
			}
		})
	})
}

// spelledOut gives an entry that is only a value the key that it stands for.
func spelledOut(section string, o design.Outline) design.Outline {
	if key := design.Shorthands[section]; key != "" && o.Text != "" && !strings.HasPrefix(o.Text, "{") {
		o.Entries = []design.Outline{{Name: key, Text: o.Text}}
	}
	return o
}

// eachChange visits the entries that differ between two mappings. One that is missing has no name.
func eachChange(before, after design.Outline, visit func(name string, from, to design.Outline)) {
	for _, to := range after.Entries {
		if from := before.Entry(to.Name); from.Text != to.Text {
			visit(to.Name, from, to)
		}
	}
	for _, from := range before.Entries {
		if after.Entry(from.Name).Name == "" {
			visit(from.Name, from, design.Outline{})
		}
	}
}

var definition = regexp.MustCompile(`^(?:def\s+([\pL_][\pL\pN_]*)|([\pL_][\pL\pN_]*)\s*=)`)

// definitions cuts a script into its functions and constants, without comments and empty lines.
func definitions(script string) (root design.Outline) {
	for line := range strings.Lines(script) {
		if match := definition.FindStringSubmatch(line); match != nil {
			root.Entries = append(root.Entries, design.Outline{Name: match[1] + match[2]})
		}
		if code := strings.TrimSpace(line); code != "" && code[0] != '#' && len(root.Entries) > 0 {
			root.Entries[len(root.Entries)-1].Text += strings.TrimRight(line, " \n") + "\n"
		}
	}
	return root
}

func (n *notebook) compareScripts(before, after string) {
	if len(before)+len(after) > 2*design.MaxBytes {
		return
	}
	eachChange(definitions(before), definitions(after), func(name string, from, to design.Outline) {
		edits := udiff.Lines(from.Text, to.Text)
		switch {
		case from.Name == "":
			n.add("New in the script: %s", name)
		case to.Name == "":
			n.add("%s was removed from the script", name)
		case len(edits) == 1 && strings.Count(edits[0].New, "\n") <= 1 && strings.Count(from.Text[edits[0].Start:edits[0].End], "\n") <= 1:
			code := func(line string) string { return strings.TrimPrefix(strings.TrimSpace(line), name+" = ") }
			n.add("Script, %s: %s", name, arrow(code(from.Text[edits[0].Start:edits[0].End]), code(edits[0].New)))
		default:
			n.add("Script: %s was rewritten", name)
		}
	})
}
