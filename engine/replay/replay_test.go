package replay

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/engine"
	"github.com/snake/snake/engine/daily"
	"github.com/snake/snake/internal/enginetest"
)

func TestAReplayPassesThroughEveryRecordedState(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		recorder := must(Record(setup, Meta{}))
		var hashes []uint64
		var events [][]engine.Event
		for _, turns := range drawTurns(t, setup) {
			hashes = append(hashes, recorder.Game().Hash())
			events = append(events, slices.Clone(recorder.Step(turns)))
		}
		if rapid.Bool().Draw(t, "quit") {
			recorder.Quit()
		}

		r := must(Decode(recorder.Replay().Encode()))
		player, shadow := must(NewPlayer(r)), enginetest.New(t, setup)
		for tick, hash := range hashes {
			if player.Done() || player.Game().Hash() != hash || shadow.Hash() != hash {
				t.Fatalf("the position differs before step %d", tick)
			}
			shadow.Step(player.NextTurns())
			if got := player.Step(); !slices.Equal(got, events[tick]) {
				t.Fatalf("step %d gives %v, want %v", tick, got, events[tick])
			}
		}
		if !player.Done() || len(player.Step()) > 0 || player.Game().Hash() != recorder.Game().Hash() || r.Ended() != recorder.Game().Over() {
			t.Fatalf("the replay ends otherwise than the game")
		}
	})
}

func TestAGameSavedAtAnyStepEndsLikeAnUnbrokenOne(t *testing.T) {
	enginetest.Check(t, func(t *rapid.T) {
		setup := drawSetup(t)
		every := rapid.IntRange(1, 60).Draw(t, "steps between saves")
		unbroken, broken := must(Record(setup, Meta{})), must(Record(setup, Meta{}))
		for tick, turns := range drawTurns(t, setup) {
			if tick%every == 0 {
				broken = must(Resume(must(Decode(broken.Replay().Encode()))))
			}
			unbroken.Step(turns)
			broken.Step(turns)
		}
		if broken.Game().Hash() != unbroken.Game().Hash() || !bytes.Equal(broken.Replay().Encode(), unbroken.Replay().Encode()) {
			t.Fatalf("got\n%s\nwant\n%s", enginetest.Draw(broken.Game()), enginetest.Draw(unbroken.Game()))
		}
	})
}

func TestAFileKeepsEveryField(t *testing.T) {
	want := everything()
	if got := must(Read(bytes.NewReader(want.Encode()))); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestASnapshotIsUntouchedByLaterPlay(t *testing.T) {
	recorder := play(must(Record(enginetest.Open(20, 20, 1), Meta{})), enginetest.Cycle, 100)
	snapshot := recorder.Replay()
	want := snapshot.Encode()
	var others sync.WaitGroup
	others.Go(func() { play(recorder, enginetest.Cycle, 500) })
	others.Go(func() { play(must(Resume(snapshot)), enginetest.Wander(1), 500) })
	during := snapshot.Encode()
	others.Wait()
	if !bytes.Equal(during, want) || !bytes.Equal(snapshot.Encode(), want) {
		t.Error("the snapshot changed")
	}
}

func TestSeekingReachesWhatSteppingDoes(t *testing.T) {
	const steps = 3 * minSpacing
	recorder := must(Record(enginetest.Open(12, 12, 1), Meta{}))
	var hashes []uint64
	for range steps {
		hashes = append(hashes, recorder.Game().Hash())
		play(recorder, enginetest.Cycle, 1)
	}
	recorder.Quit()
	hashes = append(hashes, recorder.Game().Hash())

	player := must(NewPlayer(recorder.Replay()))
	for _, tick := range []int{5, 6, 4, minSpacing, minSpacing - 1, steps + 9, steps - 1, steps, -1, 2500, 2600, 1} {
		player.Seek(tick)
		want := min(max(tick, 0), steps)
		if player.Game().Hash() != hashes[want] || player.Done() != (want == steps) {
			t.Errorf("Seek(%d) is at step %d, in another position than step %d", tick, player.Game().Tick(), want)
		}
	}
}

func TestCheckpointsAreBounded(t *testing.T) {
	if got := len(must(NewPlayer(long(200_000))).checkpoints); got > maxCheckpoints {
		t.Errorf("%d checkpoints, want at most %d", got, maxCheckpoints)
	}
}

func TestRecordRefusesWhatCouldNotBeReadBack(t *testing.T) {
	open := enginetest.Open(10, 10, 1)
	stray := enginetest.Open(10, 10, 1)
	stray.Map.Starts = append(stray.Map.Starts, engine.Start{Head: engine.Cell{X: -1}})
	for want, c := range map[string]struct {
		setup engine.Setup
		meta  Meta
	}{
		"apples":       {engine.Setup{}, Meta{}},
		"unknown kind": {open, Meta{Kind: Versus + 1}},
		"2 players":    {open, Meta{Players: []string{"a", "b"}}},
		"2026-13-01":   {open, Meta{Date: daily.Date{Year: 2026, Month: 13, Day: 1}}},
		"does not fit": {stray, Meta{}},
	} {
		if _, err := Record(c.setup, c.meta); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}

func TestRecordMendsNames(t *testing.T) {
	setup := enginetest.Open(10, 10, 1)
	setup.Map.Name = "caf\xe9"
	r := must(Decode(must(Record(setup, Meta{Players: []string{strings.Repeat("蛇", 1000)}})).Replay().Encode()))
	if m, p := r.Setup().Map.Name, r.Meta().Players[0]; m != "caf\uFFFD" || p != strings.Repeat("蛇", maxTextBytes/3) {
		t.Errorf("got the map %q and the player %q", m, p)
	}
}

func BenchmarkVerify(b *testing.B) {
	r := long(1_000_000)
	for b.Loop() {
		must(r.Verify())
	}
	b.ReportMetric(float64(r.Steps())*float64(b.N)/b.Elapsed().Seconds(), "steps/s")
}

// BenchmarkSeek takes the worst case: backwards, to just before a checkpoint.
func BenchmarkSeek(b *testing.B) {
	player := must(NewPlayer(long(50_000)))
	for n := 0; b.Loop(); n++ {
		player.Seek((48-n%48)*minSpacing - 1)
	}
}
