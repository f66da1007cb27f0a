package report

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"

	"lusory.example/internal/record"
)

// examplePath is the page that shows the packed record after its "#" on the board.
// The link carries the whole game, so it opens in any Lusory that has those rules.
const examplePath = "/lab/example"

// Pack returns a record as it travels in a link.
func Pack(r *record.Record) (string, error) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if err := r.Write(zip); err != nil {
		return "", err
	}
	if err := zip.Close(); err != nil {
		return "", err
	}
	return base64.RawURLEncoding.EncodeToString(packed.Bytes()), nil
}

// Record returns the example's record as the text of a file.
func (e Example) Record() ([]byte, error) {
	zip, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(e.Packed)))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(zip, record.MaxBytes))
}

// Files returns the examples' records by file name.
func (r *Report) Files() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, step := range r.Steps {
		for _, finding := range step.Evidence {
			for _, example := range finding.Examples {
				if example.Packed == "" {
					continue
				}
				text, err := example.Record()
				if err != nil {
					return nil, err
				}
				files[example.File] = text
			}
		}
	}
	return files, nil
}
