//go:build linux

// Package netns makes private networks, in which programs may announce and
// listen without reaching the real one. It needs no privileges.
package netns

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
)

// The addresses of a machine and its neighbour.
const (
	FirstAddress     = "192.168.77.1"
	NeighbourAddress = "192.168.77.2"
)

// Programs returns the programs that have to be on the PATH.
func Programs() []string { return []string{"unshare", "nsenter", "ip"} }

// A Machine is a network namespace. The nil Machine is the real one.
type Machine struct {
	// holder keeps the namespace until its input closes, as it does if we die.
	holder *exec.Cmd
	input  io.Closer
}

// New returns a machine that has only loopback.
func New() (*Machine, error) { return hold(exec.Command("unshare", "--map-root-user", "--net", "cat")) }

// AddNeighbour returns a second machine, with a cable to this one and to nothing else.
func (m *Machine) AddNeighbour() (*Machine, error) {
	other, err := hold(m.Command("unshare", "--net", "cat"))
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		m.ip("link", "add", "eth0", "type", "veth", "peer", "name", "eth0", "netns", other.pid()),
		m.connect(FirstAddress), other.connect(NeighbourAddress))
	if err != nil {
		other.Close()
		return nil, err
	}
	return other, nil
}

// hold returns once the namespace exists, which the echo of a byte proves.
func hold(holder *exec.Cmd) (*Machine, error) {
	var complaint bytes.Buffer
	holder.Stderr = &complaint
	input, inputErr := holder.StdinPipe()
	output, outputErr := holder.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, holder.Start()); err != nil {
		return nil, err
	}
	m, echo := &Machine{holder, input}, []byte{'\n'}
	_, err := input.Write(echo)
	if err == nil {
		_, err = output.Read(echo)
	}
	if err == nil {
		err = m.ip("link", "set", "lo", "up")
	}
	if err != nil {
		m.Close()
		return nil, fmt.Errorf("making a network namespace: %w\n%s", err, &complaint)
	}
	return m, nil
}

func (m *Machine) connect(address string) error {
	return errors.Join(m.ip("address", "add", address+"/24", "dev", "eth0"), m.ip("link", "set", "eth0", "up"))
}

func (m *Machine) ip(args ...string) error {
	if output, err := m.Command("ip", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("ip %v: %w\n%s", args, err, output)
	}
	return nil
}

func (m *Machine) pid() string { return strconv.Itoa(m.holder.Process.Pid) }

// Command is [exec.Command] on the machine.
func (m *Machine) Command(program string, args ...string) *exec.Cmd {
	if m == nil {
		return exec.Command(program, args...)
	}
	return exec.Command("nsenter", slices.Concat([]string{"--target", m.pid(), "--user", "--net", "--preserve-credentials", program}, args)...)
}

// Close lets the namespace go, once its programs have ended.
func (m *Machine) Close() {
	_ = m.input.Close()
	_ = m.holder.Wait()
}
