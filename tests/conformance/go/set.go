// Facts about flags, and what a write changes. The twin of ../drivers/set.rs.

package main

import (
	"reflect"
	"strings"
)

func setFacts[T any](label string, fresh func() T) {
	first := fresh()
	fact("set &mut "+label+" the pointer", flags(reflect.ValueOf(&first)))
	for _, root := range roots {
		for _, n := range nodes(reflect.ValueOf(fresh()), "x", nil) {
			// Only in Go are a slice's elements addressable when the slice is not.
			if root == "&" && strings.Contains(n.path, "[") {
				continue
			}
			x := fresh()
			outcome := setAt(rootOf(&x, root), n.steps)
			changed := changes(reflect.ValueOf(fresh()), reflect.ValueOf(x))
			fact("set "+root+label+" "+n.path, outcome+" "+changed)
		}
	}
}

func flags(v reflect.Value) string {
	var out []string
	for i, holds := range []bool{v.CanAddr(), v.CanSet(), v.CanInterface()} {
		if holds {
			out = append(out, []string{"addr", "set", "interface"}[i])
		}
	}
	return "can " + list(out)
}

func setAt(v reflect.Value, steps []int) string {
	if v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	for _, i := range steps {
		v = child(v, i)
	}
	before := brief(v) + " " + flags(v)
	var write func()
	switch {
	case v.Kind() == reflect.Bool:
		write = func() { v.SetBool(!v.Bool()) }
	case v.CanInt():
		write = func() { v.SetInt(-111) }
	case v.CanUint():
		write = func() { v.SetUint(222) }
	case v.CanFloat():
		write = func() { v.SetFloat(6.25) }
	case v.Kind() == reflect.String:
		write = func() { v.SetString("new") }
	case v.Kind() == reflect.Slice && v.Type().Elem() == reflect.TypeFor[int64]():
		write = func() { v.Set(reflect.Append(v, reflect.ValueOf(int64(5)))) }
	default:
		return before
	}
	switch message := panicOf(write); {
	case message == "":
		return before + " ok"
	case !v.CanAddr() && !v.CanInterface():
		return before + " refused" // Either reason would be right.
	case strings.Contains(message, "unexported"):
		return before + " Unexported"
	case strings.Contains(message, "unaddressable"):
		return before + " Unaddressable"
	default:
		panic(message)
	}
}
