// Package servertest has what the tests of the server share: a client of the API,
// and a game that exercises a table.
package servertest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"lusory.example/internal/api"
)

// Patience is how long a test waits for what should happen at once.
const Patience = 30 * time.Second

// A Client is one script or one browser. Its methods fail the test on a surprise.
type Client struct {
	T         testing.TB
	URL       string
	Token     string
	Header    http.Header
	Jar       http.CookieJar
	Transport http.RoundTripper // nil for plain HTTP
}

var transport http.RoundTripper = &http.Transport{MaxIdleConnsPerHost: 2000}

// Browser returns a client with cookies of its own.
func (c Client) Browser() Client {
	c.Jar, _ = cookiejar.New(nil) // it has no cause to fail
	return c
}

// As returns the client with a bearer token.
func (c Client) As(token string) Client {
	c.Token = token
	return c
}

// With returns the client with headers, given as names and values in turn.
func (c Client) With(headers ...string) Client {
	c.Header = http.Header{}
	for i := 0; i < len(headers); i += 2 {
		c.Header.Set(headers[i], headers[i+1])
	}
	return c
}

// A Reply is what came back.
type Reply struct {
	Status int
	Header http.Header
	Body   string
}

func (c Client) header() http.Header {
	header := http.Header{}
	if c.Header != nil {
		header = c.Header.Clone()
	}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	return header
}

// Try sends a request such as "POST /api/tables". A body that is not a string is
// sent as JSON.
func (c Client) Try(route string, body any) (Reply, error) {
	text, isText := body.(string)
	if !isText && body != nil {
		encoded, err := json.Marshal(body)
		if err != nil {
			return Reply{}, err
		}
		text = string(encoded)
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, c.URL+path, strings.NewReader(text))
	if err != nil {
		return Reply{}, err
	}
	request.Header = c.header()
	request.Host = request.Header.Get("Host")
	response, err := (&http.Client{Transport: cmp.Or(c.Transport, transport), Jar: c.Jar, Timeout: Patience}).Do(request)
	if err != nil {
		return Reply{}, err
	}
	defer response.Body.Close()
	received, err := io.ReadAll(response.Body)
	return Reply{response.StatusCode, response.Header, string(received)}, err
}

// Send is Try for a server that must answer.
func (c Client) Send(route string, body any) Reply {
	c.T.Helper()
	reply, err := c.Try(route, body)
	if err != nil {
		c.T.Fatalf("%s: %v", route, err)
	}
	return reply
}

// Call sends a request that must succeed, and decodes its reply.
func Call[Value any](c Client, route string, body any) (value Value) {
	c.T.Helper()
	reply := c.Send(route, body)
	if reply.Status >= 300 || json.Unmarshal([]byte(reply.Body), &value) != nil {
		c.T.Fatalf("%s: %d %.500s", route, reply.Status, reply.Body)
	}
	return value
}

// Refused sends a request that must get a status, and an error with these words.
func (c Client) Refused(route string, body any, status int, words string) {
	c.T.Helper()
	reply := c.Send(route, body)
	var problem api.Problem
	if json.Unmarshal([]byte(reply.Body), &problem) != nil || reply.Status != status || !strings.Contains(problem.Error, words) {
		c.T.Errorf("%s: got %d %.300s, want %d with %q", route, reply.Status, reply.Body, status, words)
	}
}

// Eventually fails the test unless a condition comes to hold.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

// A Feed is a table's WebSocket.
type Feed struct {
	t    testing.TB
	Conn *websocket.Conn
	// Heard is every byte that Until has read.
	Heard bytes.Buffer
}

// Dial opens a WebSocket, which closes with the test.
func (c Client) Dial(path string) (*Feed, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	options := &websocket.DialOptions{
		HTTPHeader: c.header(), Host: c.Header.Get("Host"),
		HTTPClient: &http.Client{Transport: cmp.Or(c.Transport, transport), Jar: c.Jar},
	}
	conn, _, err := websocket.Dial(ctx, c.URL+path, options) //nolint:bodyclose // Dial closes it
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	c.T.Cleanup(func() { _ = conn.CloseNow() })
	return &Feed{t: c.T, Conn: conn}, nil
}

// Read returns the next message.
func (f *Feed) Read() ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	_, message, err := f.Conn.Read(ctx)
	return message, err
}

// Until returns the first message that passes a test.
func (f *Feed) Until(test func(api.Table) bool) api.Table {
	f.t.Helper()
	for deadline := time.Now().Add(Patience); time.Now().Before(deadline); {
		var table api.Table
		message, err := f.Read()
		if err == nil {
			err = json.Unmarshal(message, &table)
		}
		if err != nil {
			f.t.Fatalf("waiting for a message: %v", err)
		}
		if f.Heard.Write(message); test(table) {
			return table
		}
	}
	f.t.Fatal("the awaited message never came")
	return api.Table{}
}

// CloseCode reads to the end, and returns how the server closed the connection.
func (f *Feed) CloseCode() int {
	for {
		if _, err := f.Read(); err != nil {
			return int(websocket.CloseStatus(err))
		}
	}
}
