package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"runtime/debug"
	"strconv"
	"sync"

	"lusory.example/internal/api"
	"lusory.example/internal/english"
	"lusory.example/internal/table"
)

// A reply remembers its status, for the log and the metrics.
type reply struct {
	http.ResponseWriter
	claim
	status int
}

func (r *reply) WriteHeader(status int) {
	r.release()
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *reply) Write(body []byte) (int, error) {
	if r.status == 0 {
		r.release()
		r.status = http.StatusOK
	}
	return r.ResponseWriter.Write(body)
}

func (r *reply) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// A refusal is an error that the caller may read, with its status.
type refusal struct {
	status int
	text   string
}

func (r *refusal) Error() string { return r.text }

func refuse(status int, format string, args ...any) error {
	return &refusal{status, fmt.Sprintf(format, args...)}
}

func badRequest(err error) error { return refuse(http.StatusBadRequest, "%v", err) }

var statusOfReason = map[table.Reason]int{
	table.Invalid:      http.StatusBadRequest,
	table.Unauthorized: http.StatusUnauthorized,
	table.Forbidden:    http.StatusForbidden,
	table.Missing:      http.StatusNotFound,
	table.Untimely:     http.StatusConflict,
	table.Illegal:      http.StatusUnprocessableEntity,
	table.Limited:      http.StatusTooManyRequests,
	table.Broken:       http.StatusInternalServerError,
}

// writeError shows a refusal as it is. Any other error is taken for the database's,
// and only the log gets its text.
func (s *Server) writeError(w *reply, r *http.Request, err error) {
	status, text := http.StatusServiceUnavailable, "the database did not answer, or its disk is full: try again, and tell the server's owner if it lasts"
	if own, ok := errors.AsType[*refusal](err); ok {
		status, text = own.status, own.text
	} else if refused, ok := errors.AsType[*table.Refusal](err); ok {
		status, text = statusOfReason[refused.Reason], refused.Text
	} else if r.Context().Err() == nil && w.status == 0 {
		s.Log.Error("a request failed", "route", r.Pattern, "cause", err)
	}
	if w.status != 0 {
		return // the reply has begun, so it is the caller who went away
	}
	switch status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		if w.Header().Get("Retry-After") == "" {
			w.Header().Set("Retry-After", "2")
		}
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.Header().Del("Content-Disposition")
	_ = writeJSON(w, status, api.Problem{Error: text}) // the caller has gone
}

func (s *Server) handleSafely(handle handler, w http.ResponseWriter, r *http.Request) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("a request panicked", "route", r.Pattern, "cause", cause, "stack", string(debug.Stack()))
			err = refuse(http.StatusInternalServerError, "the server failed on this request, and its log has the cause")
		}
	}()
	return handle(w, r)
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encoded passes a value's JSON to use, within a client's budget. The bytes are valid only
// during that call.
func (b budget) encoded(value any, use func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer func() {
		if buffer.Cap() <= largeReply {
			buffers.Put(buffer)
		}
	}()
	buffer.Reset()
	if err := b.encode(buffer, value); err != nil {
		return refuse(http.StatusInternalServerError, "the reply cannot be written as JSON: %v", err)
	}
	release, err := b.reserveReply(buffer.Len())
	if err != nil {
		return err
	}
	defer release()
	return use(buffer.Bytes())
}

func (b budget) encode(to *bytes.Buffer, value any) error {
	_ = b.encoders.Acquire(context.Background(), 1) // it cannot fail, and the holders wait for nothing
	defer b.encoders.Release(1)
	return json.NewEncoder(to).Encode(value)
}

// writeJSON takes the writer that a handler was given.
func writeJSON(w http.ResponseWriter, status int, value any) error {
	return w.(*reply).encoded(value, func(body []byte) error {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		w.WriteHeader(status)
		_, err := w.Write(body)
		return err
	})
}

// writeFile has the browser save a file, within the client's budget.
func writeFile(w http.ResponseWriter, name, contentType string, file []byte) error {
	release, err := w.(*reply).reserveReply(len(file))
	if err != nil {
		return err
	}
	defer release()
	offerDownload(w, name, contentType)
	_, err = w.Write(file)
	return err
}

// answer writes a call's value with the status 200, or passes its error on:
// return answer(w)(call()).
func answer(w http.ResponseWriter) func(value any, err error) error {
	return func(value any, err error) error {
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, value)
	}
}

// offerDownload has the browser save the reply as a file.
func offerDownload(w http.ResponseWriter, name, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

func noContent(w http.ResponseWriter, err error) error {
	if err == nil {
		w.WriteHeader(http.StatusNoContent)
	}
	return err
}

// Warnings travel in headers, and nginx by default allows 4 kB for all of a reply's headers.
const (
	maxWarnings     = 10
	maxWarningBytes = 1500
)

// addWarnings sends the first warnings that fit, and then says how many more there are.
func addWarnings(header http.Header, warnings []string) {
	room := maxWarningBytes
	for i, warning := range warnings {
		encoded := url.PathEscape(warning)
		// The first is shortened if it must be, so that at least one is always shown.
		for letters := []rune(warning); i == 0 && len(encoded) > room; {
			letters = letters[:len(letters)*9/10]
			encoded = url.PathEscape(string(letters) + "…")
		}
		if room -= len(encoded); room < 0 || i == maxWarnings {
			header.Add("Lusory-Warning", url.PathEscape("And "+english.Count(len(warnings)-i, "more warning")+"."))
			return
		}
		header.Add("Lusory-Warning", encoded)
	}
}
