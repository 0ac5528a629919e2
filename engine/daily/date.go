package daily

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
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
	target := d.ordinal() + int64(n)
	// The estimate is at most a year out, either way.
	d = Date{Year: int(floorDiv(target*400, daysPer400Years)) + 1, Month: 12, Day: 1}
	for d.ordinal() > target {
		if d.Month--; d.Month == 0 {
			d.Year, d.Month = d.Year-1, 12
		}
	}
	d.Day += int(target - d.ordinal())
	return d
}

const daysPer400Years = 400*365 + 97

// ordinal counts days from 1 March of the year 0. Starting the year in March
// puts the leap day last, and makes every five months 153 days long.
func (d Date) ordinal() int64 {
	months := int64(d.Year)*12 + int64(d.Month) - 3
	year := floorDiv(months, 12)
	leapDays := floorDiv(year, 4) - floorDiv(year, 100) + floorDiv(year, 400)
	return year*365 + leapDays + (153*(months-year*12)+2)/5 + int64(d.Day) - 1
}

// floorDiv rounds down, also below zero. divisor must be positive.
func floorDiv(n, divisor int64) int64 {
	if n < 0 {
		n -= divisor - 1
	}
	return n / divisor
}
