package server_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lusory.example/internal/api"
	"lusory.example/internal/document"
	"lusory.example/internal/gameinfo"
	"lusory.example/internal/lab/report"
	"lusory.example/internal/lab/scheduler"
	"lusory.example/internal/lab/studyfile"
	"lusory.example/internal/promisetest"
	"lusory.example/internal/record"
	"lusory.example/internal/store/storetest"
	"lusory.example/internal/studio"
	"lusory.example/internal/workshop"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestTheRoutesMetricsAndFieldsAreAsRecorded(t *testing.T) {
	s := openSite(t, storetest.SQLite(t))
	promisetest.Check(t, "testdata/promises.txt", slices.Concat(s.server.Patterns(), s.metricNames(), jsonFields(t)))
}

func (s site) metricNames() []string {
	s.Send("GET /healthz", nil) // a metric of requests appears with the first
	return regexp.MustCompile(`(?m)lusory_\w+ (counter|gauge|histogram)$`).FindAllString(s.Send("GET /metrics", nil).Body, -1)
}

func jsonFields(t *testing.T) []string {
	return promisetest.Fields(t, append(slices.Concat(api.Types(), studio.Types()), gameinfo.Summary{}, document.Document{}, record.Record{}, scheduler.Shelf{}, scheduler.Page{}, studio.Saved{}, studio.Version{}, studyfile.Study{},
		report.Report{}, workshop.Workshop{}, workshop.ImportedDeck{}, workshop.DeckDraft{}, workshop.DeckCheck{})...)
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
