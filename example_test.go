package lusory_test

import (
	"lusory.example"
	"lusory.example/games/classic"
)

// A program with two games. Built and run, it serves them and opens the browser.
func ExampleMain() {
	lusory.Main(classic.ConnectFour, classic.Pig)
}
