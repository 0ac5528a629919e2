// Command notices prints the licences of all that the given main packages
// contain: Go itself, the modules and the fonts.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("notices: ")
	platform := flag.String("platform", runtime.GOOS+"/"+runtime.GOARCH, "the `OS/ARCH` that the packages are built for")
	flag.Parse()
	packages, err := listPackages(*platform, flag.Args())
	if err != nil {
		log.Fatal(err)
	}
	notices, err := collect(packages)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := os.Stdout.WriteString(format(notices)); err != nil {
		log.Fatal(err)
	}
}

type goPackage struct {
	ImportPath, Dir string
	EmbedFiles      []string
	Module          *goModule // nil in the standard library
}

type goModule struct {
	Path, Version, Dir string
	Main               bool
}

func listPackages(platform string, patterns []string) ([]goPackage, error) {
	system, arch, _ := strings.Cut(platform, "/")
	list := exec.Command("go", append([]string{"list", "-deps", "-json=ImportPath,Dir,EmbedFiles,Module"}, patterns...)...)
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	output, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

func format(notices []notice) string {
	var text strings.Builder
	text.WriteString("Snake's licence, followed by those of the software and fonts that it contains.\n")
	rule := strings.Repeat("=", 78)
	for _, n := range notices {
		fmt.Fprintf(&text, "\n%s\n%s\n%s\n\n%s\n", rule, n.title, rule, strings.Trim(n.text, "\r\n"))
	}
	return text.String()
}
