// Command engine is built once for each WebAssembly module that the page and its workers load: see
// internal/figure/modules. It defines one global function, which takes a framed request and returns a
// buffer that starts with the framed answer.
package main

import (
	"slices"
	"syscall/js"

	"github.com/small-brains/small-brains/internal/api"
	_ "github.com/small-brains/small-brains/internal/figure/modules"
)

// One buffer serves every answer: Go lets go of JavaScript objects only when it collects its own
// garbage, so a fresh one each frame would pile up.
type mailbox struct {
	request  []byte
	answer   js.Value
	capacity int
}

func (m *mailbox) serve(_ js.Value, args []js.Value) any {
	size := args[0].Length()
	m.request = slices.Grow(m.request[:0], size)[:size]
	js.CopyBytesToGo(m.request, args[0])
	answer := api.Answer(m.request)
	if len(answer) > m.capacity {
		m.capacity = 2 * len(answer)
		m.answer = js.Global().Get("Uint8Array").New(m.capacity)
	}
	js.CopyBytesToJS(m.answer, answer)
	return m.answer
}

func main() {
	js.Global().Set("smallBrainsEngine", js.FuncOf(new(mailbox).serve))
	select {}
}
