//go:build !ci && !mobile

package storage

const simulated = false
