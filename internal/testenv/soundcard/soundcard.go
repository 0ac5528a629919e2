//go:build linux

// Package soundcard stands in for a sound card, so that a test can hear what
// another process plays through ALSA.
package soundcard

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"
)

// The card expects 48 kHz stereo float32.
const (
	framesPerSecond = 48000
	bytesPerFrame   = 8
	period          = 10 * time.Millisecond
	framesPerPeriod = int(framesPerSecond * period / time.Second)
	maxSamples      = 60 * framesPerSecond
)

// ALSA's file device writes as fast as it can, so it gets a pipe that is read in real time.
const config = `pcm.default { type file; slave.pcm { type null }; format raw; file %q }`

// None returns the environment entry of a machine without a sound card.
func None() string { return "ALSA_CONFIG_PATH=" + os.DevNull }

// A Card records the first minute of sound that is played on it.
type Card struct {
	configPath string
	pipe       *os.File
	done       chan struct{}

	mu      sync.Mutex
	samples []float32
}

// Open makes a card whose files are in dir.
func Open(dir string) (*Card, error) {
	pipePath := filepath.Join(dir, "sound.pipe")
	c := &Card{configPath: filepath.Join(dir, "alsa.conf"), done: make(chan struct{})}
	if err := os.WriteFile(c.configPath, fmt.Appendf(nil, config, pipePath), 0o600); err != nil {
		return nil, err
	}
	if err := syscall.Mkfifo(pipePath, 0o600); err != nil {
		return nil, fmt.Errorf("make %s: %w", pipePath, err)
	}
	// Opened for writing too, the pipe neither waits for a player nor ends with one.
	var err error
	if c.pipe, err = os.OpenFile(pipePath, os.O_RDWR, 0); err != nil {
		return nil, err
	}
	go c.record()
	return c, nil
}

// Env returns the environment entry that makes a process play on the card.
func (c *Card) Env() string { return "ALSA_CONFIG_PATH=" + c.configPath }

// Samples returns the left channel so far, without its zeros: how much silence
// there is depends on timing.
func (c *Card) Samples() []float32 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.samples)
}

// Wait returns Samples once there are at least count of them.
func (c *Card) Wait(count int, timeout time.Duration) ([]float32, error) {
	for deadline := time.Now().Add(timeout); ; time.Sleep(period) {
		samples := c.Samples()
		if len(samples) >= count {
			return samples, nil
		}
		if time.Now().After(deadline) {
			return samples, fmt.Errorf("heard %d of %d samples in %v", len(samples), count, timeout)
		}
	}
}

// Close stops recording.
func (c *Card) Close() error {
	err := c.pipe.Close()
	<-c.done
	return err
}

func (c *Card) record() {
	defer close(c.done)
	data := make([]byte, framesPerPeriod*bytesPerFrame)
	for range time.Tick(period) {
		if _, err := io.ReadFull(c.pipe, data); err != nil {
			return
		}
		c.mu.Lock()
		for frame := range slices.Chunk(data, bytesPerFrame) {
			sample := math.Float32frombits(binary.LittleEndian.Uint32(frame))
			if sample != 0 && len(c.samples) < maxSamples {
				c.samples = append(c.samples, sample)
			}
		}
		c.mu.Unlock()
	}
}
