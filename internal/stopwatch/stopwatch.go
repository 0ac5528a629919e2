// Package stopwatch writes lengths of time, for the game and the server's pages alike.
package stopwatch

import (
	"fmt"
	"time"
)

// Format returns a length of time as "0:48" or "1:02:03".
func Format(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Tenth is the finest time that is shown. What is less is cut off, as on a stopwatch.
const Tenth = time.Second / 10

// Tenths returns a length of time as "0:48.9" or "1:02:03.0".
func Tenths(d time.Duration) string { return fmt.Sprintf("%s.%d", Format(d), d/Tenth%10) }

// Seconds returns a length of time as "0.4" or "75.0".
func Seconds(d time.Duration) string { return fmt.Sprintf("%d.%d", d/time.Second, d/Tenth%10) }
