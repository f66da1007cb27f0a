package engine

import (
	"slices"
	"strconv"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/prototype/design"
)

// View returns all that a seat can see.
func (s *State) View(seat game.Seat) any {
	r := s.rules
	v := &viewer{State: s, seat: seat}
	t := &v.table
	t.Faces, t.Backs = map[string]tabletop.Face{}, map[string]tabletop.Back{}
	t.Turn, t.Counters = seatOrNil(s.turn), s.counterViews(design.OfTable, 0)
	for player := range r.players {
		t.Players = append(t.Players, tabletop.Player{Counters: s.counterViews(design.OfPlayer, player)})
		if r.keepsScore {
			t.Players[player].Score = new(int(s.counters[player]))
		}
	}
	for zone, z := range r.zones {
		if z.board < 0 && z.owner == game.None {
			t.Zones = append(t.Zones, v.zone(zone, z.id))
		} else if z.board < 0 {
			t.Players[z.owner].Zones = append(t.Players[z.owner].Zones, v.zone(zone, z.id))
		}
	}
	if s.some && seat == s.decider {
		t.Picking = s.picking()
	}
	return tabletop.View{Tabletop: *t}
}

func seatOrNil(seat game.Seat) *game.Seat {
	if seat == game.None {
		return nil
	}
	return &seat
}

func (s *State) counterViews(each design.Each, holder int) (views []tabletop.Counter) {
	for _, c := range s.rules.counters {
		if c.Hidden || c.Each != each {
			continue
		}
		view := tabletop.Counter{Label: c.Label, Icon: c.Icon, Flag: c.Flag}
		if each != design.OfPiece {
			view.Value = int(s.counters[c.first+holder])
		} else if view.Value = int(s.pieceCounters(holder)[c.first]); view.Value == 0 {
			continue
		}
		views = append(views, view)
	}
	return views
}

type viewer struct {
	*State
	seat  game.Seat
	table tabletop.Table
}

func (v *viewer) zone(zone int, id string) tabletop.Zone {
	r := v.rules
	z := r.info(zone)
	view := tabletop.Zone{ID: id, Label: z.label(), Kind: string(z.declared.Kind)}
	if z.board < 0 && r.hostOf(zone) < 0 {
		view.Number, view.Place = &zone, z.declared.Look.Place
	}
	if z.order == onBoard {
		view.Picture, view.Colour = r.boardPicture(z.declared), z.declared.Look.Colour
		view.Columns, view.Loop = z.columns, z.declared.Loop
		for space := zone + 1; space <= zone+z.size(); space++ {
			view.Spaces = append(view.Spaces, v.zone(space, r.zones[space].id))
		}
		return view
	}
	if z.order == inPile {
		view.Count = v.count(zone)
	}
	if z.board >= 0 {
		view.Kind, view.Counters, view.At = "", v.counterViews(design.OfSpace, z.space), z.at
		view.Links = z.links
	}
	if z.sheetRow >= 0 {
		view.Face = v.listFace(z.sheetRow)
	}
	if z.route != nil {
		view.Ends, view.Length = z.route.Ends[:], z.route.Length
	}
	for i, piece := range v.inView(zone, v.seat) {
		view.Pieces = append(view.Pieces, v.piece(int(piece), pieceID(id, i), z.order != inPile))
	}
	return view
}

// listFace adds a row to the view's faces, and returns its key.
func (v *viewer) listFace(row int) string {
	key := v.rules.rows[row].key
	if _, listed := v.table.Faces[key]; !listed {
		v.table.Faces[key] = v.rules.face(row)
	}
	return key
}

// inView returns a zone's pieces in the order of a view. In a hand, those that the viewer
// can see come first, and the rest are in the order of their backs.
func (s *State) inView(zone int, seat game.Seat) []uint16 {
	z, state := s.rules.info(zone), &s.zones[zone]
	if z.order == inPile {
		switch {
		case state.count == 0:
			return nil
		case state.above > 0 || state.listed == state.count:
			return []uint16{state.first}
		}
		return []uint16{uint16(s.set(z).from(0))}
	}
	pieces := s.appendPieces(nil, zone)
	if z.order == inHand {
		key := func(id uint16) int64 {
			if s.pieces[id].seen.Includes(seat) {
				return int64(s.look(int(id))) - 1<<40
			}
			return int64(s.back(int(id)))
		}
		slices.SortStableFunc(pieces, func(a, b uint16) int { return int(min(max(key(a)-key(b), -1), 1)) })
	}
	return pieces
}

func pieceID(zone string, index int) string { return zone + ":" + strconv.Itoa(index) }

func (s *State) zoneID(zone int, seat game.Seat) string {
	host := s.rules.hostOf(zone)
	if host < 0 {
		return s.rules.zones[zone].id
	}
	return s.idOf(host, seat) + "." + s.rules.info(zone).name
}

func (s *State) idOf(piece int, seat game.Seat) string {
	zone := int(s.pieces[piece].zone)
	return pieceID(s.zoneID(zone, seat), slices.Index(s.inView(zone, seat), uint16(piece)))
}

func (v *viewer) piece(piece int, id string, mayShow bool) tabletop.Piece {
	r, p := v.rules, &v.pieces[piece]
	view := tabletop.Piece{Owner: seatOrNil(v.ownerOnBack(piece)), FaceDown: p.faceDown}
	of := r.backSheet(v.back(piece))
	if mayShow && p.seen.Includes(v.seat) {
		row := r.row(piece)
		of, view.Face, view.Owner = row.sheet, v.listFace(int(r.rowOf[piece])), seatOrNil(p.ownerNow())
		if row.die != nil {
			view.Side = row.die.Names[p.side]
		}
	}
	view.Kind, view.Back = string(of.kind), of.Key
	if _, listed := v.table.Backs[of.Key]; !listed {
		v.table.Backs[of.Key] = r.backOf(of)
	}
	if r.info(int(p.zone)).order != inLine {
		return view
	}
	if r.perPiece > 0 {
		view.Counters = v.counterViews(design.OfPiece, piece)
	}
	for i, z := range r.attached {
		view.Attached = append(view.Attached, v.zone(r.attachedZone(piece, i), id+"."+z.name))
	}
	return view
}

// ownerOnBack returns whose a hidden piece is, if its back tells.
func (s *State) ownerOnBack(piece int) game.Seat {
	if p := &s.pieces[piece]; p.mark != 0 {
		return p.ownerNow()
	}
	back, owners := s.backs[s.backIndex(piece)], s.rules.players+1
	for i, other := range s.backs {
		if other == back && i%owners != int(back)%owners {
			return game.None
		}
	}
	return game.Seat(int(back)%owners - 1)
}

func (s *State) picking() *tabletop.Picking {
	picks := s.machine.Items(s.machine.Held[heldPicks])
	p := &tabletop.Picking{Least: s.least, Most: s.most, Count: len(picks)}
	if s.Sealed {
		p.StepsLeft = s.most - s.step
	}
	d := s.describer()
	if !s.Veiled { // the list then ends by itself once all are taken
		p.Most = min(p.Most, len(picks)+len(s.machine.Items(s.machine.Held[heldChoices])))
	}
	for _, v := range picks {
		if v.Tag() != tagPiece {
			continue
		}
		// Which of several alike pieces was taken may be a secret, so it is always the first.
		alike := d.alike(v.Payload())
		if i := slices.IndexFunc(alike, func(id string) bool { return !slices.Contains(p.Picked, id) }); i >= 0 {
			p.Picked = append(p.Picked, alike[i])
		}
	}
	return p
}
