// Package modules divides the figures' packages among the engine's WebAssembly modules. Each file with
// the constraint "!module || NAME" is the module NAME.go, and holds the packages that it imports.
//
// Built with the tags "module" and NAME, this package links that module alone. Without them it links
// every figure, and [All] says which module answers to each name.
package modules
