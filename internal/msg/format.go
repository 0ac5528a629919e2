package msg

import (
	"strconv"
	"strings"
	"time"
)

// Number returns a whole number. Its digits are grouped from five up.
func Number(n int) Text { return Text{number(n)} }

type number int

func (n number) in(c *catalogue) string {
	if n > -10000 && n < 10000 {
		return strconv.Itoa(int(n))
	}
	return c.numbers.Sprintf("%d", int(n))
}

// Decimal returns a figure that is written with a point, such as "1.5" or
// "0:48.9", for languages that write a comma.
func Decimal(figure string) Text { return Text{decimal(figure)} }

type decimal string

func (d decimal) in(c *catalogue) string {
	return strings.Replace(string(d), ".", strings.Trim(c.numbers.Sprintf("%.1f", 0.0), "0"), 1)
}

// Date returns a day as "2 Jan 2006".
func Date(at time.Time) Text {
	return FormatDate(Number(at.Day()), nth(FormatShortMonths(), int(at.Month())-1), Number(at.Year()))
}

// DayAndTime returns a recent moment as "2 Jan 15:04".
func DayAndTime(at time.Time) Text {
	return FormatDayAndTime(Number(at.Day()), nth(FormatShortMonths(), int(at.Month())-1), Verbatim(at.Format("15:04")))
}

// MonthAndYear returns the title of a calendar's page, as "January 2006".
func MonthAndYear(at time.Time) Text {
	return FormatMonthAndYear(nth(FormatMonths(), int(at.Month())-1), Number(at.Year()))
}

// Weekday returns a day of the week as "Mon".
func Weekday(day time.Weekday) Text { return nth(FormatWeekdays(), int(day)) }

func nth(list Text, n int) Text { return Text{listItem{list, n}} }

// listItem is one of the names in a message that lists them with commas.
type listItem struct {
	list Text
	n    int
}

func (i listItem) in(c *catalogue) string {
	names := strings.Split(i.list.in(c), ",")
	return strings.TrimSpace(names[i.n%len(names)])
}
