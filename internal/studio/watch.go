package studio

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"lusory.example/internal/prototype"
)

// quietTime is how long a folder must be quiet before it is read. One save is several
// events, and an editor that saves by renaming leaves the file missing between them.
const quietTime = 150 * time.Millisecond

// A Watcher tells when a prototype's folder has been saved.
type Watcher struct {
	folder string
	events *fsnotify.Watcher
}

// Watch starts to watch a folder and those in it. The caller closes the watcher.
func Watch(folder string) (*Watcher, error) {
	folder, err := filepath.Abs(folder)
	if err == nil {
		folder, err = filepath.EvalSymlinks(folder)
	}
	if err != nil {
		return nil, err
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("following %s: %w", folder, err)
	}
	w := &Watcher{folder, events}
	if err := w.addFolders(); err != nil {
		return nil, errors.Join(fmt.Errorf("following %s: %w", folder, err), events.Close())
	}
	return w, nil
}

// Close stops the watching.
func (w *Watcher) Close() error { return w.events.Close() }

// addFolders watches folders and not files, since the watch of a file is lost when another
// is renamed over it.
func (w *Watcher) addFolders() error {
	seen := 0
	return filepath.WalkDir(w.folder, func(path string, e fs.DirEntry, err error) error {
		switch seen++; {
		case seen > prototype.MaxFiles:
			return fs.SkipAll // loading says so
		case err != nil || !e.IsDir():
			return err
		case path != w.folder && prototype.IsClutter(e.Name()):
			return fs.SkipDir
		}
		return w.events.Add(path)
	})
}

// Follow calls saved after each change to the files that a prototype keeps, and whenever it
// finds the folder behind, until ctx ends.
func (w *Watcher) Follow(ctx context.Context, behind func() bool, saved func()) {
	var quiet <-chan time.Time
	poll := time.NewTicker(2 * quietTime)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			// What is gone may have been a folder.
			info, err := os.Stat(event.Name)
			isFolder := err == nil && info.IsDir() || err != nil && filepath.Ext(event.Name) == ""
			if event.Op != fsnotify.Chmod && (isFolder || Keeps(filepath.ToSlash(event.Name))) {
				quiet = time.After(quietTime)
			}
		case <-w.events.Errors: // events were lost
			quiet = time.After(quietTime)
		case <-poll.C:
			if behind() && quiet == nil {
				saved()
			}
		case <-quiet:
			if quiet = nil; w.addFolders() != nil {
				quiet = time.After(time.Second) // the folder may come back, as after a change of branch
			}
			saved()
		}
	}
}
