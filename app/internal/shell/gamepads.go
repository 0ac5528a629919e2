package shell

import (
	"github.com/snake/snake/app/internal/gamepad"
	"github.com/snake/snake/app/internal/input"
	"github.com/snake/snake/app/internal/ui"
	"github.com/snake/snake/internal/kit"
	"github.com/snake/snake/internal/msg"
)

// listenToGamepads also follows which kind of device is in use.
func (s *Shell) listenToGamepads() {
	s.gamepads = gamepad.NewPoller(gamepad.Config{
		Source: s.config.Gamepads, Post: s.thread.Post, Command: s.padCommand, Plugged: s.padPlugged, Unplugged: s.padUnplugged,
	})
	s.Host.Keyboard.OnIgnoreHeld = s.gamepads.IgnoreHeld
	kit.OnTap = s.Host.Devices.UsePointer
	s.gamepads.SetRunning(true)
}

// deviceChanged waits until the press or tap has been dealt with, since an update replaces controls.
func (s *Shell) deviceChanged() {
	s.thread.Post(func() {
		if s.showing() {
			s.dialogs.DeviceChanged()
			s.router.Update()
		}
	})
}

func (s *Shell) padCommand(command input.Command) {
	if !s.showing() {
		return
	}
	s.Host.Devices.Use(ui.Device{Pad: command.Pad})
	// One B too many on the way back to the menu must not close the game.
	if !command.Leaves() || s.router.Depth() > 1 || s.dialogs.IsOpen() {
		s.Handle(command)
	}
}

func (s *Shell) padPlugged(pad input.PadID) {
	s.config.Log.Info("gamepad", "pad", pad, "connected", true)
	if s.Host.Devices.Pads++; s.showing() {
		s.Host.Toast(msg.GamepadConnected(msg.Number(int(pad))))
		s.router.Update()
	}
}

// padUnplugged pauses a game as losing sight of it does, unless the pad was a spare.
func (s *Shell) padUnplugged(pad input.PadID, used bool) {
	s.config.Log.Info("gamepad", "pad", pad, "connected", false)
	if s.Host.Devices.Pads--; !s.showing() {
		return
	}
	s.lineup.Unplug(pad)
	if s.Host.Devices.Last().Pad == pad {
		s.Host.Devices.UsePointer()
	}
	if used {
		s.router.SetSeen(false)
		s.tellSeen()
	}
	s.Host.Toast(msg.GamepadDisconnected(msg.Number(int(pad))))
	s.router.Update()
}
