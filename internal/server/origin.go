package server

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

var safetyHeaders = http.Header{
	"Content-Security-Policy":      {contentPolicy},
	"X-Content-Type-Options":       {"nosniff"},
	"Referrer-Policy":              {"same-origin"},
	"Cross-Origin-Resource-Policy": {"same-origin"},
	"Cache-Control":                {"no-store"},
}

func setSafetyHeaders(h http.Header) {
	for name, values := range safetyHeaders {
		h[name] = values
	}
}

// checkOrigin keeps other websites from acting or reading through a visitor's browser.
func (s *Server) checkOrigin(r *http.Request) error {
	if !s.knowsHost(r) {
		return refuse(http.StatusForbidden, "this server does not answer to the name %.80q: behind a proxy, start it with --public-url", r.Host)
	}
	errForeign := func() error {
		return refuse(http.StatusForbidden, "requests from another website are refused: behind a proxy, start the server with --public-url")
	}
	if origin := r.Header.Get("Origin"); origin != "" {
		from, err := url.Parse(origin)
		if err != nil || !strings.EqualFold(from.Host, r.Host) && !s.isPublic(from.Host) {
			return errForeign()
		}
	}
	// A link from elsewhere may open a page, and that is all.
	site := r.Header.Get("Sec-Fetch-Site")
	if (site == "cross-site" || site == "same-site") && strings.HasPrefix(r.URL.Path, "/api/") {
		return errForeign()
	}
	return s.checkShared(r)
}

func (s *Server) isPublic(host string) bool {
	return s.PublicURL != nil && strings.EqualFold(host, s.PublicURL.Host)
}

func (s *Server) viaProxy(r *http.Request) bool {
	return s.isPublic(r.Host) || r.Header.Get("X-Forwarded-For") != ""
}

// knowsHost checks the Host header. That prevents DNS rebinding, in which a website points
// its own name at a server on the visitor's machine or network.
func (s *Server) knowsHost(r *http.Request) bool {
	if s.isPublic(r.Host) {
		return true
	}
	name := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	ip := net.ParseIP(name)
	switch local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr); {
	case local == nil || local.IP.IsLoopback():
		return name == "localhost" || strings.HasSuffix(name, ".localhost") || ip.IsLoopback() || ip.IsUnspecified()
	case s.address.IP.IsLoopback():
		return ip.Equal(local.IP) // it is shared on the local network
	}
	return true
}
