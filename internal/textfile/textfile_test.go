package textfile_test

import (
	"fmt"
	"strings"
	"testing"

	"lusory.example/internal/textfile"
)

func TestBytesBecomeTextAndWindows1252IsNoted(t *testing.T) {
	for _, c := range []struct {
		file       string
		encoding   textfile.Encoding
		text, note string
	}{
		{"Меч\r\nЩит\r", "", "Меч\nЩит\n", ""},
		{"\ufeffМеч", "windows-1251", "Меч", ""},
		{"\xff\xfe\x1c\x045\x04G\x04\n", "", "Меч", ""},
		{"\xfe\xff\x04\x1c\x045\x04G", "", "Меч", ""},
		{"Name\r\xcc\xe5\xf7", "", "Name\nÌå÷", "Line 2 is not UTF-8, so the file was read as Windows-1252"},
		{"\ufeffa\nb\nrival\x92s", "", "a\nb\nrival’s", "Line 3 is not UTF-8"},
		{"\xcc\xe5\xf7", "windows-1251", "Меч", ""},
		{"\x96\xd8", "Shift_JIS", "木", ""},
	} {
		text, note := textfile.Decode([]byte(c.file), c.encoding)
		if text != c.text || !strings.HasPrefix(note, c.note) || (note == "") != (c.note == "") {
			t.Errorf("%q as %q gives %q and the note %q", c.file, c.encoding, text, note)
		}
	}
	if err := new(textfile.Encoding).Set("cyrilic"); err == nil || !strings.Contains(err.Error(), "windows-1251") {
		t.Errorf("an unknown encoding gives %v", err)
	}
}

func TestYAMLPastALimitIsRefused(t *testing.T) {
	laughs := "a0: &a0 [x]\n"
	for i := range 15 {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for _, c := range [][2]string{
		{laughs, "with its aliases written out, the file holds over 50000 values"},
		{"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a,", 50) + "]", "is over 4 MB"},
		{"a: &a {<<: *a}", "line 1: the alias *a is inside its own anchor"},
		{"a: *b\nb: &b 1", "line 1: the alias *b has no &b above it"},
		{"a: " + strings.Repeat("[", 5000), "nested over 20 deep"},
		{strings.Repeat("- ", 5000) + "a", "nested over 20 deep"},
		{strings.Repeat("a: b\n", 6000), "line 5001: over 5000 keys in a row"},
		{strings.Repeat("k", 1000) + ": 1", "too long for a key"},
		{"[" + strings.Repeat("1,", 30_000) + "]", "holds over 50000 values"},
		{"a: 1\n---\nb: 2", "line 3: a second YAML document"},
	} {
		if _, err := textfile.ParseYAML(c[0], textfile.Limits{}); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.30q gives %v, want %q", c[0], err, c[1])
		}
	}
}

func TestAHashThatHidesABracketIsNamedAsTheMistake(t *testing.T) {
	for text, want := range map[string]string{
		"sheets:\n  cards: {copies: # in deck}\nzones: {}": `line 2: the # has made a comment of "# in deck}"`,
		"hide: [Notes, # drawn]":                           `line 1: the # has made a comment of "# drawn]"`,
		"a: [1, # was [2]\n  3]\nb: c: d":                  `put a text that holds ": " in quotes`,
	} {
		if _, err := textfile.ParseYAML(text, textfile.Limits{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestATextThatYAMLCutsIsWarnedOf(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\ntext: You are #1 until then.":  `line 2: the # has cut "#1 until then."`,
		"text: Draw # cards":                  `line 1: the # has cut "# cards"`,
		"copies: # in deck\nname: Card":       `line 1: the # has cut "# in deck"`,
		"colour: #ff0000":                     `line 1: the # has cut "#ff0000"`,
		"text: !Surprise attack, pay #2 gold": `line 1: the ! has cut "!Surprise" from the text: put the whole text in quotes`,
		"text: &more to come":                 `line 1: the & has cut "&more"`,

		"#top\ntext: Draw. # was two\ndo: draw # old\nb: !!str 1\nc: \"#1\" #x\nn: 3 #three\nhelp: &h Hi\nd: *h": "",
	} {
		doc, err := textfile.ParseYAML(text, textfile.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if len(doc.Warnings) > 0 {
			got = doc.Warnings[0].Error()
		}
		if !strings.HasPrefix(got, want) || (got == "") != (want == "") {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
