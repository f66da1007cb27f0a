package cards

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"math"
	"net/url"
	"slices"
	"strconv"

	"lusory.example/internal/cards/canvas"
	"lusory.example/internal/sheet"
)

// These follow "Save File Format", "Custom Deck" and "Asset Creation" in the knowledge
// base of Tabletop Simulator. A card's id is 100 times its sheet's key, plus its place.
const (
	ttsAcross, ttsDown = 10, 7
	ttsLeast           = 2 // across and down
	ttsPixels          = 4096
)

type ttsSave struct {
	SaveName     string
	ObjectStates []ttsObject
}

type ttsObject struct {
	Name             string
	Transform        ttsTransform
	Nickname         string
	Description      string              `json:",omitempty"`
	CardID           int                 `json:",omitempty"`
	DeckIDs          []int               `json:",omitempty"`
	CustomDeck       map[string]ttsSheet `json:",omitempty"`
	ContainedObjects []ttsObject         `json:",omitempty"`
	Hands            bool
}

type ttsTransform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type ttsSheet struct {
	FaceURL, BackURL    string
	NumWidth, NumHeight int
	BackIsHidden        bool // so the last place on a sheet is a card like any other
	UniqueBack          bool
	Type                int // the cards' shape
}

var ttsShapes = map[Shape]int{Rectangle: 0, Hexagon: 3, Round: 4}

// saveTTS saves the pictures, and an object with a face-down deck for each sheet.
func (e *exporter) saveTTS(cards []Card) error {
	save := ttsSave{SaveName: cmp.Or(e.set.source.Title, cards[0].Sheet.Name)}
	keys, x := 0, 0.0
	for _, from := range e.set.source.Book.Sheets {
		const pokerHeight, pokerUnits = 88, 3.1 // the simulator gives every card that height at scale 1
		size := e.set.Size(from)
		scale := math.Round(100*size.Height/pokerHeight) / 100
		deck := ttsObject{
			Name: "DeckCustom", Nickname: from.Name, CustomDeck: map[string]ttsSheet{},
			Transform: ttsTransform{PosX: x, PosY: 1, RotY: 180, RotZ: 180, ScaleX: scale, ScaleY: 1, ScaleZ: scale},
		}
		own := slices.DeleteFunc(slices.Clone(cards), func(card Card) bool { return card.Sheet.Key != from.Key })
		for some := range slices.Chunk(own, ttsAcross*ttsDown) {
			keys++
			pictures, err := e.saveTTSSheet(fmt.Sprintf("%s-%d", e.set.prefix(from), len(deck.CustomDeck)+1), some)
			if err != nil {
				return err
			}
			deck.add(keys, pictures, some)
		}
		if len(own) == 0 {
			continue
		}
		if len(deck.ContainedObjects) == 1 { // a deck must have two cards
			deck = deck.ContainedObjects[0]
		}
		save.ObjectStates, x = append(save.ObjectStates, deck), x+math.Ceil(size.Width*pokerUnits/pokerHeight)+1
	}
	e.start(cmp.Or(fileName(save.SaveName), "cards")+".json", func() ([]byte, error) { return json.MarshalIndent(save, "", "  ") })
	return nil
}

func (deck *ttsObject) add(key int, pictures ttsSheet, cards []Card) {
	deck.CustomDeck[strconv.Itoa(key)] = pictures
	for place, card := range cards {
		object := ttsObject{
			Name: "Card", Transform: deck.Transform, Nickname: card.Name, Description: card.Sheet.Cell(card.Row, sheet.Text),
			CardID: 100*key + place, CustomDeck: map[string]ttsSheet{strconv.Itoa(key): pictures}, Hands: true,
		}
		for range card.Copies {
			deck.DeckIDs, deck.ContainedObjects = append(deck.DeckIDs, object.CardID), append(deck.ContainedObjects, object)
		}
	}
}

// saveTTSSheet saves the faces of some cards as one picture, and their back or backs as another.
func (e *exporter) saveTTSSheet(name string, cards []Card) (ttsSheet, error) {
	plan := e.set.plans[cards[0].Sheet.Key]
	across := max(ttsLeast, min(ttsAcross, int(math.Ceil(math.Sqrt(float64(len(cards)*ttsAcross)/ttsDown)))))
	down := max(ttsLeast, (len(cards)+across-1)/across)
	pictures := ttsSheet{
		FaceURL: e.URL + url.PathEscape(name+"-faces.png"), BackURL: e.URL + url.PathEscape(name+"-back.png"),
		NumWidth: across, NumHeight: down, BackIsHidden: true, Type: ttsShapes[plan.size.Shape],
		UniqueBack: slices.ContainsFunc(cards, func(card Card) bool { return plan.backKey(card.Row) != plan.backKey(cards[0].Row) }),
	}
	perMillimetre := min(float64(e.DPI)/canvas.MillimetresPerInch, float64(ttsPixels/across)/plan.size.Width, float64(ttsPixels/down)/plan.size.Height)
	cell := pixelSize(plan.size.rect(), perMillimetre*canvas.MillimetresPerInch)
	err := e.montage(name+"-faces.png", e.set.Face, cards, image.Pt(across, down), cell)
	if !pictures.UniqueBack {
		cards, across, down = cards[:1], 1, 1
	}
	return pictures, cmp.Or(err, e.montage(name+"-back.png", e.set.Back, cards, image.Pt(across, down), cell))
}

func (e *exporter) montage(name string, side func(Card, Finish) (Side, error), cards []Card, cells, cell image.Point) error {
	sides := make([]Side, len(cards))
	for i, card := range cards {
		var err error
		if sides[i], err = e.side(side, card); err != nil {
			return err
		}
		sides[i].Clip = sides[i].Bounds.Path() // the simulator cuts the shape itself
	}
	e.start(name, func() ([]byte, error) {
		whole := image.NewRGBA(image.Rect(0, 0, cells.X*cell.X, cells.Y*cell.Y))
		draw.Draw(whole, whole.Rect, image.Black, image.Point{}, draw.Src)
		for i, side := range sides {
			pixels, err := side.Pixels(cell.X, cell.Y)
			if err != nil {
				return nil, err
			}
			draw.Draw(whole, pixels.Rect.Add(image.Pt(i%cells.X*cell.X, i/cells.X*cell.Y)), pixels, image.Point{}, draw.Over)
		}
		return encodePNG(whole, e.DPI)
	})
	return nil
}
