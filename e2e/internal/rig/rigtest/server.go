//go:build linux

package rigtest

import (
	"bufio"
	"encoding/json"
	"io"
	"net/url"
	"sync"
	"syscall"
	"testing"

	"github.com/snake/snake/e2e/internal/netns"
)

// Serve runs a snake-server program on a free port of loopback, until stop is
// called or the test ends.
func Serve(tb testing.TB, program, database string, flags ...string) (address *url.URL, stop func()) {
	tb.Helper()
	return ServeOn(tb, nil, program, database, flags...)
}

// ServeOn is [Serve] on another machine's loopback.
func ServeOn(tb testing.TB, machine *netns.Machine, program, database string, flags ...string) (address *url.URL, stop func()) {
	tb.Helper()
	cmd := machine.Command(program, append([]string{"--listen", "127.0.0.1:0", "--database", database}, flags...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // It may have ended already.
		_ = cmd.Wait()
	})
	tb.Cleanup(stop)
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var line struct{ Msg, URL string }
		if json.Unmarshal(lines.Bytes(), &line) != nil || line.Msg != "listening" {
			tb.Log(lines.Text())
			continue
		}
		go func() { _, _ = io.Copy(io.Discard, log) }()
		if address, err = url.Parse(line.URL); err != nil {
			tb.Fatal(err)
		}
		return address, stop
	}
	tb.Fatal("the server ended without listening")
	return nil, stop
}
