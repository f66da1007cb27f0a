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

// Limits bound what one client, and all together, may ask. A zero is the default.
// The defaults for one client spare the server's own machine; a limit that is set
// binds it too.
type Limits struct {
	RequestsASecond    int // a client
	TablesAnHour       int // a client
	DeckFilesAMinute   int // a client
	ConnectionsAClient int
	Connections        int // all clients together
}

// DefaultLimits leave room for a club behind one address.
var DefaultLimits = Limits{RequestsASecond: 100, TablesAnHour: 120, DeckFilesAMinute: 60, ConnectionsAClient: 256, Connections: 10_000}

// burstSeconds is how many seconds' requests a client may send at once.
const burstSeconds = 3

// clients keeps count of what each network address uses.
type clients struct {
	set     Limits
	proxied bool
	unused  sync.Map // the connections that have carried no request

	mutex     sync.Mutex
	byAddress map[netip.Addr]*client
	tidied    time.Time
	sockets   map[net.Conn]*client // HTTP connections; nil for a proxy's
	streams   int                  // WebSockets and waiting requests
}

type client struct {
	requests, tables *rate.Limiter // nil for no limit
	deckFiles        *rate.Limiter // nil for no limit
	mostConnections  int           // 0 for no limit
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

// addressOf believes only the last hop of X-Forwarded-For, which our own proxy wrote.
func (cs *clients) addressOf(r *http.Request) netip.Addr {
	peer := peerAddress(r.RemoteAddr)
	if headers := r.Header.Values("X-Forwarded-For"); len(headers) > 0 && cs.isProxy(peer) {
		hops := headers[len(headers)-1]
		if address, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			return address.Unmap()
		}
	}
	return peer
}

// find is called with the mutex held.
func (cs *clients) find(address netip.Addr) *client {
	if address.Is6() && !address.IsLoopback() {
		address = netip.PrefixFrom(address, 64).Masked().Addr() // one subscriber has a whole /64
	}
	if c := cs.byAddress[address]; c != nil {
		return c
	}
	cs.tidy()
	defaults := DefaultLimits
	if address.IsLoopback() {
		defaults = Limits{}
	}
	c := &client{mostConnections: cmp.Or(cs.set.ConnectionsAClient, defaults.ConnectionsAClient)}
	if n := cmp.Or(cs.set.RequestsASecond, defaults.RequestsASecond); n > 0 {
		c.requests = rate.NewLimiter(rate.Limit(n), burstSeconds*n)
	}
	c.tables = allowance(cmp.Or(cs.set.TablesAnHour, defaults.TablesAnHour), time.Hour)
	c.deckFiles = allowance(cmp.Or(cs.set.DeckFilesAMinute, defaults.DeckFilesAMinute), time.Minute)
	cs.byAddress[address] = c
	return c
}

// allowance permits n in a period, all at once if need be. It is nil for 0.
func allowance(n int, period time.Duration) *rate.Limiter {
	if n == 0 {
		return nil
	}
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), n)
}

// tidy forgets the clients that a new one would be no different from.
func (cs *clients) tidy() {
	if time.Since(cs.tidied) < time.Minute {
		return
	}
	cs.tidied = time.Now()
	rested := func(l *rate.Limiter) bool { return l == nil || l.Tokens() >= float64(l.Burst()) }
	for address, c := range cs.byAddress {
		if c.sockets+c.streams == 0 && rested(c.requests) && rested(c.tables) && rested(c.deckFiles) {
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

func (cs *clients) allowRequest(r *http.Request) error {
	if l := cs.of(r).requests; l != nil && !l.Allow() {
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

func (cs *clients) mostConnections() int {
	return cmp.Or(cs.set.Connections, DefaultLimits.Connections)
}

// countConnection closes a connection that is over a limit. Sockets and streams are
// each held to the limit, so a client whose streams are full can still be told so.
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
	if len(cs.sockets) > cs.mostConnections() || c != nil && c.mostConnections > 0 && c.sockets > c.mostConnections {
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
	case cs.streams >= cs.mostConnections():
		return nil, refuse(http.StatusTooManyRequests, "the server has reached its limit of %d live connections", cs.mostConnections())
	case c.mostConnections > 0 && c.streams >= c.mostConnections:
		return nil, refuse(http.StatusTooManyRequests, "that is over the limit of %d live connections from one address", c.mostConnections)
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
