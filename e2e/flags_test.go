//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/e2e/internal/profile"
	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
	"github.com/snake/snake/internal/testenv/soundcard"
	"github.com/snake/snake/internal/version"
)

func TestTheCommandLineNeedsNoDisplay(t *testing.T) {
	t.Parallel()
	program, err := rig.GameBinary(rig.Desktop)
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	whole := recordTo(t, 1, enginetest.Open(9, 9, 1), replay.Meta{}).Encode()
	for name, data := range map[string][]byte{"cut.snakereplay": whole[:len(whole)-1], "junk.snakemap": []byte("junk")} {
		if err := os.WriteFile(filepath.Join(home, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		flags  string
		status int
		says   string
	}{
		{"--help", 0, "--resume"},
		{"--version", 0, "snake " + version.Number},
		{"--color", 2, "unknown flag: --color"},
		{"extra", 2, `"extra"`},
		{"--mode fast", 2, "arcade"},
		{"--difficulty brutal", 2, "normal"},
		{"--speed 11", 2, "from 0 to 10"},
		{"--walls soft", 2, "wrap"},
		{"--size 4x20", 2, "5 to 100"},
		{"--apples 2", 2, "1, 3, 5 or 10"},
		{"--twists lava", 2, "bricks, warp"},
		{"--twists keys,crates", 2, "each decides how an apple arrives"},
		{"--match brawl", 2, "feast"},
		{"--match feast --twists zen", 2, "for one snake"},
		{"--play --teams pairs", 2, "needs at least 3 snakes"},
		{"--seed -1", 2, "choose a seed"},
		{"--map maze", 2, "labyrinth"},
		{"--map fortress --size 5x5", 2, "fortress"},
		{"--name " + strings.Repeat("n", 21), 2, "the most is 20"},
		{"--play --resume", 2, "only one"},
		{"--replay gone.snakereplay", 1, "gone.snakereplay: no such file"},
		{"--replay cut.snakereplay", 1, "cut.snakereplay: "},
		{"--map junk.snakemap", 1, "junk.snakemap: "},
		{"--log gone/log", 1, "gone/log"},
		{"--play", 1, "no display"},
	} {
		t.Run(c.flags, func(t *testing.T) {
			var stdout, stderr strings.Builder
			cmd := exec.CommandContext(t.Context(), program, strings.Fields(c.flags)...)
			cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = home, []string{"HOME=" + home, soundcard.None()}, &stdout, &stderr
			if err := cmd.Run(); cmd.ProcessState.ExitCode() != c.status {
				t.Errorf("%v, want exit status %d", err, c.status)
			}
			// The list of flags that follows a fault would match nearly anything.
			said, _, _ := strings.Cut(stderr.String(), "\n\n")
			if c.status == 0 {
				said = stdout.String()
			}
			if !strings.Contains(said, c.says) {
				t.Errorf("want %q in:\n%s%s", c.says, &stdout, &stderr)
			}
		})
	}
}

func TestFlagsHoldForOneRun(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	start := p.play("--play", "--mode", "rush", "--size", "14x16", "--map", "cage", "--apples", "3")
	if start.Mode != "rush" || start.Width != 14 || start.Height != 16 || start.Map != "cage" || len(start.Food) != 3 {
		t.Errorf("with flags: %v", start)
	}
	p.settle() // muting saves the options
	p.quit()

	start = p.play("--play")
	if start.Mode != "classic" || start.Width != 20 || start.Height != 20 || start.Map != "open" || len(start.Food) != 1 {
		t.Errorf("without flags: %v", start)
	}
	if notice := p.settle(); notice.Text != "Sound is on, but there is no sound device." {
		t.Errorf("the game forgot that it was muted: %v", notice)
	}
}

func TestResumeWithNoSaveSaysSoOnTheMenu(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, desktop, profile.Profile{})
	p.Must(p.Launch("--resume"))
	p.Wait(rig.Notice("no saved game"))
	p.Control("Play")
}
