package server

import (
	"context"
	"net"
	"net/http"
	"strconv"
	"time"

	"lusory.example/internal/api"
)

func (s *Server) hostingRoutes() []route {
	return []route{
		{"GET /healthz", s.checkHealth},
		{"GET /metrics", s.serveMetrics},
		{"GET /owner", s.openOwnerLink},
		{"GET /api/server", s.describeServer},
		{"POST /api/share", s.ownerOnly(s.share)},
		{"DELETE /api/share", s.ownerOnly(s.unshare)},
	}
}

func (s *Server) checkHealth(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), 3*time.Second)
	defer cancel()
	return answer(w)(map[string]bool{"ok": true}, s.Store.Ping(ctx))
}

func (s *Server) describeServer(w http.ResponseWriter, r *http.Request) error {
	c, err := s.identify(r)
	if err != nil {
		return err
	}
	info := api.ServerInfo{Version: s.Version, Owner: c.Owner, URLs: []string{}, PaceMS: int(s.hub.Pace().Milliseconds())}
	switch local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); {
	case s.PublicURL != nil:
		info.URLs = append(info.URLs, s.PublicURL.String())
	case s.address.IP.IsLoopback():
		s.sharing.mutex.Lock()
		for _, listener := range s.sharing.listeners {
			info.URLs, info.Shared = append(info.URLs, "http://"+listener.Addr().String()), true
		}
		s.sharing.mutex.Unlock()
	case local != nil && !local.IP.IsLoopback():
		info.URLs = append(info.URLs, "http://"+r.Host) // this caller reached the server by that name
	default:
		addresses, _ := s.Network() // with none, there is no link to offer
		for _, ip := range addresses {
			info.URLs = append(info.URLs, "http://"+net.JoinHostPort(ip.String(), strconv.Itoa(s.address.Port)))
		}
	}
	return writeJSON(w, http.StatusOK, info)
}
