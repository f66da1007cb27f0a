package studyfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"lusory.example/game"
	"lusory.example/internal/textfile"
)

// MaxFileBytes is the limit of a study file.
const MaxFileBytes = 4 << 20

// ErrNewer is the cause of refusing what a later release wrote.
var ErrNewer = errors.New("upgrade Lusory")

// Newer refuses a study or a report for its format.
func Newer(what string, format, known int) error {
	return fmt.Errorf("the %s has format %d, and this program reads up to %d: %w", what, format, known, ErrNewer)
}

// Parse reads a study in YAML or JSON. It checks the keys and their types.
// experiment.Prepare checks the values against the game.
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
	study := new(Study)
	for i, text := range head.Steps {
		var step Step
		if err := decodeStrictly(text, &step); err != nil {
			return nil, fmt.Errorf("step %d: %w", i+1, err)
		}
		study.Steps = append(study.Steps, step)
	}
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
	decoded, _ := textfile.Decode(raw, "") // a command or a route decodes first, and shows the note
	if strings.Contains(decoded, "\x00") {
		return nil, errors.New("the study is not text: save it as UTF-8")
	}
	text := []byte(decoded)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the study is empty")
	}
	if json.Valid(text) {
		return text, nil
	}
	doc, err := textfile.ParseYAML(decoded, textfile.Limits{})
	if err != nil {
		return nil, err
	}
	var tree any
	if doc.Root != nil {
		ast.Walk(decimals{}, doc.Root)
		if err := yaml.NodeToValue(doc.Root, &tree); err != nil {
			return nil, textfile.Explain(err, "")
		}
	}
	if text, err = json.Marshal(tree); err != nil {
		return nil, fmt.Errorf("the study holds a value that no step takes: %w", err)
	}
	return text, nil
}

// decimals keeps the numbers of a file as people mean them. To YAML, 050 is 40.
type decimals struct{}

var leadingZero = regexp.MustCompile(`^[-+]?0[0-9_]+$`)

func (d decimals) Visit(n ast.Node) ast.Visitor {
	if number, ok := n.(*ast.IntegerNode); ok && leadingZero.MatchString(number.Token.Value) {
		number.Value = strings.ReplaceAll(number.Token.Value, "_", "")
	}
	return d
}

// respell writes a value as JSON has it for a type: a number or a truth value that came as
// text, or text that came as a number.
func respell(value json.RawMessage, as reflect.Type) []byte {
	if as.Kind() == reflect.Pointer {
		as = as.Elem()
	}
	word := strings.ToLower(strings.TrimSpace(strings.Trim(string(value), `"`)))
	number, isNumber := new(big.Int).SetString(word[:min(len(word), 40)], 10)
	switch kind := as.Kind(); {
	case kind == reflect.Bool && slices.Contains([]string{"true", "yes", "on", "1"}, word):
		return []byte("true")
	case kind == reflect.Bool && slices.Contains([]string{"false", "no", "off", "0"}, word):
		return []byte("false")
	case kind == reflect.String && isNumber:
		return []byte(strconv.Quote(word))
	case kind != reflect.Bool && isNumber:
		return []byte(number.String())
	}
	return value
}

// decodeStrictly fills a struct key by key, so that an error can name the key.
func decodeStrictly(text []byte, into any) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(text, &fields) != nil {
		return errors.New(`must be keys with values, such as "do: report"`)
	}
	places, whole := map[string]reflect.Value{}, reflect.ValueOf(into).Elem()
	for _, field := range reflect.VisibleFields(whole.Type()) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			places[key] = whole.FieldByIndex(field.Index)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		place, known := places[key]
		if !known {
			return game.Unknown("key", key, slices.Sorted(maps.Keys(places)))
		}
		if place.Type() == reflect.TypeFor[[]Step]() {
			continue // Parse has decoded each of them
		}
		err := json.Unmarshal(fields[key], place.Addr().Interface())
		if err != nil && json.Unmarshal(respell(fields[key], place.Type()), place.Addr().Interface()) == nil {
			err = nil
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
