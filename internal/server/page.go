package server

import (
	"io/fs"
	"net/http"
	"path"
	"strings"
)

// pageTypes are the types of the page's files. The system's own list may be wrong, as
// on Windows, and a browser then refuses the file.
var pageTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".txt": "text/plain; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2",
}

// servePage handles every path that no route matches. It serves a file of the built page,
// or else index.html, whose script handles the app's own paths.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) error {
	if strings.HasPrefix(r.URL.Path, "/api/") || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return s.noRoute(w, r)
	}
	name := strings.TrimPrefix(path.Clean(r.URL.Path), "/")
	switch hashed := strings.HasPrefix(name, "assets/"); {
	case s.hasFile(name) && hashed:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	case s.hasFile(name):
	case hashed || name == "favicon.ico":
		return refuse(http.StatusNotFound, "there is no such file: reload the page, which may be of an older version")
	case !s.hasFile("index.html"):
		return refuse(http.StatusNotFound, `this program was built without its page: run "npm run build" in the folder web`)
	default:
		// Set the cookie with the page. Otherwise the two requests of a double click would count
		// as two devices.
		s.recognise(w, r)
		w.Header().Set("Content-Type", pageTypes[".html"])
		page, err := fs.ReadFile(s.Page, "index.html")
		if err == nil {
			_, err = w.Write(page)
		}
		return err
	}
	if contentType, known := pageTypes[path.Ext(name)]; known {
		w.Header().Set("Content-Type", contentType)
	}
	http.ServeFileFS(w, r, s.Page, name)
	return nil
}

func (s *Server) hasFile(name string) bool {
	if s.Page == nil {
		return false
	}
	info, err := fs.Stat(s.Page, name)
	return err == nil && !info.IsDir()
}

func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		return refuse(http.StatusNotFound, "there is no route %.20s %.100s", r.Method, r.URL.Path)
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return refuse(http.StatusMethodNotAllowed, "that route takes %s, and not %.20s", strings.Join(allowed, " or "), r.Method)
}
