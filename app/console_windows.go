package app

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachConsole lets help and errors reach the terminal that started the game.
// Windows gives none to a program that is built to open no console window.
func attachConsole() {
	const parentProcess = ^uint32(0)
	var unconnected []**os.File // a redirected stream is left as it is
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			unconnected = append(unconnected, stream)
		}
	}
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parentProcess)); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	for _, stream := range unconnected {
		*stream = console
	}
}
