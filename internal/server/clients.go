package server

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Limits bound what one client, and all clients together, may ask. Zero means the default.
// The defaults for one client do not apply to the server's own machine, but a limit that
// is set does.
type Limits struct {
	RequestsASecond    int // for each client
	TablesAnHour       int // for each client
	FilesAMinute       int // for each client
	ConnectionsAClient int
	Connections        int // all clients together
}

// DefaultLimits leave room for a club behind one address.
var DefaultLimits = Limits{RequestsASecond: 100, TablesAnHour: 120, FilesAMinute: 60, ConnectionsAClient: 256, Connections: 10_000}

// burstSeconds is how many seconds' requests a client may send at once.
const burstSeconds = 3

// clients keeps count of what each network address uses.
type clients struct {
	set     Limits
	proxied bool
	unused  sync.Map // the connections that have carried no request

	mutex     sync.Mutex
	byAddress map[netip.Addr]*client
	lastSweep time.Time
	sockets   map[net.Conn]*client // HTTP connections; nil for a proxy's
	streams   int                  // WebSockets and waiting requests
}

type client struct {
	budget
	requests, tables *rate.Limiter // nil for no limit
	files            *rate.Limiter // nil for no limit
	maxConnections   int           // 0 for no limit
	sockets, streams int
}

func newClients(limits Limits, proxied bool) *clients {
	return &clients{set: limits, proxied: proxied, byAddress: map[netip.Addr]*client{}, sockets: map[net.Conn]*client{}}
}

func peerAddress(remote string) netip.Addr {
	peer, _ := netip.ParseAddrPort(remote) // the zero address stands for any that is not IP
	return peer.Addr().Unmap()
}

func (cs *clients) isProxy(peer netip.Addr) bool {
	return cs.proxied && (peer.IsLoopback() || peer.IsPrivate())
}

// addressOf returns a request's client. It trusts only the last address in
// X-Forwarded-For, which our own proxy wrote.
func (cs *clients) addressOf(r *http.Request) netip.Addr {
	peer := peerAddress(r.RemoteAddr)
	if headers := r.Header.Values("X-Forwarded-For"); len(headers) > 0 && cs.isProxy(peer) {
		hops := headers[len(headers)-1]
		return forwardedAddress(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:]))
	}
	return peer
}

// forwardedAddress reads an address as proxies write it: with or without a port or
// brackets. All that it cannot read count as one client, which has the usual limits.
func forwardedAddress(hop string) netip.Addr {
	if host, _, err := net.SplitHostPort(hop); err == nil {
		hop = host
	}
	address, _ := netip.ParseAddr(strings.Trim(hop, "[]"))
	return address.Unmap()
}

// clientAddress returns the address that stands for a client: one subscriber has a whole /64.
func clientAddress(address netip.Addr) netip.Addr {
	if address.Is6() && !address.IsLoopback() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// find is called with the mutex held.
func (cs *clients) find(address netip.Addr) *client {
	address = clientAddress(address)
	if c := cs.byAddress[address]; c != nil {
		return c
	}
	cs.forgetIdle()
	defaults, slots := DefaultLimits, int64(slotsAClient)
	if address.IsLoopback() {
		defaults, slots = Limits{}, slotsInAll
	}
	c := &client{budget: newBudget(slots), maxConnections: cmp.Or(cs.set.ConnectionsAClient, defaults.ConnectionsAClient)}
	if n := cmp.Or(cs.set.RequestsASecond, defaults.RequestsASecond); n > 0 {
		c.requests = rate.NewLimiter(rate.Limit(n), burstSeconds*n)
	}
	c.tables = perPeriod(cmp.Or(cs.set.TablesAnHour, defaults.TablesAnHour), time.Hour)
	c.files = perPeriod(cmp.Or(cs.set.FilesAMinute, defaults.FilesAMinute), time.Minute)
	cs.byAddress[address] = c
	return c
}

// perPeriod permits n in a period, all at once if need be. It is nil for 0.
func perPeriod(n int, period time.Duration) *rate.Limiter {
	if n == 0 {
		return nil
	}
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), n)
}

