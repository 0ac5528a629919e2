//go:build accessibility

package app

// screenReaders is set if Fyne speaks to them, which takes this build tag.
const screenReaders = true
