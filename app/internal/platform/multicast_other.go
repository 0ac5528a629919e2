//go:build !android

package platform

// ReceiveMulticast does nothing, since only Android has to be asked.
func ReceiveMulticast(bool) {}
