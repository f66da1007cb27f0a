package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/internal/lab/report"
)

// outputs are the flags that name what a lab command writes.
type outputs struct {
	out, csv, charts, site string
}

func (o *outputs) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.out, "out", "", "write the report as one self-contained page, `FILE.html`")
	cmd.Flags().StringVar(&o.csv, "csv", "", "write a row a game to `FILE.csv`")
	cmd.Flags().StringVar(&o.charts, "charts", "", "write each chart to `DIR` as an SVG file")
	cmd.Flags().StringVar(&o.site, "site", "http://"+usualAddress, "the Lusory in which the page's example games open")
}

// studyFiles are a study's outputs, opened before any game is played. Each file takes
// its name only once it is whole, so a failed run leaves an older one as it was.
type studyFiles struct {
	outputs
	records     string
	page, rowed *os.File
}

func (o outputs) open(records string) (f *studyFiles, err error) {
	if site, err := url.Parse(o.site); err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
		return nil, wrongUsef("--site %s: must be an address that begins with http:// or https://", o.site)
	}
	if strings.EqualFold(filepath.Ext(o.out), ".csv") && o.csv == "" {
		o.out, o.csv = "", o.out
	}
	if o.out != "" && o.out == o.csv {
		return nil, wrongUsef("--out and --csv both name %s", o.out)
	}
	f = &studyFiles{outputs: o, records: records}
	for _, directory := range []string{o.charts, records} {
		if directory != "" {
			if err := os.MkdirAll(directory, 0o755); err != nil {
				return nil, err
			}
		}
	}
	if f.page, err = draft(o.out); err == nil {
		f.rowed, err = draft(o.csv)
	}
	if err != nil {
		f.discard()
	}
	return f, err
}

func draft(path string) (*os.File, error) {
	if path == "" {
		return nil, nil
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return os.OpenFile(path, os.O_WRONLY, 0) // a pipe or a device cannot be replaced
	}
	file, err := os.OpenFile(fmt.Sprintf("%s.%d.part", path, os.Getpid()), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot write %s: %w", path, cause.Err)
	}
	return file, err
}

func (f *studyFiles) rows() io.Writer {
	if f.rowed == nil {
		return nil
	}
	return f.rowed
}

func (f *studyFiles) discard() {
	for _, file := range []*os.File{f.page, f.rowed} {
		if file != nil && file.Name() != f.out && file.Name() != f.csv {
			_ = file.Close()
			_ = os.Remove(file.Name())
		}
	}
}

func (f *studyFiles) save(r *report.Report) error {
	if f.page != nil {
		if err := r.WriteHTML(f.page, f.site); err != nil {
			return err
		}
	}
	examples, err := r.Files()
	return cmp.Or(err, finishDraft(f.page, f.out), finishDraft(f.rowed, f.csv), writeAll(f.charts, r.Charts()), writeAll(f.records, examples))
}

func finishDraft(file *os.File, path string) error {
	if file == nil {
		return nil
	}
	if err := file.Close(); err != nil || file.Name() == path {
		return err
	}
	return os.Rename(file.Name(), path)
}

func writeAll(directory string, files map[string][]byte) error {
	if directory == "" {
		return nil
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(directory, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
