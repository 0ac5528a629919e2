package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image/gif"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/enginetest"
)

const levelText = "name = Été\nstart\n########\n#      #\n#@     #\n#      #\n#  ##  #\n#      #\n########\nend\n"

// inSampleFolder moves the test to a folder of good and bad files, and returns the replay's game.
func inSampleFolder(t *testing.T) *engine.Game {
	t.Helper()
	t.Chdir(t.TempDir())
	recorder, err := replay.Record(enginetest.Open(6, 6, 1), replay.Meta{})
	if err != nil {
		t.Fatal(err)
	}
	for recorder.Game().Snake(0).Score == 0 {
		recorder.Step(enginetest.Cycle(recorder.Game()))
	}
	recorder.Quit()
	data := recorder.Replay().Encode()
	for name, content := range map[string]string{
		"game": string(data), "cut": string(data[:len(data)-5]), "été.NSNAKE": levelText, "bad.gnl": "..?", "kept": "kept",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return recorder.Game()
}

func runTool(ctx context.Context, line string) (status int, stdout, stderr string) {
	var out, errOut strings.Builder
	status = run(ctx, strings.Fields(line), &out, &errOut)
	return status, out.String(), errOut.String()
}

func succeed(t *testing.T, line string) string {
	t.Helper()
	status, stdout, stderr := runTool(t.Context(), line)
	if status != exitOK || stderr != "" {
		t.Fatalf("%s: status %d: %s", line, status, stderr)
	}
	return stdout
}

// checkFields runs a command with --json, and compares fields with their JSON text.
func checkFields(t *testing.T, line string, want map[string]string) {
	t.Helper()
	var got map[string]json.RawMessage
	if err := json.Unmarshal([]byte(succeed(t, line+" --json")), &got); err != nil {
		t.Fatal(err)
	}
	for field, value := range want {
		if string(got[field]) != value {
			t.Errorf("%s: %s is %s, not %s", line, field, got[field], value)
		}
	}
}

func TestOutputForPeople(t *testing.T) {
	inSampleFolder(t)
	for line, want := range map[string]string{
		"--version":                  "snake-tool 1.1.0\n",
		"--help":                     "autopilot",
		"replay verify game":         "score 1, length 4, cause quit",
		"replay gif game out.gif":    "Wrote out.gif: ",
		"map check été.NSNAKE":       "Été: 6x5, 2 wall cells, 1 start, 0 portal pairs\nWarning: The start at (0, 1)",
		"map convert Cage cage.text": "Wrote cage.text.",
		"autopilot --size 6x6":       "Won 1 of 1 game,",
	} {
		if got := succeed(t, line); !strings.Contains(got, want) {
			t.Errorf("%s printed %q, without %q", line, got, want)
		}
	}
}

func TestReplayCommands(t *testing.T) {
	game := inSampleFolder(t)
	checkFields(t, "replay verify game", map[string]string{"score": "1", "length": "4", "steps": fmt.Sprint(game.Tick()), "cause": `"quit"`})
	checkFields(t, "replay gif game kept --theme LCD", map[string]string{"file": `"kept"`, "speedup": "1"})
	data, _ := os.ReadFile("kept")
	if animation, err := gif.DecodeAll(bytes.NewReader(data)); err != nil || len(animation.Image) <= game.Tick() {
		t.Errorf("the GIF does not show every step: %v", err)
	}
}

func TestMapCommands(t *testing.T) {
	inSampleFolder(t)
	want := map[string]string{"name": `"Été"`, "width": "6", "height": "5", "walls": "2"}
	checkFields(t, "map convert été.NSNAKE out.snakemap", want)
	want["warnings"] = "[]"
	checkFields(t, "map check out.snakemap", want)
	checkFields(t, "map check open --size 32x20", map[string]string{"id": `"open"`, "width": "32", "walls": "0"})
	succeed(t, "map convert progressive cage")
	checkFields(t, "map check cage", map[string]string{"id": `"progressive"`})
}

func TestAutopilotPlaysConsecutiveSeeds(t *testing.T) {
	total := 0.0
	for seed := 7; seed < 11; seed++ {
		var one seriesResult
		if err := json.Unmarshal([]byte(succeed(t, fmt.Sprint("autopilot --json --size 8x6 --seed ", seed))), &one); err != nil {
			t.Fatal(err)
		}
		total += one.MeanSteps
	}
	checkFields(t, "autopilot --size 8x6 --games 4 --seed 7", map[string]string{"games": "4", "won": "4", "mean_steps": fmt.Sprint(total / 4)})
}

func TestFailuresSayWhyAndLeaveFilesAlone(t *testing.T) {
	inSampleFolder(t)
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	for status, cases := range map[int]map[string]string{
		exitUsage: {
			"dance":                           "choose from replay, map, autopilot",
			"replay":                          "choose from verify, gif",
			"map chek x":                      "choose from check, convert",
			"replay verify":                   "snake-tool replay verify FILE",
			"map check a b":                   `unexpected argument "b"`,
			"autopilot --fast":                "--games N",
			"autopilot --seed -1":             "from 0",
			"autopilot --games 0":             "from 1 to 100000",
			"autopilot --size 7x8":            "even sides",
			"autopilot --size 200x8":          "from 5 to 100",
			"replay gif game kept --theme no": "choose from forest",
			"replay gif game game":            "also the input",
			"map check cage --size 5x5":       "the nearest size that fits",
			"map check été.NSNAKE --size 9x9": "only for the built-in maps",
			"load --players 1":                "from 2 to 20000",
			"load --duration 0s":              "above 0",
			"map convert cage out.gnl":        ".snakemap",
		},
		exitFailure: {
			"replay verify missing":     "missing: ",
			"replay verify kept --json": "kept: not a Snake replay",
			"replay gif cut kept":       "cut: the replay is cut short",
			"replay gif game no/out":    "no/out: ",
			"replay gif game .":         ".: is a directory",
			"map check game":            "game: not a map",
			"map convert bad.gnl kept":  "bad.gnl: line 1, column 3: '?' is not a cell",
		},
		exitInterrupted: {"replay gif game kept": "interrupted", "autopilot": "interrupted"},
	} {
		ctx := t.Context()
		if status == exitInterrupted {
			ctx = interrupted
		}
		for line, want := range cases {
			if got, stdout, stderr := runTool(ctx, line); got != status || stdout != "" || !strings.Contains(stderr, want) {
				t.Errorf("%s: status %d, output %q, message %q; want status %d and %q", line, got, stdout, stderr, status, want)
			}
		}
	}
	files, _ := os.ReadDir(".")
	if kept, _ := os.ReadFile("kept"); string(kept) != "kept" || len(files) != 5 {
		t.Errorf("the folder now holds %v, and the old output %q", files, kept)
	}
}

func TestControlCodesInNamesAreNotPrintedRaw(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no control code in a file's name")
	}
	inSampleFolder(t)
	const name, shown = "a\x1b[2J\u009b", `a\u001b[2J\u009b`
	for _, line := range []string{
		"map check " + name, "replay verify " + name, "map check --" + name, "map convert cage " + name + "/out",
		"map convert cage " + name, "map convert cage " + name + " --json", "map convert " + name + " " + name, "replay gif game " + name,
	} {
		if _, stdout, stderr := runTool(t.Context(), line); !strings.Contains(stdout+stderr, shown) || strings.ContainsAny(stdout+stderr, "\x1b\u009b") {
			t.Errorf("%q printed %q", line, stdout+stderr)
		}
	}
}
