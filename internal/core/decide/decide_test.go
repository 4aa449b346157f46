package decide

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/blocked"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/minting"
	"github.com/providergrafanacloud/provider-grafana-cloud/internal/core/ownership"
)

var (
	now  = time.Date(2030, 1, 2, 3, 4, 5, 0, time.UTC)
	home = ownership.Place{Endpoint: "api", Credential: "first", Org: "1"}
)

// A fact adjusts the facts of an object that has converged.
type fact func(*Facts)

func converged() Facts {
	return Facts{
		Now: now, PollInterval: 10 * time.Minute, Kind: Kind{Name: "Thing"},
		Object: Object{
			Contender: ownership.Contender{UID: "self", Created: now.Add(-time.Hour), Holds: true},
			MayCreate: true, MayUpdate: true, MayDelete: true, ExternalName: "ours",
		},
		Record:   ownership.Record{Identity: ownership.Identity{ID: "ours", Key: "ours"}, Place: home},
		Resource: &Resource{ExternalName: "ours"},
		Evidence: ownership.Evidence{Place: home},
		Creation: Creation{Claim: ownership.Claim{Name: "name", Settings: ownership.Digest("sent")}},
	}
}

func missing(f *Facts)  { f.Resource = nil }
func brandNew(f *Facts) { f.Resource, f.Record, f.Object.Holds = nil, ownership.Record{}, false }
func deleting(f *Facts) { f.Object.Deleting = true }
func shared(f *Facts)   { f.Kind.Shared = true }
func noCreate(f *Facts) { f.Object.MayCreate = false }
func observer(f *Facts) {
	f.Object.MayCreate, f.Object.MayUpdate, f.Object.MayDelete = false, false, false
}
func drifted(f *Facts)  { f.Resource.Changes = []Change{{Path: "colour", Old: "red", New: "blue"}} }
func pinned(f *Facts)   { f.Resource.Changes = []Change{{Path: "region", Immutable: true}} }
func justMade(f *Facts) { f.Record.MadeAt = now.Add(-20 * time.Second) }
func due(f *Facts)      { f.Token.DueAt, f.Token.Expiry = now, now.Add(time.Hour) }
func wiped(f *Facts)    { f.Token.Lost = true }
func delayed(f *Facts)  { f.Token.ActivationDelay = time.Minute }
func requested(f *Facts) {
	f.Token.Demand.Request = "new"
}

func plainToken(f *Facts) { f.Token = &minting.State{Secret: &minting.Secret{Published: "ours"}} }

func rotating(f *Facts) {
	plainToken(f)
	f.Token.Rotates, f.Token.Demand.Interval = true, 30*time.Minute
}

func credential(name, org string) fact {
	return func(f *Facts) { f.Evidence.Credential, f.Evidence.Org = name, org }
}

func holder(name string) fact { return func(f *Facts) { f.Creation.Holder = name } }

func rival(adjust func(*ownership.Contender)) fact {
	return func(f *Facts) {
		other := ownership.Contender{Name: "original", UID: "other", Created: now.Add(-2 * time.Hour), Holds: true}
		if adjust != nil {
			adjust(&other)
		}
		f.Rivals = append(f.Rivals, other)
	}
}

// claimed is a create that went unanswered, and the settings of whatever now has its name.
func claimed(ago time.Duration, holderSettings ...string) fact {
	return func(f *Facts) {
		f.Claimed = &Claimed{Claim: f.Creation.Claim, HolderSettings: holderSettings}
		if f.Claimed.SentAt = now.Add(-ago); len(holderSettings) > 0 {
			f.Claimed.Holder, f.Creation.Holder = "made", "made"
		}
	}
}

func undone(action Action, ago time.Duration) fact {
	return func(f *Facts) {
		f.History.Contest = ownership.Contest{Write: f.write(action), Rounds: 3, Last: now.Add(-ago)}
	}
}

func mintedThrice(ago time.Duration) fact {
	return func(f *Facts) {
		at := now.Add(-ago)
		f.Record.Mints = ownership.Mints{Last: at, Extra: []time.Time{at, at, at}}
	}
}

// want is the part of a decision that a case is about.
type want struct {
	Action                  Action
	Reason                  blocked.Reason
	Target, First           string
	Gone, DropClaim, Staged bool
	Predecessors            int
}

type cases map[string]struct {
	args []fact
	want want
}

