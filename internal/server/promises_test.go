package server_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/invopop/jsonschema"

	"lusory.example/internal/api"
	"lusory.example/internal/catalog"
	"lusory.example/internal/lab"
	"lusory.example/internal/lab/desk"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/record"
	"lusory.example/internal/server/servertest"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/workshop"
)

var update = flag.Bool("update", false, "record the routes, metrics and JSON fields as they are now")

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

// Every line of the listing is a promise. A release may add lines, and never lose one.
func TestTheRoutesMetricsAndFieldsAreAsRecorded(t *testing.T) {
	const listing = "testdata/promises.txt"
	s := openSite(t, storetest.SQLite(t))
	now := slices.Concat(s.server.Patterns(), s.metricNames(), jsonFields())
	slices.Sort(now)
	if now = slices.Compact(now); *update {
		if err := os.WriteFile(listing, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	recorded := strings.Split(strings.TrimSpace(readText(t, listing)), "\n")
	for _, line := range slices.Concat(recorded, now) {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed, which breaks users' scripts: %s", line)
		} else if !slices.Contains(recorded, line) {
			t.Errorf("new, so record it with -update: %s", line)
		}
	}
}

func (s site) metricNames() []string {
	s.Send("GET /healthz", nil) // a metric of requests appears with the first
	return regexp.MustCompile(`(?m)lusory_\w+ (counter|gauge|histogram)$`).FindAllString(s.Send("GET /metrics", nil).Body, -1)
}

// jsonFields has a line for each field, with a question mark if it may be left out.
func jsonFields() (lines []string) {
	plain := strings.NewReplacer(`"type":`, "", `"$ref":"#/$defs/`, "", `"`, "")
	for _, value := range append(api.Types(), catalog.Summary{}, record.Record{}, desk.Shelf{}, desk.Page{}, lab.Study{}, report.Report{},
		workshop.Workshop{}, workshop.ImportedDeck{}, workshop.DeckDraft{}, workshop.DeckCheck{}) {
		for name, object := range jsonschema.Reflect(value).Definitions {
			for field := object.Properties.Oldest(); field != nil; field = field.Next() {
				optional := "?"
				if slices.Contains(object.Required, field.Key) {
					optional = ""
				}
				lines = append(lines, fmt.Sprintf("%s.%s%s %s", name, field.Key, optional, plain.Replace(servertest.JSON(field.Value))))
			}
		}
	}
	return lines
}

func TestTheDocsHaveEveryRouteAndMetric(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	routes, hosting := readText(t, "../../docs/api.md"), readText(t, "../../docs/hosting.md")
	routes = strings.ReplaceAll(routes, "…/", "/api/tables/ID/")
	for _, pattern := range s.server.Patterns() {
		written := regexp.MustCompile(`\{\w+\}`).ReplaceAllStringFunc(pattern, func(part string) string { return strings.ToUpper(strings.Trim(part, "{}")) })
		if !strings.Contains(pattern, " /api/lab") && !regexp.MustCompile("`"+written+"[`?]").MatchString(routes) {
			t.Errorf("docs/api.md lacks %s", written)
		}
	}
	for _, metric := range s.metricNames() {
		if name, _, _ := strings.Cut(metric, " "); !strings.Contains(hosting, "`"+name+"`") {
			t.Errorf("docs/hosting.md lacks %s", name)
		}
	}
}
