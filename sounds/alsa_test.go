//go:build linux && !android

package sounds

import (
	"context"
	"io"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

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

func (d reportingDevice) setRunning(running bool) error {
	err := d.device.setRunning(running)
	d.running <- running
	return err
}

func playEveryEffect() {
	running := make(chan bool, 16)
	p := newPlayer(func(ctx context.Context, source io.Reader) (device, error) {
		out, err := openOto(ctx, source)
		return reportingDevice{out, running}, err
	})
	defer p.Close()
	p.mixer.notify()
	<-running // the device is connected
	for e := range effectCount {
		p.Play(e)
		<-running
		p.mixer.mu.Lock()
		p.mixer.untilIdle = sampleRate.N(drain) // no need to sit through the linger
		p.mixer.mu.Unlock()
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
	<-p.done
	p.Play(Eat)
	if got := p.mixer.notes.Len(); got > 0 {
		t.Errorf("%d notes wait", got)
	}
}
