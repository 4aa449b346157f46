package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/zclconf/go-cty/cty"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// fields describes each field of a resource, by its dotted path.
type fields map[string]string

func describe(typeName string, required, optional, computed, sensitive, deprecated bool) string {
	words := []string{typeName}
	for i, set := range []bool{required, optional, computed, sensitive, deprecated} {
		if set {
			words = append(words, []string{"required", "optional", "computed", "sensitive", "deprecated"}[i])
		}
	}
	return strings.Join(words, ", ")
}

func describeBlock[N uint64 | int](nesting string, least, most N) string {
	text := nesting + " of blocks"
	if least > 0 {
		text += fmt.Sprint(", at least ", least)
	}
	if most > 0 {
		text += fmt.Sprint(", at most ", most)
	}
	return text
}

func (f fields) addVendored(prefix string, r *schema.Resource) {
	core := r.CoreConfigSchema()
	for name, a := range core.Attributes {
		f[prefix+name] = describe(a.Type.FriendlyName(), a.Required, a.Optional, a.Computed, a.Sensitive, a.Deprecated)
	}
	for name, block := range core.BlockTypes {
		nesting := strings.ToLower(strings.TrimPrefix(r.Schema[name].Type.String(), "Type"))
		f[prefix+name] = describeBlock(nesting, block.MinItems, block.MaxItems)
		f.addVendored(prefix+name+".", r.Schema[name].Elem.(*schema.Resource))
	}
	// The SDK adds this one, and Upjet replaces it.
	delete(f, prefix+"id")
}

func (f fields) addUpstream(prefix string, block *tfjson.SchemaBlock) {
	if block == nil {
		return
	}
	for name, a := range block.Attributes {
		typeName := "nested attributes"
		if a.AttributeType != cty.NilType {
			typeName = a.AttributeType.FriendlyName()
		}
		f[prefix+name] = describe(typeName, a.Required, a.Optional, a.Computed, a.Sensitive, a.Deprecated)
	}
	for name, nested := range block.NestedBlocks {
		f[prefix+name] = describeBlock(string(nested.NestingMode), nested.MinItems, nested.MaxItems)
		f.addUpstream(prefix+name+".", nested.Block)
	}
	delete(f, "id")
}

// readSchema returns the Grafana provider's resources.
func readSchema(file io.Reader) (map[string]*tfjson.Schema, error) {
	var schemas tfjson.ProviderSchemas
	if err := json.NewDecoder(transform.NewReader(file, unicode.BOMOverride(transform.Nop))).Decode(&schemas); err != nil {
		return nil, fmt.Errorf(`not the output of "terraform providers schema -json": %w`, err)
	}
	for address, provider := range schemas.Schemas {
		if strings.HasSuffix(address, "/grafana") && provider != nil {
			return provider.ResourceSchemas, nil
		}
	}
	return nil, errors.New("it holds no schema of the grafana provider")
}
