package cards

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/cards/typeset"
	"lusory.example/internal/sheet"
)

// A Board is a map or a track whose spaces are the rows of a sheet. It is printed on one page.
type Board struct {
	Title   string
	Picture string // a file in the folder, which shows the links itself

	Spaces    *sheet.Sheet
	Unprinted []int    // columns of that sheet
	At        [][2]int // how far across and down each space lies, in percent; or nil
	Winds     bool     // it is a track: each space leads to the next
	Links     [][2]int
	Routes    []Route
}

// A Route is a line between two spaces of a board, in the colour of its row.
type Route struct {
	Card
	Ends   [2]int
	Length int // how many boxes the line is cut into, or 0
}

var linkColour = rgb(0x7a5c36)

// A boardPen draws a board on a page.
type boardPen struct {
	*pen
	Board
	centres []canvas.Point
	space   canvas.Rect // only its size
}

// drawBoard draws a board on an upright page.
func (s *Set) drawBoard(b Board, paper canvas.Rect, inkSaving bool) (Side, error) {
	const margin, titleHeight = 10, 10
	return s.draw(Card{b.Spaces, b.Spaces.Rows[0]}, Finish{InkSaving: inkSaving}, func(p *pen) {
		p.Bounds, p.Clip = paper, paper.Path()
		area := paper.Inset(margin, margin)
		title := strings.Trim(s.source.Title+" · "+b.Title, " ·")
		p.write(p.plain(p.limit(title), typeset.Style{Title: true, Colour: ink}), area.CutTop(titleHeight), 14*point)
		bp := &boardPen{pen: p, Board: b}
		picture := p.picture(b.Picture)
		if picture != nil && b.At != nil && !inkSaving {
			area, bp.Links, bp.Winds = area.Contain(picture.Aspect), nil, false
			p.Items = append(p.Items, canvas.Picture{Image: picture, Rect: area})
		}
		bp.placeSpaces(area, picture != nil)
		bp.drawLines()
		for i, row := range b.Spaces.Rows {
			bp.drawSpace(Card{b.Spaces, row}, bp.centres[i])
		}
	})
}

func (p *boardPen) placeSpaces(area canvas.Rect, pictured bool) {
	count, at := len(p.Spaces.Rows), p.At
	if at == nil && len(p.Links)+len(p.Routes) == 0 {
		p.placeInRows(area)
		return
	}
	for i := 0; p.At == nil && i < count; i++ {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		at = append(at, [2]int{int(50 + 50*sin), int(50 - 50*cos)})
	}
	// Spaces are as large as they can be without touching. Routes need most of the room.
	const aspect, narrowest = 1.6, 8
	width, share := 48.0, 0.85
	if len(p.Routes) > 0 {
		width, share = 28, 0.5
	}
	if !pictured {
		area = area.Inset(width/2, width/aspect/2)
	}
	for _, a := range at {
		centre := canvas.Point{X: area.X + area.W*float64(a[0])/100, Y: area.Y + area.H*float64(a[1])/100}
		for _, other := range p.centres {
			width = min(width, share*max(math.Abs(centre.X-other.X), aspect*math.Abs(centre.Y-other.Y)))
		}
		p.centres = append(p.centres, centre)
	}
	width = max(width, narrowest)
	p.space = canvas.Rect{W: width, H: width / aspect}
}

// placeInRows fills the page in the sheet's order. A track turns back at the end of each row.
func (p *boardPen) placeInRows(area canvas.Rect) {
	const aspect, share = 1.4, 0.92
	count := len(p.Spaces.Rows)
	across := int(math.Ceil(math.Sqrt(float64(count) * area.W / area.H / aspect)))
	width := area.W / float64(across)
	height := min(area.H/float64((count+across-1)/across), width)
	for i := range count {
		column, row := i%across, i/across
		if p.Winds && row%2 == 1 {
			column = across - 1 - column
		}
		p.centres = append(p.centres, canvas.Point{X: area.X + (float64(column)+0.5)*width, Y: area.Y + (float64(row)+0.5)*height})
	}
	p.space = canvas.Rect{W: share * width, H: share * height}
}

// along returns a matrix whose x axis runs from one space to another, and the distance between them.
func (p *boardPen) along(ends [2]int) (canvas.Matrix, float64) {
	a, b := p.centres[ends[0]], p.centres[ends[1]]
	sin, cos := math.Sincos(math.Atan2(b.Y-a.Y, b.X-a.X))
	return canvas.Matrix{cos, sin, -sin, cos, a.X, a.Y}, math.Hypot(b.X-a.X, b.Y-a.Y)
}

