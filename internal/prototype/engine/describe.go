package engine

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"lusory.example/game"
	"lusory.example/game/tabletop"
	"lusory.example/internal/prototype/design"
	"lusory.example/internal/script"
)

// Prompt says what to choose.
func (s *State) Prompt() string {
	if !s.machine.Paused() {
		return ""
	}
	prompt := printable(s.machine.String(s.machine.Held[heldPrompt]))
	if s.some && s.step > 0 {
		prompt += fmt.Sprintf(" (%d chosen)", len(s.machine.Items(s.machine.Held[heldPicks])))
	}
	return prompt
}

func (s *State) appendText(text []byte, v script.Value, long bool) []byte {
	start := len(text)
	s.eachPart(v, func(part script.Value) {
		if len(text) > start {
			text = append(text, " / "...)
		}
		switch zone := s.rules.zoneOf(part); {
		case part.Tag() == tagPiece:
			text = s.appendPieceText(text, part.Payload(), s.rules.row(part.Payload()).key, long)
		case part.Tag() == tagPlayer:
			text = append(append(text, "player "...), byte('1'+part.Payload()))
		case part.Tag() == tagRow:
			text = append(text, s.rules.rows[part.Payload()].key...)
		case part.IsInt():
			text = strconv.AppendInt(text, int64(part.Payload()), 10)
		case zone >= 0:
			text = s.appendZoneText(text, zone, long)
		default:
			text = append(text, oneLine(s.words(part, s.decider), 60)...)
		}
	})
	const longest = 300
	kept := text[:start]
	for _, c := range text[start:] {
		if c != ',' && c != '[' && c != ']' {
			kept = append(kept, c)
		}
	}
	if len(kept) > start+longest {
		return append(kept[:start], strings.ToValidUTF8(string(kept[start:start+longest]), "")...)
	}
	if len(kept) == start {
		return append(kept, "nothing"...)
	}
	return kept
}

// appendPieceText writes a piece as the decider sees it, by its name or its key.
func (s *State) appendPieceText(text []byte, id int, name string, long bool) []byte {
	p, row := &s.pieces[id], s.rules.row(id)
	z := s.rules.info(int(p.zone))
	if p.faceDown || !p.seen.Includes(s.decider) {
		text = s.appendZoneText(append(append(text, s.rules.backWords(s.back(id), 1)...), " in "...), int(p.zone), long)
		if p.faceDown && s.zones[p.zone].count > 1 {
			text = strconv.AppendInt(append(text, " #"...), int64(s.placeOf(id)+1), 10)
		}
		return text
	}
	if text = append(text, name...); row.die != nil {
		text = append(append(text, ' '), printable(row.die.Names[p.side])...)
	}
	if owner := p.ownerNow(); long && owner != game.None && owner != s.decider {
		text = append(append(text, " of player "...), byte('1'+owner))
	}
	if long || z.board >= 0 {
		text = s.appendZoneText(append(text, " in "...), int(p.zone), long)
	}
	for _, c := range s.rules.counters {
		if long && c.Each == design.OfPiece && s.pieceCounters(id)[c.first] != c.start {
			text = fmt.Appendf(text, " with %s %d", c.Label, s.pieceCounters(id)[c.first])
		}
	}
	return text
}

func (s *State) appendZoneText(text []byte, zone int, long bool) []byte {
	z := s.rules.info(zone)
	if z.board >= 0 && (long || z.sheetRow < 0 && z.declared.Kind == design.Track) {
		text = append(append(text, z.declared.Name...), ' ')
	}
	text = append(text, z.name...)
	if host := s.rules.hostOf(zone); host >= 0 {
		return s.appendPieceText(append(text, " of "...), host, s.rules.row(host).key, long)
	}
	if z.owner != game.None && z.owner != s.decider {
		text = append(append(text, " of player "...), byte('1'+z.owner))
	}
	return text
}

func (s *describer) describePart(v script.Value, long bool) tabletop.Part {
	switch zone := s.rules.zoneOf(v); {
	case v.Tag() == tagPiece:
		id := v.Payload()
		part := tabletop.Part{Kind: "piece", Label: string(s.appendPieceText(nil, id, s.rules.row(id).key, long))}
		if s.pieces[id].faceDown && s.pieces[id].seen.Includes(s.decider) {
			part.Label += " (" + s.pieceWords(id, s.decider) + ")"
		}
		part.IDs = s.alike(id)
		return part
	case zone >= 0:
		label := strings.ReplaceAll(string(s.appendZoneText(nil, zone, long)), s.rules.info(zone).name, s.rules.info(zone).label())
		return tabletop.Part{Kind: "zone", Label: label, IDs: []string{s.zoneID(zone, s.decider)}}
	case v.Tag() == tagPlayer:
		return tabletop.Part{Kind: "player", Label: fmt.Sprint("Player ", v.Payload()+1), Number: v.Payload()}
	case v.IsInt():
		return tabletop.Part{Kind: "number", Label: strconv.Itoa(v.Payload()), Number: v.Payload()}
	}
	return tabletop.Part{Kind: "word", Label: cmp.Or(oneLine(s.words(v, s.decider), 120), "nothing")}
}
