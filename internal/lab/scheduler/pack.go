package scheduler

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"sync"
)

var zippers = sync.Pool{New: func() any {
	zip, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // the level is valid
	return zip
}}

// pack returns a value as gzipped JSON, which carries every float exactly.
func pack(value any) ([]byte, error) {
	var packed bytes.Buffer
	zip := zippers.Get().(*gzip.Writer)
	defer zippers.Put(zip)
	zip.Reset(&packed)
	if err := json.NewEncoder(zip).Encode(value); err != nil {
		return nil, err
	}
	err := zip.Close()
	return packed.Bytes(), err
}

func unpack(packed []byte, into any) error {
	zip, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return err
	}
	return json.NewDecoder(zip).Decode(into)
}
