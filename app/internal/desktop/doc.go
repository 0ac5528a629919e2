// Package desktop supplies what Fyne lacks on Linux, Windows and macOS: the
// system's file dialog, the size of the screen, and the files that the Finder
// opens. Only package app imports it, so tests without a display link none of that.
package desktop