func (all cases) run(t *testing.T) {
	for reason, c := range all {
		t.Run(reason, func(t *testing.T) {
			f := converged()
			for _, apply := range c.args {
				apply(&f)
			}
			d := Decide(f)
			got := want{Action: d.Action, Target: d.Target, First: d.First, Gone: d.Gone, DropClaim: d.DropClaim, Staged: !d.PublishAt.IsZero(), Predecessors: len(d.Predecessors)}
			if d.Why != nil {
				got.Reason = d.Why.Reason
			}
			if diff := cmp.Diff(c.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func blockedBy(reason blocked.Reason) want { return want{Action: Blocked, Reason: reason} }

func TestCreatesAndUpdates(t *testing.T) {
	invalid := blocked.Errorf(blocked.InvalidSpec, "bad")
	refused := func(f *Facts) {
		f.History.Refusal = Refusal{Write: f.write(Create), Answer: blocked.Errorf(blocked.Rejected, "no"), Until: now.Add(time.Minute)}
	}
	updated := func(ago time.Duration) fact {
		return func(f *Facts) { f.History.Updated = Written{Subject: Diff(f.Resource.Changes), At: now.Add(-ago)} }
	}
	fallback := func(f *Facts) { f.Resource.Fallback = true }
	cases{
		"a converged object needs nothing":       {nil, want{Action: Nothing}},
		"a new object is created":                {[]fact{brandNew}, want{Action: Create}},
		"a taken name is not adopted":            {[]fact{brandNew, holder("theirs")}, blockedBy(blocked.NameTaken)},
		"a shared resource is adopted":           {[]fact{brandNew, shared, holder("theirs")}, want{Action: Adopt, Target: "theirs"}},
		"an invalid spec is not sent":            {[]fact{brandNew, func(f *Facts) { f.Creation.Obstacle = invalid }}, blockedBy(blocked.InvalidSpec)},
		"a refused create is not repeated":       {[]fact{brandNew, refused}, blockedBy(blocked.Rejected)},
		"an edit makes it a new create":          {[]fact{brandNew, refused, func(f *Facts) { f.Object.Intent = "edited" }}, want{Action: Create}},
		"a mistyped import says so":              {[]fact{brandNew, noCreate}, blockedBy(blocked.NotFound)},
		"drift is undone":                        {[]fact{drifted}, want{Action: Update}},
		"an observer leaves drift":               {[]fact{drifted, observer}, want{Action: Nothing}},
		"an immutable field is not sent":         {[]fact{pinned}, blockedBy(blocked.ImmutableField)},
		"an invalid change is not sent":          {[]fact{drifted, func(f *Facts) { f.Resource.Invalid = invalid }}, blockedBy(blocked.InvalidSpec)},
		"a lagging read repeats no update":       {[]fact{drifted, updated(20 * time.Second)}, want{Action: Wait}},
		"an update that never shows is repeated": {[]fact{drifted, updated(time.Minute)}, want{Action: Update}},
		"a stale name is repaired":               {[]fact{fallback}, want{Action: Nothing}},
		"a new name and a new spec are unclear":  {[]fact{fallback, drifted}, blockedBy(blocked.NotFound)},
	}.run(t)
}

func TestAbsenceIsProven(t *testing.T) {
	seesParent := func(f *Facts) { f.Evidence.Parent = ownership.ParentSeen }
	removed := func(ago time.Duration) fact {
		return func(f *Facts) { f.History.Removed = Written{Subject: "ours", At: now.Add(-ago)} }
	}
	cases{
		"by the same credential":                   {[]fact{missing, credential("first", "")}, want{Action: Create, Gone: true}},
		"by the same organization":                 {[]fact{missing, credential("second", "1")}, want{Action: Create, Gone: true}},
		"by the same parent":                       {[]fact{missing, credential("second", ""), seesParent}, want{Action: Create, Gone: true}},
		"not by another organization":              {[]fact{missing, credential("second", "2"), seesParent}, blockedBy(blocked.Credentials)},
		"not by a credential that shows nothing":   {[]fact{missing, credential("second", "")}, blockedBy(blocked.Credentials)},
		"not at another endpoint":                  {[]fact{missing, func(f *Facts) { f.Evidence.Endpoint = "other" }}, blockedBy(blocked.Credentials)},
		"not while reads may lag":                  {[]fact{missing, justMade}, want{Action: Wait}},
		"before a release":                         {[]fact{missing, deleting}, want{Action: Release, Gone: true}},
		"or else the finalizer stays":              {[]fact{missing, deleting, credential("second", "2")}, blockedBy(blocked.Credentials)},
		"and a new resource is not released":       {[]fact{missing, deleting, justMade}, want{Action: Wait}},
		"a resource that is there is deleted":      {[]fact{deleting}, want{Action: Delete}},
		"once, while that takes effect":            {[]fact{deleting, removed(time.Minute)}, want{Action: Wait}},
		"and again if it never does":               {[]fact{deleting, removed(time.Hour)}, want{Action: Delete}},
		"unless the policies say to leave it":      {[]fact{deleting, func(f *Facts) { f.Object.MayDelete = false }}, want{Action: Release}},
		"a resource that comes back is still ours": {[]fact{missing, holder("ours"), func(f *Facts) { f.Creation.HolderIsOurs = true }}, want{Action: Adopt, Target: "ours", Gone: true}},
	}.run(t)
}

func TestAdoptionIsProven(t *testing.T) {
	claimedTwice := func(f *Facts) { f.Claimed.Rivals = ownership.Rivals{{UID: "other", Created: now.Add(-2 * time.Hour)}} }
	recorded := func(f *Facts) { f.Record.Claim, f.Record.Place = &f.Claimed.Claim, home }
	edited := func(f *Facts) { f.Creation.Claim.Name = "another" }
	cases{
		"our settings under our claim":         {[]fact{brandNew, claimed(time.Second, "sent")}, want{Action: Adopt, Target: "made"}},
		"other settings are a stranger's":      {[]fact{brandNew, claimed(time.Second, "other")}, want{Action: Blocked, Reason: blocked.NameTaken, DropClaim: true}},
		"the older of two claims wins":         {[]fact{brandNew, claimed(time.Second, "sent"), claimedTwice}, want{Action: Blocked, Reason: blocked.NameTaken, DropClaim: true}},
		"the same create is safe to repeat":    {[]fact{brandNew, claimed(time.Second)}, want{Action: Create}},
		"another one waits for the first":      {[]fact{brandNew, claimed(time.Second), edited}, blockedBy(blocked.Busy)},
		"but not for ever":                     {[]fact{brandNew, claimed(time.Minute), edited}, want{Action: Create, DropClaim: true}},
		"a shared name needs no settings":      {[]fact{brandNew, shared, deleting, claimed(time.Second, "other")}, want{Action: Adopt, Target: "made"}},
		"another credential proves nothing":    {[]fact{brandNew, claimed(time.Minute), recorded, credential("second", "")}, blockedBy(blocked.Credentials)},
		"unless it shows the same org":         {[]fact{brandNew, claimed(time.Minute), recorded, credential("second", "1")}, want{Action: Create, DropClaim: true}},
		"a deletion waits for the first too":   {[]fact{brandNew, deleting, claimed(time.Second)}, want{Action: Wait}},
		"and takes along what the create made": {[]fact{brandNew, deleting, claimed(time.Second, "sent")}, want{Action: Adopt, Target: "made"}},
	}.run(t)
}

func TestOneResourceHasOneWriter(t *testing.T) {
	second := want{Action: Blocked, Reason: blocked.Contested, First: "original"}
	newcomer := func(f *Facts) { f.Object.Holds = false }
	younger := rival(func(c *ownership.Contender) { c.Created = now })
	cases{
		"a copy names the original":           {[]fact{rival(nil)}, second},
		"and deletes nothing":                 {[]fact{rival(nil), deleting}, want{Action: Release, First: "original"}},
		"even if the original is paused":      {[]fact{rival(func(c *ownership.Contender) { c.Paused = true }), drifted}, second},
		"the original goes on":                {[]fact{younger, drifted}, want{Action: Update}},
		"a holder precedes an older newcomer": {[]fact{younger, newcomer}, second},
		"an observer is no rival":             {[]fact{rival(nil), observer}, want{Action: Nothing}},
		"two may agree on a shared resource":  {[]fact{shared, rival(nil)}, want{Action: Nothing, First: "original"}},
		"but only the first writes it":        {[]fact{shared, rival(nil), drifted}, second},
		"and only the first deletes it":       {[]fact{shared, rival(func(c *ownership.Contender) { c.Deleting = true }), deleting}, want{Action: Release, First: "original"}},
	}.run(t)
}

func TestEveryLoopHasACap(t *testing.T) {
	access := func(f *Facts) { f.Resource.Changes[0].GrantsAccess = true }
	cases{
		"an update that is undone":      {[]fact{drifted, undone(Update, time.Hour)}, blockedBy(blocked.Contested)},
		"is tried again after hours":    {[]fact{drifted, undone(Update, 7*time.Hour)}, want{Action: Update, Reason: blocked.Contested}},
		"access is put right each poll": {[]fact{drifted, access, undone(Update, 10*time.Minute)}, want{Action: Update, Reason: blocked.Contested}},
		"and no more often":             {[]fact{drifted, access, undone(Update, time.Minute)}, blockedBy(blocked.Contested)},
		"a create that is undone":       {[]fact{missing, undone(Create, time.Hour)}, want{Action: Blocked, Reason: blocked.Contested, Gone: true}},
		"a fourth extra mint":           {[]fact{rotating, wiped, mintedThrice(time.Minute)}, blockedBy(blocked.TooManyMints)},
		"a token that is due at birth":  {[]fact{rotating, due, mintedThrice(time.Minute)}, blockedBy(blocked.TooManyMints)},
		"but not a scheduled mint":      {[]fact{rotating, due, mintedThrice(30 * time.Minute)}, want{Action: Rotate}},
		"nor a requested one":           {[]fact{rotating, requested, mintedThrice(time.Minute)}, want{Action: Rotate}},
		"nor one after an hour":         {[]fact{brandNew, plainToken, mintedThrice(time.Hour)}, want{Action: Create}},
	}.run(t)
}

func TestTokens(t *testing.T) {
	published := func(f *Facts) { f.Token.Secret.Published = "made" }
	staged := func(f *Facts) { f.Token.Secret.Staged = "made" }
	setAside := func(f *Facts) { f.SetAside = blocked.Errorf(blocked.ImmutableField, "") }
	orphaned := func(f *Facts) { f.Resource.Orphaned = blocked.Errorf(blocked.ParentMissing, "") }
	justExpired := func(f *Facts) {
		f.Record.Former = []ownership.Former{{Name: "a", Key: "a", Expiry: now.Add(-time.Minute)}}
	}
	predecessors := func(f *Facts) {
		f.Record.Former = []ownership.Former{{Name: "expired", Key: "a", Expiry: now.Add(-time.Hour)}, {Name: "live", Key: "b", Expiry: now.Add(time.Hour)}}
	}
	cases{
		"a due token rotates":                  {[]fact{rotating, due}, want{Action: Rotate}},
		"not past an immutable edit":           {[]fact{rotating, due, pinned}, blockedBy(blocked.ImmutableField)},
		"not without the Create policy":        {[]fact{rotating, due, noCreate}, blockedBy(blocked.InvalidSpec)},
		"whatever else the policies allow":     {[]fact{rotating, due, noCreate, func(f *Facts) { f.Object.MayUpdate = false }}, blockedBy(blocked.InvalidSpec)},
		"a bad edit is reported":               {[]fact{rotating, setAside}, blockedBy(blocked.ImmutableField)},
		"and stops no rotation":                {[]fact{rotating, setAside, due}, want{Action: Rotate}},
		"a token without its policy says so":   {[]fact{plainToken, orphaned}, blockedBy(blocked.ParentMissing)},
		"and makes way under a new one":        {[]fact{plainToken, orphaned, pinned}, want{Action: Discard, Target: "ours"}},
		"a lost value is replaced":             {[]fact{rotating, wiped}, want{Action: Rotate}},
		"unless the kind does not rotate":      {[]fact{plainToken, wiped}, blockedBy(blocked.SecretLost)},
		"or the Secret cannot be written":      {[]fact{rotating, wiped, func(f *Facts) { f.UnusableSecret = blocked.Errorf(blocked.SecretUnusable, "") }}, blockedBy(blocked.SecretUnusable)},
		"the Secret's newer token is followed": {[]fact{rotating, wiped, func(f *Facts) { f.Token.Newer = "newer" }}, want{Action: Adopt, Target: "newer"}},
		"a published mint is adopted":          {[]fact{rotating, due, claimed(time.Second, "sent"), published}, want{Action: Adopt, Target: "made"}},
		"an unpublished one is revoked":        {[]fact{rotating, due, claimed(time.Second, "sent")}, want{Action: Revoke, Target: "made"}},
		"a scheduled successor is staged":      {[]fact{rotating, due, delayed}, want{Action: Rotate, Staged: true}},
		"a requested one is not":               {[]fact{rotating, due, delayed, requested}, want{Action: Rotate}},
		"nor is a replacement":                 {[]fact{rotating, due, delayed, wiped}, want{Action: Rotate}},
		"a staged one waits":                   {[]fact{rotating, due, delayed, claimed(time.Second, "sent"), staged}, want{Action: Nothing}},
		"even if reads do not show it yet":     {[]fact{rotating, due, delayed, claimed(time.Second), staged}, want{Action: Wait}},
		"until the delay is over":              {[]fact{rotating, due, delayed, claimed(time.Minute, "sent"), staged}, want{Action: Publish, Target: "made"}},
		"or its predecessor is gone":           {[]fact{rotating, missing, delayed, claimed(time.Second, "sent"), staged}, want{Action: Publish, Target: "made"}},
		"the cloud's clock may be behind":      {[]fact{rotating, deleting, justExpired}, want{Action: Delete, Predecessors: 1}},
		"a deletion revokes the predecessor":   {[]fact{rotating, deleting, predecessors}, want{Action: Delete, Predecessors: 1}},
	}.run(t)
}
