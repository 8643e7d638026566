// Facts about conversions, and about JSON. The twin of ../drivers/convert.rs.

package main

import (
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
)

type targetRow struct {
	label string
	ty    reflect.Type
}

func relationFacts(targets []targetRow, label string, ty reflect.Type) {
	var assignable, convertible []string
	for _, target := range targets {
		if ty.AssignableTo(target.ty) {
			assignable = append(assignable, target.label)
		}
		if ty.ConvertibleTo(target.ty) {
			convertible = append(convertible, target.label)
		}
	}
	fact("convert "+label+" assignable_to", list(assignable))
	fact("convert "+label+" convertible_to", list(convertible))
}

// Go does not define the result of converting v to the targets named in skipped.
func convertFacts(targets []targetRow, label string, v reflect.Value, skipped []string) {
	question := "convert " + label + " " + whole(v)
	var accepted []string
	for _, target := range targets {
		if slices.Contains(skipped, target.label) {
			continue
		}
		var result reflect.Value
		if panicOf(func() { result = v.Convert(target.ty) }) != "" {
			continue
		}
		accepted = append(accepted, target.label)
		answer := kindName(result.Kind()) + " " + whole(result)
		if result.Type() != target.ty {
			answer += " of another type"
		}
		fact(question+" to "+target.label, answer)
	}
	fact(question+" accepted by", list(accepted))
}

func whole(v reflect.Value) string {
	var count int
	switch v.Kind() {
	case reflect.Struct:
		count = v.NumField()
	case reflect.Slice:
		count = v.Len()
	default:
		return brief(v)
	}
	var parts []string
	for i := range count {
		parts = append(parts, whole(child(v, i)))
	}
	return list(parts)
}

var capitalisedKey = regexp.MustCompile(`[{,]"[A-Z][^"]*":`)

func jsonFacts(label string, x any) {
	encoded, err := json.Marshal(x)
	if err != nil {
		panic(err)
	}
	fact("json "+label, capitalisedKey.ReplaceAllStringFunc(string(encoded), func(key string) string {
		return key[:2] + rustName(key[2:])
	}))
}

func pointerTo[T any](x T) *T {
	return &x
}
