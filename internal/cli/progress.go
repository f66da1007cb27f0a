package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progressBar shows how many games of a long run have finished, on a terminal only.
type progressBar struct {
	terminal *os.File
	start    time.Time
	bar      *progressbar.ProgressBar
}

func (a *app) newProgressBar() *progressBar {
	p := &progressBar{start: time.Now()}
	if file, ok := a.rawStatus.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = file
	}
	return p
}

// show draws the bar, once the run has proved to be a long one.
func (p *progressBar) show(doing string, done, total int) {
	if p.terminal == nil || time.Since(p.start) < 300*time.Millisecond {
		return
	}
	if p.bar == nil || p.bar.IsFinished() {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.terminal), progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(24), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	if p.bar.GetMax() != total {
		p.bar.ChangeMax(total)
	}
	if p.bar.State().Description != doing {
		p.bar.Describe(doing)
	}
	_ = p.bar.Set(done)
}

func (p *progressBar) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
