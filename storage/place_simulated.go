//go:build !js && (ci || mobile)

package storage

// With these tags, Fyne keeps a desktop's data in the temporary folder.
const simulated = true
