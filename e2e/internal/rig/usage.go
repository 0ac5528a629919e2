//go:build linux

package rig

import (
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// Usage is what the game's process has cost, without the X server.
type Usage struct {
	CPU time.Duration // of all threads since the launch
	RSS int64         // resident bytes now
}

// PID returns the process ID of the latest launch.
func (g *Game) PID() int { return g.process.cmd.Process.Pid }

// Usage measures the running game.
func (g *Game) Usage() (Usage, error) {
	// This is the clock of clock_getcpuclockid(3). /proc only counts in steps of 10 ms.
	clock := int32(^g.PID()<<3 | 2)
	var cpu unix.Timespec
	if err := unix.ClockGettime(clock, &cpu); err != nil {
		return Usage{}, fmt.Errorf("read the game's CPU time: %w", err)
	}
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", g.PID()))
	if err != nil {
		return Usage{}, err
	}
	var pages, residentPages int64
	if _, err := fmt.Sscan(string(statm), &pages, &residentPages); err != nil {
		return Usage{}, fmt.Errorf("read the game's memory use: %w", err)
	}
	return Usage{CPU: time.Duration(cpu.Nano()), RSS: residentPages * int64(os.Getpagesize())}, nil
}
