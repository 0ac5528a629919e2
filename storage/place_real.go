//go:build !js && !ci && !mobile

package storage

const simulated = false
