package daily_test

import (
	"cmp"
	"testing"
	"time"

	"github.com/snake/snake/engine/daily"
)

func dateOf(t time.Time) daily.Date {
	return daily.Date{Year: t.Year(), Month: int(t.Month()), Day: t.Day()}
}

func TestAddDaysAndCompareAgreeWithTheCalendar(t *testing.T) {
	origin := time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)
	check := func(n int) {
		got, want := dateOf(origin).AddDays(n), dateOf(origin.AddDate(0, 0, n))
		if got != want || got.Compare(dateOf(origin)) != cmp.Compare(n, 0) {
			t.Fatalf("%+d days: got %v, want %v", n, got, want)
		}
	}
	for n := -50_000; n <= 50_000; n++ {
		check(n)
	}
	for n := -1_000_000; n <= 3_000_000; n += 97 {
		check(n)
	}
}

func TestIsZero(t *testing.T) {
	if !(daily.Date{}).IsZero() || newYear.IsZero() {
		t.Error("only the zero Date is zero")
	}
}

func TestParseDateNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"25/12/2026": `date "25/12/2026" is not written as YYYY-MM-DD`,
		"2026-02-29": `date "2026-02-29" is not in the calendar`,
	} {
		if _, err := daily.ParseDate(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParseDate(f *testing.F) {
	for _, text := range []string{
		"2026-12-25", "2024-02-29", "2100-02-29", "0001-01-01", "9999-12-31", "0000-01-01",
		"2026-13-01", "2026-01-00", "2026-01--1", "2026-1-1", "+026-01-01", "12026-01-01", "",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := daily.ParseDate(text)
		want, wantErr := time.Parse(time.DateOnly, text)
		if valid := wantErr == nil && want.Year() >= 1; valid != (err == nil) {
			t.Fatalf("ParseDate(%q): %v; package time: %v", text, err, wantErr)
		}
		if err == nil && (got != dateOf(want) || got.String() != text) {
			t.Errorf("ParseDate(%q) = %v", text, got)
		}
	})
}
