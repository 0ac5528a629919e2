//go:build !ios

package desktop

/*
#cgo LDFLAGS: -framework Foundation

void listenForOpenedFiles(void);
*/
import "C"

// opened has room for the files that arrive while the game starts.
var opened = make(chan string, 64)

// OpenedFiles gives the paths of the files that the Finder asks the game to
// open. Call it before there is a window, when the first of them arrive.
func OpenedFiles() <-chan string {
	C.listenForOpenedFiles()
	return opened
}

//export fileOpened
func fileOpened(path *C.char) {
	select {
	case opened <- C.GoString(path):
	default: // the UI thread must not wait
	}
}
