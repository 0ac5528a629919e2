package sounds

import "golang.org/x/sys/windows"

var countDevices = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

// hasDevice leaves the answer to oto on a Windows that cannot count its devices.
func hasDevice() bool {
	if countDevices.Find() != nil {
		return true
	}
	count, _, _ := countDevices.Call()
	return uint32(count) > 0
}
