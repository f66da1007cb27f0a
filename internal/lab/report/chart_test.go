package report

import (
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
)

// These tests read a drawn chart as a person does: they take the scale from the axis's
// own labels and grid lines, and read each mark off against it.

// An element is a part of an SVG drawing.
type element struct {
	XMLName  xml.Name
	Class    string    `xml:"class,attr"`
	Path     string    `xml:"d,attr"`
	X        float64   `xml:"x,attr"`
	Y        float64   `xml:"y,attr"`
	Width    float64   `xml:"width,attr"`
	Height   float64   `xml:"height,attr"`
	Opacity  float64   `xml:"fill-opacity,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

type point struct{ x, y float64 }

// ends returns where a path begins, and where its first straight line ends.
func (e element) ends() (from, to point) {
	var command rune
	var next float64
	_, _ = fmt.Sscanf(e.Path, "M%f %f%c%f %f", &from.x, &from.y, &command, &next, &to.y) // H and V have one number
	switch command {
	case 'H':
		return from, point{next, from.y}
	case 'V':
		return from, point{from.x, next}
	case 'L':
		return from, point{next, to.y}
	}
	return from, from
}

type picture struct {
	*testing.T
	element
}

func drawn(t *testing.T, c Chart) picture {
	p := picture{T: t}
	if err := xml.Unmarshal([]byte(c.draw("A chart", false)), &p.element); err != nil {
		t.Fatal(err)
	}
	p.wantInside(p.element)
	return p
}

func (p picture) wantInside(e element) {
	for _, child := range e.Children {
		from, to := child.ends()
		for _, at := range []point{from, to, {child.X, child.Y}, {child.X + child.Width, child.Y + child.Height}} {
			if at.x < 0 || at.x > p.Width || at.y < 0 || at.y > p.Height {
				p.Errorf("%+v lies outside the picture", child)
			}
		}
		p.wantInside(child)
	}
}

// class returns the elements of a class, with a group's children in place of the group.
func (p picture) class(name string) (found []element) {
	for _, e := range p.Children {
		if e.Class == name && e.XMLName.Local == "g" {
			found = append(found, e.Children...)
		} else if e.Class == name {
			found = append(found, e)
		}
	}
	return found
}

func (p picture) label(text string) element {
	for _, e := range p.class("lab-ink") {
		if e.Text == text {
			return e
		}
	}
	p.Fatalf("nothing is labelled %q", text)
	return element{}
}

// axis returns the value at a coordinate, by the grid lines at two labels. along picks x or y.
func (p picture) axis(along func(point) float64, lowLabel, highLabel string) func(point) float64 {
	tick := func(text string) (value, at float64) {
		label := p.label(text)
		value, _ = strconv.ParseFloat(strings.NewReplacer("%", "", "−", "-").Replace(text), 64)
		for _, line := range p.class("lab-rule") {
			if from, to := line.ends(); along(from) == along(to) && math.Abs(along(from)-along(point{label.X, label.Y})) < 5 {
				return value, along(from)
			}
		}
		p.Fatalf("the label %q has no grid line", text)
		return 0, 0
	}
	low, from := tick(lowLabel)
	high, to := tick(highLabel)
	return func(at point) float64 { return low + (along(at)-from)/(to-from)*(high-low) }
}

func across(p point) float64 { return p.x }
func upward(p point) float64 { return p.y }

func (p picture) wantNear(what string, got, want, within float64) {
	p.Helper()
	if !(math.Abs(got-want) <= within) {
		p.Errorf("%s is at %.2f, want %v", what, got, want)
	}
}

func (p picture) wantWhisker(e element, read func(point) float64, m Mark) {
	p.Helper()
	low, high := e.ends()
	p.wantNear("a whisker's low end", read(low), m.Low, 0.1)
	p.wantNear("a whisker's high end", read(high), m.High, 0.1)
}

func TestIntervalsLieAtTheirValuesAndInTheirRows(t *testing.T) {
	marks := []Mark{{Value: 21, Low: 18, High: 26}, {Missing: true}, {Value: 44, Low: 41, High: 49}}
	p := drawn(t, Chart{
		Kind: Intervals, Percent: true, Labels: []string{"first", "second", "third"}, Series: []Series{{Marks: marks}},
		Reference: &Reference{Value: 33, Label: "fair share"},
	})
	read, parts := p.axis(across, "20%", "50%"), p.class("lab-series-0")
	if len(parts) != 4 || p.label("20%").X >= p.label("50%").X {
		t.Fatalf("want two whiskers and two dots on an axis that rises to the right: %+v", parts)
	}
	for i, row := range []int{0, 2} {
		p.wantWhisker(parts[2*i], read, marks[row])
		dot, _ := parts[2*i+1].ends()
		p.wantNear("a dot", read(dot), marks[row].Value, 0.1)
		p.wantNear("a dot's row", dot.y, p.label([]string{"first", "third"}[i]).Y, 5)
	}
	reference, _ := p.class("lab-reference")[0].ends()
	p.wantNear("the reference", read(reference), 33, 0.1)
}

func TestALineJoinsItsValuesAndSpacesNumbersByTheirSize(t *testing.T) {
	marks := []Mark{{Value: -7, Low: -9, High: -4}, {Value: 12, Low: 11, High: 15}, {Value: 33, Low: 30, High: 38}}
	p := drawn(t, Chart{Kind: Lines, Labels: []string{"1", "2", "5"}, Series: []Series{{Marks: marks}}})
	read, setting, parts := p.axis(upward, "−10", "40"), p.axis(across, "1", "5"), p.class("lab-series-0")
	if len(parts) != 7 || p.label("40").Y >= p.label("−10").Y {
		t.Fatalf("want three whiskers, three dots and a line on an axis that rises upward: %+v", parts)
	}
	var corners []string
	for i, m := range marks {
		p.wantWhisker(parts[2*i], read, m)
		dot, _ := parts[2*i+1].ends()
		p.wantNear("a dot", read(dot), m.Value, 0.1)
		p.wantNear("a dot's setting", setting(dot), []float64{1, 2, 5}[i], 0.01)
		corners = append(corners, fmt.Sprintf("%.1f %.1f", dot.x, dot.y))
	}
	if want := "M" + strings.Join(corners, "L"); parts[6].Path != want {
		t.Errorf("the line is %s, and the dots are at %s", parts[6].Path, want)
	}
}

func TestBarsRiseFromZeroAndFillTheirBins(t *testing.T) {
	marks := []Mark{{Value: 30, Low: 26, High: 35}, {Value: 48, Low: 44, High: 50}, {Value: 22, Low: 20, High: 27}}
	p := drawn(t, Chart{Kind: Bars, Percent: true, Labels: []string{"100", "110", "120"}, Series: []Series{{Marks: marks}}})
	read, bin, parts := p.axis(upward, "0%", "50%"), p.axis(across, "100", "120"), p.class("lab-series-0")
	if len(parts) != 6 {
		t.Fatalf("want three bars and three whiskers: %+v", parts)
	}
	for i, m := range marks {
		bar := parts[2*i]
		topLeft, bottomRight := point{bar.X, bar.Y}, point{bar.X + bar.Width, bar.Y + bar.Height}
		p.wantNear("a bar's top", read(topLeft), m.Value, 0.1)
		p.wantNear("a bar's foot", read(bottomRight), 0, 0.1)
		p.wantNear("a bar's left side", bin(topLeft), float64(100+10*i), 0.1)
		p.wantNear("a bar's right side", bin(bottomRight), float64(110+10*i), 0.1)
		p.wantWhisker(parts[2*i+1], read, m)
	}
}

func TestAMatrixShadesEachCellByItsSideAndDistance(t *testing.T) {
	p := drawn(t, Chart{
		Kind: Matrix, Percent: true, Across: "opponent", Labels: []string{"rock", "paper"}, Reference: &Reference{Value: 50},
		Series: []Series{{"Ada", []Mark{{Value: 90}, {Value: 40}}}, {"Bo", []Mark{{Missing: true}, {Value: 60}}}},
	})
	above, below := p.class("lab-series-0"), p.class("lab-series-1")
	if len(above) != 2 || len(below) != 1 {
		t.Fatalf("%d cells are above 50%% and %d below, want 2 and 1", len(above), len(below))
	}
	for _, c := range []struct {
		cell              element
		row, column, text string
	}{{above[0], "Ada", "rock", "90%"}, {below[0], "Ada", "paper", "40%"}, {above[1], "Bo", "paper", "60%"}} {
		for _, x := range []float64{p.label(c.column).X, p.label(c.text).X} {
			p.wantNear(c.text+" across", c.cell.X+c.cell.Width/2, x, 1)
		}
		for _, y := range []float64{p.label(c.row).Y, p.label(c.text).Y} {
			p.wantNear(c.text+" down", c.cell.Y+c.cell.Height/2, y, 5)
		}
	}
	if above[0].Opacity <= above[1].Opacity || above[1].Opacity != below[0].Opacity {
		t.Errorf("90%%, 60%% and 40%% are shaded %v, %v and %v", above[0].Opacity, above[1].Opacity, below[0].Opacity)
	}
}
