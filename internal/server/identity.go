package server

import (
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"lusory.example/game"
	"lusory.example/internal/prototype"
	"lusory.example/internal/store"
	"lusory.example/internal/table"
)

const (
	deviceCookie = "lusory_device"
	cookieLife   = 400 * 24 * 60 * 60 // the longest that browsers allow
	tokenLength  = 26                 // of rand.Text
)

// ownerCookie is named by port, since the servers on one machine share their cookies.
func ownerCookie(r *http.Request) string {
	return "lusory_owner" + (&url.URL{Host: r.Host}).Port()
}

func cookieValue(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, name, value string) {
	// Plain HTTP on the local network must work, so only a TLS proxy's cookies are Secure.
	secure := s.PublicURL != nil && s.PublicURL.Scheme == "https" && s.viaProxy(r)
	http.SetCookie(w, &http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: cookieLife, HttpOnly: true, Secure: secure, SameSite: http.SameSiteLaxMode,
	})
}

func deviceToken(r *http.Request) string {
	if token := cookieValue(r, deviceCookie); len(token) >= tokenLength {
		return token
	}
	return ""
}

// recognise returns the hash that stands for the caller's device. It gives the device
// a cookie, or renews the one it has.
func (s *Server) recognise(w http.ResponseWriter, r *http.Request) string {
	token := deviceToken(r)
	if token == "" {
		token = rand.Text()
	}
	s.setCookie(w, r, deviceCookie, token)
	return store.Hash(token)
}

// identify works out who is calling, from the bearer token and the cookies.
func (s *Server) identify(r *http.Request) (c table.Caller, err error) {
	c.Device = store.Hash(deviceToken(r))
	header := r.Header.Get("Authorization")
	scheme, token, _ := strings.Cut(header, " ")
	// Basic credentials are meant for a proxy in front of the server.
	if header == "" || strings.EqualFold(scheme, "Basic") {
		c.Owner, err = s.Store.IsOwner(r.Context(), cookieValue(r, ownerCookie(r)))
		return c, err
	}
	if token = strings.TrimSpace(token); !strings.EqualFold(scheme, "Bearer") || token == "" {
		return c, refuse(http.StatusUnauthorized, `send a token as "Authorization: Bearer TOKEN"`)
	}
	if c.Owner, err = s.Store.IsOwner(r.Context(), token); !c.Owner {
		c.Token = store.Hash(token)
	}
	return c, err
}

// tableMaker returns who is making a table. Anyone may, so a token that cannot be read is
// no reason to refuse.
func (s *Server) tableMaker(w http.ResponseWriter, r *http.Request) (table.Caller, error) {
	owner, err := s.isOwner(r)
	return table.Caller{Device: s.recognise(w, r), Owner: owner}, err
}

// caller is identify with the parameters that every table route takes.
func (s *Server) caller(r *http.Request) (table.Caller, error) {
	c, err := s.identify(r)
	if err != nil {
		return c, err
	}
	// On the server's own machine, which the limits on a client spare, a browser still counts as one.
	c.Client = c.Device
	if address := s.clients.addressOf(r); !address.IsLoopback() {
		c.Client = clientAddress(address).String()
	}
	seat, err := optionalNumber(r, "seat")
	if err != nil {
		return c, err
	}
	if seat != nil {
		c.Seat = new(game.Seat(*seat))
	}
	c.Since, err = queryNumber(r, "since", 0)
	return c, err
}

// ownerOnly guards a route. Ownership is never inferred from an address.
func (s *Server) ownerOnly(handle handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := s.identify(r)
		if err != nil {
			return err
		}
		if !c.Owner {
			return refuse(http.StatusUnauthorized, `only the server's owner can do that: open the owner link, which "lusory owner" prints`)
		}
		return handle(w, r)
	}
}

// openOwnerLink trades the link's token for a cookie, and takes it out of the address bar.
func (s *Server) openOwnerLink(w http.ResponseWriter, r *http.Request) error {
	token := r.URL.Query().Get("token")
	owner, err := s.Store.IsOwner(r.Context(), token)
	if err != nil {
		return err
	}
	if !owner {
		return refuse(http.StatusUnauthorized, `that owner link does not work, or no longer does: "lusory owner" prints a new one`)
	}
	s.setCookie(w, r, ownerCookie(r), token)
	page := "/"
	if name := r.URL.Query().Get("game"); name != "" {
		page = "/new/" + prototype.NameFor(name)
	}
	if name := r.URL.Query().Get("studio"); name != "" {
		page = "/studio/" + prototype.NameFor(name)
	}
	http.Redirect(w, r, page, http.StatusSeeOther)
	return nil
}

// OwnerLink returns the link that makes a browser the owner of the server at base.
func OwnerLink(base, token string) string { return base + "/owner?token=" + token }

// isOwner is for a route that anyone may use, where a token that cannot be read is a visitor's.
func (s *Server) isOwner(r *http.Request) (bool, error) {
	c, err := s.identify(r)
	if _, refused := errors.AsType[*refusal](err); refused {
		err = nil
	}
	return c.Owner, err
}
