package doctor

import (
	"regexp"
	"strings"
)

var (
	// An API server allows no other names. One in a dump could pass for a flag.
	objectName = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9.-]*$`)
	plainWord  = regexp.MustCompile(`^[\w./:=@-]+$`)
)

// kubectl returns a command about the object, or "" if its name cannot be real.
func (d *Doctor) kubectl(o *object, verb string, arguments ...string) string {
	kind, namespace := strings.ToLower(o.Kind)+"."+o.group(), o.Metadata.Namespace
	if !objectName.MatchString(kind) || !objectName.MatchString(o.Metadata.Name) || namespace != "" && !objectName.MatchString(namespace) {
		return ""
	}
	words := append([]string{"kubectl", verb, kind, o.Metadata.Name}, d.options.KubectlFlags...)
	if namespace != "" {
		words = append(words, "-n", namespace)
	}
	words = append(words, arguments...)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
