//go:build linux

package rig

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
)

const (
	// DefaultTimeout bounds every wait. It is generous, since a slow machine is not a failure.
	DefaultTimeout = 30 * time.Second

	pollInterval = 2 * time.Millisecond
	stopGrace    = 2 * time.Second
)

// A process is a child whose output goes to a file.
type process struct {
	cmd        *exec.Cmd
	outputPath string
	exited     chan struct{}
}

func startProcess(cmd *exec.Cmd, outputPath string) (*process, error) {
	output, err := os.Create(outputPath)
	if err != nil {
		return nil, err
	}
	cmd.Stdout, cmd.Stderr = output, output
	// The child goes even if a panic or a timeout skips our own cleanup.
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := errors.Join(cmd.Start(), output.Close()); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, outputPath: outputPath, exited: make(chan struct{})}
	go func() {
		defer close(p.exited)
		_ = cmd.Wait() // the outcome is in cmd.ProcessState
	}()
	return p, nil
}

func (p *process) running() bool {
	select {
	case <-p.exited:
		return false
	default:
		return true
	}
}

func (p *process) output() string {
	data, err := os.ReadFile(p.outputPath)
	if err != nil {
		return err.Error()
	}
	return string(data)
}

func (p *process) wait(timeout time.Duration) error {
	select {
	case <-p.exited:
		return nil
	case <-time.After(timeout):
		return fmt.Errorf("%s still runs after %v", p.cmd.Path, timeout)
	}
}

func (p *process) signal(signal syscall.Signal, timeout time.Duration) error {
	if err := p.cmd.Process.Signal(signal); err != nil && !errors.Is(err, os.ErrProcessDone) {
		return err
	}
	return p.wait(timeout)
}

// stop ends the process, if there is one, and first lets it remove its sockets.
func (p *process) stop() error {
	if p == nil || p.signal(syscall.SIGTERM, stopGrace) == nil {
		return nil
	}
	return p.signal(syscall.SIGKILL, DefaultTimeout)
}

// poll waits for a condition that cannot come true once the process has exited.
func (p *process) poll(timeout time.Duration, what string, done func() bool) error {
	for deadline := time.Now().Add(timeout); ; time.Sleep(pollInterval) {
		running := p.running()
		switch {
		case done():
			return nil
		case !running:
			return fmt.Errorf("waiting for %s: %s ended with %v", what, p.cmd.Path, p.cmd.ProcessState)
		case time.Now().After(deadline):
			return fmt.Errorf("waiting for %s: gave up after %v", what, timeout)
		}
	}
}
