//go:build !android

package desktop

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"

	"github.com/snake/snake/app/internal/files"
	"github.com/snake/snake/internal/testenv"
)

// busConfig starts no services, so no portal that is installed can answer.
const busConfig = `<busconfig><type>session</type><listen>unix:dir=%s</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>`

// startBus makes a bus of the test's own the session's.
func startBus(t *testing.T) {
	testenv.NeedPrograms(t, "dbus-daemon")
	config := filepath.Join(t.TempDir(), "bus.conf")
	if err := os.WriteFile(config, fmt.Appendf(nil, busConfig, filepath.Dir(config)), 0o600); err != nil {
		t.Fatal(err)
	}
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--config-file", config, "--print-address")
	output, _ := daemon.StdoutPipe()
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = daemon.Wait() })
	address, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
}

// portal answers as its title says, even before its call has returned.
type portal struct {
	bus   *dbus.Conn
	asked chan string
}

func (p portal) OpenFile(_, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return p.answer(title, "open "+fmt.Sprint(options["filters"].Value()))
}

func (p portal) SaveFile(_, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return p.answer(title, "save "+options["current_name"].String())
}

func (p portal) answer(title, asked string) (dbus.ObjectPath, *dbus.Error) {
	p.asked <- asked
	respond := func(handle dbus.ObjectPath, outcome uint32, results map[string]dbus.Variant) {
		_ = p.bus.Emit(handle, request+".Response", outcome, results)
	}
	respond("/another", 0, map[string]dbus.Variant{"uris": dbus.MakeVariant([]string{"file:///another"})})
	switch title {
	case "choose":
		respond("/ours", 0, map[string]dbus.Variant{"uris": dbus.MakeVariant([]string{"file:///home/Zo%C3%AB/c++/a%20b%23.snakemap"})})
	case "close":
		respond("/ours", 2, map[string]dbus.Variant{})
	}
	return "/ours", nil
}

func TestThePortal(t *testing.T) {
	startBus(t)
	if _, err := askPortal(t.Context(), files.Choice{}); err == nil {
		t.Error("a bus without a portal gave no error")
	}
	bus, err := dbus.ConnectSessionBus(dbus.WithContext(t.Context()))
	if err != nil {
		t.Fatal(err)
	}
	p := portal{bus, make(chan string, 1)}
	if _, err := bus.RequestName(portalName, 0); err != nil || bus.Export(p, portalPath, fileChooser) != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		choice      files.Choice
		asked, path string
	}{
		{files.Choice{Title: "choose", Extensions: []string{".a", ".b"}}, "open [[.a, .b [[0 *.a] [0 *.b]]] [* [[0 *]]]]", "/home/Zoë/c++/a b#.snakemap"},
		{files.Choice{Title: "close", SaveAs: "x.gif"}, `save "x.gif"`, ""},
	} {
		path, err := askPortal(t.Context(), c.choice)
		if asked := <-p.asked; path != c.path || err != nil || asked != c.asked {
			t.Errorf("asked %s, and got %q, %v", asked, path, err)
		}
	}

	if signature := dbus.SignatureOf([]filter{}).String(); signature != "a(sa(us))" {
		t.Errorf("filters are sent as %s", signature)
	}

	ctx, giveUp := context.WithCancel(t.Context())
	go func() {
		<-p.asked
		giveUp()
	}()
	if path, _ := askPortal(ctx, files.Choice{Title: "never answer"}); path != "" {
		t.Errorf("got %q after giving up", path)
	}
}
