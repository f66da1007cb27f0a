package cli

import (
	"os"
	"path/filepath"
	"testing"
)

// What has no name cannot be left behind, however the process ends.
func TestAnAtomicFileHasNoNameUntilItIsFinished(t *testing.T) {
	folder := t.TempDir()
	probe := openUnnamed(folder, 0o600)
	if probe == nil {
		t.Skip("this file system has no unnamed files")
	}
	defer probe.Close()
	path := filepath.Join(folder, "monday.gz")
	file, err := createAtomic(path, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	defer file.discard()
	_, err = file.WriteString("whole")
	if names, _ := os.ReadDir(folder); err != nil || len(names) > 0 {
		t.Errorf("meanwhile the folder has %v: %v", names, err)
	}
	err = file.finish()
	names, _ := os.ReadDir(folder)
	if content, _ := os.ReadFile(path); err != nil || len(names) != 1 || string(content) != "whole" {
		t.Errorf("then it has %v, with %q: %v", names, content, err)
	}
}
