package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"lusory.example/game"
	"lusory.example/internal/textfile"
)

// The limits of a record that Read accepts.
const (
	MaxBytes = 32 << 20
	MaxMoves = 500_000
)

// Write writes a record as JSON, with one move a line.
func (r *Record) Write(w io.Writer) error {
	head := *r
	head.Moves = []Step{}
	text, err := encode(head, "  ")
	if err != nil {
		return err
	}
	const emptyMoves = "\n  \"moves\": []"
	before, after, _ := bytes.Cut(text, []byte(emptyMoves))
	var out bytes.Buffer
	out.Write(before)
	out.WriteString(emptyMoves[:len(emptyMoves)-1])
	separator := "\n    "
	for _, step := range r.Moves {
		line, err := encode(step, "")
		if err != nil {
			return err
		}
		out.WriteString(separator)
		out.Write(bytes.TrimSpace(line))
		separator = ",\n    "
	}
	out.WriteString("\n  ]")
	out.Write(after)
	_, err = out.WriteTo(w)
	return err
}

func encode(value any, indent string) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return text.Bytes(), err
}

// Read reads a record in UTF-8, or in UTF-16 with a byte order mark. It checks the
// form; [Record.Replay] checks the game.
func Read(from io.Reader) (*Record, error) {
	raw, err := io.ReadAll(io.LimitReader(from, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(raw) > MaxBytes {
		return nil, fmt.Errorf("the record is over the limit of %d MB", MaxBytes>>20)
	}
	decoded, _ := textfile.Decode(raw, textfile.UTF8)
	text := []byte(decoded)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the record is empty")
	}
	// The format comes first, since a newer one may give any field another shape.
	var version struct {
		Format int `json:"format"`
	}
	if err := json.Unmarshal(text, &version); err != nil {
		return nil, explainJSON(text, err)
	}
	switch {
	case version.Format < 1:
		return nil, errors.New(`not a Lusory record: it has no "format" number`)
	case version.Format > PrototypeFormat:
		return nil, fmt.Errorf("the record has format %d, and this program reads up to %d: upgrade Lusory", version.Format, PrototypeFormat)
	}
	r := new(Record)
	if err := json.Unmarshal(text, r); err != nil {
		return nil, explainJSON(text, err)
	}
	if err := r.checkForm(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Record) checkForm() error {
	switch {
	case r.Format == PrototypeFormat && r.Source() == "":
		return fmt.Errorf("the record has format %d but no prototype, so it is damaged or newer: if it is whole, upgrade Lusory", r.Format)
	case r.Players < 1 || r.Players > game.MaxSeats:
		return fmt.Errorf("players=%d: must be 1 to %d", r.Players, game.MaxSeats)
	case len(r.Seats) != 0 && len(r.Seats) != r.Players:
		return fmt.Errorf("the record has %d players but lists %d seats", r.Players, len(r.Seats))
	case len(r.Moves) > MaxMoves:
		return fmt.Errorf("the record has %d moves, over the limit of %d", len(r.Moves), MaxMoves)
	}
	for i, remark := range r.Remarks {
		if remark.Step < 0 || remark.Step > len(r.Moves) || remark.Seat < game.None || int(remark.Seat) >= r.Players {
			return fmt.Errorf("remark %d is about a move or a seat that the record lacks", i+1)
		}
	}
	return nil
}

func explainJSON(text []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the record is damaged at line %d: %w", line(syntax.Offset), err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("not a Lusory record: it is a JSON %s, and a record is an object", mismatch.Value)
		}
		return fmt.Errorf("the record is damaged at line %d: %q cannot be a %s", line(mismatch.Offset), mismatch.Field, mismatch.Value)
	}
	return fmt.Errorf("the record is damaged: %w", err)
}
