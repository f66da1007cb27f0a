package server

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"lusory.example/internal/table"
)

const (
	// heartbeat is the longest that a follower goes without a message, so that both
	// ends notice a dead connection and no proxy closes an idle one.
	heartbeat = 20 * time.Second
	// closeCodes is added to an HTTP status to make a WebSocket close code.
	closeCodes = 4000
)

// sendTimeout is how long a connection may refuse a message before it is dropped.
var sendTimeout = 10 * time.Second

// watch follows a request's table, within the limits on connections.
func (s *Server) watch(r *http.Request, c table.Caller, present bool) (watcher *table.Watcher, done func(), err error) {
	release, err := s.clients.openStream(r)
	if err != nil {
		return nil, nil, err
	}
	if watcher, err = s.hub.Watch(r.Context(), r.PathValue("id"), c, present); err != nil {
		release()
		return nil, nil, err
	}
	return watcher, func() {
		watcher.Close()
		release()
	}, nil
}

func (s *Server) getTable(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	wait, err := queryNumber(r, "wait", 0)
	if err != nil {
		return err
	}
	if wait != 0 {
		if err := s.awaitChange(r, c); err != nil {
			return err
		}
	}
	return answer(w)(s.hub.Get(r.Context(), r.PathValue("id"), c))
}

// awaitChange returns once the table's version is not the caller's, or after a heartbeat.
func (s *Server) awaitChange(r *http.Request, c table.Caller) error {
	watcher, done, err := s.watch(r, c, false)
	if err != nil {
		return err
	}
	defer done()
	ctx, cancel := context.WithTimeout(r.Context(), heartbeat)
	defer cancel()
	for {
		view, err := watcher.Next(r.Context())
		if err != nil || view.Version != c.Since {
			return err
		}
		select {
		case <-watcher.News():
		case <-ctx.Done():
			return nil
		case <-s.ctx.Done():
			return nil
		}
	}
}

func (s *Server) followTable(w http.ResponseWriter, r *http.Request) error {
	c, err := s.caller(r)
	if err != nil {
		return err
	}
	if r.Header.Get("Upgrade") == "" {
		return refuse(http.StatusBadRequest, "this route is a WebSocket: over plain HTTP, get the table with ?since=VERSION&wait=1")
	}
	watcher, done, err := s.watch(r, c, true)
	if errors.Is(err, table.ErrNoTable) {
		// A browser cannot read the status of a refused handshake, but it can a close code.
		return closeAtOnce(w, r, err)
	}
	if err != nil {
		return err
	}
	s.background.Add(1)
	budget := claimOf(r).budget
	conn, err := accept(w, r)
	// The connection gets a goroutine of its own, which frees the request's larger stack.
	go func() {
		defer s.background.Done()
		defer done()
		if err == nil {
			s.push(conn, watcher, budget)
		}
	}()
	return nil
}

// accept writes its own refusal. The origin has been checked already.
func accept(w http.ResponseWriter, r *http.Request) (*websocket.Conn, error) {
	return websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
}

func closeAtOnce(w http.ResponseWriter, r *http.Request, why error) error {
	conn, err := accept(w, r)
	if err != nil {
		return err
	}
	return conn.Close(closeCodes+http.StatusNotFound, why.Error())
}

func (s *Server) push(conn *websocket.Conn, watcher *table.Watcher, budget budget) {
	defer conn.CloseNow() //nolint:errcheck // it may be closed already
	ctx := conn.CloseRead(context.Background())
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		view, err := watcher.Next(s.ctx)
		if refused, ok := errors.AsType[*table.Refusal](err); ok {
			status := statusOfReason[refused.Reason]
			_ = conn.Close(websocket.StatusCode(closeCodes+status), http.StatusText(status))
			return
		}
		// After any other error the table sends news once the database is back.
		if err == nil && s.send(ctx, conn, budget, view) != nil {
			return
		}
		select {
		case <-watcher.News():
		case <-beat.C:
			go s.ping(ctx, conn)
		case <-ctx.Done():
			return
		case <-s.ctx.Done():
			_ = conn.Close(websocket.StatusGoingAway, "the server is stopping")
			return
		}
	}
}

func (s *Server) send(ctx context.Context, conn *websocket.Conn, budget budget, value any) error {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	err := budget.encoded(value, func(body []byte) error { return conn.Write(ctx, websocket.MessageText, body) })
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		s.metrics.dropped.Inc()
	}
	if refused, ok := errors.AsType[*refusal](err); ok {
		_ = conn.Close(websocket.StatusCode(closeCodes+refused.status), http.StatusText(refused.status))
	}
	return err
}

// ping drops a peer that has vanished, which would otherwise show as connected.
func (s *Server) ping(ctx context.Context, conn *websocket.Conn) {
	ctx, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	if conn.Ping(ctx) != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		s.metrics.dropped.Inc()
		_ = conn.CloseNow()
	}
}
