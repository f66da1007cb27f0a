// Package server speaks HTTP and WebSocket, and nothing else. docs/api.md describes
// its routes.
package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"lusory.example/internal/catalog"
	"lusory.example/internal/lab/figures"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/prototype"
	"lusory.example/internal/store"
	"lusory.example/internal/studio"
	"lusory.example/internal/table"
	"lusory.example/internal/teach"
)

// Config is what a server is made from. Only Games and Store are required.
type Config struct {
	Games   *catalog.Catalog
	Store   *store.Store
	Page    fs.FS // the built page, with index.html at its root
	Version string
	// PublicURL is where people reach the server through a proxy.
	PublicURL *url.URL
	Tables    table.Options
	Limits    Limits
	Learning  Learning
	Log       *slog.Logger
	// Network lists this machine's addresses on the local network, if not all of them.
	Network func() ([]net.IP, error)
}

// A Server answers the API and serves the page.
type Server struct {
	Config
	hub       *table.Hub
	studio    studio.Studio
	mux       *http.ServeMux
	http      *http.Server
	clients   *clients
	metrics   *metrics
	sharing   sharing
	figures   figures.Cache
	pictures  prototype.Pictures
	scheduler *scheduler.Scheduler
	teacher   *teach.Teacher
	teaching  *teach.Background
	slots     *semaphore.Weighted // for heavy work: see takeSlot

	// ctx ends when the server begins to shut down. Serve then waits for background.
	ctx        context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
	address    *net.TCPAddr
}

// A route's handler returns any error, and the server writes it.
type (
	handler func(w http.ResponseWriter, r *http.Request) error
	route   struct {
		pattern string
		handle  handler
	}
)

func (s *Server) routes() []route {
	return slices.Concat(
		s.hostingRoutes(),
		s.gameRoutes(),
		s.prototypeRoutes(),
		s.studioRoutes(),
		s.tableRoutes(),
		s.peopleRoutes(),
		s.finishedRoutes(),
		s.playtestRoutes(),
		s.labRoutes(),
		s.deckRoutes(),
	)
}

// New makes a server, whose bots start playing at once. Serve ends it.
func New(config Config) *Server {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Tables.Log = config.Log
	if config.Network == nil {
		config.Network = localNetwork
	}
	s := &Server{Config: config, mux: http.NewServeMux(), clients: newClients(config.Limits, config.PublicURL != nil)}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.prepareTeaching()
	s.hub = table.NewHub(config.Games, config.Store, s.Tables)
	s.studio = studio.Studio{Games: config.Games, Store: config.Store}
	s.slots = semaphore.NewWeighted(slotsInAll)
	s.openLab()
	s.background.Go(s.teachInBackground)
	s.metrics = newMetrics(s.hub, s.clients)
	for _, r := range append(s.routes(), route{"/", s.servePage}) {
		s.mux.Handle(r.pattern, s.wrap(r))
	}
	s.http = &http.Server{
		Handler:           s.mux,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ConnState:         s.clients.countConnection,
		ErrorLog:          slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn),
	}
	s.http.RegisterOnShutdown(s.clients.closeUnused)
	return s
}

const shutdownLimit = 10 * time.Second

// Serve answers requests until ctx ends. It then finishes those under way, and hands
// its tables over to any other server.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.address, _ = listener.Addr().(*net.TCPAddr)
	failed := make(chan error, 1)
	go func() { failed <- s.http.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.stop()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownLimit)
	defer cancel()
	if errors.Is(s.http.Shutdown(grace), context.DeadlineExceeded) {
		err = errors.Join(err, s.http.Close())
	}
	s.hub.Close()
	s.background.Wait()
	return err
}

// wrap adds the middleware that every route has: security headers, origin and rate checks,
// error replies, metrics and the log.
func (s *Server) wrap(rt route) http.HandlerFunc {
	observe := s.metrics.observer(rt.pattern)
	return func(w http.ResponseWriter, r *http.Request) {
		began, client := time.Now(), s.clients.of(r)
		out := &reply{ResponseWriter: w, claim: claim{budget: client.budget, allSlots: s.slots}}
		defer out.release()
		r = r.WithContext(context.WithValue(r.Context(), claimKey{}, &out.claim))
		setSafetyHeaders(w.Header())
		err := s.checkOrigin(r)
		if err == nil {
			err = client.allowRequest()
		}
		if err == nil {
			err = s.handleSafely(rt.handle, out, r)
		}
		if err != nil {
			s.writeError(out, r, err)
		}
		took := time.Since(began)
		observe(cmp.Or(out.status, http.StatusOK), took)
		// Log the pattern and not the path, which may hold an invitation or a token.
		s.Log.LogAttrs(r.Context(), slog.LevelDebug, "request",
			slog.String("route", rt.pattern), slog.Int("status", out.status), slog.Duration("took", took))
	}
}
