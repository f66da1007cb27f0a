package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"strings"

	"lusory.example/internal/lab/wording"
)

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string
	// The Lab section of the page imports this file too.
	//go:embed report.css
	reportStyle string
)

var page = template.Must(template.New("").Funcs(template.FuncMap{
	"chart": func(e Exhibit) template.HTML { return template.HTML(e.Chart.draw(e.Title, false)) },
	"style": func() template.CSS { return template.CSS(pageStyle + reportStyle) },
	"count": wording.Count,
	"next":  func(i int) int { return i + 1 },
	"path":  func() string { return examplePath },
}).Parse(pageText))

type view struct {
	*Report
	Site string
}

// WriteHTML writes the report as one page that needs no other file. Its example
// games open in the Lusory at site.
func (r *Report) WriteHTML(w io.Writer, site string) error {
	return page.ExecuteTemplate(w, "page", view{r, strings.TrimSuffix(site, "/")})
}

// WriteBody writes the report for the Lab section of the page.
func (r *Report) WriteBody(w io.Writer) error {
	return page.ExecuteTemplate(w, "body", view{Report: r})
}

var notInFileName = regexp.MustCompile(`[^a-z0-9]+`)

// Charts returns every chart as an SVG file, by a name made of the game, the step's
// number and the chart's title.
func (r *Report) Charts() map[string][]byte {
	files := map[string][]byte{}
	for _, step := range r.Steps {
		for _, e := range step.Exhibits {
			if e.Chart == nil {
				continue
			}
			slug := notInFileName.ReplaceAllString(strings.ToLower(strings.ReplaceAll(e.Title, "'", "")), "-")
			name := fmt.Sprintf("%s-%d-%s", r.Game, step.Step, strings.Trim(slug[:min(len(slug), 48)], "-"))
			for files[name+".svg"] != nil {
				name += "-again"
			}
			files[name+".svg"] = []byte(e.Chart.draw(e.Title, true))
		}
	}
	return files
}
