// Package report prints the results of all commands, so that no text from an object
// can act on a terminal or a shell. It holds the doctor's findings too.
package report

import "strings"

// A Report is the result of one run. Its JSON form is the output of "-o json".
type Report struct {
	// Namespace is set if objects outside it, cluster-scoped ones included, were left out.
	Namespace string `json:"namespace,omitempty"`
	// Examined counts the managed resources.
	Examined         int        `json:"examined"`
	Stuck            []Stuck    `json:"stuck"`
	Failures         []Failure  `json:"failures"`
	Tokens           []Token    `json:"tokens"`
	BrokenByRotation []Breakage `json:"brokenByRotation"`
	Preflight        *Preflight `json:"preflight,omitempty"`
	Gaps             Gaps       `json:"gaps"`
	// Unchecked says what was not looked for, for want of a permission that nothing else needs.
	Unchecked string `json:"unchecked,omitempty"`
	// ListAll makes the table show every object, however many have one cause.
	ListAll bool `json:"-"`
}

// A Ref names an object.
type Ref struct {
	Group     string `json:"group"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func (r Ref) String() string {
	return r.Kind + "." + r.Group + " " + strings.TrimPrefix(r.Namespace+"/"+r.Name, "/")
}

// Stuck is an object whose update is refused as a replacement.
type Stuck struct {
	Object Ref    `json:"object"`
	Since  string `json:"since"`
	// Field is below spec.forProvider. It is empty where the refusal names none.
	Field  string `json:"field"`
	Stored string `json:"stored"`
	Wanted string `json:"wanted"`
	Cause  Cause  `json:"cause"`
	// Writers own the field in the spec, as far as the managed fields show.
	Writers []string `json:"writers,omitempty"`
	// Deleting is true if the object's deletion is pending.
	Deleting bool `json:"deleting,omitempty"`
	// Heals says what this provider would do. It is empty for other providers' kinds.
	Heals string `json:"heals,omitempty"`
	// Remedies are alternatives, the safest first.
	Remedies []Remedy `json:"remedies"`
}

// A Remedy is a way out.
type Remedy struct {
	Description string `json:"description"`
	// Command is for a POSIX shell. It is empty where none can be given.
	Command string `json:"command,omitempty"`
	// Destroys is true if the command deletes the external resource.
	Destroys bool `json:"destroys"`
}

// A Token has expired, or is in its rotation window.
type Token struct {
	Object    Ref    `json:"object"`
	State     string `json:"state"`
	ExpiresAt string `json:"expiresAt"`
}

// A Breakage is an object that would stick at a token's next rotation, since it takes an immutable input from that token's Secret.
type Breakage struct {
	Object Ref    `json:"object"`
	Field  string `json:"field"`
	Secret string `json:"secret"`
	Token  Ref    `json:"token"`
	Remedy string `json:"remedy"`
}

// A Package is a way to install this provider.
type Package string

// The packages that a preflight can recommend.
const (
	DropIn  Package = "drop-in"
	Rebuilt Package = "rebuilt"
)

// Preflight says what switching to this provider would do.
type Preflight struct {
	// Package is the one to take. It is Rebuilt if the user named kinds to take
	// over or there are unserved kinds, and otherwise DropIn.
	Package Package `json:"package"`
	// Recommended repeats Package, because scripts read either key.
	Recommended Package `json:"recommended"`
	// Kinds are those that this provider would run, and so those that were judged.
	Kinds []string `json:"kinds"`
	// UnservedKinds are in use, and the drop-in package would freeze them. A
	// rebuilt package has none.
	UnservedKinds  []string  `json:"unservedKinds"`
	Writes         []Write   `json:"writes"`
	RefusedConfigs []Refusal `json:"refusedConfigs"`
	// Blocked objects are not stuck today, but would be blocked.
	Blocked []Refusal `json:"blocked"`
}

// A Write is a change that the provider would make in Grafana Cloud.
type Write struct {
	Object Ref    `json:"object"`
	Action string `json:"action"`
	Field  string `json:"field,omitempty"`
	From   string `json:"from,omitempty"`
	To     string `json:"to,omitempty"`
	// Paused is true if the write waits until the object is unpaused.
	Paused bool `json:"paused,omitempty"`
	// PinnedBy says who wrote a plugin's version.
	PinnedBy string `json:"pinnedBy,omitempty"`
}

// A Refusal is an object that this provider would not work with.
type Refusal struct {
	Object Ref    `json:"object"`
	Reason string `json:"reason"`
}

// ExitStatus judges a preflight by what the switch would do, since stuck objects are its reason.
func (r *Report) ExitStatus() int {
	lasting, _ := r.countFailing()
	found := len(r.Stuck) + len(r.Tokens) + lasting
	if p := r.Preflight; p != nil {
		found = len(p.UnservedKinds) + len(p.Writes) + len(p.RefusedConfigs) + len(p.Blocked)
	}
	return r.Gaps.StatusWith(found+len(r.BrokenByRotation) > 0)
}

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
	RefusedPolicies       Class = "RefusedPolicies"
	UpdateLoop            Class = "UpdateLoop"
	RunawayGeneration     Class = "RunawayGeneration"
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
	{RefusedPolicies, "Management policies that the provider refuses"},
	{NotReady, "Not ready"},
	{UpdateLoop, "Updated at every poll, behind Synced=True"},
	{RunawayGeneration, "A spec that keeps changing"},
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
	Object  Ref    `json:"object"`
	Since   string `json:"since"`
	Message string `json:"message"`
	// Fields, below spec.forProvider, and their Writers are given for a loop, as far as they show.
	Fields   []string `json:"fields,omitempty"`
	Writers  []string `json:"writers,omitempty"`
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
