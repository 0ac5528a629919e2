package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/userfile"
)

func TestTwistsListsAllEighteen(t *testing.T) {
	checkFields(t, "twists", map[string]string{"twists": `["bricks","warp","flip","drift","magnet","mirror","keys","crates","poison",` +
		`"mines","statues","dark","shields","arrows","order","pickups","hunger","zen"]`})
}

func TestArenaRotatesTheStartsAndWritesReplaysThatEarnItsFigures(t *testing.T) {
	t.Chdir(t.TempDir())
	const line = "arena --bot gentle --bot ruthless --games 4 --seed 7 --size 12x12 --twists keys,mines --out games --json"
	var result arenaResult
	output := succeed(t, line)
	if err := json.Unmarshal([]byte(output), &result); err != nil || output != succeed(t, line) {
		t.Fatalf("two runs differ from %s: %v", output, err)
	}
	want := arenaResult{Games: 4, Bots: []string{"gentle", "ruthless"}, Wins: []int{0, 0}, MeanScores: []float64{0, 0}, Timeouts: []int{0, 0}}
	var starts []engine.Start
	for number := range 4 {
		path := fmt.Sprintf("games/game-%d.snakereplay", number+1)
		checkFields(t, "replay verify "+path, map[string]string{"twists": `["keys","mines"]`})
		recorded, _ := userfile.Read(path, replay.Read)
		game, _ := recorded.Verify()
		if winner, won := game.Winner(); won {
			want.Wins[winner]++
		} else {
			want.Draws++
		}
		for n := range want.MeanScores {
			want.MeanScores[n] += float64(game.Snake(n).Score) / 4
		}
		starts = append(starts, recorded.Setup().Map.Starts[0])
	}
	if !reflect.DeepEqual(result, want) || starts[0] == starts[1] || starts[0] != starts[2] {
		t.Errorf("got %+v, want %+v, with the first bot at %v", result, want, starts)
	}
}

func TestOneBotPlaysAloneForALimitedTime(t *testing.T) {
	t.Chdir(t.TempDir())
	checkFields(t, "arena --bot gentle --twists zen --out .", map[string]string{"games": "1", "draws": "0"})
	checkFields(t, "replay verify game-1.snakereplay", map[string]string{"steps": "5000", "cause": `"quit"`})
}

// mumbler serves a bot that greets, but gives no move.
func mumbler(t *testing.T) *httptest.Server {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, `{"apiversion": "1"}`) }))
	t.Cleanup(server.Close)
	return server
}

func TestArenaSeatsABotAtAURLAndCountsItsMissedMoves(t *testing.T) {
	server := mumbler(t)
	line := "arena --size 5x5 --timeout 1m --json --bot " + server.URL
	status, stdout, stderr := runTool(t.Context(), line)
	if status != 0 || !strings.Contains(stdout, `"timeouts":[3]`) || !strings.Contains(stderr, "Bot 1 missed 3 moves") {
		t.Errorf("status %d, %s and %s", status, stdout, stderr)
	}
	server.Close()
	if status, _, stderr := runTool(t.Context(), line); status != 1 || !strings.Contains(stderr, "there is no Battlesnake bot at") {
		t.Errorf("with the bot gone, status %d and %s", status, stderr)
	}
}

func TestArenaRefusesWhatCannotBePlayed(t *testing.T) {
	server := mumbler(t)
	for flags, cause := range map[string]string{
		"":                                                   "from 1 to 8 times",
		"--bot clever":                                       "gentle, sharp, ruthless",
		"--bot sharp --games 0":                              "from 1 to",
		"--bot sharp --twists lasers":                        "bricks, warp",
		"--bot sharp --bot sharp --twists zen":               "zen",
		"--bot sharp --bot sharp --teams pairs":              "at least 3 snakes, and this game has 2",
		"--bot sharp --map fortress --size 6x6":              "too small",
		"--bot localhost:8000":                               "such as http://localhost:8000",
		"--bot sharp --timeout 0s":                           "from 1ms to 1m",
		"--bot " + server.URL + " --twists keys":             "cannot be told of the twist keys",
		"--bot " + server.URL + " --mode arcade":             "cannot be told of the stars",
		"--bot " + server.URL + " --bot sharp --match feast": "cannot be told of a feast",
	} {
		if status, _, stderr := runTool(t.Context(), "arena "+flags); status != exitUsage || !strings.Contains(stderr, cause) {
			t.Errorf("%q gives status %d and %q, want a word on %q", flags, status, stderr, cause)
		}
	}
}
