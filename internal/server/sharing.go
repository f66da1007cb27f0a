package server

import (
	"cmp"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
)

// sharing holds the extra listeners that open a loopback server to the local network.
type sharing struct {
	mutex     sync.Mutex
	listeners []net.Listener
}

func (s *Server) share(w http.ResponseWriter, r *http.Request) error {
	if s.address.IP.IsLoopback() && s.PublicURL == nil {
		if err := s.listenOnNetwork(); err != nil {
			return err
		}
	}
	return s.describeServer(w, r)
}

func (s *Server) listenOnNetwork() error {
	s.sharing.mutex.Lock()
	defer s.sharing.mutex.Unlock()
	if len(s.sharing.listeners) > 0 {
		return nil
	}
	addresses, err := s.Network()
	for _, ip := range addresses {
		var listener *net.TCPListener
		if listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: ip, Port: s.address.Port}); err != nil {
			listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: ip})
		}
		if err == nil {
			s.sharing.listeners = append(s.sharing.listeners, listener)
			go s.http.Serve(listener) //nolint:errcheck // it ends when the listener is closed
		}
	}
	switch {
	case len(s.sharing.listeners) > 0:
		return nil
	case err != nil:
		return refuse(http.StatusConflict, "cannot listen on the local network: %v", err)
	}
	return refuse(http.StatusConflict, "this machine is on no local network: connect it to the one that your friends use")
}

func (s *Server) unshare(w http.ResponseWriter, r *http.Request) error {
	s.sharing.mutex.Lock()
	for _, listener := range s.sharing.listeners {
		_ = listener.Close() // the only failure is that it was closed already
	}
	s.sharing.listeners = nil
	s.sharing.mutex.Unlock()
	return s.describeServer(w, r)
}

// checkShared turns away a connection that was opened while the server was shared.
func (s *Server) checkShared(r *http.Request) error {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if local == nil || !s.address.IP.IsLoopback() || local.IP.Equal(s.address.IP) {
		return nil
	}
	s.sharing.mutex.Lock()
	defer s.sharing.mutex.Unlock()
	if len(s.sharing.listeners) == 0 {
		return refuse(http.StatusForbidden, "the owner has stopped sharing this server")
	}
	return nil
}

// localNetwork lists this machine's private IPv4 addresses. Those of bridges and
// tunnels come last, since a friend's phone is unlikely to reach them.
func localNetwork() ([]net.IP, error) {
	interfaces, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	virtual := func(i net.Interface) int {
		prefixes := []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vboxnet", "tun", "utun", "wg"}
		return 1 + slices.IndexFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(i.Name), prefix) })
	}
	slices.SortStableFunc(interfaces, func(a, b net.Interface) int { return cmp.Compare(virtual(a), virtual(b)) })
	var found []net.IP
	for _, i := range interfaces {
		addresses, err := i.Addrs()
		if err != nil || i.Flags&net.FlagRunning == 0 {
			continue
		}
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsPrivate() {
				found = append(found, network.IP)
			}
		}
	}
	return found, nil
}
