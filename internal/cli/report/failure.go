package report

// A Class is a way in which objects fail. Refused replacements are not among them: those are Stuck.
type Class string

// The classes.
const (
	Blocked               Class = "Blocked"
	UpdateNotSupported    Class = "UpdateNotSupported"
	CreationResultUnknown Class = "CreationResultUnknown"
	AsyncFailure          Class = "AsyncFailure"
	FailingCreate         Class = "FailingCreate"
	FailingUpdate         Class = "FailingUpdate"
	FailingDeletion       Class = "FailingDeletion"
	UnresolvedReference   Class = "UnresolvedReference"
	NotReady              Class = "NotReady"
	Unclassified          Class = "Unclassified"
)

// classTitles are in the order of printing.
var classTitles = []struct {
	class Class
	title string
}{
	{Blocked, "Blocked, for a reason that provider-grafana-cloud gives"},
	{UpdateNotSupported, "An update that the provider does not support"},
	{CreationResultUnknown, "An unknown creation result"},
	{AsyncFailure, "An asynchronous failure behind Synced=True"},
	{FailingCreate, "A failing create"},
	{FailingUpdate, "A failing update"},
	{FailingDeletion, "A failing deletion"},
	{UnresolvedReference, "An unresolved reference"},
	{NotReady, "Not ready"},
	{Unclassified, "Failing in another way"},
}

// A Failure is the objects that fail in the same way.
type Failure struct {
	Class Class `json:"class"`
	// Reason is that of the Blocked or the Ready condition.
	Reason string `json:"reason,omitempty"`
	// Lasting is false while the failure is so young that it may pass by itself.
	Lasting bool      `json:"lasting"`
	Count   int       `json:"count"`
	Objects []Failing `json:"objects"`
}

// Failing is one object of a Failure.
type Failing struct {
	Object   Ref      `json:"object"`
	Since    string   `json:"since"`
	Message  string   `json:"message"`
	Remedies []Remedy `json:"remedies"`
}

// A Cause is why a stuck object's spec and resource differ.
type Cause string

// The causes.
const (
	Edit   Cause = "Edit"
	Import Cause = "Import"
	// ChangedOutside is a change in the console, or by the cloud itself.
	ChangedOutside Cause = "ChangedOutside"
	// ChangedDefault is a default that an upgrade of the provider has added or changed.
	ChangedDefault Cause = "ChangedDefault"
	// Respelled is a value that the API stores in another form.
	Respelled       Cause = "Respelled"
	Reference       Cause = "Reference"
	FloatingVersion Cause = "FloatingVersion"
	DueRotation     Cause = "DueRotation"
	Undecided       Cause = "Undecided"
)

// countFailing counts the objects whose failure has lasted, and the others.
func (r *Report) countFailing() (lasting, recent int) {
	for _, f := range r.Failures {
		if f.Lasting {
			lasting += f.Count
		} else {
			recent += f.Count
		}
	}
	return lasting, recent
}
