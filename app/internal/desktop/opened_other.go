//go:build !darwin || ios

package desktop

// OpenedFiles returns nil: other systems put a file's path on the command line.
func OpenedFiles() <-chan string { return nil }
