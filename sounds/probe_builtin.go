//go:build android || darwin

package sounds

// hasDevice is true of every phone and Mac, which have a speaker built in.
func hasDevice() bool { return true }
