package autoplay

import (
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/internal/mapfile"
)

const yard = `
..........
..........
..........
..........
....##..*.
....##....
..........
..>.......
..........
..........`

func levelOf(t *testing.T, grid string, settings ...string) engine.Setup {
	t.Helper()
	file, err := mapfile.Decode([]byte("snakemap 2\n"+strings.Join(settings, "\n")+grid), "test.snakemap")
	if err != nil {
		t.Fatal(err)
	}
	setup, _ := file.Map.LevelSetup()
	return setup
}

func checkSolved(t *testing.T, setup engine.Setup) {
	t.Helper()
	solutions, err := Solve(setup, 3)
	if err != nil {
		t.Fatal(err)
	}
	end, err := solutions[0].Replay.Verify()
	if err != nil {
		t.Fatal(err)
	}
	if stars := end.Progress().Stars; stars.Count() != 3 {
		t.Errorf("the solution earns %+v", stars)
	}
}

func TestSolverPlaysEveryTwist(t *testing.T) {
	for _, twist := range engine.AllTwists() {
		t.Run(twist.String(), func(t *testing.T) { checkSolved(t, levelOf(t, yard, "goal = eat 5", "twists = "+twist.String())) })
	}
}

func TestSolverMeetsEveryGoal(t *testing.T) {
	for goal, grid := range map[string]string{
		"collect":    "\n@......\n.###.*.\n..@#...\n...#.o.\n..>....",
		"survive 60": yard,
		"fill":       "\n..>...\n......\n......\n##..*.\n##....\n##....",
		"duel 4":     strings.Replace(yard, "..........", ".......<..", 1),
	} {
		t.Run(goal, func(t *testing.T) { checkSolved(t, levelOf(t, grid, "goal = "+goal)) })
	}
}

func TestSolverSaysWhenALevelCannotBeDone(t *testing.T) {
	// The star is in a dead end, and the level goes on after it.
	setup := levelOf(t, "\n#*#...\n#.#...\n......\n......\n..>...\n.....o", "goal = eat 2")
	if _, err := Solve(setup, 2); err == nil {
		t.Error("it found a solution")
	}
}

func TestSimulatedPlayerIsRepeatableAndWorseAtSpeed(t *testing.T) {
	simulate := func(speed string) Outcome {
		outcome, err := Simulate(levelOf(t, yard, "goal = eat 8", "speed = "+speed), 20)
		if err != nil {
			t.Fatal(err)
		}
		return outcome
	}
	slow, fast := simulate("0"), simulate("9")
	if slow.Percent() < 90 || fast.Percent() > 50 {
		t.Errorf("%v%% finish slowly and %v%% at speed, want nearly all and at most half", slow.Percent(), fast.Percent())
	}
	if again := simulate("9"); !reflect.DeepEqual(again, fast) {
		t.Errorf("a second run gave %+v, and the first %+v", again, fast)
	}
}
