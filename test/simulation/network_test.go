package simulation

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"time"
)

// latency is what each call costs. Without it, no time would pass in a reconcile.
const latency = 50 * time.Millisecond

// trouble is what is wrong with the provider's surroundings, or is about to be.
type trouble struct {
	// stepsToKill counts two steps for each write: before it, and before its reply.
	stepsToKill int
	// aimedKill becomes stepsToKill at the next write to the cloud.
	aimedKill int
	// lostRequests and lostReplies count the next writes to the cloud that get a 502.
	lostRequests, lostReplies int
	// beforeCreate runs when the next create is on its way.
	beforeCreate func()
	// gatewayUntil ends the time in which a gateway answers every call with 404.
	gatewayUntil time.Time
	// wipesUntil ends the time in which a token is wiped from any Secret that gets one.
	wipesUntil time.Time
	inOtherOrg bool
}

// RoundTrip serves the cloud without a socket.
func (p *process) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := p.exchange(request)
	if err != nil {
		return nil, err
	}
	return response.Result(), nil
}

func (p *process) exchange(request *http.Request) (*httptest.ResponseRecorder, error) {
	time.Sleep(latency)
	w := p.world
	w.actor.wroteElsewhere = w.actor.wroteElsewhere || w.trouble.inOtherOrg && request.Method != http.MethodGet
	if time.Now().Before(w.trouble.gatewayUntil) {
		return w.intercept(request, http.StatusNotFound, `{"message":"no Route matched with those values"}`), nil
	}
	if request.Method == http.MethodGet {
		return w.serve(request), nil
	}
	w.actor.hasSentCreate = w.actor.hasSentCreate || request.Method == http.MethodPost && !w.actor.shared
	if w.trouble.aimedKill > 0 {
		w.trouble.stepsToKill, w.trouble.aimedKill = w.trouble.aimedKill, 0
	}
	var response *httptest.ResponseRecorder
	err := p.write(func() error {
		response = w.deliverWrite(request)
		return nil
	})
	w.actor.missedAnswer = w.actor.missedAnswer || err != nil && request.Method == http.MethodPost
	return response, err
}

func (w *world) deliverWrite(request *http.Request) *httptest.ResponseRecorder {
	const badGateway = "<html>Bad Gateway</html>"
	w.checkQuiet(w.actor, true)
	if race := w.trouble.beforeCreate; race != nil && request.Method == http.MethodPost && w.actor.family == w.subject {
		w.trouble.beforeCreate = nil
		race()
	}
	if w.trouble.lostRequests > 0 {
		w.trouble.lostRequests--
		return w.intercept(request, http.StatusBadGateway, badGateway)
	}
	w.takeStock(nil)
	response := w.serve(request)
	w.takeStock(w.actor)
	if request.Method == http.MethodDelete && response.Code < http.StatusMultipleChoices {
		w.noteUninstall(request.URL.Path)
	}
	if w.trouble.lostReplies > 0 {
		w.trouble.lostReplies--
		return w.intercept(request, http.StatusBadGateway, badGateway)
	}
	return response
}

func (w *world) serve(request *http.Request) *httptest.ResponseRecorder {
	if request.Body == nil {
		request.Body = http.NoBody
	}
	recorder := httptest.NewRecorder()
	w.cloud.ServeHTTP(recorder, request)
	w.log("    %s %s -> %d", request.Method, request.URL.RequestURI(), recorder.Code)
	return recorder
}

// intercept answers in the cloud's place.
func (w *world) intercept(request *http.Request, status int, body string) *httptest.ResponseRecorder {
	w.disturbed = true
	w.actor.missedAnswer = w.actor.missedAnswer || request.Method == http.MethodPost
	w.log("    %s %s -> %d from a gateway", request.Method, request.URL.RequestURI(), status)
	return &httptest.ResponseRecorder{Code: status, Body: bytes.NewBufferString(body)}
}
