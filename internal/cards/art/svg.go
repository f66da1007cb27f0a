package art

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/textfile"
)

// The SVG libraries for Go lack even-odd fills, scaled strokes and Inkscape's gradients,
// and none limits its work. So this package walks the elements itself.

const (
	maxElements = 50_000 // in the file, and also drawn
	maxDepth    = 64
	maxRules    = 2000
)

// A node is an element. Its attributes include what style sheets and its style give it.
type node struct {
	tag      string
	attrs    map[string]string
	children []*node
}

type document struct {
	root    *node
	byID    map[string]*node
	box     canvas.Rect
	leftOut []string
}

// undrawn names the elements that would show in a browser, and do not here.
var undrawn = map[string]string{
	"text": "text", "flowRoot": "text", "foreignObject": "text", "image": "images",
	"filter": "filters", "mask": "masks", "pattern": "patterns", "marker": "markers",
}

var entity = regexp.MustCompile(`<!ENTITY\s+(\w+)\s+"([^"&<]{0,200})"`)

func parseSVG(file []byte) (*document, error) {
	if len(file) > MaxSVGBytes {
		return nil, fmt.Errorf("an SVG is over the limit of %d MB", MaxSVGBytes>>20)
	}
	text, _ := textfile.Decode(file, "") // no text is drawn, so no letter can be wrong
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	// Illustrator names its namespaces by entities. Only such short, plain ones are known.
	if decoder.Entity = map[string]string{}; strings.Count(text, "&") < maxElements {
		for _, match := range entity.FindAllStringSubmatch(text[:min(len(text), 8<<10)], -1) {
			decoder.Entity[match[1]] = match[2]
		}
	}
	doc, all, css := &document{byID: map[string]*node{}}, []*node{}, []byte{}
	for open := []*node{{}}; doc.root == nil || len(open) > 1; {
		token, err := decoder.Token()
		if err != nil {
			return nil, damaged(err)
		}
		switch parent := open[len(open)-1]; element := token.(type) {
		case xml.StartElement:
			n := doc.add(element)
			parent.children, open, all = append(parent.children, n), append(open, n), append(all, n)
			if len(all) > maxElements || len(open) > maxDepth {
				return nil, fmt.Errorf("it is over the limit of %d elements, nested %d deep", maxElements, maxDepth)
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.tag == "style" {
				css = append(css, element...)
			}
		}
	}
	if doc.root.tag != "svg" {
		return nil, errors.New("it is no PNG, JPEG or SVG: save it as one of these")
	}
	applyStyles(all, string(css))
	doc.box = viewBox(doc.root, canvas.Rect{W: 300, H: 150})
	if aspect := doc.box.W / doc.box.H; !(aspect > 1e-3 && aspect < 1e3) {
		return nil, errors.New("its viewBox has no area")
	}
	return doc, nil
}

func (doc *document) add(element xml.StartElement) *node {
	n := &node{tag: element.Name.Local, attrs: make(map[string]string, len(element.Attr))}
	for _, a := range element.Attr {
		n.attrs[a.Name.Local] = strings.TrimSpace(a.Value)
	}
	if doc.root = cmp.Or(doc.root, n); n.attrs["id"] != "" {
		doc.byID[n.attrs["id"]] = n
	}
	if kind := undrawn[n.tag]; kind != "" && !slices.Contains(doc.leftOut, kind) {
		doc.leftOut = append(doc.leftOut, kind)
	}
	return n
}

// find returns the element of this file that "#id" or "url(#id)" names, or nil.
func (doc *document) find(reference string) *node {
	inside, _, _ := strings.Cut(strings.TrimPrefix(reference, "url("), ")")
	if id, local := strings.CutPrefix(strings.Trim(inside, `"' `), "#"); local {
		return doc.byID[id]
	}
	return nil
}

var (
	cssRule    = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	properties = strings.Fields(`fill fill-rule fill-opacity clip-rule clip-path color display visibility opacity stop-color stop-opacity
		stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit stroke-dasharray`)
)

// applyStyles sets the rules that select a tag, a class or an id, and then each style attribute.
func applyStyles(all []*node, css string) {
	declare := func(into map[string]string, block string) {
		for declaration := range strings.SplitSeq(block, ";") {
			if name, value, _ := strings.Cut(declaration, ":"); slices.Contains(properties, strings.TrimSpace(name)) {
				into[strings.TrimSpace(name)] = strings.TrimSpace(strings.Replace(value, "!important", "", 1))
			}
		}
	}
	rules := map[string]map[string]string{}
	for _, rule := range cssRule.FindAllStringSubmatch(css, maxRules) {
		declared := map[string]string{}
		declare(declared, rule[2])
		for selector := range strings.SplitSeq(rule[1], ",") {
			if selector = strings.TrimSpace(selector); rules[selector] == nil {
				rules[selector] = map[string]string{}
			}
			maps.Copy(rules[selector], declared)
		}
	}
	for _, n := range all {
		selectors := []string{n.tag}
		for class := range strings.FieldsSeq(n.attrs["class"]) {
			selectors = append(selectors, "."+class)
		}
		for _, selector := range append(selectors, "#"+n.attrs["id"]) {
			maps.Copy(n.attrs, rules[selector])
		}
		declare(n.attrs, n.attrs["style"])
	}
}

func viewBox(n *node, within canvas.Rect) canvas.Rect {
	if v := (&canvas.NumberReader{Rest: n.attrs["viewBox"]}).All(); len(v) == 4 {
		return canvas.Rect{X: v[0], Y: v[1], W: v[2], H: v[3]}
	}
	return canvas.Rect{W: length(n.attrs["width"], within.W, within.W), H: length(n.attrs["height"], within.H, within.H)}
}

var units = map[string]float64{"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "pt": 96.0 / 72, "pc": 16, "em": 16}

// length reads a number with its unit. A percentage is of whole.
func length(text string, whole, usual float64) float64 {
	r := canvas.NumberReader{Rest: text}
	n, ok := r.Next()
	switch {
	case !ok:
		return usual
	case r.Rest == "%":
		return n * whole / 100
	}
	return n * cmp.Or(units[r.Rest], 1)
}

var transformStep = regexp.MustCompile(`(\w+)\s*\(([^()]*)\)`)

func parseTransform(text string) canvas.Matrix {
	m := canvas.Identity
	for _, step := range transformStep.FindAllStringSubmatch(text, maxDepth) {
		given := (&canvas.NumberReader{Rest: step[2]}).All()
		var v canvas.Matrix
		copy(v[:], given)
		switch sin, cos := math.Sincos(v[0] * math.Pi / 180); step[1] {
		case "matrix":
			m = m.Mul(v)
		case "translate":
			m = m.Mul(translation(v[0], v[1]))
		case "scale":
			if len(given) == 1 {
				v[1] = v[0]
			}
			m = m.Mul(canvas.Matrix{v[0], 0, 0, v[1], 0, 0})
		case "rotate":
			m = m.Mul(canvas.Matrix{cos, sin, -sin, cos, v[1], v[2]}).Mul(translation(-v[1], -v[2]))
		case "skewX":
			m = m.Mul(canvas.Matrix{1, 0, sin / cos, 1, 0, 0})
		case "skewY":
			m = m.Mul(canvas.Matrix{1, sin / cos, 0, 1, 0, 0})
		}
	}
	return m
}

func translation(x, y float64) canvas.Matrix { return canvas.Matrix{1, 0, 0, 1, x, y} }

// ParseColour reads a colour as CSS writes it: a name, #rgb, #rrggbb or rgb(r, g, b),
// each of the last three also with an alpha.
func ParseColour(text string) (color.NRGBA, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	if named, ok := colornames.Map[text]; ok {
		return color.NRGBA(named), true
	}
	parts := []uint8{0, 0, 0, 255}
	if digits, ok := strings.CutPrefix(text, "#"); ok && slices.Contains([]int{3, 4, 6, 8}, len(digits)) {
		each := 1 + len(digits)/6
		for i := range len(digits) / each {
			n, err := strconv.ParseUint(strings.Repeat(digits[i*each:(i+1)*each], 3-each), 16, 8)
			if err != nil {
				return color.NRGBA{}, false
			}
			parts[i] = uint8(n)
		}
	} else if name, rest, _ := strings.Cut(text, "("); name == "rgb" || name == "rgba" {
		fields := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" ,/)", r) })
		for i, field := range fields[:min(len(fields), 4)] {
			n := length(field, 255, 0)
			if i == 3 {
				n = 255 * length(field, 1, 1)
			}
			parts[i] = uint8(math.Round(max(0, min(255, n))))
		}
	} else {
		return color.NRGBA{}, false
	}
	return color.NRGBA{parts[0], parts[1], parts[2], parts[3]}, true
}

