package cli

import (
	"os"
	"testing"

	"lusory.example/internal/teach/teachtest"
)

func TestMain(m *testing.M) { os.Exit(teachtest.Briefly(m).Run()) }
