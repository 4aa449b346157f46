package livecheck

import (
	"net/http"
	"slices"
)

type verdict string

const (
	// confirmed means that the API behaves as the simulator does with the switch off.
	confirmed verdict = "confirmed"
	// contradicted means that it behaves as the simulator does with the switch on.
	contradicted verdict = "contradicted"
	notTried     verdict = "not tried"
)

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

// judge gives no verdict on any other answer, which may have another cause.
func (c choice) judge(r reply, err error) finding {
	switch evidence := "the answer was " + r.summary(); {
	case err != nil:
		return untried(err)
	case slices.ContainsFunc(c.assumed, r.is):
		return finding{confirmed, evidence}
	case slices.ContainsFunc(c.contrary, r.is):
		return finding{contradicted, evidence}
	default:
		return finding{notTried, evidence + ", which fits neither position of the switch"}
	}
}
