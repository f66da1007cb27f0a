package server_test

import (
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lusory.example/games/dvorak"
	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/server"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
)

// behindNginx runs nginx on loopback with the configuration in docs/hosting.md, and
// returns a browser that reaches a server through it.
func behindNginx(t *testing.T) servertest.Client {
	program, err := exec.LookPath("nginx")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nginx"); err != nil {
			storetest.Lacking(t, "nginx is not installed")
		}
	}
	s := openSite(t, storetest.SQLite(t), func(c *server.Config) {
		c.Games, c.PublicURL = catalog.New(dvorak.Game, servertest.Toy), &url.URL{Scheme: "https", Host: "play.example.org"}
		c.Limits.TablesAnHour = 1
	})
	// A test server lends its certificate, a client that trusts that, and a free port.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	address, folder := lender.Listener.Addr().String(), t.TempDir()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	documented := regexp.MustCompile("(?s)```nginx\n(.*?)```").FindStringSubmatch(readText(t, "../../docs/hosting.md"))[1]
	config := strings.NewReplacer("listen 443", "listen "+address, "/etc/ssl", folder, "http://127.0.0.1:5879", s.URL).Replace(documented)
	if strings.Count(config, "listen ") != 1 || !strings.Contains(config, address) || !strings.Contains(config, s.URL) {
		t.Fatalf("the configuration does not keep to the test's own ports: %s", config)
	}
	temporary := ""
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		temporary += kind + "_temp_path " + kind + "; "
	}
	for name, content := range map[string][]byte{
		"play.example.org.crt": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"play.example.org.key": pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"nginx.conf":           fmt.Appendf(nil, "daemon off; master_process off; pid pid; events {} http { access_log off; %s\n%s }", temporary, config),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	nginx := exec.CommandContext(t.Context(), program, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	nginx.Stderr = t.Output()
	if err := nginx.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() }) // the end of the test's context kills it
	servertest.Eventually(t, "nginx", func() bool {
		conn, err := net.Dial("tcp", address)
		return err == nil && conn.Close() == nil
	})
	browser := servertest.Client{T: t, URL: lender.URL, Transport: lender.Client().Transport}
	return browser.With("Host", "play.example.org", "Origin", "https://play.example.org")
}

func TestTheDocumentedNginxConfigurationWorks(t *testing.T) {
	browser := behindNginx(t)
	if cookie := browser.Send("GET /", nil).Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("the cookie is %q", cookie)
	}
	p := browser.Create(twoAtToy)
	feed := p.Follow()
	p.Seats[0].Play("step")
	feed.Until(atStep(1))

	browser.Refused("GET /metrics", nil, 401, "owner")
	browser.With("Host", "play.example.org", "X-Forwarded-For", "192.0.2.1").Refused("POST /api/tables", twoAtToy, 429, "new tables")
	same(t, "the links", servertest.Call[api.ServerInfo](browser, "GET /api/server", nil).URLs, `["https://play.example.org"]`)
	browser.Refused("POST /api/decks/import", strings.Repeat("a", 16<<20), 400, "over the limit")

	// No font has these characters, so each card gets a warning that quotes its long name.
	var cards []map[string]any
	for i := range 30 {
		cards = append(cards, map[string]any{"name": strings.Repeat(string(rune(0x10f000+i)), 100), "type": "Thing", "copies": 1})
	}
	printed := browser.Send("POST /api/decks/export?format=pdf", map[string]any{"name": strings.Repeat("𠀀", 100), "cards": cards})
	if warnings := printed.Header.Values("Lusory-Warning"); printed.Status != 200 || len(warnings) < 2 || !strings.Contains(warnings[len(warnings)-1], "more") {
		t.Errorf("a PDF with many warnings gives %d %.200q and %q", printed.Status, printed.Body, warnings)
	}
}
