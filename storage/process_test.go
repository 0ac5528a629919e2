//go:build unix

package storage

import (
	"bufio"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/snake/snake/internal/msg"
	"github.com/snake/snake/storage/internal/document"
	"github.com/snake/snake/storage/internal/journal"
)

// player is the program in testdata/player, with a home of its own.
type player struct {
	*device
	program, home string
}

func TestRealProcesses(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a Fyne program")
	}
	program := filepath.Join(t.TempDir(), "player")
	if output, err := exec.Command("go", "build", "-tags", "ci", "-o", program, "./testdata/player").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for name, test := range map[string]func(*testing.T, player){
		"kills": killed, "two copies": twoCopies, "bad preferences": badPreferences, "full disk": fullDisk, "stuck preferences": stuckPreferences,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDevice(t)
			d.place = InFolder(filepath.Join(d.dir, "fyne-test", "snake.test"))
			test(t, player{d, program, d.dir})
		})
	}
}

func (p player) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.t.Context(), p.program, args...)
	cmd.Env = append(os.Environ(), "TMPDIR="+p.home)
	return cmd
}

func (p player) expect(output []byte, lines ...string) {
	p.t.Helper()
	for _, line := range lines {
		if strings.Count(string(output), line) != 1 {
			p.t.Fatalf("want %q once in:\n%s", line, output)
		}
	}
}

func (p player) run(args ...string) []byte { return must(p.command(args...).Output()) }

// kill lets the player print so many lines, and returns all that it got out.
func (p player) kill(lines, spin int) (said [][]string) {
	cmd := p.command("-play", "100", "-stay")
	must(cmd.StdinPipe()) // open until Wait, so that the player cannot end before the kill
	output := bufio.NewScanner(must(cmd.StdoutPipe()))
	check(cmd.Start())
	for output.Scan() {
		if said = append(said, strings.Fields(output.Text())); len(said) == lines {
			// Some work of our own moves the moment to anywhere within the next few writes.
			for range spin {
				_, _ = os.Stat(p.home)
			}
			check(cmd.Process.Kill())
		}
	}
	equal(p.t, "the player's end", fmt.Sprint(cmd.Wait()), "signal: killed")
	return said
}

func killed(t *testing.T, p player) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	stored := map[string]bool{}
	var savedID string
	var savedSteps int
	inJournal := func(id string) bool {
		return len(must(filepath.Glob(p.path(journal.Folder+"/game_"+id+"_*")))) == 1
	}
	for range 200 {
		var found string
		for _, words := range p.kill(1+random.IntN(6), random.IntN(2000)) {
			switch words[0] {
			case "notice":
				// Fyne's is the only file that is not written in one step.
				equal(t, "the damaged file", words[1], preferencesFile+":")
			case "found":
				found = words[1]
				equal(t, "a finished game came back", stored[found], false)
				equal(t, "a save went back", found == savedID && must(strconv.Atoi(words[2])) < savedSteps, false)
			case "games":
				equal(t, "every stored game is counted", must(strconv.Atoi(words[1])) >= len(stored), true)
				equal(t, "a save is lost", savedID != "" && found == "" && !inJournal(savedID), false)
			case "saved":
				savedID, savedSteps = words[1], must(strconv.Atoi(words[2]))
			case "stored":
				stored[words[1]] = true
			}
		}
	}
	output := p.run()
	p.expect(output, fmt.Sprintln("games", len(p.contents(journal.Folder))))
	for id := range stored {
		equal(t, id+" is in the journal", inJournal(id), true)
	}
	t.Logf("%d games stored, %d preferences files set aside", len(stored), len(p.contents(document.DamagedFolder)))
	equal(t, "some games were stored", len(stored) > 20, true)
}

func twoCopies(t *testing.T, p player) {
	t.Helper()
	outputs := make(chan []byte)
	for range 2 {
		go func() { outputs <- p.run("-play", "15") }()
	}
	// The later copy may continue the other's save, which makes one game of two.
	games := map[string]bool{}
	for line := range strings.Lines(string(<-outputs) + string(<-outputs)) {
		if strings.HasPrefix(line, "stored") {
			games[line] = true
		}
	}
	equal(t, "at least 29 games", len(games) >= 29, true)
	p.expect(p.run(), fmt.Sprintln("games", len(games)))
}

func badPreferences(t *testing.T, p player) {
	t.Helper()
	const file = "../" + preferencesFile
	p.run("-play", "2")
	whole := string(must(os.ReadFile(p.path(file))))
	for _, content := range []string{"", "null", "[]", `{"a":[1,"b"]}`, `{"a":["b",null]}`, `{"snake":7}`, whole[:len(whole)/2]} {
		p.write(file, []byte(content))
		p.expect(p.run(), msg.StorageDamaged().String(), "games 2\n")
		equal(t, "set aside", slices.Collect(maps.Values(p.contents(document.DamagedFolder))), []string{content})
		check(os.RemoveAll(p.path(document.DamagedFolder)))
	}
	check(os.RemoveAll(p.path(".")))
	p.expect(p.run(), "games 2\n") // from Fyne's file alone
}

func fullDisk(t *testing.T, p player) {
	t.Helper()
	p.run("-play", "2")
	p.expect(p.run("-full", "-play", "3"), "cannot be saved", "closed 5 false\n")
	p.expect(p.run(), "games 2\n")
	equal(t, "partial", len(p.contents("partial")), 0)
}

func stuckPreferences(t *testing.T, p player) {
	t.Helper()
	const fatal = `{"a":[1,"b"]}`
	p.write("../"+preferencesFile, []byte(fatal))
	p.write(document.DamagedFolder, nil) // a file in the folder's place stops even root
	p.expect(p.run("-play", "1"), msg.StorageDamaged().String(), "closed 1 true\n")
	equal(t, "the file", p.contents("..")[preferencesFile], fatal)
}
