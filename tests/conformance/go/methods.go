// Facts about method sets, calls and interfaces. The twin of ../drivers/methods.rs.

package main

import (
	"fmt"
	"reflect"
)

// Rust's three ways to call by name. Go's Value has only one of the first two.
var routes = []string{"call_method", "Value::method_by_name", "Type::method_by_name"}

var argumentLists = []string{"none", "i64", "i32", "str", "i64,bool"}

func methodsFacts[T any](label string, fresh func() T, names []string) {
	for r, root := range roots {
		first := fresh()
		ty := rootOf(&first, root).Type()
		fact("methods "+root+label+" listed", methodNames(ty))
		fact("methods "+root+label+" by index", methodNames(ty))
		for i, name := range names {
			route := routes[(r+i)%len(routes)]
			x := fresh()
			var accepted []string
			for _, arguments := range argumentLists {
				if result, ok := callByName(rootOf(&x, root), route, name, arguments); ok {
					accepted = append(accepted, arguments+"->"+result)
				}
			}
			changed := changes(reflect.ValueOf(fresh()), reflect.ValueOf(x))
			fact("methods "+root+label+" "+route+" "+rustName(name), list(accepted)+" "+changed)
		}
	}
}

func callByName(receiver reflect.Value, route, name, arguments string) (text string, ok bool) {
	var in []reflect.Value
	for _, argument := range map[string][]any{
		"i64": {int64(7)}, "i32": {int32(7)}, "str": {"hi"}, "i64,bool": {int64(7), true},
	}[arguments] {
		in = append(in, reflect.ValueOf(argument))
	}
	function := receiver.MethodByName(name)
	if route == "Type::method_by_name" {
		method, _ := receiver.Type().MethodByName(name)
		function, in = method.Func, append([]reflect.Value{receiver}, in...)
	}
	var results []any
	refusal := panicOf(func() {
		for _, result := range function.Call(in) {
			results = append(results, result.Interface())
		}
	})
	return resultText(results...), refusal == ""
}

type interfaceRow struct {
	label string
	ty    reflect.Type
	use   func(any) ([]string, bool)
}

func listingFacts(label string, ty reflect.Type) {
	fact("implements dyn "+label+" listed", methodNames(ty))
}

func interfaceFacts(interfaces []interfaceRow, label string, ty reflect.Type) {
	for _, row := range interfaces {
		fact("implements dyn "+label+" "+row.label, ty.Implements(row.ty))
	}
}

func implementsFacts[T any](interfaces []interfaceRow, label string, fresh func() T) {
	for _, root := range roots {
		ty := reflect.TypeFor[T]()
		if root != "&" {
			ty = reflect.PointerTo(ty)
		}
		for _, row := range interfaces {
			x := fresh()
			var boxed any = &x
			if root == "&" {
				boxed = x
			}
			asserted := "refused"
			if results, ok := row.use(boxed); ok {
				asserted = list(results) + " " + changes(reflect.ValueOf(fresh()), reflect.ValueOf(x))
			}
			fact("implements "+root+label+" "+row.label, fmt.Sprint(ty.Implements(row.ty), " ", asserted))
		}
	}
}