// outline returns the path of a shape, or nil for any other element.
func (doc *document) outline(n *node) canvas.Path {
	x := func(name string) float64 { return length(n.attrs[name], doc.box.W, 0) }
	y := func(name string) float64 { return length(n.attrs[name], doc.box.H, 0) }
	switch n.tag {
	case "path":
		return canvas.ParsePath(n.attrs["d"])
	case "polygon":
		return canvas.ParsePath("M" + n.attrs["points"] + "z")
	case "polyline":
		return canvas.ParsePath("M" + n.attrs["points"])
	case "line":
		return canvas.Polygon(canvas.Point{X: x("x1"), Y: y("y1")}, canvas.Point{X: x("x2"), Y: y("y2")})[:2]
	case "rect":
		r := canvas.Rect{X: x("x"), Y: y("y"), W: x("width"), H: y("height")}
		return r.Elliptic(min(cmp.Or(x("rx"), y("ry")), r.W/2), min(cmp.Or(y("ry"), x("rx")), r.H/2))
	case "circle", "ellipse":
		rx, ry := cmp.Or(x("r"), x("rx")), cmp.Or(x("r"), y("ry"))
		return canvas.Rect{X: x("cx") - rx, Y: y("cy") - ry, W: 2 * rx, H: 2 * ry}.Elliptic(rx, ry)
	}
	return nil
}
