package deck

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
)

// mostProblems is where a list of problems stops: past it they are mostly one
// mistake over again.
const mostProblems = 40

// A Problem is one mistake in a deck.
type Problem struct {
	File    string `json:"-"`
	Line    int    `json:"-"` // 0 for a deck that was not read from a file
	Card    string `json:"card,omitempty"`
	Path    string `json:"path,omitempty"` // the field, for an editor: "cards.3.effects.0.do.1"
	Message string `json:"message"`
}

func (p Problem) String() string {
	place := p.File
	switch {
	case p.Line > 0 && p.File != "":
		place += ":" + strconv.Itoa(p.Line)
	case p.Line > 0:
		place = "line " + strconv.Itoa(p.Line)
	}
	parts := []string{place, p.Card, p.Message}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ": ")
}

// Problems is the type of every error from [Parse], [Compile] and [Load].
type Problems []Problem

func (list Problems) Error() string {
	lines := make([]string, len(list))
	for i, p := range list {
		lines[i] = p.String()
	}
	if list.full() {
		lines = append(lines, "and perhaps more: checking stops at "+strconv.Itoa(mostProblems)+" mistakes")
	}
	return strings.Join(lines, "\n")
}

// InFile names the file in an error's problems. It leaves other errors as they are.
func InFile(file string, err error) error {
	if list, ok := errors.AsType[Problems](err); ok {
		return list.InFile(file)
	}
	return err
}

// InFile returns the problems with the file named in each.
func (list Problems) InFile(file string) error {
	list = slices.Clone(list)
	for i := range list {
		list[i].File = file
	}
	return list
}

func (list Problems) full() bool { return len(list) >= mostProblems }

func (list *Problems) add(p Problem) {
	if !list.full() {
		p.Card = clip(p.Card)
		*list = append(*list, p)
	}
}

func (list Problems) orNil() error {
	if len(list) == 0 {
		return nil
	}
	slices.SortStableFunc(list, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return list
}

// clip shortens a user's text to what a message can quote.
func clip(text string) string {
	if len(text) <= MaxName {
		return text
	}
	return strings.ToValidUTF8(text[:MaxName], "") + "…"
}
