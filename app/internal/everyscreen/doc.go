// Package everyscreen holds the tests that find every screen by tapping, so that
// a new one is tested without being named. They are long, and use one thread, so
// make test runs them without the race detector.
package everyscreen
