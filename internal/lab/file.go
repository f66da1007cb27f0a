package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"lusory.example/game"
)

// The limits of a study file. Aliases and depth are held down because a few lines
// of YAML can otherwise stand for gigabytes.
const (
	MaxFileBytes = 4 << 20
	maxMarks     = 50_000
	maxAliases   = 20
	maxDepth     = 16
)

// ErrNewer is the cause of refusing what a later release wrote.
var ErrNewer = errors.New("upgrade Lusory")

// Newer refuses a study or a report for its format.
func Newer(what string, format, known int) error {
	return fmt.Errorf("the %s has format %d, and this program reads up to %d: %w", what, format, known, ErrNewer)
}

// Read reads a study file.
func Read(from io.Reader) (*Study, error) {
	raw, err := io.ReadAll(io.LimitReader(from, MaxFileBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(raw)
}

// Parse reads a study in YAML or JSON. It checks the form; [Prepare] checks the sense.
func Parse(raw []byte) (*Study, error) {
	if len(raw) > MaxFileBytes {
		return nil, fmt.Errorf("the study is over the limit of %d MB", MaxFileBytes>>20)
	}
	text, err := asJSON(raw)
	if err != nil {
		return nil, err
	}
	var head struct {
		Format json.RawMessage   `json:"format"`
		Steps  []json.RawMessage `json:"steps"`
	}
	err = json.Unmarshal(text, &head)
	switch format, _ := strconv.Atoi(strings.Trim(string(head.Format), `"`)); {
	case head.Format == nil:
		return nil, fmt.Errorf("not a study: it must have the line \"format: %d\"", Format)
	case format < 1:
		return nil, fmt.Errorf("format: %.60s: must be %d", head.Format, Format)
	case format > Format:
		return nil, Newer("study", format, Format)
	case err != nil:
		return nil, errors.New(`steps: must be a list, with "- " before each step`)
	}
	for i, step := range head.Steps {
		if err := decodeStrictly(step, new(Step)); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	study := new(Study)
	if err := decodeStrictly(text, study); err != nil {
		return nil, err
	}
	return study, nil
}

// YAML returns the study as a file.
func (s *Study) YAML() ([]byte, error) {
	text, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	return yaml.JSONToYAML(text)
}

func asJSON(raw []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err == nil && !utf8.Valid(text) {
		text, err = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("the study is not text: save it as UTF-8")
	}
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the study is empty")
	}
	if json.Valid(text) {
		return text, nil
	}
	if err := checkShape(string(text)); err != nil {
		return nil, err
	}
	var tree any
	if err := yaml.Unmarshal(text, &tree); err != nil {
		if at, ok := errors.AsType[yaml.Error](err); ok && at.GetToken() != nil {
			hint := ""
			if bytes.ContainsAny(text, "\t\u00a0") {
				hint = " (the file has tabs or no-break spaces, where YAML wants plain spaces)"
			}
			return nil, fmt.Errorf("line %d: %.200s%s", at.GetToken().Position.Line, at.GetMessage(), hint)
		}
		return nil, fmt.Errorf("the study is not YAML: %.200s", yaml.FormatError(err, false, false))
	}
	if text, err = json.Marshal(tree); err != nil {
		return nil, fmt.Errorf("the study holds a value that no step takes: %w", err)
	}
	return text, nil
}

func checkShape(text string) error {
	tokens := lexer.Tokenize(text)
	if len(tokens) > maxMarks {
		return fmt.Errorf("the study is over the limit of %d keys, values and marks", maxMarks)
	}
	depth, aliases, dashes, begun, ended := 0, 0, 0, false, false
	for _, t := range tokens {
		if dashes++; t.Type != token.SequenceEntryType {
			dashes = 0
		}
		switch t.Type {
		case token.CommentType, token.DocumentEndType:
			continue
		case token.DocumentHeaderType:
			ended = begun
			continue
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		case token.AliasType:
			aliases++
		}
		begun = begun || t.Type == token.MappingValueType
		switch line := t.Position.Line; {
		case ended:
			return fmt.Errorf("line %d: a file holds one study, and this is a second", line)
		case depth+dashes > maxDepth:
			return fmt.Errorf("line %d: nested more than %d deep", line, maxDepth)
		case aliases > maxAliases:
			return fmt.Errorf("line %d: more than %d aliases (put a pattern that begins with * in quotes)", line, maxAliases)
		}
	}
	return nil
}

// decodeStrictly fills a struct key by key, so that an error can name the key.
func decodeStrictly(text []byte, into any) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(text, &fields) != nil {
		return errors.New(`must be keys with values, such as "do: report"`)
	}
	places, whole := map[string]reflect.Value{}, reflect.ValueOf(into).Elem()
	for _, field := range reflect.VisibleFields(whole.Type()) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" {
			places[key] = whole.FieldByIndex(field.Index)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		place, known := places[key]
		if !known {
			return game.Unknown("key", key, slices.Sorted(maps.Keys(places)))
		}
		err := json.Unmarshal(fields[key], place.Addr().Interface())
		if quoted := bytes.Trim(fields[key], `"`); err != nil && json.Unmarshal(quoted, place.Addr().Interface()) == nil {
			err = nil // a number or a truth value, in quotes
		}
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			wanted := map[reflect.Kind]string{
				reflect.Int: "a whole number", reflect.Uint64: "a whole number from 0", reflect.Bool: "true or false",
				reflect.String: "text", reflect.Map: "keys with values",
			}[mismatch.Type.Kind()]
			return fmt.Errorf("%s: %.60s: must be %s", key, fields[key], wanted)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		if place.Kind() == reflect.Int && place.Int() < 1 {
			return fmt.Errorf("%s=%s: must be at least 1", key, fields[key])
		}
	}
	return nil
}
