package resources

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Arguments are Terraform values, as Upjet decodes them from a spec or a status.
type Arguments map[string]any

// SpecPath returns where users write an argument.
func SpecPath(argument string) string { return "spec.forProvider." + FieldName(argument) }

// FieldName returns an argument's name in a spec or a status.
func FieldName(argument string) string {
	words := strings.Split(argument, "_")
	for i := 1; i < len(words); i++ {
		if words[i] != "" {
			words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
		}
	}
	return strings.Join(words, "")
}

// ArgumentOf returns the top-level argument of a path such as labels.team.
func ArgumentOf(path string) string {
	argument, _, _ := strings.Cut(path, ".")
	return argument
}

func (a Arguments) text(name string) string {
	value, _ := a[name].(string)
	return value
}

// show renders a string or a number for a message.
func (a Arguments) show(name string) string {
	if value, ok := a[name].(float64); ok {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return a.text(name)
}

func (a Arguments) isTrue(name string) bool { return a[name] == true }

// isFalse is false for an argument that is not set.
func (a Arguments) isFalse(name string) bool { return a[name] == false }

func (a Arguments) list(name string) []any {
	if set, ok := a[name].(*schema.Set); ok {
		return set.List()
	}
	list, _ := a[name].([]any)
	return list
}

// texts returns a set of strings, sorted.
func (a Arguments) texts(name string) []string {
	var texts []string
	for _, item := range a.list(name) {
		if text, ok := item.(string); ok {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func (a Arguments) blocks(name string) []Arguments {
	var blocks []Arguments
	for _, item := range a.list(name) {
		if block, ok := item.(map[string]any); ok {
			blocks = append(blocks, block)
		}
	}
	return blocks
}
