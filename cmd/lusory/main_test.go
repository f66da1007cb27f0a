package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"lusory.example/internal/server/servertest"
	"lusory.example/internal/teach/teachtest"
)

// The test binary stands in for two programs: lusory itself, and lusory-briefly,
// which runs a command from the docs at a size that suits a test.
func TestMain(m *testing.M) {
	testscript.Main(teachtest.Briefly(m), map[string]func(){"lusory": main, "lusory-briefly": briefly})
}

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/scripts", Setup: func(env *testscript.Env) error {
		env.Setenv("LUSORY_MODELS", filepath.Join(env.WorkDir, ".models"))
		env.Setenv("LUSORY_LEARN_GAMES", os.Getenv("LUSORY_LEARN_GAMES"))
		return nil
	}, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// exits CODE PROGRAM ARGS… runs a program that must fail with that code.
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			err := ts.Exec(args[1], args[2:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); !ok || fmt.Sprint(exit.ExitCode()) != args[0] {
				ts.Fatalf("got %v, want the exit code %s", err, args[0])
			}
		},
	}})
}

// output runs a program in a folder, and returns its standard output.
func output(t *testing.T, dir, program string, args ...string) []byte {
	t.Helper()
	out, err := try(t, dir, program, args...)
	if err != nil {
		t.Fatal(err)
	}
	return out
}

// try is output for a program that may fail.
func try(t *testing.T, dir, program string, args ...string) ([]byte, error) {
	var messages bytes.Buffer
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Stderr = dir, &messages
	out, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w\n%s%s", program, strings.Join(args, " "), err, out, &messages)
	}
	return out, err
}

// serve starts a program's server on loopback, until the test ends.
func serve(t *testing.T, program, database string) servertest.Client {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, "serve", "--addr", "127.0.0.1:0", "--db", database, "--bot-pace", "0")
	out, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil {
		t.Fatal("the server does not start: ", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	_, url, ok := strings.Cut(strings.TrimSpace(line), "Lusory is serving ")
	if !ok {
		t.Fatalf("the server says %q", line)
	}
	return servertest.Client{T: t, URL: strings.TrimSuffix(url, "/")}
}

// briefly runs lusory with few games, on loopback, and with the tests' PostgreSQL in
// place of the docs'. It stops a server or a worker once that has spoken.
func briefly() {
	args := slices.Clone(os.Args[1:])
	if len(args) == 0 {
		args = []string{"serve"}
	}
	for i, arg := range args {
		if strings.HasPrefix(arg, "postgres://") {
			args[i] = os.Getenv("DOCS_POSTGRES")
		}
	}
	switch args[0] {
	case "serve", "open":
		os.Exit(startAndStop(append(args, "--addr", "127.0.0.1:0")))
	case "worker":
		os.Exit(startAndStop(args))
	case "sim":
		args = append(args, "--games", "2")
	case "fit":
		args = append(args, "--games", "20", "--rounds", "0")
	case "review":
		args = append(args, "--effort", "0.001")
	case "lab":
		if args[1] == "run" || args[1] == "tournament" || slices.Contains(args, "--db") {
			args = append(args, "--check")
		} else {
			args = append(args, "--games", "12", "--confirm=false")
		}
	}
	os.Args = append(os.Args[:1], args...)
	main()
}

func startAndStop(args []string) (code int) {
	ctx, stop := context.WithTimeout(context.Background(), servertest.Patience)
	defer stop()
	cmd := exec.CommandContext(ctx, "lusory", args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.Stdout = stopper(stop)
	cmd.Stderr = cmd.Stdout
	_ = cmd.Run() // the exit code tells all
	return cmd.ProcessState.ExitCode()
}

type stopper func()

func (stop stopper) Write(text []byte) (int, error) {
	if bytes.Contains(text, []byte("waiting for batches")) || bytes.Contains(text, []byte("Lusory is serving")) {
		stop()
	}
	return os.Stderr.Write(text)
}
