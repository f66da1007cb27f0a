package gametest

import (
	"fmt"
	"reflect"
)

// difference names the first field in which two values differ.
func difference(a, b any) string {
	if where := differenceAt("", reflect.ValueOf(a), reflect.ValueOf(b)); where != "" {
		return where
	}
	return fmt.Sprintf("%+v or %+v", a, b)
}

func differenceAt(path string, a, b reflect.Value) string {
	both := func() string { return fmt.Sprintf("%s is %+v or %+v", path, a, b) }
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		if a.IsValid() || b.IsValid() {
			return both()
		}
		return ""
	}
	switch a.Kind() {
	case reflect.Pointer, reflect.Interface:
		if a.Kind() == reflect.Pointer && a.Pointer() == b.Pointer() {
			return ""
		}
		return differenceAt(path, a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if where := differenceAt(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i)); where != "" {
				return where
			}
		}
	case reflect.Array, reflect.Slice:
		if a.Len() != b.Len() {
			return both()
		}
		for i := range a.Len() {
			if where := differenceAt(fmt.Sprintf("%s[%d]", path, i), a.Index(i), b.Index(i)); where != "" {
				return where
			}
		}
	default:
		if fmt.Sprint(a) != fmt.Sprint(b) {
			return both()
		}
	}
	return ""
}
