// Package apicheck holds the test that a program written against the first
// release still compiles.
//
// testdata/release.txt is that release's exported API as Go declarations, which
// any later toolchain can read. The test writes today's API in the same way,
// and compares the two with apidiff. To write the file from a checkout:
//
//	go test ./internal/apicheck -run Release -release /path/to/checkout
package apicheck
