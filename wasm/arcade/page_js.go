package main

import (
	"image"
	"syscall/js"

	"github.com/small-brains/small-brains/internal/arcade"
	"github.com/small-brains/small-brains/internal/brain/pathway"
	"github.com/small-brains/small-brains/internal/graph"
	"github.com/small-brains/small-brains/internal/job"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

// A page is the Host object of web/arcade/host.ts.
type page struct {
	js.Value
	status  string
	library job.Library
}

func main() {
	p := &page{Value: js.Global().Get("arcadeHost")}
	if err := p.run(); err != nil {
		p.Call("fail", err.Error())
	}
}

func bytesOf(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func (p *page) run() error {
	circuit, err := graph.Parse(bytesOf(p.Get("circuit")))
	if err != nil {
		return err
	}
	options := arcade.Options{Game: p.Get("game").String(), Seed: p.Get("seed").Int(), Still: p.Get("still").Bool()}
	options.UseCircuit(circuit)
	p.library = options.Library
	if file := p.Get("pathway"); file.Truthy() {
		escape, err := pathway.Parse(bytesOf(file))
		if err != nil {
			return err
		}
		options.UsePathway(escape)
	}
	if p.Get("hasFullScreen").Bool() {
		options.ToggleFullScreen = toggleFullScreen
	}
	cabinet, err := arcade.New(options)
	if err != nil {
		return err
	}
	p.Call("ready", jsonfile.MaxBytes)
	return run(p, cabinet)
}

func (p *page) exchange(cabinet *arcade.Cabinet, input *arcade.Input) {
	news := p.Call("poll")
	input.Unfocused = input.Unfocused || news.Get("interrupted").Bool()
	if tap := news.Get("tap"); tap.Truthy() {
		size := cabinet.Size()
		at := image.Pt(int(tap.Get("x").Float()*float64(size.X)), int(tap.Get("y").Float()*float64(size.Y)))
		input.Pointers = append(input.Pointers, arcade.Pointer{At: at, Began: true, Touch: true})
	}
	if brain := news.Get("brain"); brain.Truthy() {
		if file := brain.Get("circuit"); file.Truthy() {
			// If it cannot be read, Add says that the circuit is missing.
			if circuit, err := graph.Parse(bytesOf(file)); err == nil {
				circuit.AddTo(p.library)
			}
		}
		source := map[string]arcade.Source{"opened": arcade.Opened, "shelf": arcade.Shelf,
			"build": arcade.Build}[brain.Get("source").String()]
		_ = cabinet.Add(brain.Get("name").String(), bytesOf(brain.Get("bytes")), source) // the cabinet shows the fault
	}
	if notice := news.Get("notice"); notice.Truthy() {
		cabinet.Notify(notice.String())
	}
	if status := cabinet.Status(); status != p.status {
		p.status = status
		p.Call("announce", status)
	}
}
