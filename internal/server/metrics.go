package server

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"lusory.example/internal/table"
)

type metrics struct {
	handler  http.Handler
	requests *prometheus.CounterVec
	seconds  *prometheus.HistogramVec
	dropped  prometheus.Counter
}

func newMetrics(hub *table.Hub, clients *clients) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(prometheus.WrapRegistererWithPrefix("lusory_", registry))
	gauge := func(name, help string, read func() int) {
		with.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	counter := func(name, help string, read func() int64) {
		with.NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("tables_in_memory", "Tables in memory.", func() int { return hub.Stats().Tables })
	gauge("bots_thinking", "Bots that are choosing a move.", hub.Thinking)
	gauge("reviews_running", "Reviews in progress.", func() int { return hub.Stats().Reviews })
	gauge("live_connections", "WebSockets and waiting requests.", clients.openStreams)
	counter("moves_total", "Moves stored.", func() int64 { return hub.Stats().Moves })
	counter("halts_total", "Tables halted.", func() int64 { return hub.Stats().Halts })
	return &metrics{
		handler:  promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests: with.NewCounterVec(prometheus.CounterOpts{Name: "requests_total", Help: "Requests answered."}, []string{"route", "status"}),
		seconds: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "request_duration_seconds", Help: "Time to answer a request.", Buckets: prometheus.ExponentialBuckets(0.001, 4, 8),
		}, []string{"route"}),
		dropped: with.NewCounter(prometheus.CounterOpts{Name: "slow_readers_total", Help: "WebSockets dropped for not reading."}),
	}
}

func (m *metrics) observer(pattern string) func(status int, took time.Duration) {
	timed := !strings.HasSuffix(pattern, "/live")
	return func(status int, took time.Duration) {
		m.requests.WithLabelValues(pattern, strconv.Itoa(status)).Inc()
		if timed {
			m.seconds.WithLabelValues(pattern).Observe(took.Seconds())
		}
	}
}

// serveMetrics is open to whoever reaches the server directly, as a scraper does.
// Through the proxy it takes the owner's token.
func (s *Server) serveMetrics(w http.ResponseWriter, r *http.Request) error {
	serve := func(w http.ResponseWriter, r *http.Request) error {
		s.metrics.handler.ServeHTTP(w, r)
		return nil
	}
	if s.viaProxy(r) {
		return s.ownerOnly(serve)(w, r)
	}
	return serve(w, r)
}
