package model

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// A file is a line that names the format, and then a gzip stream. That holds the Info as a
// line of JSON, and then signed varints: Trust, Win, Score, the number of rows, and for each
// row its input's number, less the one before, and its weights in units of Grain.
const (
	magic = "lusory model "
	// Format also stands for the numbers of the inputs that the built-in games and
	// prototypes give.
	Format = 1
	// MaxBytes is the limit of a file.
	MaxBytes = 300_000
	// Grain is the step in which a file keeps the weights of rows.
	Grain = 8

	maxInfoBytes = 4096
)

// Encode returns the model's file. The weights of its rows must be multiples of [Grain].
func (m *Model) Encode() string {
	body, _ := json.Marshal(m.Info) // it is all plain data
	body = append(body, '\n')
	put := func(numbers ...int) {
		for _, n := range numbers {
			body = binary.AppendVarint(body, int64(n))
		}
	}
	put(int(m.Trust))
	for _, weight := range append(m.Win[:], m.Score[:]...) {
		put(int(weight))
	}
	rows := 0
	for _, row := range m.Index {
		rows += int(min(row, 1))
	}
	put(rows)
	last := -1
	for number, row := range m.Index {
		if row == 0 {
			continue
		}
		put(number - last)
		for _, weight := range &m.Rows[row] {
			put(int(weight / Grain))
		}
		last = number
	}
	var file strings.Builder
	fmt.Fprintf(&file, "%s%d\n", magic, Format)
	// Weights seldom repeat. Nothing fails with a known level and a writer to memory.
	packer, _ := gzip.NewWriterLevel(&file, gzip.HuffmanOnly)
	_, _ = packer.Write(body)
	_ = packer.Close()
	return file.String()
}

// ID names a file by its content.
func ID(file string) string {
	sum := sha256.Sum256([]byte(file))
	return hex.EncodeToString(sum[:6])
}

// Decode reads a file, which may be a stranger's.
func Decode(file string) (*Model, error) {
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("a model may have %d kB, and this file has more", MaxBytes/1000)
	}
	first, packed, _ := strings.Cut(file, "\n")
	var format int
	if _, err := fmt.Sscanf(first, magic+"%d", &format); err != nil || format < 1 {
		return nil, errors.New(`this is not a model: make one with "lusory learn"`)
	}
	if format > Format {
		return nil, fmt.Errorf("the model has format %d, and this program reads up to %d: upgrade Lusory", format, Format)
	}
	m, err := unpack(packed)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("it is cut short")
	}
	if err != nil {
		return nil, fmt.Errorf("the model is damaged: %w", err)
	}
	return m, nil
}

func unpack(packed string) (*Model, error) {
	unpacker, err := gzip.NewReader(strings.NewReader(packed))
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(unpacker, maxInfoBytes+3*MaxRows*(2+2*Hidden)))
	if err != nil {
		return nil, err
	}
	m := &Model{Index: new(Index)}
	info, rest, _ := bytes.Cut(body, []byte("\n"))
	if len(info) > maxInfoBytes {
		return nil, errors.New("its heading is too long")
	}
	if err := json.Unmarshal(info, &m.Info); err != nil {
		return nil, err
	}
	r := numberReader{bytes: bytes.NewReader(rest)}
	m.Trust = r.weight(OutputUnit)
	for _, weights := range []*[Hidden]int16{&m.Win, &m.Score} {
		for i := range weights {
			weights[i] = r.weight(OutputUnit)
		}
	}
	m.Rows = make([]Row, 1+r.number(0, MaxRows))
	for row, number := 1, -1; row < len(m.Rows) && r.err == nil; row++ {
		if number += r.number(1, len(m.Index)-1-number); r.err == nil {
			m.Index[number] = uint16(row)
		}
		for i := range m.Rows[row] {
			m.Rows[row][i] = Grain * r.weight(WeightUnit/Grain)
		}
	}
	if r.err == nil && r.bytes.Len() > 0 {
		return nil, errors.New("it goes on after its last weight")
	}
	return m, r.err
}

// A numberReader gives zeros after its first error.
type numberReader struct {
	bytes *bytes.Reader
	err   error
}

func (r *numberReader) number(least, most int) int {
	n, err := binary.ReadVarint(r.bytes)
	if err == nil && (n < int64(least) || n > int64(most)) {
		err = fmt.Errorf("it has %d in place of a number from %d to %d", n, least, most)
	}
	if r.err == nil {
		r.err = err
	}
	if r.err != nil {
		return 0
	}
	return int(n)
}

func (r *numberReader) weight(unit int) int16 { return int16(r.number(1-4*unit, 4*unit-1)) }
