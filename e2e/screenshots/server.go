//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/snake/snake/e2e/internal/rig"
	"github.com/snake/snake/engine/replay"
	"github.com/snake/snake/internal/online/leaderboard"
)

// startServer runs snake-server on loopback, with the players of the history on its leaderboard.
func startServer() (address string, stop func(), err error) {
	program, err := rig.Build("github.com/snake/snake/cmd/snake-server", rig.Desktop)
	if err != nil {
		return "", nil, err
	}
	// The database goes when the build does.
	database := filepath.Join(filepath.Dir(program), "scores.db")
	cmd := exec.Command(program, "--listen", "127.0.0.1:0", "--database", database, "--max-per-address", "0")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = cmd.Process.Kill() // it may have ended by itself
		_ = cmd.Wait()
	}
	if address, err = listeningAt(output); err == nil {
		err = submitHistory(address)
	}
	if err != nil {
		stop()
		return "", nil, err
	}
	return address, stop, nil
}

func listeningAt(output io.Reader) (string, error) {
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var line struct{ Msg, URL string }
		if json.Unmarshal(lines.Bytes(), &line) == nil && line.Msg == "listening" {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return line.URL, nil
		}
	}
	return "", errors.New("the server ended without listening")
}

func submitHistory(server string) error {
	var latest []*replay.Replay
	for _, d := range devices {
		games := history(d.board)
		latest = append(latest, games[len(games)-len(players):]...)
	}
	for _, game := range latest {
		client, err := leaderboard.NewClient(server, leaderboard.NewIdentity())
		if err != nil {
			return err
		}
		if _, err := client.Submit(context.Background(), game.Meta().Players[0], game); err != nil {
			return err
		}
	}
	return nil
}
