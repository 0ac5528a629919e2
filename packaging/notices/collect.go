package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

type notice struct{ title, text string }

var (
	licenceName = regexp.MustCompile(`(?i)^(.*[-_])?((un)?licen[cs]e|copying|copyright|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)
	fontName    = regexp.MustCompile(`\.[ot]tf$`)
)

// collect returns the notices for the packages, with Snake's own first.
func collect(packages []goPackage) ([]notice, error) {
	var own, others []notice
	modules := map[string]*goModule{}
	for _, p := range packages {
		if p.Module != nil {
			modules[p.Module.Path] = p.Module
		}
		found, err := packageNotices(p)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", p.ImportPath, err)
		}
		others = append(others, found...)
	}
	for _, module := range modules {
		if module.Main {
			text, err := os.ReadFile(filepath.Join(module.Dir, "LICENSE"))
			if err != nil {
				return nil, err
			}
			own = append(own, notice{"Snake", string(text)})
			continue
		}
		found, err := moduleNotices(module.Path+" "+module.Version, os.DirFS(module.Dir))
		if err != nil {
			return nil, err
		}
		others = append(others, found...)
	}
	slices.SortFunc(others, func(a, b notice) int { return cmp.Compare(a.title, b.title) })
	return append(own, slices.Compact(others)...), nil
}

// moduleNotices searches the whole module, since C libraries and fonts keep
// their licences in folders that are no Go package.
func moduleNotices(name string, files fs.FS) ([]notice, error) {
	var notices []notice
	err := fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"testdata", "cmd", "example", "examples"}, entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || !licenceName.MatchString(entry.Name()):
			return nil
		}
		text, err := fs.ReadFile(files, file)
		notices = append(notices, notice{name + ": " + file, string(text)})
		return err
	})
	if err == nil && len(notices) == 0 {
		return nil, fmt.Errorf("%s has no licence file", name)
	}
	return notices, err
}

// packageNotices finds what a search for licence files would miss.
func packageNotices(p goPackage) ([]notice, error) {
	switch {
	case p.ImportPath == "runtime":
		// Distributions move Go's own LICENSE elsewhere, but leave this copy of it.
		text, err := os.ReadFile(filepath.Join(p.Dir, "..", "vendor", "golang.org", "x", "net", "LICENSE"))
		return []notice{{"Go", string(text)}}, err
	case strings.HasPrefix(p.ImportPath, "golang.org/x/image/font/gofont/"):
		text, err := os.ReadFile(filepath.Join(p.Dir, "..", "ttfs", "README"))
		return []notice{{"Font: Go", string(text)}}, err
	}
	var notices []notice
	for _, file := range p.EmbedFiles {
		if !fontName.MatchString(file) {
			continue
		}
		text, err := fontTerms(filepath.Join(p.Dir, file))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		notices = append(notices, notice{"Font: " + path.Base(file), text})
	}
	return notices, nil
}

// fontTerms returns what a font says of its own copyright and licence.
func fontTerms(file string) (string, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", err
	}
	var terms []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDTrademark, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if text, err := font.Name(nil, id); err == nil { // each is optional
			terms = append(terms, text)
		}
	}
	return strings.Join(terms, "\n\n"), nil
}
