//go:build linux && !android

package sounds

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/faiface/beep"

	"github.com/snake/snake/internal/testenv/soundcard"
)

const (
	childVariable = "SNAKE_TEST_SOUND_CHILD"
	patience      = time.Minute
)

func inChild() bool { return os.Getenv(childVariable) != "" }

// runInChild repeats the test in a new process, as oto opens one device in a process's life.
func runInChild(t *testing.T, alsaEnv string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout="+patience.String())
	cmd.Env = append(os.Environ(), childVariable+"=1", alsaEnv)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}

// reportingDevice tells each state that the real device has reached.
type reportingDevice struct {
	device
	running chan bool
}

func (d reportingDevice) setRunning(effects, music bool) error {
	err := d.device.setRunning(effects, music)
	d.running <- effects
	return err
}

func playEveryEffect() {
	running := make(chan bool, 16)
	p := newPlayer(func(ctx context.Context, effects, music beep.Streamer) (device, error) {
		out, err := openDevice(ctx, effects, music)
		return reportingDevice{out, running}, err
	})
	defer p.Close()
	p.changed.send()
	<-running // the device is connected
	for e := range effectCount {
		p.Play(e)
		<-running
		p.effects.mu.Lock()
		p.effects.untilIdle = sampleRate.N(buffers.drain) // no need to sit through the linger
		p.effects.mu.Unlock()
		<-running
	}
}

func TestEachEffectReachesALSA(t *testing.T) {
	if inChild() {
		playEveryEffect()
		return
	}
	card, err := soundcard.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = card.Close() })
	runInChild(t, card.Env())

	heard := 0
	for e := range effectCount {
		want := slices.DeleteFunc(render(e), func(sample float32) bool { return sample == 0 })
		got, err := card.Wait(heard+len(want), patience)
		if err != nil {
			t.Fatalf("%v: %v", e, err)
		}
		if !slices.Equal(got[heard:heard+len(want)], want) {
			t.Fatalf("%v changed on its way to the card", e)
		}
		heard += len(want)
	}
}

func TestWithoutASoundCardEffectsAreDropped(t *testing.T) {
	if !inChild() {
		runInChild(t, soundcard.None())
		return
	}
	p := NewPlayer()
	defer p.Close()
	if err := p.CheckDevice(); !errors.Is(err, ErrNoDevice) {
		t.Errorf("CheckDevice: %v", err)
	}
	p.Play(Eat)
	if got := p.effects.notes.Len(); got > 0 {
		t.Errorf("%d notes wait", got)
	}
}

func TestASoundCardThatComesLateIsUsed(t *testing.T) {
	if !inChild() {
		runInChild(t, soundcard.None())
		return
	}
	p := NewPlayer()
	if err := p.CheckDevice(); !errors.Is(err, ErrNoDevice) {
		t.Fatalf("before the card: %v", err)
	}
	card, err := soundcard.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = card.Close() }()
	defer p.Close()
	variable, path, _ := strings.Cut(card.Env(), "=")
	t.Setenv(variable, path)

	if err := p.CheckDevice(); err != nil {
		t.Fatalf("with the card: %v", err)
	}
	p.SetMusic(Music{Playing: true})
	if _, err := card.Wait(sampleRate.N(100*ms), patience); err != nil {
		t.Error(err)
	}
}
