package livecheck

import (
	"net/http"
	"slices"
)

type verdict string

const (
	// confirmed means that the API behaves as the simulator does with the switch off.
	confirmed verdict = "confirmed"
	// contradicted means that it does not.
	contradicted verdict = "contradicted"
	notTried     verdict = "not tried"
)

// fitsNeither marks a behaviour that the simulator lacks, and that the provider has therefore never met.
const fitsNeither = ", which fits neither position of the switch"

// A finding goes into the report, so its evidence holds only fixed words and status codes.
type finding struct {
	verdict  verdict
	evidence string
}

func untried(err error) finding { return finding{notTried, reasonOf(err)} }

func observed(asAssumed bool, ifAssumed, otherwise string) finding {
	if asAssumed {
		return finding{confirmed, ifAssumed}
	}
	return finding{contradicted, otherwise}
}

// An answer is a status, and the code that must come with it, if any.
type answer struct {
	status int
	code   string
}

var (
	accepted        = answer{status: http.StatusOK}
	noContent       = answer{status: http.StatusNoContent}
	badRequest      = answer{status: http.StatusBadRequest}
	unauthorized    = answer{status: http.StatusUnauthorized}
	forbidden       = answer{status: http.StatusForbidden}
	notFound        = answer{status: http.StatusNotFound}
	gone            = answer{status: http.StatusGone}
	anyConflict     = answer{status: http.StatusConflict}
	plainConflict   = answer{http.StatusConflict, codeConflict}
	invalidArgument = answer{http.StatusConflict, codeInvalidArgument}
)

func (r reply) is(a answer) bool { return r.status == a.status && (a.code == "" || r.code == a.code) }

// A choice has the answers that show each position of a switch.
type choice struct{ assumed, contrary []answer }

func assume(answers ...answer) choice { return choice{assumed: answers} }

func (c choice) against(answers ...answer) choice { return choice{c.assumed, answers} }

// judge takes any other answer for a contradiction too. The client has already
// turned refused tokens, rate limits and outages into errors.
func (c choice) judge(r reply, err error) finding {
	switch evidence := "the answer was " + r.summary(); {
	case err != nil:
		return untried(err)
	case slices.ContainsFunc(c.assumed, r.is):
		return finding{confirmed, evidence}
	case slices.ContainsFunc(c.contrary, r.is):
		return finding{contradicted, evidence}
	default:
		return finding{contradicted, evidence + fitsNeither}
	}
}