// forgetIdle drops the clients that have no connections and whose rate limits have refilled.
func (cs *clients) forgetIdle() {
	if time.Since(cs.lastSweep) < time.Minute {
		return
	}
	cs.lastSweep = time.Now()
	refilled := func(l *rate.Limiter) bool { return l == nil || l.Tokens() >= float64(l.Burst()) }
	for address, c := range cs.byAddress {
		if c.sockets+c.streams == 0 && refilled(c.requests) && refilled(c.tables) && refilled(c.files) {
			delete(cs.byAddress, address)
		}
	}
}

func (cs *clients) of(r *http.Request) *client {
	address := cs.addressOf(r)
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	return cs.find(address)
}

func (c *client) allowRequest() error {
	if l := c.requests; l != nil && !l.Allow() {
		return refuse(http.StatusTooManyRequests, "that is over the limit of %d requests a second: slow down", l.Burst()/burstSeconds)
	}
	return nil
}

func (cs *clients) allowTable(r *http.Request) error {
	if l := cs.of(r).tables; l != nil && !l.Allow() {
		return refuse(http.StatusTooManyRequests, "that is over the limit of %d new tables an hour: try again later", l.Burst())
	}
	return nil
}

func (cs *clients) maxConnections() int {
	return cmp.Or(cs.set.Connections, DefaultLimits.Connections)
}

// countConnection counts HTTP connections, and closes one that is over a limit. WebSockets
// and long polls are counted apart, so a client that has too many of those can still get a
// 429.
func (cs *clients) countConnection(conn net.Conn, state http.ConnState) {
	if state == http.StateNew {
		cs.unused.Store(conn, true)
	} else {
		cs.unused.Delete(conn)
	}
	if state == http.StateActive || state == http.StateIdle {
		return
	}
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	if state != http.StateNew {
		if c := cs.sockets[conn]; c != nil {
			c.sockets--
		}
		delete(cs.sockets, conn)
		return
	}
	var c *client
	if peer := peerAddress(conn.RemoteAddr().String()); !cs.isProxy(peer) {
		c = cs.find(peer)
		c.sockets++
	}
	cs.sockets[conn] = c
	if len(cs.sockets) > cs.maxConnections() || c != nil && c.maxConnections > 0 && c.sockets > c.maxConnections {
		_ = conn.Close() // there is no request yet to answer
	}
}

// closeUnused closes the connections that browsers open ahead of need, for which a
// shutdown would otherwise wait five seconds.
func (cs *clients) closeUnused() {
	for conn := range cs.unused.Range {
		_ = conn.(net.Conn).Close()
	}
}

// openStream counts a WebSocket or a waiting request until release is called.
func (cs *clients) openStream(r *http.Request) (release func(), err error) {
	address := cs.addressOf(r)
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	c := cs.find(address)
	switch {
	case cs.streams >= cs.maxConnections():
		return nil, refuse(http.StatusTooManyRequests, "the server has reached its limit of %d live connections", cs.maxConnections())
	case c.maxConnections > 0 && c.streams >= c.maxConnections:
		return nil, refuse(http.StatusTooManyRequests, "that is over the limit of %d live connections from one address", c.maxConnections)
	}
	c.streams++
	cs.streams++
	return func() {
		cs.mutex.Lock()
		defer cs.mutex.Unlock()
		c.streams--
		cs.streams--
	}, nil
}

func (cs *clients) openStreams() int {
	cs.mutex.Lock()
	defer cs.mutex.Unlock()
	return cs.streams
}

// limitFiles limits how many files a minute one client may import or export.
func (s *Server) limitFiles(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.allowFile(r); err != nil {
			return err
		}
		return handle(w, r)
	}
}

func (s *Server) allowFile(r *http.Request) error {
	if l := s.clients.of(r).files; l != nil && !l.Allow() {
		return refuse(http.StatusTooManyRequests, "that is over the limit of %d files a minute: try again later", l.Burst())
	}
	return nil
}

// limitTables guards a route that makes a table.
func (s *Server) limitTables(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.clients.allowTable(r); err != nil {
			return err
		}
		return handle(w, r)
	}
}
