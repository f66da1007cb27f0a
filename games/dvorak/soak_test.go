//go:build soak

package dvorak

import "testing"

func TestManyRandomDecksKeepTheContract(t *testing.T) { checkRandomDecks(t, 300) }
