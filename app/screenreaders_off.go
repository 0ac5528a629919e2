//go:build !accessibility

package app

const screenReaders = false
