package shell

import "os"

const ShutdownPatience = shutdownPatience

func (s *Shell) WatchShutdown(signals <-chan os.Signal, stuck func()) {
	watchShutdown(signals, s.quitting, s.thread.Stop, stuck)
}
