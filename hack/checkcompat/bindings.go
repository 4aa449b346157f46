package main

import (
	"go/ast"
	"go/types"
)

// A binding gives a value to a named field, variable or parameter.
type binding struct {
	name  string
	value ast.Expr
}

// bindings returns those that a struct literal, an assignment or a call makes.
func bindings(info *types.Info, node ast.Node) []binding {
	switch node := node.(type) {
	case *ast.CompositeLit:
		return fieldBindings(info, node)
	case *ast.AssignStmt:
		return assignmentBindings(node)
	case *ast.CallExpr:
		return parameterBindings(info, node)
	default:
		return nil
	}
}

func fieldBindings(info *types.Info, literal *ast.CompositeLit) (found []binding) {
	fields, ok := info.TypeOf(literal).Underlying().(*types.Struct)
	if !ok {
		return nil
	}
	for i, element := range literal.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			found = append(found, binding{types.ExprString(pair.Key), pair.Value})
		} else {
			found = append(found, binding{fields.Field(i).Name(), element})
		}
	}
	return found
}

func assignmentBindings(assignment *ast.AssignStmt) (found []binding) {
	for i, value := range assignment.Rhs {
		target := assignment.Lhs[i]
		if field, ok := target.(*ast.SelectorExpr); ok {
			target = field.Sel
		}
		found = append(found, binding{types.ExprString(target), value})
	}
	return found
}

func parameterBindings(info *types.Info, call *ast.CallExpr) (found []binding) {
	signature, ok := info.TypeOf(call.Fun).(*types.Signature)
	if !ok {
		return nil
	}
	for i := range min(len(call.Args), signature.Params().Len()) {
		found = append(found, binding{signature.Params().At(i).Name(), call.Args[i]})
	}
	return found
}
