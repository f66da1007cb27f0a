package workshop

import (
	"cmp"
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"

	"lusory.example/internal/sheet"
)

var (
	wikiComment = regexp.MustCompile(`(?s)<!--.*?(?:-->|\z)`)
	wikiLiteral = regexp.MustCompile(`(?is)<nowiki>(.*?)</nowiki>`)
	wikiPicture = regexp.MustCompile(`(?i)\[\[(?:image|file):[^\[\]]*\]\] ?`)
	wikiSubpage = regexp.MustCompile(`(?i)\{\{\s*(?:subpage\s*\|\s*(?:page\s*=\s*)?|[/:])([^{}|]+)[^{}]*\}\}`)
	// signature is what the wiki puts around the name of someone who signs.
	signature = regexp.MustCompile(`(?i)^[-–— ]+|^user:| *\((?:talk|contribs)[^()]*\)| *\d\d:\d\d, \d+ \w+ \d{4}(?: \(\w+\))?`)
	// wikiKeys are the other names of a template's parameters.
	wikiKeys = map[string]string{
		"title": "name", "cardname": "name", "cardtitle": "name", "cardtype": "type", "description": "text", "cardtext": "text", "rules": "text",
		"rulestext": "text", "qty": "copies", "count": "copies", "quantity": "copies", "amount": "copies",
	}
	// Marks inside <nowiki> become entities, which turn back when the text is cleaned.
	literalMarks = strings.NewReplacer("|", "&#124;", "{", "&#123;", "}", "&#125;", "[", "&#91;", "]", "&#93;", "'", "&#39;", "<", "&lt;")
)

// readWiki reads every {{card|title=…|type=…|text=…}} of a page's markup.
func (b *builder) readWiki(text string) error {
	text = wikiLiteral.ReplaceAllStringFunc(text, func(literal string) string {
		return literalMarks.Replace(literal[len("<nowiki>") : len(literal)-len("</nowiki>")])
	})
	commentedOut := 0
	text = wikiComment.ReplaceAllStringFunc(text, func(comment string) string {
		commentedOut += len(wikiTemplate.FindAllStringIndex(comment, -1))
		if !strings.HasSuffix(comment, "-->") {
			b.note("A comment is never closed, so all after its <!-- is left out.")
		}
		return strings.Repeat("\x00", strings.Count(comment, "\n")) // keeps the line numbers
	})
	if commentedOut > 0 {
		b.note("Cards that are commented out are left out: %d.", commentedOut)
	}
	for _, match := range wikiSubpage.FindAllStringSubmatch(text, mostMessages) {
		b.note("The cards of the subpage %.60q are missing: paste its markup after this page's.", oneLine(match[1]))
	}
	starts := wikiTemplate.FindAllStringIndex(text, maxRows+1)
	if len(starts) > maxRows {
		return fmt.Errorf("the page is over the limit of %d card templates", maxRows)
	}
	if len(starts) > 0 {
		b.noteProse(text[:starts[0][0]])
	}
	line, counted := 1, 0
	for i := 0; i < len(starts) && !b.tooManyProblems(); i++ {
		start, end := starts[i][0], len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		line += strings.Count(text[counted:start], "\n") + strings.Count(text[counted:start], "\x00")
		counted = start
		b.takeTemplate(fmt.Sprint("line ", line), strings.ReplaceAll(text[start+len("{{"):end], "\x00", ""))
	}
	return nil
}

// noteProse tells of words between the cards, where a page keeps its special rules.
func (b *builder) noteProse(between string) {
	if strings.ContainsFunc(between, unicode.IsLetter) {
		b.note("What the page says outside its cards, such as headings and special rules, is left out.")
	}
}

// splitTemplate cuts a template at its own pipes, and not at those inside a link or
// an inner template. It returns what follows, and whether the template closes.
func splitTemplate(text string) (parts []string, after string, closed bool) {
	templates, links, from := 0, 0, 0
	for i := 0; i < len(text); i++ {
		switch pair := text[i:min(i+2, len(text))]; {
		case pair == "}}" && templates == 0:
			return append(parts, text[from:i]), text[i+len(pair):], links == 0
		case pair == "{{":
			templates, i = templates+1, i+1
		case pair == "}}":
			templates, i = templates-1, i+1
		case pair == "[[":
			links, i = links+1, i+1
		case pair == "]]" && links > 0:
			links, i = links-1, i+1
		case text[i] == '|' && templates == 0 && links == 0:
			parts, from = append(parts, text[from:i]), i+1
		}
	}
	return nil, "", false
}

func (b *builder) takeTemplate(place, text string) {
	parts, after, closed := splitTemplate(text)
	if !closed {
		b.fail(place, "", "the card's {{ or a link's [[ is never closed")
		return
	}
	b.noteProse(after)
	raw, copies := rawCard{place: place, copies: 1}, ""
	fields := map[string]*string{
		"name": &raw.name, "type": &raw.typeLine, "text": &raw.text, "copies": &copies,
		"flavour": &raw.flavour, "corner": &raw.corner, "creator": &raw.creator,
	}
	for _, part := range parts[1:] {
		key, value, named := strings.Cut(part, "=")
		switch into := fields[cmp.Or(wikiKeys[headingKey(key)], deckColumns[headingKey(key)], headingKey(key))]; {
		case strings.TrimSpace(part) == "":
		case !named:
			b.fail(place, raw.name, "%.40q follows a | but has no name: write a pipe in a text as {{!}}", strings.TrimSpace(part))
			return
		case into == nil:
			b.note("The templates' %.40q is not used.", strings.TrimSpace(key))
		case *into != "" && *into != plainText(value):
			b.fail(place, raw.name, "%q is given twice", strings.TrimSpace(key))
			return
		default:
			if *into = plainText(value); wikiPicture.MatchString(value) {
				b.note("The pictures in the cards' texts are left out.")
			}
		}
	}
	raw.creator = signature.ReplaceAllString(raw.creator, "")
	if n, ok := sheet.ParseCopies(copies); ok {
		raw.copies = n
	} else if copies != "" {
		b.note("%s (%.60s) counts as one, since %.40q is not a number of copies.", place, raw.name, copies)
	}
	b.add(raw)
}

var wikiMarkup = []struct {
	pattern *regexp.Regexp
	becomes string
}{
	{regexp.MustCompile(`\s+`), " "},
	{regexp.MustCompile(`(?i) ?</?(?:br|p|hr) ?/?> ?`), "\n"},
	{regexp.MustCompile(`(?i)</?(?:b|i|u|s|em|strong|small|big|sub|sup|span|font|center|div|tt|code)(?: [^<>]*)?>`), ""},
	{regexp.MustCompile(`'{5}|'{2,3}`), ""},
	{wikiPicture, ""},
	{regexp.MustCompile(`\[\[(?:[^\[\]]*\|)?([^\[\]|]*)\]\]`), "$1"},
	{regexp.MustCompile(`\[https?://[^\s\]]+ ([^\]]*)\]`), "$1"},
	{regexp.MustCompile(`\{\{!\}\}`), "|"},
	{regexp.MustCompile(`\{\{=\}\}`), "="},
}

// plainText takes the wiki's formatting off a value, and keeps its words.
func plainText(value string) string {
	for _, markup := range wikiMarkup {
		value = markup.pattern.ReplaceAllString(value, markup.becomes)
	}
	return strings.TrimSpace(html.UnescapeString(value))
}
