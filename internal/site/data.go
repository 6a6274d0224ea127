package site

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// The manifest tells a page's scripts where things are, relative to the page.
type manifest struct {
	Modules     map[string]listedModule `json:"modules"`
	WasmExec    string                  `json:"wasmExec"`
	Worker      string                  `json:"worker"`
	Circuit     string                  `json:"circuit"`
	CircuitKind string                  `json:"circuitKind"`
	Circuits    []readyCircuit          `json:"circuits"`
	Pathway     string                  `json:"pathway,omitempty"`
	Checkpoint  string                  `json:"checkpoint,omitempty"`
	Arcade      string                  `json:"arcade,omitempty"`
	Originals   string                  `json:"originals"`
	Results     map[string]string       `json:"results"`
}

type listedModule struct {
	URL   string `json:"url"`
	Offer any    `json:"offer"`
}

// addData adds the modules, graphs and results that pages fetch.
func (b *builder) addData(context.Context) error {
	wasmExec, err := os.ReadFile(filepath.Join(b.goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	beside, faults := b.facts.Beside()
	b.Faults = append(b.Faults, faults...)
	originals, err := json.Marshal(beside)
	if err != nil {
		return err
	}
	b.manifest = manifest{
		Modules:     map[string]listedModule{},
		WasmExec:    b.Files.addAsset("wasm_exec.js", wasmExec),
		Worker:      b.bundles.entries[workerEntry].Address,
		Circuit:     b.Files.addAsset("circuit.json", b.Circuit),
		CircuitKind: b.CircuitKind,
		Pathway:     b.Files.addAsset("pathway.json", b.Pathway),
		Checkpoint:  b.Files.addAsset("checkpoint.json", b.Checkpoint),
		Arcade:      b.Files.addAsset("arcade.wasm", b.Arcade),
		Originals:   b.Files.addAsset("originals.json", originals),
		Results:     map[string]string{},
	}
	for name, module := range b.Engine {
		b.manifest.Modules[name] = listedModule{b.Files.addAsset("engine-"+name+".wasm", module.Code), module.Offer}
	}
	b.tables = map[string]string{}
	for name, result := range b.facts.Results {
		compact, err := json.Marshal(result)
		if err != nil {
			return err
		}
		var rows bytes.Buffer
		if err := result.WriteCSV(&rows); err != nil {
			return err
		}
		b.manifest.Results[name] = b.Files.addAsset(name+".json", compact)
		b.tables[name] = b.Files.addAsset(name+".csv", rows.Bytes())
	}
	return b.addCircuits()
}

// addCheckpoints adds the published flies and their per-course results, for the results page to offer.
func (b *builder) addCheckpoints(context.Context) error {
	b.checkpoints = map[string]string{}
	for _, file := range b.glob("public/checkpoints/*-*.*") {
		content, err := fs.ReadFile(b.source, file)
		if err != nil {
			return err
		}
		b.checkpoints[path.Base(file)] = b.Files.addAsset(path.Base(file), content)
	}
	return nil
}
