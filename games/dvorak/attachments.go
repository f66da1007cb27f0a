package dvorak

import "lusory.example/game"

// attach lays the task's Thing onto another.
func (s *state) attach(bearer thing, log *game.Log) {
	i := s.find(s.task.source)
	if i < 0 || bearer.id == s.task.source {
		return
	}
	t := s.lift(i)
	t.bearer, t.controller = bearer.id, bearer.controller
	s.place(t)
	log.Tell(attachEvent, bearer.controller, int(t.card), int(bearer.card))
}

// changeSides moves a Thing to another player. It comes off its bearer, unless that goes too.
func (s *state) changeSides(i int, to game.Seat, log *game.Log) {
	from := s.table[i].controller
	if from == to {
		return
	}
	t := s.lift(i)
	if bearer := s.thing(t.bearer); bearer != nil && bearer.controller != to && !bearer.marked {
		t.bearer = 0
	}
	t.controller = to
	s.place(t)
	log.Tell(changeSidesEvent, to, int(t.card), int(from))
}

func (s *state) surveyAttachments() {
	for i := range s.table {
		if t := &s.table[i]; t.bearer != 0 {
			bearer := s.thing(t.bearer)
			if bearer != nil {
				bearer.laden = true
			}
			s.parted = s.parted || bearer == nil || bearer.controller != t.controller
		}
	}
}

// followBearer sends one attached Thing after its bearer: to its new controller, or out of play.
func (s *state) followBearer(log *game.Log) {
	for i := range s.table {
		t := &s.table[i]
		switch bearer := s.thing(t.bearer); {
		case t.bearer == 0:
		case bearer == nil:
			s.bury(i, destroyEvent, t.controller, log)
			return
		case bearer.controller != t.controller:
			s.changeSides(i, bearer.controller, log)
			return
		}
	}
}

// canExchange reports whether the target is still a rival's, and Things are marked to give for it.
func (s *state) canExchange(actor game.Seat) bool {
	target, offered := s.thing(s.task.target), false
	for i := range s.table {
		offered = offered || s.table[i].marked
	}
	return offered && target != nil && !target.marked && target.controller != actor
}
