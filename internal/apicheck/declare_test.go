//go:build !js

package apicheck

import (
	"fmt"
	"go/constant"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// declarations returns what outsiders can see of pkg, as Go without bodies.
//
// A type from an internal package is written out in full if pkg gives it a name
// by an alias. Otherwise outsiders cannot name it, and it becomes an empty,
// unexported type, whose name apidiff allows to change.
func declarations(pkg *types.Package) []byte {
	w := writer{pkg: pkg, imports: map[string]bool{}, hidden: map[string]bool{}, aliases: map[string]string{}}
	var exported []types.Object
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			exported = append(exported, object)
			if named := internalTypeOf(object); named != nil {
				w.aliases[named.Obj().Pkg().Name()+"_"+named.Obj().Name()] = name
			}
		}
	}
	var lines []string
	for _, object := range exported {
		lines = append(lines, w.object(object)...)
	}
	head := []string{"package " + pkg.Name()}
	for _, path := range slices.Sorted(maps.Keys(w.imports)) {
		head = append(head, fmt.Sprintf("import %q", path))
	}
	for _, name := range slices.Sorted(maps.Keys(w.hidden)) {
		lines = append(lines, "type "+name+" struct{}")
	}
	return []byte(strings.Join(slices.Concat(head, lines), "\n") + "\n")
}

// internalTypeOf returns the type that object is an alias of, if that is internal.
func internalTypeOf(object types.Object) *types.Named {
	if name, ok := object.(*types.TypeName); !ok || !name.IsAlias() {
		return nil
	}
	if named, ok := types.Unalias(object.Type()).(*types.Named); ok && named.Obj().Pkg() != nil && isInternal(named.Obj().Pkg().Path()) {
		return named
	}
	return nil
}

type writer struct {
	pkg *types.Package
	// imports and hidden collect the paths, and the names of unnameable types, in use.
	imports, hidden map[string]bool
	// aliases gives the exported name of an internal type, by its package_Name.
	aliases map[string]string
}

// localType matches the names that the qualifier in [writer.text] has marked.
var localType = regexp.MustCompile(`@(\w*)\.(\w+)`)

func (w *writer) text(t types.Type) string {
	text := types.TypeString(t, func(other *types.Package) string {
		switch {
		case other == w.pkg:
			return "@"
		case isInternal(other.Path()):
			return "@" + other.Name()
		}
		w.imports[other.Path()] = true
		return other.Name()
	})
	return localType.ReplaceAllStringFunc(text, func(marked string) string {
		from, name, _ := strings.Cut(marked[len("@"):], ".")
		if from == "" && w.pkg.Scope().Lookup(name).Exported() {
			return name
		}
		if alias, ok := w.aliases[from+"_"+name]; ok {
			return alias
		}
		w.hidden[from+"_"+name] = true
		return from + "_" + name
	})
}

// madeUpResult matches the names that the compiler gives to the results of a
// function that ranges over another.
var madeUpResult = regexp.MustCompile(`#rv\d+ `)

func (w *writer) signature(f types.Object) string {
	return f.Name() + madeUpResult.ReplaceAllString(strings.TrimPrefix(w.text(f.Type()), "func"), "")
}

func (w *writer) object(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		value, typeName := object.Val().ExactString(), ""
		if object.Val().Kind() == constant.Float {
			number, _ := constant.Float64Val(object.Val())
			value = fmt.Sprintf("%#v", number)
		}
		if basic, ok := object.Type().(*types.Basic); !ok || basic.Info()&types.IsUntyped == 0 {
			typeName = " " + w.text(object.Type())
		}
		return []string{"const " + object.Name() + typeName + " = " + value}
	case *types.Var:
		return []string{"var " + object.Name() + " " + w.text(object.Type())}
	case *types.Func:
		return []string{"func " + w.signature(object)}
	}
	if alias, ok := object.Type().(*types.Alias); ok && internalTypeOf(object) == nil {
		return []string{"type " + object.Name() + " = " + w.text(alias.Rhs())}
	}
	return w.definedType(object.Name(), object.Type())
}

func (w *writer) definedType(name string, t types.Type) []string {
	var lines []string
	if structure, ok := t.Underlying().(*types.Struct); ok {
		fields := w.fields(structure)
		if !types.Comparable(t) {
			fields = append(fields, "_ func()")
		}
		lines = append(lines, "type "+name+" struct{"+strings.Join(fields, "; ")+"}")
	} else {
		lines = append(lines, "type "+name+" "+w.text(t.Underlying()))
	}
	onValues := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		receiver := "*" + name
		if onValues.Lookup(method.Obj().Pkg(), method.Obj().Name()) != nil {
			receiver = name
		}
		// Another module's methods are its own to keep.
		if from := method.Obj().Pkg(); method.Obj().Exported() && from != nil && strings.HasPrefix(from.Path(), module) {
			lines = append(lines, "func ("+receiver+") "+w.signature(method.Obj()))
		}
	}
	return lines
}

// fields replaces an embedded struct that outsiders cannot name by its own fields.
func (w *writer) fields(structure *types.Struct) (fields []string) {
	for field := range structure.Fields() {
		t := field.Type()
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		named, isNamed := t.(*types.Named)
		inner, isStruct := t.Underlying().(*types.Struct)
		switch {
		case field.Embedded() && isNamed && isStruct && (!field.Exported() || isInternal(named.Obj().Pkg().Path())):
			fields = append(fields, w.fields(inner)...)
		case !field.Exported():
		case field.Embedded():
			fields = append(fields, w.text(field.Type()))
		default:
			fields = append(fields, field.Name()+" "+w.text(field.Type()))
		}
	}
	return fields
}
