package releases

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// A schedule has a part for each entry of its day field. The library knows neither # nor L, so a part takes more days, and then chooses among them.
type schedule []part

type part struct {
	cron.Schedule
	// fits is given a day of the month, and the month's last.
	fits func(day, last int) bool
}

const dayOfMonth, dayOfWeek = 2, 4

var (
	// Most crons take 7 for Sunday, and so let a range end there. The library knows only 0.
	rangeToSunday = regexp.MustCompile(`-(7|SUN)(,|$)`)
	seventhDay    = regexp.MustCompile(`(^|,)7([,#L]|$)`)
	nthWeekday    = regexp.MustCompile(`^(\w{3}|\d)(?:#([1-5])|L)$`)
	weekdays      = strings.NewReplacer("0", "SUN", "1", "MON", "2", "TUE", "3", "WED", "4", "THU", "5", "FRI", "6", "SAT", "7", "SUN")
)

// parseSchedule says what is expected instead, if the schedule is malformed, ambiguous, or never comes.
func parseSchedule(typed string) (s schedule, expected string) {
	const usual = `five cron fields that name a time which exists, such as "0 2 * * SAT"`
	fields := strings.Fields(strings.ToUpper(typed))
	// The library would read a field with "=" as a time zone.
	if len(fields) != 5 || strings.Contains(typed, "=") {
		return nil, usual
	}
	isAny := func(field string) bool { return field == "*" || field == "?" || field == "*/1" }
	days := dayOfMonth
	if isAny(fields[dayOfMonth]) {
		days = dayOfWeek
		fields[days] = seventhDay.ReplaceAllString(rangeToSunday.ReplaceAllString(fields[days], "-6,0$2"), "${1}0$2")
	} else if !isAny(fields[dayOfWeek]) {
		return nil, withOneDayField(fields)
	}
	for entry := range strings.SplitSeq(fields[days], ",") {
		var p part
		var err error
		fields[days], p.fits = widen(entry, days)
		if p.Schedule, err = cron.ParseStandard("TZ=UTC " + strings.Join(fields, " ")); err != nil {
			return nil, usual
		}
		s = append(s, p)
	}
	if s.next(time.Unix(0, 0).UTC()).IsZero() {
		return nil, usual
	}
	return s, ""
}

// widen returns an entry that the library takes, and what chooses among its days.
func widen(entry string, field int) (string, func(day, last int) bool) {
	switch nth := nthWeekday.FindStringSubmatch(entry); {
	case field == dayOfMonth && entry == "L":
		return "28-31", func(day, last int) bool { return day == last }
	case field == dayOfMonth || nth == nil:
		return entry, func(int, int) bool { return true }
	case nth[2] == "":
		return nth[1], func(day, last int) bool { return day+7 > last }
	default:
		return nth[1], func(day, _ int) bool { return strconv.Itoa((day+6)/7) == nth[2] }
	}
}

// withOneDayField is for a schedule that names days of both kinds. Cron takes either for enough, and people mean both.
func withOneDayField(fields []string) string {
	week := max(slices.Index([]string{"1-7", "8-14", "15-21", "22-28"}, fields[dayOfMonth]), 0) + 1
	weekday := weekdays.Replace(fields[dayOfWeek])
	if len(weekday) != len("MON") {
		weekday = "MON"
	}
	return fmt.Sprintf(`a schedule with only one day field, since cron would open it on the days of either. For one weekday of a month, use one such as "%s %s * %s %s#%d"`,
		fields[0], fields[1], fields[3], weekday, week)
}

// next returns the first opening after t. It is zero if there is none within five years.
func (s schedule) next(t time.Time) (first time.Time) {
	for _, p := range s {
		at := p.Next(t)
		for !at.IsZero() && !p.fits(at.Day(), at.AddDate(0, 1, -at.Day()).Day()) {
			at = p.Next(at.Truncate(24 * time.Hour).Add(24*time.Hour - time.Second))
		}
		if first.IsZero() || !at.IsZero() && at.Before(first) {
			first = at
		}
	}
	return first
}
