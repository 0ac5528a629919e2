package replay

// Progress is told, every few thousand steps, how many of a replay's steps have
// been played. An error from it stops the work, and is returned as it is.
type Progress func(done, total int) error

// progressSteps take about a millisecond in a browser.
const progressSteps = 4096

func noProgress(int, int) error { return nil }

func (p *playhead) advanceWithProgress(tick int, progress Progress) error {
	for p.game.Tick() < tick && !p.done() {
		p.advanceTo(min(tick, p.game.Tick()+progressSteps))
		if err := progress(p.game.Tick(), p.replay.steps); err != nil {
			return err
		}
	}
	return nil
}
