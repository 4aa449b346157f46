package livecheck

import (
	"context"
	"net/url"
	"strings"
)

type member struct{ UserUsername, UserEmail string }

func (s *session) membersPath() string { return "/orgs/" + string(s.stack.OrgID) + "/members" }

func (s *session) readMember(ctx context.Context, user string) (reply, error) {
	return s.call(ctx, get(s.membersPath()+"/"+url.PathEscape(user)))
}

// needMember finds a member whose username has another case, and is not an email address.
func (s *session) needMember(ctx context.Context) (member, error) {
	return s.member.once(func() (member, error) {
		list, err := decode[struct{ Items []member }](s.call(ctx, get(s.membersPath())))
		if err != nil {
			return member{}, err
		}
		for _, m := range list.Items {
			if m.UserUsername != strings.ToUpper(m.UserUsername) && m.UserEmail != "" && !strings.Contains(m.UserUsername, "@") {
				return m, mustSucceed(s.readMember(ctx, m.UserUsername))
			}
		}
		return member{}, obstacle("the org has no member with a suitable username")
	})
}

func (s *session) usernamesAreCaseSensitive(ctx context.Context) finding {
	m, err := s.needMember(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(accepted).against(notFound).judge(s.readMember(ctx, strings.ToUpper(m.UserUsername)))
}

func (s *session) emailNamesUser(ctx context.Context) finding {
	m, err := s.needMember(ctx)
	if err != nil {
		return untried(err)
	}
	return assume(notFound).against(accepted).judge(s.readMember(ctx, m.UserEmail))
}
