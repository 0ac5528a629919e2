package main

import (
	"bytes"
	"encoding/json"
	"html/template"
	"io/fs"
	"os"

	"github.com/snake/snake/internal/msg"
)

const (
	indexName  = "index.html"
	workerName = "worker.js"
)

// loaderWords returns the page's own messages, by the names that loader.js uses.
func loaderWords(language msg.Language) map[string]string {
	words := map[string]string{}
	for name, text := range map[string]msg.Text{
		"loading": msg.LoaderLoading(), "starting": msg.LoaderStarting(), "textField": msg.LoaderTextField(),
		"reload": msg.LoaderReload(), "tryAgain": msg.LoaderTryAgain(), "openMenu": msg.LoaderOpenMenu(),
		"needWebAssembly": msg.LoaderNeedWebassembly(), "needWebGL": msg.LoaderNeedWebgl(), "graphicsLost": msg.LoaderGraphicsLost(),
		"notLoaded": msg.LoaderNotLoaded(), "badAddress": msg.LoaderBadAddress(), "stopped": msg.LoaderStopped(),
	} {
		words[name] = text.In(language)
	}
	return words
}

// writePage fills in the two files that describe the others.
func (s site) writePage(sources fs.FS) error {
	if err := s.writeIndex(sources); err != nil {
		return err
	}
	return s.writeWorker(sources)
}

func (s site) writeIndex(sources fs.FS) error {
	wasm, err := os.Stat(s.path(wasmName))
	if err != nil {
		return err
	}
	words := map[msg.Language]map[string]string{}
	for _, language := range msg.Languages() {
		words[language] = loaderWords(language)
	}
	index, err := template.ParseFS(sources, indexName)
	if err != nil {
		return err
	}
	var page bytes.Buffer
	if err := index.Execute(&page, struct {
		WasmBytes      int64
		NeedJavaScript string
		Words          map[msg.Language]map[string]string
	}{wasm.Size(), msg.LoaderNeedJavascript().English(), words}); err != nil {
		return err
	}
	return s.write(indexName, page.Bytes())
}

// writeWorker lists every file's digest in the service worker. Any change thus
// changes the worker, which is how a browser learns of a new version.
func (s site) writeWorker(sources fs.FS) error {
	type entry struct {
		Integrity string `json:"integrity"`
		OnDemand  bool   `json:"onDemand"`
	}
	files, err := s.files()
	if err != nil {
		return err
	}
	entries := map[string]entry{}
	for _, f := range files {
		if f.name != workerName {
			entries[f.name] = entry{f.integrity(), f.onDemand()}
		}
	}
	list, err := json.Marshal(entries)
	if err != nil {
		return err
	}
	worker, err := fs.ReadFile(sources, workerName)
	if err != nil {
		return err
	}
	return s.write(workerName, bytes.Replace(worker, []byte("{ /* FILES */ }"), list, 1))
}
