// Package api has the JSON that the server sends and receives. The page's types are
// generated from it, and docs/api.md describes the routes.
//
// A reply always has its booleans and lists, and leaves out a text or an object that does
// not apply. "players" is a count and "seats" a list by seat. A "move" is a move's text,
// and a "step" its number. Times have names such as "played" and "sent", and a duration's
// name has its unit.
package api

import "lusory.example/game"

// Types returns a value of every type that is the whole of a request or a reply.
func Types() []any {
	return []any{
		Table{}, Preview{}, Position{}, LogPage{}, ReviewProgress{}, NewTable{}, NewBranch{}, Created{}, MoveRequest{},
		PreviewRequest{}, TakeBackRequest{}, Ballot{}, Say{}, HandOver{}, Naming{}, Invitation{}, Joined{}, Link{}, Hint{},
		Problem{}, ServerInfo{}, Rulebook{}, TableRules{}, TableCard{}, Playtests{}, BotFigures{}, game.Settings{},
	}
}
