package cards_test

import (
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"testing"
	"testing/fstest"
	"time"

	"lusory.example/internal/cards"
)

// watchMemory reports, when the benchmark ends, the most memory that Go held from the system.
func watchMemory(b *testing.B) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	var peak uint64
	stop, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for tick := time.Tick(5 * time.Millisecond); ; {
			metrics.Read(samples)
			peak = max(peak, samples[0].Value.Uint64()-samples[1].Value.Uint64())
			select {
			case <-stop:
				return
			case <-tick:
			}
		}
	}()
	b.Cleanup(func() {
		close(stop)
		<-stopped
		b.ReportMetric(float64(peak>>20), "peak-MB")
	})
}

// BenchmarkPrint reads a folder and prints it. Every card has a file of its own, of
// 1024 × 768 pixels; the files' contents repeat, which nothing takes advantage of.
func BenchmarkPrint(b *testing.B) {
	art := []map[string]string{artIn(1024, 768, 1), artIn(1024, 768, 2)}
	for _, extension := range []string{"jpg", "png", "alpha.png", "svg"} {
		contents := [][]byte{[]byte(art[0][extension]), []byte(art[1][extension])}
		for _, count := range []int{200, 2000} {
			b.Run(fmt.Sprint(extension, "/", count), func(b *testing.B) {
				folder, rows := fstest.MapFS{}, []byte("Name,Type,Cost,Points,Attack,Text,Art\n")
				for n := range count {
					name := fmt.Sprint("picture", n, ".", extension)
					folder["art/"+name] = &fstest.MapFile{Data: contents[n%2]}
					rows = fmt.Appendf(rows, "Card %d,Type %d,%d,3,2,**Harvest:** gain %[1]d {coin} and draw a card. Then each rival discards one *good*.,%[4]s\n", n, n%6, n%9, name)
				}
				folder["cards.csv"] = &fstest.MapFile{Data: rows}
				runtime.GC()
				watchMemory(b)
				for b.Loop() {
					set := must(tryOpen(folder))(b)
					must(set.Print(io.Discard, set.Cards(), cards.PrintOptions{}))(b)
				}
			})
		}
	}
}
