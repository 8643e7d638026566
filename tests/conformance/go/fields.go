// Facts about fields, tags and promotion. The twin of ../drivers/fields.rs.

package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// lookups lists the keys that the tag has, with their values.
func lookups(tag reflect.StructTag, keys []string) string {
	var out []string
	for _, key := range keys {
		value, found := tag.Lookup(key)
		if found {
			out = append(out, quote(key)+"="+quote(value))
		}
		if tag.Get(key) != value {
			out = append(out, "get("+quote(key)+")="+quote(tag.Get(key)))
		}
	}
	return list(out)
}

// The fields named in loose have tags whose exact text is not specified.
func fieldsFacts(label string, ty reflect.Type, keys, loose []string) {
	fact("fields "+label, typeName(ty)+" "+shape(ty))
	if ty.Kind() != reflect.Struct {
		return
	}
	var names []string
	for i := range ty.NumField() {
		names = append(names, rustName(ty.Field(i).Name))
	}
	fact("fields "+label+" names", fmt.Sprint(ty.NumField(), " ", list(names)))
	for i := range ty.NumField() {
		field := ty.Field(i)
		name := rustName(field.Name)
		question := fmt.Sprintf("fields %s field(%d)", label, i)
		fact(question, fmt.Sprintf("%s %s index=%v exported=%v anonymous=%v",
			name, shape(field.Type), field.Index, field.IsExported(), field.Anonymous))
		fact(question+" lookups", lookups(field.Tag, keys))
		if !slices.Contains(loose, name) {
			fact(question+" tag", quote(string(field.Tag)))
		}
	}
}

func shape(ty reflect.Type) string {
	switch ty.Kind() {
	case reflect.Slice:
		return "slice of " + shape(ty.Elem())
	case reflect.Struct:
		return "struct " + typeName(ty)
	}
	return kindName(ty.Kind())
}

func typeName(ty reflect.Type) string {
	return strings.ToUpper(ty.Name())
}

func tagsFacts(tags, keys []string) {
	for _, tag := range tags {
		fact("tags "+quote(tag), lookups(reflect.StructTag(tag), keys))
	}
}

func promoteFacts[T any](label string, fresh func() T, names []string) {
	ty := reflect.TypeFor[T]()
	var visible []string
	for _, field := range reflect.VisibleFields(ty) {
		visible = append(visible, located(field))
	}
	fact("promote "+label+" visible_fields", list(visible))
	for _, name := range names {
		fact("promote "+label+" Type::field_by_name "+rustName(name), fieldNamed(ty, name))
		x := fresh()
		fact("promote "+label+" Value::field_by_name "+rustName(name), valueNamed(reflect.ValueOf(&x), name))
	}
}

func located(field reflect.StructField) string {
	return fmt.Sprint(rustName(field.Name), field.Index)
}

func fieldNamed(ty reflect.Type, name string) string {
	field, found := ty.FieldByName(name)
	if !found {
		return "none"
	}
	again := rustName(ty.FieldByIndex(field.Index).Name)
	return fmt.Sprintf("%s exported=%v by_index=%s", located(field), field.IsExported(), again)
}

func valueNamed(pointer reflect.Value, name string) string {
	v := pointer.Elem().FieldByName(name)
	if !v.IsValid() {
		return "none"
	}
	return fmt.Sprintf("%s can_set=%v", brief(v), v.CanSet())
}
