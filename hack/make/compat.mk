# The commits that users run. Add each release here, by its full hash.
RELEASED_COMMITS := c767ded853b3570d93866b38fcb0f52241d0a845

.PHONY: check-compat

check-compat: ## Fail on a break with a released commit, then upgrade from it and back
	@$(WITH_CONTROL_PLANE) LDFLAGS='$(LDFLAGS)' hack/check-compat.sh $(RELEASED_COMMITS)
