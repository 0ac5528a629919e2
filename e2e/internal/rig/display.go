//go:build linux

package rig

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed openbox.xml
var openboxConfig []byte

// Programs returns the programs that have to be on the PATH.
func Programs() []string {
	return []string{"Xvfb", "openbox", "xdotool", "setxkbmap", "xev", "import"}
}

// A display is a private X server with a window manager.
type display struct {
	dir, name       string
	server, manager *process
}

func (d *display) start(screen image.Point) error {
	if err := d.startServer(screen); err != nil {
		return err
	}
	config, ready := filepath.Join(d.dir, "openbox.xml"), filepath.Join(d.dir, "openbox.ready")
	if err := os.WriteFile(config, openboxConfig, 0o600); err != nil {
		return err
	}
	// Openbox runs its startup command in the home folder.
	cmd := exec.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "touch "+filepath.Base(ready))
	var err error
	if d.manager, err = d.spawn(cmd); err != nil {
		return err
	}
	if err := d.manager.poll(DefaultTimeout, "the window manager", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	}); err != nil {
		return fmt.Errorf("%w\n%s", err, d.manager.output())
	}
	return nil
}

func (d *display) startServer(screen image.Point) error {
	numberFile, err := os.Create(filepath.Join(d.dir, "display"))
	if err != nil {
		return err
	}
	defer func() { _ = numberFile.Close() }() // only the server writes to it

	cmd := exec.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-dpi", "96",
		"-screen", "0", fmt.Sprintf("%dx%dx24", screen.X, screen.Y))
	cmd.ExtraFiles = []*os.File{numberFile}
	if d.server, err = d.spawn(cmd); err != nil {
		return err
	}
	if err := d.server.poll(DefaultTimeout, "the X server", func() bool {
		line, _ := os.ReadFile(numberFile.Name())
		number, complete := strings.CutSuffix(string(line), "\n")
		d.name = ":" + number
		return complete
	}); err != nil {
		return fmt.Errorf("%w\n%s", err, d.server.output())
	}
	return nil
}

// env inherits only the PATH, so that nothing reaches the user's own desktop.
func (d *display) env() []string {
	return []string{
		"PATH=" + os.Getenv("PATH"),
		"DISPLAY=" + d.name,
		"HOME=" + d.dir,
		"LANG=en_US.UTF-8", "LANGUAGE=", "LC_ALL=", "LC_MESSAGES=",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(d.dir, "no-bus"),
	}
}

func (d *display) spawn(cmd *exec.Cmd) (*process, error) {
	cmd.Env, cmd.Dir = d.env(), d.dir
	return startProcess(cmd, filepath.Join(d.dir, cmd.Args[0]+".out"))
}

// run runs a tool on the display and returns what it printed.
func (d *display) run(tool string, args ...string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(context.Background(), DefaultTimeout)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Env, cmd.Stderr = d.env(), &stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w\n%s", tool, strings.Join(args, " "), err, &stderr)
	}
	return output, nil
}

func (d *display) xdotool(args ...string) error {
	_, err := d.run("xdotool", args...)
	return err
}

// activeWindow returns the ID of the window with the focus, or "" if there is none.
func (d *display) activeWindow() string {
	// The window manager goes on naming a window that has gone, so the server has to agree.
	active, _ := d.run("xdotool", "getactivewindow")
	focused, _ := d.run("xdotool", "getwindowfocus", "-f")
	if !bytes.Equal(active, focused) {
		return ""
	}
	return string(bytes.TrimSpace(active))
}

func (d *display) close() error {
	return errors.Join(d.manager.stop(), d.server.stop())
}
