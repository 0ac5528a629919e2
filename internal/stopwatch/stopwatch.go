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
