package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"lusory.example/internal/lab/report"
	"lusory.example/internal/textfile"
)

// outputs are the flags that name what a lab command writes.
type outputs struct {
	out, csv, sheet, charts, publicURL string
}

func (o *outputs) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.out, "out", "", "write the report as one self-contained page, `FILE.html`")
	cmd.Flags().StringVar(&o.csv, "csv", "", "write a row a game to `FILE.csv`")
	if cmd.Name() == "balance" {
		cmd.Flags().StringVar(&o.sheet, "sheet", "", "write the sheet with the proposed numbers to `FILE.csv`, if any change")
	}
	cmd.Flags().StringVar(&o.charts, "charts", "", "write each chart to `DIR` as an SVG file")
	cmd.Flags().StringVar(&o.publicURL, "public-url", "", "the `URL` at which people reach the server, for the page's example games (default http://"+usualAddress+")")
}

// studyFiles are a study's outputs, opened before any game is played.
type studyFiles struct {
	site, charts, records string
	page, rows, sheet     *atomicFile
}

func (o outputs) open(records string) (f *studyFiles, err error) {
	switch extension := strings.ToLower(filepath.Ext(o.out)); {
	case extension == ".csv" || extension == ".json":
		return nil, wrongUsef("--out=%s: it writes a page of HTML: use --%s for this", o.out, extension[1:])
	case o.out != "" && filepath.Clean(o.out) == filepath.Clean(o.csv):
		return nil, wrongUsef("--out and --csv both name %s", o.out)
	case o.sheet != "" && !strings.EqualFold(filepath.Ext(o.sheet), ".csv"):
		return nil, wrongUsef("--sheet=%s: it writes CSV, so the name must end in .csv", o.sheet)
	case o.sheet != "" && filepath.Clean(o.sheet) == filepath.Clean(o.csv):
		return nil, wrongUsef("--sheet and --csv both name %s", o.sheet)
	}
	f = &studyFiles{charts: o.charts, records: records}
	if f.site, err = linkBase(o.publicURL, ""); err != nil {
		return nil, err
	}
	for _, directory := range []string{o.charts, records} {
		if directory != "" {
			if err := os.MkdirAll(directory, 0o755); err != nil {
				return nil, err
			}
		}
	}
	if f.page, err = createAtomic(o.out, 0o644); err == nil {
		f.rows, err = createAtomic(o.csv, 0o644)
	}
	if err == nil {
		f.sheet, err = createAtomic(o.sheet, 0o644)
	}
	if err != nil {
		f.discard()
	}
	return f, err
}

func (f *studyFiles) discard() {
	f.page.discard()
	f.rows.discard()
	f.sheet.discard()
}

func (f *studyFiles) save(r *report.Report) error {
	if f.page != nil {
		if err := r.WriteHTML(f.page, f.site); err != nil {
			return err
		}
	}
	if balance := r.Steps[0].Balance; f.sheet != nil && balance != nil && balance.Sheet != "" {
		if _, err := f.sheet.Write(textfile.MarkUTF8([]byte(balance.Sheet))); err != nil {
			return err
		}
		if err := f.sheet.finish(); err != nil {
			return err
		}
	}
	examples, err := r.Files()
	return cmp.Or(err, f.page.finish(), f.rows.finish(), writeAll(f.charts, r.Charts()), writeAll(f.records, examples))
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
