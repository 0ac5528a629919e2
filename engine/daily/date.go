package daily

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Date is a day of the Gregorian calendar. Month and Day count from 1.
type Date struct{ Year, Month, Day int }

// ParseDate reads a date written as "2026-12-25", in the years 1 to 9999.
func ParseDate(text string) (Date, error) {
	var fields [3]int
	for n, part := range strings.SplitN(text, "-", len(fields)) {
		// A part that is no number fails the comparison below.
		fields[n], _ = strconv.Atoi(part)
	}
	d := Date{fields[0], fields[1], fields[2]}
	if len(text) != len("YYYY-MM-DD") || d.String() != text {
		return Date{}, fmt.Errorf("date %q is not written as YYYY-MM-DD", text)
	}
	if d.Year < 1 || d.AddDays(0) != d {
		return Date{}, fmt.Errorf("date %q is not in the calendar", text)
	}
	return d, nil
}

// String returns the date in the form that [ParseDate] reads.
func (d Date) String() string { return fmt.Sprintf("%04d-%02d-%02d", d.Year, d.Month, d.Day) }

// IsZero reports whether d is the zero Date, which stands for no date.
func (d Date) IsZero() bool { return d == Date{} }

// Compare returns -1 if d is before other, 0 if it is the same, and +1 if after.
func (d Date) Compare(other Date) int {
	return cmp.Or(cmp.Compare(d.Year, other.Year), cmp.Compare(d.Month, other.Month), cmp.Compare(d.Day, other.Day))
}

// AddDays returns the date n days later, or earlier if n is negative. A month
// or day beyond its range carries over, so 32 January is 1 February.
func (d Date) AddDays(n int) Date {
	year, month, day := d.midnight().AddDate(0, 0, n).Date()
	return Date{year, int(month), day}
}

func (d Date) midnight() time.Time {
	return time.Date(d.Year, time.Month(d.Month), d.Day, 0, 0, 0, 0, time.UTC)
}

// number counts days from 1 March of the year 0. It seeds the day's challenge.
func (d Date) number() int64 {
	const secondsPerDay = 24 * 60 * 60
	return (d.midnight().Unix() - Date{0, 3, 1}.midnight().Unix()) / secondsPerDay
}
