package sounds

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"sync/atomic"
	"syscall/js"
	"time"

	"github.com/faiface/beep"
)

// feedInterval is how often the streams are topped up.
const feedInterval = 20 * ms

// webAudio schedules sound ahead on the browser's audio clock. oto's driver
// has one short buffer for everything, which the page's only thread must refill
// within 10 ms, so every slow frame would tear the music.
type webAudio struct {
	context        js.Value
	effects, music *webStream
	wake           signal
}

// openDevice waits for the first gesture, before which a page may make no sound.
func openDevice(ctx context.Context, effects, music beep.Streamer) (device, error) {
	class := js.Global().Get("AudioContext")
	if !class.Truthy() {
		return nil, errors.New("this browser has no Web Audio")
	}
	d := &webAudio{
		context: class.New(map[string]any{"sampleRate": int(sampleRate)}),
		effects: newWebStream(effects, feedInterval, 60*ms),
		music:   newWebStream(music, 100*ms, 250*ms),
		wake:    newSignal(),
	}
	select {
	case <-d.resumeOnGestures():
		go d.run()
		return d, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// resumeOnGestures goes on listening after the signal, since a phone call
// stops the sound until the next gesture.
func (d *webAudio) resumeOnGestures() signal {
	allowed, wasAllowed := newSignal(), false
	onResumed := js.FuncOf(func(js.Value, []js.Value) any {
		wasAllowed = true
		allowed.send()
		return nil
	})
	onGesture := js.FuncOf(func(js.Value, []js.Value) any {
		if !wasAllowed || d.effects.running.Load() || d.music.running.Load() {
			d.context.Call("resume").Call("then", onResumed)
		}
		return nil
	})
	for _, gesture := range []string{"keyup", "mouseup", "touchend"} {
		js.Global().Call("addEventListener", gesture, onGesture, true)
	}
	return allowed
}

func (d *webAudio) setRunning(effects, music bool) error {
	d.effects.running.Store(effects)
	d.music.running.Store(music)
	d.wake.send()
	return nil
}

// run lasts as long as the page.
func (d *webAudio) run() {
	for {
		d.context.Call("suspend")
		<-d.wake
		d.context.Call("resume")
		for d.feed() {
			select {
			case <-d.wake:
			case <-time.After(feedInterval):
			}
		}
	}
}

// feed reports whether there is anything left to play.
func (d *webAudio) feed() bool {
	effects, music := d.effects.feed(d.context), d.music.feed(d.context)
	return effects || music
}

// A webStream is played as a row of short buffers.
type webStream struct {
	source  beep.Streamer
	running atomic.Bool
	ahead   float64 // the seconds of sound to keep scheduled
	end     float64 // when the last buffer ends, in seconds on the audio clock

	samples [][2]float64
	channel []byte // one channel of samples, as float32
}

func newWebStream(source beep.Streamer, buffer, ahead time.Duration) *webStream {
	frames := sampleRate.N(buffer)
	return &webStream{source: source, ahead: ahead.Seconds(), samples: make([][2]float64, frames), channel: make([]byte, 4*frames)}
}

// feed schedules no silence, so that the next sound need not wait behind it.
func (s *webStream) feed(audio js.Value) (busy bool) {
	now := audio.Get("currentTime").Float()
	// The browser may already have mixed this far.
	earliest := now + audio.Get("baseLatency").Float() + 0.005
	for s.running.Load() && s.end < earliest+s.ahead {
		s.source.Stream(s.samples)
		if !slices.ContainsFunc(s.samples, func(sample [2]float64) bool { return sample != [2]float64{} }) {
			break
		}
		// A start between two frames would be resampled, and the joins heard.
		start := math.Round(max(s.end, earliest) * float64(sampleRate))
		s.schedule(audio, start/float64(sampleRate))
		s.end = (start + float64(len(s.samples))) / float64(sampleRate)
	}
	return s.running.Load() || s.end > now
}

func (s *webStream) schedule(audio js.Value, start float64) {
	buffer := audio.Call("createBuffer", 2, len(s.samples), int(sampleRate))
	for channel := range 2 {
		for i, sample := range s.samples {
			binary.LittleEndian.PutUint32(s.channel[4*i:], math.Float32bits(float32(sample[channel])))
		}
		floats := buffer.Call("getChannelData", channel)
		js.CopyBytesToJS(js.Global().Get("Uint8Array").New(floats.Get("buffer"), floats.Get("byteOffset"), len(s.channel)), s.channel)
	}
	node := audio.Call("createBufferSource")
	node.Set("buffer", buffer)
	node.Call("connect", audio.Get("destination"))
	node.Call("start", start)
}