func (p *boardPen) drawLines() {
	links := slices.Clone(p.Links)
	for i := 1; p.Winds && i < len(p.centres); i++ {
		links = append(links, [2]int{i - 1, i})
	}
	for _, link := range links {
		m, distance := p.along(link)
		p.Fill(canvas.Rect{Y: -0.5, W: distance, H: 1}.Path().Transform(m), linkColour)
	}
	pair := func(r Route) [2]int { return [2]int{min(r.Ends[0], r.Ends[1]), max(r.Ends[0], r.Ends[1])} }
	abreast, drawn := map[[2]int]int{}, map[[2]int]int{}
	for _, route := range p.Routes {
		abreast[pair(route)]++
	}
	for _, route := range p.Routes {
		ends := pair(route)
		p.drawRoute(route, ends, float64(drawn[ends])-float64(abreast[ends]-1)/2)
		drawn[ends]++
	}
}

// drawRoute draws a row of boxes from the edge of one space to the other's, so many lanes to the side.
func (p *boardPen) drawRoute(route Route, ends [2]int, lane float64) {
	const mostBoxes, gap = 12, 0.8
	m, distance := p.along(ends)
	edge := min(p.space.W/2/math.Abs(m[0]), p.space.H/2/math.Abs(m[1]), distance/3)
	width, colour := min(5, p.space.H/2.6), linkColour
	if plan := p.set.plans[route.Sheet.Key]; plan.hasOwnColour(route.Row) {
		colour = plan.colourOf(route.Row)
	}
	line := canvas.Rect{X: edge, Y: lane*(width+gap) - width/2, W: distance - 2*edge, H: width}
	middle, boxes := m.Apply(canvas.Point{X: distance / 2, Y: line.Y + width/2}), max(route.Length, 1)
	if boxes > mostBoxes {
		boxes = 1
	}
	step := line.W / float64(boxes)
	for range boxes {
		box := line.CutLeft(step).Inset(min(gap, step/4)/2, 0)
		p.Fill(box.Rounded(width/5).Transform(m), darkened(colour))
		p.Fill(box.Inset(0.3, 0.3).Rounded(width/6).Transform(m), p.fillFor(colour))
	}
	if route.Length > mostBoxes {
		label := canvas.Rect{X: middle.X, Y: middle.Y}.Centred(1.6*width, width)
		p.Fill(label.Rounded(width/2), white)
		p.write(p.plain(strconv.Itoa(route.Length), typeset.Style{Bold: true, Colour: ink}), label, 0.8*width)
	}
}

// fillFor returns a colour, thinned if ink is to be saved. A route is told by its colour, so it keeps some.
func (p *boardPen) fillFor(colour color.RGBA) color.RGBA {
	if p.InkSaving {
		return mix(white, colour, 0.35)
	}
	return colour
}

func (p *boardPen) drawSpace(space Card, centre canvas.Point) {
	box := canvas.Rect{X: centre.X, Y: centre.Y}.Centred(p.space.W, p.space.H)
	p.letters = 0 // each space may have as many as a card
	p.setColour(linkColour)
	if p.plan.hasOwnColour(space.Row) {
		p.setColour(p.plan.colourOf(space.Row))
	}
	radius := min(panelRadius, box.H/5)
	p.Fill(box.Rounded(radius), white)
	p.outlineOf(box, radius, 0.4, p.accent)
	summary := p.set.Summarize(space, p.Unprinted...)
	var facts []string
	for _, fact := range summary.Facts {
		facts = append(facts, fmt.Sprint(fact.Label, " ", fact.Value))
	}
	body := p.paragraphs("", strings.TrimSpace(summary.Text+"\n"+strings.Join(facts, " · ")), typeset.Style{Colour: ink})
	title := p.paragraphs("", p.Spaces.RowName(space.Row), typeset.Style{Title: true, Colour: p.accent})
	// A large space keeps its lower part free for pieces.
	box = box.Inset(radius/2+0.4, radius/3+0.3)
	head := box.CutTop(min(box.H*0.62, 9))
	if len(body) == 0 && box.H < 9 {
		head.H += box.H
	}
	p.mustRead(p.write(title, head, 14*point), readable)
	if len(body) > 0 {
		p.write(body, box.CutTop(min(box.H, 18)), 10*point)
	}
}
