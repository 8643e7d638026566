// How facts, values and results are written. The twin of ../drivers/text.rs.

package main

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
)

func fact(question string, answer any) {
	fmt.Printf("%s => %v\n", question, answer)
}

func list(items []string) string {
	return "[" + strings.Join(items, " ") + "]"
}

func quote(text string) string {
	if !utf8.ValidString(text) {
		panic("Rust cannot hold this string: " + text)
	}
	out := ""
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			out += `\` + string(c)
		case ' ' <= c && c <= '~':
			out += string(c)
		default:
			out += fmt.Sprintf(`\u{%x}`, c)
		}
	}
	return `"` + out + `"`
}

// rustName is the name of a field or a method as Rust spells it.
func rustName(name string) string {
	return strings.ToLower(name[:1]) + name[1:]
}

// panicOf runs the action, and returns the message it panicked with, if any.
func panicOf(action func()) (message string) {
	defer func() {
		if cause := recover(); cause != nil {
			message = fmt.Sprint(cause)
		}
	}()
	action()
	return ""
}

func kindName(kind reflect.Kind) string {
	return kind.String()
}

// The two ways to start from a value x: as x, and as a pointer to x.
var roots = []string{"&", "&mut "}

func rootOf[T any](x *T, root string) reflect.Value {
	if root == "&" {
		return reflect.ValueOf(*x)
	}
	return reflect.ValueOf(x)
}

// brief is a scalar's value, or a container's size. Floats are written as their bits.
func brief(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.Bool:
		return fmt.Sprint(v.Bool())
	case v.CanInt():
		return fmt.Sprint(v.Int())
	case v.CanUint():
		return fmt.Sprint(v.Uint())
	case v.CanFloat():
		return fmt.Sprintf("%#x", math.Float64bits(v.Float()))
	case v.Kind() == reflect.String:
		return quote(v.String())
	case v.Kind() == reflect.Slice:
		return fmt.Sprintf("len(%d)", v.Len())
	case v.Kind() == reflect.Struct:
		return fmt.Sprintf("fields(%d)", v.NumField())
	}
	return "unexpected"
}

func child(v reflect.Value, i int) reflect.Value {
	if v.Kind() == reflect.Struct {
		return v.Field(i)
	}
	return v.Index(i)
}

type node struct {
	path  string
	steps []int
	text  string
}

// nodes lists v and everything in it.
func nodes(v reflect.Value, path string, steps []int) []node {
	out := []node{{path, steps, brief(v)}}
	var suffixes []string
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			suffixes = append(suffixes, "."+rustName(v.Type().Field(i).Name))
		}
	case reflect.Slice:
		for i := range v.Len() {
			suffixes = append(suffixes, fmt.Sprintf("[%d]", i))
		}
	}
	for i, suffix := range suffixes {
		out = append(out, nodes(child(v, i), path+suffix, append(slices.Clone(steps), i))...)
	}
	return out
}

// changes lists the parts of after that differ from before.
func changes(before, after reflect.Value) string {
	old := nodes(before, "x", nil)
	var out []string
	for _, n := range nodes(after, "x", nil) {
		if !slices.ContainsFunc(old, func(o node) bool { return o.path == n.path && o.text == n.text }) {
			out = append(out, n.path+"="+n.text)
		}
	}
	return "changed " + list(out)
}

func resultText(results ...any) string {
	var out []string
	for _, result := range results {
		out = append(out, fmt.Sprint(result))
	}
	return "(" + strings.Join(out, ", ") + ")"
}

func methodNames(ty reflect.Type) string {
	var names []string
	for i := range ty.NumMethod() {
		names = append(names, rustName(ty.Method(i).Name))
	}
	return fmt.Sprint(ty.NumMethod(), " ", list(names))
}
