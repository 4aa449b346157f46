# BASE and KINDS are a user's text. They reach recipes through the environment,
# unexpanded, so that neither make nor the shell interprets them.
override BASE := $(value BASE)
override KINDS := $(value KINDS)
export BASE KINDS
