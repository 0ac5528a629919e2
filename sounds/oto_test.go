//go:build !js

package sounds

import (
	"testing"
	"time"
)

func TestBuffersAreShortButLeaveNoGaps(t *testing.T) {
	// How much oto's driver holds and takes at once, and the delay that is allowed.
	for goos, want := range map[string]struct{ asked, holds, takes, delay time.Duration }{
		"linux":   {24 * ms, 24 * ms, 12 * ms, 60 * ms},
		"windows": {24 * ms, 24 * ms, 24 * ms, 60 * ms},
		"android": {4 * ms, 28 * ms, 12 * ms, 60 * ms},
		"darwin":  {0, 128 * ms, 32 * ms, 170 * ms},
		"ios":     {0, 128 * ms, 32 * ms, 170 * ms},
	} {
		got := buffersOn(goos)
		if got.driver != want.asked {
			t.Errorf("%s asks for %v, want %v", goos, got.driver, want.asked)
		}
		if total := want.holds + got.queue + readLength; total > want.delay || total > got.drain {
			t.Errorf("%s buffers %v", goos, total)
		}
		if want.takes > got.queue {
			t.Errorf("%s takes more at once than the queue holds", goos)
		}
	}
	reader := pcmReader{source: connectedEffects()}
	if n, _ := reader.Read(make([]byte, 1<<16)); n != sampleRate.N(readLength)*bytesPerFrame {
		t.Errorf("one read gave %d bytes, want %v of sound", n, readLength)
	}
}
