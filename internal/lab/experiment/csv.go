package experiment

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/escape"
	"lusory.example/internal/lab/batch"
)

// A rowWriter writes a row a game, as the games come in.
type rowWriter struct {
	out      *csv.Writer
	seats    int
	measures []string
}

func newRowWriter(out io.Writer, p *Plan) *rowWriter {
	w := &rowWriter{out: csv.NewWriter(out)}
	for _, s := range p.steps {
		for _, m := range s.measures {
			if !slices.Contains(w.measures, m.Name) {
				w.measures = append(w.measures, m.Name)
			}
			if seat, ok := strings.CutPrefix(m.Name, batch.SeatPrefix); ok && !m.Own {
				number, _ := strconv.Atoi(seat)
				w.seats = max(w.seats, number+1)
			}
		}
	}
	for _, s := range p.steps {
		for _, name := range s.discoverMeasures(dryRuns[0]) {
			scored := strings.HasPrefix(name, batch.PartPrefix) || strings.HasPrefix(name, batch.EdgePrefix)
			if scored && !slices.Contains(w.measures, name) {
				w.measures = append(w.measures, name)
			}
		}
	}
	head := []string{"step", "setting", "seed", "game", "bots", "winners", "ending"}
	for _, family := range []string{"score.", "faction."} {
		for seat := range w.seats {
			head = append(head, family+strconv.Itoa(seat))
		}
	}
	for _, name := range w.measures {
		head = append(head, escape.Cell(name))
	}
	_ = w.out.Write(head) // an error stays in the writer, and flush reports it
	return w
}

func (w *rowWriter) write(step int, s *series, rows []batch.Row) error {
	for _, row := range rows {
		var winners []string
		for _, seat := range row.Winners {
			winners = append(winners, strconv.Itoa(seat))
		}
		cells := []string{
			strconv.Itoa(step), escape.Cell(s.title()), strconv.FormatUint(s.seed, 10), strconv.Itoa(row.Game + 1),
			strings.Join(row.Bots, " "), strings.Join(winners, " "), escape.Cell(row.Ending),
		}
		bySeat := make([]string, 2*w.seats)
		for seat, score := range row.Scores[:min(len(row.Scores), w.seats)] {
			bySeat[seat] = strconv.Itoa(score)
		}
		for seat, faction := range row.Factions[:min(len(row.Factions), w.seats)] {
			bySeat[w.seats+seat] = escape.Cell(faction)
		}
		cells = append(cells, bySeat...)
		for _, name := range w.measures {
			cell := ""
			if value, seen := row.Values[name]; seen {
				cell = strconv.FormatFloat(value, 'g', 10, 64)
			}
			cells = append(cells, cell)
		}
		if err := w.out.Write(cells); err != nil {
			return err
		}
	}
	return nil
}

func (w *rowWriter) flush() error {
	w.out.Flush()
	return w.out.Error()
}
