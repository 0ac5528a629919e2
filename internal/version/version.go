// Package version holds the release number that every program reports.
package version

// Number is the version of this release.
const Number = "1.1.0"
