package engine

import (
	"slices"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/prototype/design"
)

// Cover returns a few of the game's parts, for its picture in a list: a row with up to three
// pieces of each kind, and then its first board without spaces.
func (r *Rules) Cover() tabletop.View {
	const ofAKind = 3
	t := tabletop.Table{Faces: map[string]tabletop.Face{}, Backs: map[string]tabletop.Back{}}
	row := tabletop.Zone{ID: "pieces", Kind: string(design.Row)}
	for _, kind := range []design.PieceKind{design.Card, design.Tile, design.Die, design.Pawn, design.Token} {
		var rows []int
		for id, index := range r.rowOf {
			if r.rows[index].sheet.kind == kind && (id == 0 || index != r.rowOf[id-1]) {
				rows = append(rows, int(index))
			}
		}
		for i := 0; i < ofAKind && len(rows) > 0; i++ {
			index := rows[(2*i+1)*len(rows)/(2*ofAKind)]
			info, face := &r.rows[index], r.face(index)
			face.Picture, face.Small, face.Art = "", "", "" // only a table has those
			piece := tabletop.Piece{Kind: string(kind), Face: info.key}
			if info.die != nil {
				piece.Side = info.die.Names[(4+3*i+i/2*2)%len(info.die.Names)]
			}
			if kind != design.Card && kind != design.Tile {
				piece.Owner = new(game.Seat(i % r.players))
			}
			t.Faces[info.key], row.Pieces = face, append(row.Pieces, piece)
		}
	}
	t.Zones = append(t.Zones, row)
	if i := slices.IndexFunc(r.design.Zones, func(z design.Zone) bool { return z.Kind.IsBoard() }); i >= 0 {
		z := &r.design.Zones[i]
		t.Zones = append(t.Zones, tabletop.Zone{ID: z.Name, Label: z.Label, Kind: string(z.Kind), Colour: z.Look.Colour})
	}
	return tabletop.View{Tabletop: t}
}
