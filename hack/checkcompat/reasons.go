package main

import (
	"go/ast"
	"go/types"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"github.com/providergrafanacloud/provider-grafana-cloud/internal/surface"
)

const crossplaneAPI = "github.com/crossplane/crossplane/apis/v2/core/v2"

// conditionReasons returns the reasons that the provider's source states. They
// are recognized by their type, or by the field or parameter that receives them,
// so moving one to another package, or into a constant, is no change.
func conditionReasons(t *tree) (surface.Surface, error) {
	found := surface.Surface{}
	add := func(reason, suffix string) {
		if reason != "" {
			found["condition reason "+reason+suffix] = surface.Untyped
		}
	}
	t.inspect("provider", func(p *packages.Package, node ast.Node) {
		for _, b := range bindings(p.TypesInfo, node) {
			if strings.EqualFold(b.name, "reason") && !isEventReason(p.TypesInfo.TypeOf(b.value)) {
				add(constantText(p, b.value), "")
			}
		}
		e, ok := node.(ast.Expr)
		if !ok {
			return
		}
		switch typeName(p.TypesInfo.TypeOf(e)) {
		case t.module + "/internal/blocked.Reason":
			// Ready shares some reasons with Blocked, and must not hide their loss here.
			add(constantText(p, e), " of Blocked")
			add(constantText(p, e), "")
		case crossplaneAPI + ".ConditionReason":
			add(constantText(p, e), "")
		case crossplaneAPI + ".Condition":
			add(constructorName(p.TypesInfo, e), "")
		}
	})
	return found, nil
}

func typeName(t types.Type) string {
	if named, ok := types.Unalias(t).(*types.Named); ok {
		return named.String()
	}
	return ""
}

func isEventReason(t types.Type) bool { return strings.HasSuffix(typeName(t), "/event.Reason") }

// constructorName recognizes a call such as xpv2.Creating(). Crossplane names
// these functions after the reason of the condition that they return.
func constructorName(info *types.Info, e ast.Expr) string {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return ""
	}
	function := typeutil.StaticCallee(info, call)
	if function == nil || function.Pkg().Path() != crossplaneAPI || function.Signature().Recv() != nil {
		return ""
	}
	return function.Name()
}
