package cloudsim

// resources are all that can be created, updated and deleted in an org.
type resources struct {
	stacks stackIndex
	// These are in order of creation.
	policies []*policyRecord
	accounts []*accountRecord
	tokens   []*tokenRecord
	members  []*memberRecord
}

// clone copies every record. The copies share lists and labels with the
// originals, which is safe because a change replaces those whole.
func (r resources) clone() resources {
	stacks, policies := copies[stackRecord]{}, copies[policyRecord]{}
	accounts, installations := copies[accountRecord]{}, copies[installation]{}
	cloned := resources{
		stacks: stackIndex{
			byID: copyValues(stacks, r.stacks.byID), live: copyValues(stacks, r.stacks.live),
			deleted: copyValues(stacks, r.stacks.deleted), renamed: copyValues(stacks, r.stacks.renamed),
			nextID: r.stacks.nextID,
		},
		policies: snapshots(r.policies, policies.of),
		accounts: snapshots(r.accounts, accounts.of),
		tokens:   snapshots(r.tokens, copies[tokenRecord]{}.of),
		members:  snapshots(r.members, copies[memberRecord]{}.of),
	}
	for _, t := range cloned.tokens {
		t.policy, t.account = policies.of(t.policy), accounts.of(t.account)
	}
	for _, a := range accounts {
		a.stack = stacks.of(a.stack)
	}
	for _, s := range stacks {
		s.installations = copyValues(installations, s.installations)
	}
	return cloned
}

// copies maps records to their copies, so that a record with several
// references to it is copied once.
type copies[T any] map[*T]*T

func (c copies[T]) of(record *T) *T {
	if record != nil && c[record] == nil {
		c[record] = new(*record)
	}
	return c[record]
}

func copyValues[K comparable, T any](c copies[T], records map[K]*T) map[K]*T {
	copied := make(map[K]*T, len(records))
	for key, record := range records {
		copied[key] = c.of(record)
	}
	return copied
}
