//go:build unix

// Package process tests and measures the server as a real process: its commands, its
// faults and its load. The test binary stands in for the program.
package process

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"lusory.example"
	"lusory.example/games/classic"
	"lusory.example/games/dvorak"
	"lusory.example/internal/catalog"
	"lusory.example/internal/server/servertest"
)

var games = catalog.New(classic.ConnectFour, classic.Pig, dvorak.Game, servertest.Toy, killer)

const asProgram = "BE_LUSORY"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		lusory.Main(games.All()...)
	}
	os.Exit(m.Run())
}

// command returns the program, with no settings from the environment and no browser
// on its path. It is killed when the test ends.
func command(t testing.TB, env []string, args ...string) *exec.Cmd {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append([]string{asProgram + "=1", "HOME=" + t.TempDir(), "PATH=", "LUSORY_LEARN_GAMES=100"}, env...)
	return cmd
}

// run runs a command to its end, and returns all that it wrote.
func run(t testing.TB, wantCode int, args ...string) string {
	t.Helper()
	cmd := command(t, nil, args...)
	output, _ := cmd.CombinedOutput()
	if code := cmd.ProcessState.ExitCode(); code != wantCode {
		t.Fatalf("lusory %s: exit %d, want %d: %s", strings.Join(args, " "), code, wantCode, output)
	}
	return string(output)
}

// A running is a server's process, with a client of it.
type running struct {
	servertest.Client
	cmd    *exec.Cmd
	output *bufio.Reader
	log    strings.Builder // complete once the process has ended
}

func serve(t testing.TB, location string) *running {
	t.Helper()
	return start(t, nil, "serve", "--addr", "127.0.0.1:0", "--db", location, "--bot-pace", "0")
}

// start returns once a command has said where it serves.
func start(t testing.TB, env []string, args ...string) *running {
	t.Helper()
	r := &running{Client: servertest.Client{T: t}, cmd: command(t, env, args...)}
	r.cmd.Stderr = &r.log
	output, err := r.cmd.StdoutPipe()
	if err == nil {
		err = r.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.kill)
	r.output = bufio.NewReader(output)
	r.URL = r.nextLink()
	return r
}

// nextLink returns the link that ends the next line of output.
func (r *running) nextLink() string {
	r.T.Helper()
	line, err := r.output.ReadString('\n')
	if err != nil {
		r.kill()
		r.T.Fatalf("the server stopped: %s", &r.log)
	}
	return strings.TrimSpace(line[strings.LastIndex(line, " "):])
}

// kill is kill -9.
func (r *running) kill() {
	_ = r.cmd.Process.Kill() // it may have ended already
	_ = r.cmd.Wait()
}

// stop asks the server to end, and checks that it does so cleanly.
func (r *running) stop() {
	r.T.Helper()
	if err := r.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		r.T.Fatal(err)
	}
	_, _ = io.Copy(io.Discard, r.output)
	if err := r.cmd.Wait(); err != nil {
		r.T.Errorf("the server ended with %v: %s", err, &r.log)
	}
}

const twoPeople = `{"game": "connect4", "seats": ["human", "human"]}`
