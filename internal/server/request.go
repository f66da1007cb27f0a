package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"lusory.example/internal/studio"
	"lusory.example/internal/textfile"
)

// The limits of a request's body.
const (
	maxBody      = 64 << 10
	maxRulesBody = 4 << 20 // it may carry a document, such as a deck
	maxRecord    = 8 << 20
)

// A body of more than smallBody bytes, on a route that takes documents, needs a slot to
// be parsed. A new table's settings are smaller than that, and so never wait.
const smallBody = 2 << 10

// The most values that a JSON body may hold. A value of two bytes can take a hundred in memory.
const (
	maxJSONValues   = 200_000
	maxRecordValues = 1_000_000
)

// readBody returns a request's body, unless it is over a limit in bytes. Every body that
// may hold a document comes through here, and so waits for memory and then for a slot.
func readBody(r *http.Request, limit int64) ([]byte, error) {
	errTooLarge := func() error {
		return refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d kB", limit>>10)
	}
	size := r.ContentLength
	if size > limit {
		return nil, errTooLarge()
	}
	if size < 0 {
		size = limit
	}
	if c := claimOf(r); size > maxBody {
		if err := c.wait(r, min(size, bytesAClient), c.bodies); err != nil {
			return nil, err
		}
	}
	body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
	switch {
	case err != nil:
		return nil, refuse(http.StatusBadRequest, "the body did not arrive in full: %v", err)
	case int64(len(body)) > limit:
		return nil, errTooLarge()
	case limit > maxBody && len(body) > smallBody:
		return body, takeSlot(r)
	}
	return body, nil
}

// checkValues refuses JSON with too many values, before it is decoded.
func checkValues(body []byte) error {
	values, inText := 0, false
	for i := 0; i < len(body); i++ {
		switch c := body[i]; {
		case c == '\\':
			i++
		case c == '"':
			inText = !inText
		case c == ',' && !inText:
			values++
		}
	}
	if values > maxJSONValues {
		return tooManyValues(maxJSONValues)
	}
	return nil
}

func tooManyValues(limit int) error {
	return refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d JSON values", limit)
}

// readJSON decodes a request's body, and refuses a field that value lacks. No body
// is the same as {}.
func readJSON(r *http.Request, limit int64, value any) error {
	body, err := readBody(r, limit)
	if err != nil {
		return err
	}
	return decodeJSON(body, value)
}

func decodeJSON(body []byte, value any) error {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if err := checkValues(body); err != nil || len(body) == 0 {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return refuse(http.StatusBadRequest, "%s", explainJSON(err))
	}
	if decoder.InputOffset() < int64(len(body)) {
		return refuse(http.StatusBadRequest, "the body is not valid JSON: something follows its end")
	}
	return nil
}

func explainJSON(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return "the body must be a JSON object"
		}
		field := mismatch.Field[strings.LastIndex(mismatch.Field, ".")+1:]
		return fmt.Sprintf("%.80q takes %s, and cannot take a JSON %.80s", field, kindInWords(mismatch.Type), mismatch.Value)
	}
	if name, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return fmt.Sprintf("the body has an unknown field %.80s", name)
	}
	return fmt.Sprintf("the body is not valid JSON: %.200s", err)
}

func kindInWords(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Map, reflect.Struct:
		return "an object"
	case reflect.Float64:
		return "a number"
	}
	return "a whole number"
}

// optionalNumber returns a number from the query, or nil if it is left out.
func optionalNumber(r *http.Request, name string) (*int, error) {
	if r.URL.RawQuery == "" {
		return nil, nil
	}
	text := r.URL.Query().Get(name)
	if text == "" {
		return nil, nil
	}
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%s=%.40s: must be a whole number", name, text)
	}
	return new(int(number)), nil
}

// queryNumber returns a number from the query, or otherwise if it is left out.
func queryNumber(r *http.Request, name string, otherwise int) (int, error) {
	number, err := optionalNumber(r, name)
	if number == nil {
		return otherwise, err
	}
	return *number, nil
}

func readUpload(r *http.Request) ([]byte, error) {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		return nil, refuse(http.StatusBadRequest, "send the file itself as the body, and not a form: with curl, use --data-binary @FILE")
	}
	body, err := readBody(r, studio.MaxBytes)
	if err == nil {
		err = takeSlot(r)
	}
	return body, err
}

// queryEncoding returns the encoding that the query names for the body, if any.
func queryEncoding(r *http.Request) (encoding textfile.Encoding, err error) {
	if err := encoding.Set(r.URL.Query().Get("encoding")); err != nil {
		return "", badRequest(err)
	}
	return encoding, nil
}
