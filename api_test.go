package lusory_test

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"lusory.example/internal/promisetest"
)

func TestThePublicAPIIsAsRecorded(t *testing.T) {
	promisetest.Check(t, "testdata/api.txt", publicAPI(t))
}

func publicAPI(t *testing.T) []string {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	var lines []string
	for _, p := range loaded {
		if p.Name == "main" || strings.Contains(p.PkgPath, "/internal/") {
			continue
		}
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				lines = append(lines, promises(object)...)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func promises(object types.Object) []string {
	short := func(p *types.Package) string { return p.Name() }
	if constant, ok := object.(*types.Const); ok {
		return []string{types.ObjectString(object, short) + " = " + constant.Val().String()}
	}
	named, ok := object.Type().(*types.Named)
	if _, isType := object.(*types.TypeName); !ok || !isType {
		return []string{types.ObjectString(object, short)}
	}
	lines, prefix := []string{types.ObjectString(object, short)}, "type "+types.TypeString(named, short)+" struct"
	if fields, ok := named.Underlying().(*types.Struct); ok {
		lines = []string{prefix}
		for i := range fields.NumFields() {
			if field := fields.Field(i); field.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s, %s %s %s", prefix, field.Name(), types.TypeString(field.Type(), short), fields.Tag(i))))
			}
		}
	}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, types.ObjectString(method, short))
		}
	}
	return lines
}
