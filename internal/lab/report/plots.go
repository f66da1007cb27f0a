package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

func (d *drawing) intervals() {
	const mostLetters = 38
	left := min(longest(d.Labels), mostLetters*letter) + 22
	if d.Reference != nil {
		d.top += lineSpace
	}
	s, rowHeight := d.scale(left, width-26), 14+8*float64(len(d.Series))
	bottom := d.top + rowHeight*float64(len(d.Labels))
	d.ticks(s, func(x float64, label string) {
		d.gridLine(x, d.top, x, bottom)
		d.text(x, bottom+16, "middle", label)
	})
	if r := d.Reference; r != nil {
		d.referenceLine(s.at(r.Value), d.top-2, s.at(r.Value), bottom)
		d.text(min(s.at(r.Value), width-40), d.top-7, "middle", r.Label)
	}
	for row, label := range d.Labels {
		d.text(left-12, d.top+rowHeight*(float64(row)+0.5)+4, "end", clip(label, mostLetters))
	}
	for i, series := range d.Series {
		d.inColour(i, func() {
			for row, mark := range series.Marks {
				if y := d.top + rowHeight*float64(row) + 11 + 8*float64(i); !mark.Missing {
					d.put(`<path d="M%.1f %.1fH%.1f" stroke-width="2"/>`, s.at(mark.Low), y, s.at(mark.High))
					d.dot(i, s.at(mark.Value), y)
				}
			}
		})
	}
	d.top = bottom + 26
	d.caption((left+width-26)/2, d.Axis)
}

func (d *drawing) caption(x float64, text string) {
	if text != "" {
		text = clip(text, 72)
		d.text(min(x, width-6-longest([]string{text})/2), d.top+10, "middle", text)
		d.top += lineSpace
	}
}

// columns draws lines and bars, which share their axes.
func (d *drawing) columns() {
	const left, right, height = 58.0, width - 22, 190.0
	d.text(8, d.top+12, "start", clip(d.Axis, 76))
	d.top += lineSpace + 8
	s, bottom := d.scale(d.top+height, d.top), d.top+height
	d.ticks(s, func(y float64, label string) {
		d.gridLine(left, y, right, y)
		d.text(left-6, y+4, "end", label)
	})
	places := d.places(left, right)
	free := 0.0
	for i, label := range d.Labels {
		if half := longest([]string{label})/2 + 6; places[i]-half >= free {
			d.gridLine(places[i], bottom, places[i], bottom+4)
			d.text(places[i], bottom+18, "middle", label)
			free = places[i] + half
		}
	}
	for i, series := range d.Series {
		d.inColour(i, func() {
			if d.Kind == Bars {
				d.bars(series, places, (right-left)/float64(len(places)), s)
			} else {
				d.line(i, series, places, s)
			}
		})
	}
	if r := d.Reference; r != nil {
		d.referenceLine(left, s.at(r.Value), right, s.at(r.Value))
		d.text(right, s.at(r.Value)-5, "end", r.Label)
	}
	d.top = bottom + 28
	d.caption((left+right)/2, d.Across)
}

// places returns where each label stands: by its number along a line, if all are numbers.
func (d *drawing) places(left, right float64) []float64 {
	n := len(d.Labels)
	places := make([]float64, n)
	first, _ := strconv.ParseFloat(d.Labels[0], 64)
	last, _ := strconv.ParseFloat(d.Labels[n-1], 64)
	for i, label := range d.Labels {
		number, _ := strconv.ParseFloat(label, 64)
		switch {
		case d.Kind == Bars:
			places[i] = left + (right-left)*float64(i)/float64(n)
		case last > first:
			places[i] = left + 14 + (right-left-28)*(number-first)/(last-first)
		default:
			places[i] = left + (right-left)*(float64(i)+0.5)/float64(n)
		}
	}
	return places
}

func (d *drawing) bars(series Series, places []float64, room float64, s scale) {
	for i, mark := range series.Marks {
		if mark.Value > 0 {
			d.put(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" stroke="none" fill-opacity="0.55"/>`,
				places[i]+0.5, s.at(mark.Value), room-1, s.at(0)-s.at(mark.Value))
			d.put(`<path d="M%.1f %.1fV%.1f"/>`, places[i]+room/2, s.at(mark.Low), s.at(mark.High))
		}
	}
}

func (d *drawing) line(index int, series Series, places []float64, s scale) {
	var path strings.Builder
	pen := "M"
	for i, mark := range series.Marks {
		if mark.Missing {
			pen = "M"
			continue
		}
		fmt.Fprintf(&path, "%s%.1f %.1f", pen, places[i], s.at(mark.Value))
		pen = "L"
		d.put(`<path d="M%.1f %.1fV%.1f" stroke-width="1.5"/>`, places[i], s.at(mark.Low), s.at(mark.High))
		if len(places) <= 40 {
			d.dot(index, places[i], s.at(mark.Value))
		}
	}
	d.put(`<path d="%s" fill="none" stroke-width="1.5"/>`, path.String())
}

// matrix shades each cell by its distance from the reference, or from the middle.
func (d *drawing) matrix() {
	const mostLetters, cellHeight = 26, 26.0
	var names []string
	low, high := math.Inf(1), math.Inf(-1)
	for i, series := range d.Series {
		// Columns are too narrow for names, so those that repeat the rows get their numbers.
		if names = append(names, series.Name); d.Across == "" {
			names[i] = fmt.Sprintf("%s  (%d)", clip(series.Name, mostLetters-6), i+1)
		}
		for _, mark := range series.Marks {
			if !mark.Missing {
				low, high = min(low, mark.Value), max(high, mark.Value)
			}
		}
	}
	middle := (low + high) / 2
	if d.Reference != nil {
		middle = d.Reference.Value
	}
	reach, left := cmp.Or(max(high-middle, middle-low), 1), min(longest(names), mostLetters*letter)+18
	cell := min((width-left-8)/float64(len(d.Labels)), 70)
	every := int(math.Ceil(24 / cell))
	for i, label := range d.Labels {
		if d.Across == "" {
			label = fmt.Sprintf("(%d)", i+1)
		}
		if i%every == 0 {
			d.text(left+cell*(float64(i)+0.5), d.top+12, "middle", clip(label, max(int(cell/letter), 4)))
		}
	}
	d.top += lineSpace
	decimals := 0
	if !d.Percent && max(high, -low) < 10 {
		decimals = 1
	}
	for row, series := range d.Series {
		d.text(left-8, d.top+17, "end", clip(names[row], mostLetters))
		for i, mark := range series.Marks {
			if mark.Missing {
				continue
			}
			x, side := left+cell*float64(i), 0
			if mark.Value < middle {
				side = 1
			}
			d.inColour(side, func() {
				d.put(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.0f" stroke="none" fill-opacity="%.2f"/>`,
					x, d.top, cell-1, cellHeight-1, 0.05+0.4*math.Abs(mark.Value-middle)/reach)
			})
			if text := d.number(mark.Value, decimals); longest([]string{text}) < cell {
				d.text(x+cell/2, d.top+17, "middle", text)
			}
		}
		d.top += cellHeight
	}
	d.top += 6
	d.caption(left+cell*float64(len(d.Labels))/2, d.Across)
}
