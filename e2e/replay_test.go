//go:build linux

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

// shortGame writes the replay of a whole game that scores, and returns its path.
func (p player) shortGame() (path string, game *replay.Replay) {
	p.t.Helper()
	setup := enginetest.Open(7, 7, 1)
	setup.Rules.Speed = engine.MaxSpeed
	wander := enginetest.Wander(1)
	game, err := profile.Record(setup, replay.Meta{ID: uuid.New()}, func(game *engine.Game) engine.Turns {
		if game.Snake(0).Score >= 4 {
			return engine.Turns{}
		}
		return wander(game)
	}, (*engine.Game).Over)
	p.Must(err)
	path = filepath.Join(p.Home, "friend"+replay.Extension)
	p.Must(os.WriteFile(path, game.Encode(), 0o600))
	return path, game
}

func TestAReplayIsWatchedToItsEnd(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	path, game := p.shortGame()
	p.play("--replay", path)
	if over := p.Wait(rig.Msg("over")); over.Score != game.Score(0) || over.Replay != path {
		t.Errorf("a game that scored %d ends as %v", game.Score(0), over)
	}
	steps := p.logged(rig.Msg("step"))
	if len(steps) != game.Steps()-1 {
		t.Errorf("%d of %d steps were survived", len(steps), game.Steps())
	}
	follow(t, enginetest.New(t, game.Setup()), steps)

	p.Press("Left", "Left", "Right")
	if step := p.Wait(rig.Msg("step")); step.Tick != game.Steps()-1 {
		t.Errorf("two steps back from %d and one on is %v", game.Steps(), step)
	}

	p.Press("Return")
	p.Choose("Export file")
	exported := readReplay(t, strings.TrimPrefix(p.Wait(rig.Notice("Saved as")).Text, "Saved as "))
	if !bytes.Equal(exported.Encode(), game.Encode()) {
		t.Error("the exported file is not the replay")
	}
}

func TestAGhostRaceHasTheGhostsFoodAndIsNotRanked(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	path, ghost := p.shortGame()
	p.play("--replay", path)
	p.Press("Return")
	p.Choose("Race its ghost")
	start := p.Wait(rig.Msg("start"))
	expectPosition(t, start, enginetest.New(t, ghost.Setup()))
	if start.Best != ghost.Score(0) {
		t.Errorf("the score to beat is %d, want %d", start.Best, ghost.Score(0))
	}
	p.Press("Up")
	over := p.Wait(func(e rig.Event) bool { return e.Msg == "over" && e.Replay != path })
	if kind := readReplay(t, over.Replay).Meta().Kind; over.Cause != "wall" || kind != replay.Ghost {
		t.Errorf("a game of the kind %v ends as %v", kind, over)
	}
	p.Choose("Menu", "menu.records")
	p.expectNoScores()
}

func (p player) expectNoScores() {
	p.t.Helper()
	controls, err := p.WaitControls("the scores", func(cs rig.Controls) bool { return len(cs) > 1 })
	p.Must(err)
	if _, found := controls.Find("Clear scores"); found {
		p.t.Errorf("there are scores: %v", controls)
	}
}

func utcDate() daily.Date {
	year, month, day := time.Now().UTC().Date()
	return daily.Date{Year: year, Month: int(month), Day: day}
}

func TestTheDailyChallengeGoesByTheUTCDate(t *testing.T) {
	t.Parallel()
	// At any hour, one of the two is on another date than UTC.
	for _, zone := range []string{"Pacific/Kiritimati", "Etc/GMT+12"} {
		t.Run(zone, func(t *testing.T) {
			t.Parallel()
			options := desktop
			options.Env = append([]string{"TZ=" + zone}, options.Env...)
			p := newPlayer(t, options, profile.Profile{})
			p.Must(p.Launch())
			p.Choose("menu.daily")
			date := utcDate()
			p.Choose("Play today’s")
			start := p.Wait(rig.Msg("start"))
			for date != utcDate() { // midnight came in between
				date = utcDate()
				p.Press("r")
				start = p.Wait(rig.Msg("start"))
			}
			setup := daily.Setup(date)
			expectPosition(t, start, enginetest.New(t, setup))
			if start.Mode != setup.Rules.Mode.String() || start.Map != setup.Map.Name {
				t.Errorf("the challenge of %v is %v on %s, not %v", date, setup.Rules.Mode, setup.Map.Name, start)
			}
		})
	}
}

func TestADailyScoreBelongsToTheDayOnWhichItBegan(t *testing.T) {
	t.Parallel()
	date := daily.Date{Year: 2026, Month: 3, Day: 14}
	saved := recordTo(t, 1, daily.Setup(date), replay.Meta{Kind: replay.Daily, Date: date})
	p := newPlayer(t, desktop, profile.Profile{Saved: saved})
	p.play("--resume")
	p.Choose("Restart", "Restart")
	p.Wait(rig.Msg("over"))
	p.Press("Escape")
	if note := p.Control("menu.daily").Value; !strings.HasPrefix(note, "Not played yet") {
		t.Errorf("today's challenge is shown as %q", note)
	}
	p.Choose("menu.daily")
	p.Choose("daily.month") // which goes round to the oldest
	p.WaitValue("14 Mar 2026", strconv.Itoa(saved.Score(0)))
}

// The touch driver has no UI thread yet when the flags start a game.
func TestAReplayFromTheCommandLinePlaysOnAPhone(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, phone, profile.Profile{})
	path, game := p.shortGame()
	p.play("--replay", path)
	if over := p.Wait(rig.Msg("over")); over.Score != game.Score(0) {
		t.Errorf("a game that scored %d ends as %v", game.Score(0), over)
	}
}
