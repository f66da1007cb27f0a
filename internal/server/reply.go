package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"mime"
	"net/http"
	"runtime/debug"
	"strconv"
	"sync"

	"lusory.example/internal/api"
	"lusory.example/internal/table"
)

// A reply remembers its status, for the log and the metrics.
type reply struct {
	http.ResponseWriter
	status int
}

func (r *reply) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

func (r *reply) Write(body []byte) (int, error) {
	if r.status == 0 {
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
	_ = writeJSON(w, status, api.Problem{Error: text}) // nobody is left to tell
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

// encoded lends a value's JSON to use.
func encoded(value any, use func([]byte) error) error {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if err := json.NewEncoder(buffer).Encode(value); err != nil {
		return refuse(http.StatusInternalServerError, "the reply cannot be written as JSON: %v", err)
	}
	return use(buffer.Bytes())
}

func writeJSON(w http.ResponseWriter, status int, value any) error {
	return encoded(value, func(body []byte) error {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", strconv.Itoa(len(body)))
		w.WriteHeader(status)
		_, err := w.Write(body)
		return err
	})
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
