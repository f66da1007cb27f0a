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
)

// The limits of a request's body.
const (
	maxBody      = 64 << 10
	maxRulesBody = 4 << 20 // it may carry a document, such as a deck
	maxRecord    = 8 << 20
)

// readBody returns a request's body, unless it is over a limit in bytes.
func readBody(r *http.Request, limit int64) ([]byte, error) {
	var body []byte
	if r.ContentLength <= limit {
		var err error
		if body, err = io.ReadAll(io.LimitReader(r.Body, limit+1)); err != nil {
			return nil, refuse(http.StatusBadRequest, "the body did not arrive in full: %v", err)
		}
	}
	if r.ContentLength > limit || int64(len(body)) > limit {
		return nil, refuse(http.StatusRequestEntityTooLarge, "the body is over the limit of %d kB", limit>>10)
	}
	return body, nil
}

// readJSON decodes a request's body, and refuses a field that value lacks. No body
// is the same as {}.
func readJSON(r *http.Request, limit int64, value any) error {
	body, err := readBody(r, limit)
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if err != nil || len(body) == 0 {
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
