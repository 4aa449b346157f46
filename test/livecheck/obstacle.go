package livecheck

import (
	"errors"
	"fmt"
)

// An obstacle is the reason why something could not be tried. It goes into the
// report, so it holds only this package's own words, and status codes.
type obstacle string

func (o obstacle) Error() string { return string(o) }

const (
	errInterrupted obstacle = "the run was interrupted"
	errUnreadable  obstacle = "a reply did not have the expected shape"
	errTimedOut    obstacle = "what the probe waited for did not happen in time"
	// errLost leaves it open whether the call took effect.
	errLost obstacle = "a call had no usable reply"
	// errDenied covers 401 as well, since nobody knows which status a missing scope always gives.
	errDenied obstacle = "the token was refused"
)

// A detailedObstacle adds to the words of an obstacle, and may have a cause that is for the terminal only.
type detailedObstacle struct {
	obstacle
	detail string
	cause  error
}

func (d detailedObstacle) Error() string { return fmt.Sprintf("%s (%s)", d.obstacle, d.detail) }

func (d detailedObstacle) Is(target error) bool { return target == d.obstacle }

func unexpected(r reply) error {
	return detailedObstacle{obstacle: "a preparatory call failed", detail: r.summary()}
}

// reasonOf keeps the text of any foreign error, which may hold a URL, out of the report.
func reasonOf(err error) string {
	if detailed, ok := errors.AsType[detailedObstacle](err); ok {
		return detailed.Error()
	}
	if plain, ok := errors.AsType[obstacle](err); ok {
		return plain.Error()
	}
	return "the check itself failed"
}
