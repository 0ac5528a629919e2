package document

import (
	"bytes"
	"errors"
	"fmt"
	"testing"
)

func TestAValueIsWrittenInTheLowestVersionThatHoldsIt(t *testing.T) {
	older := Format[int]{Newest: 1}
	newer := Format[int]{Newest: 2, VersionOf: func(n int) int { return 1 + n/100 }}
	for value, version := range map[int]int{7: 1, 100: 2} {
		data := newer.Encode(value)
		if got, err := newer.Decode(data); got != value || !bytes.HasPrefix(data, fmt.Appendf(nil, `{"version":%d,`, version)) {
			t.Errorf("%s gives %d, %v", data, got, err)
		}
		if _, err := older.Decode(data); errors.Is(err, ErrNewer) != (version == 2) || errors.Is(err, ErrDamaged) {
			t.Errorf("an older program takes %s with %v", data, err)
		}
	}
}
