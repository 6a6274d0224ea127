// Command apitypes writes the TypeScript types of the engine's exports to the file it is given.
package main

import (
	"log"
	"os"

	"github.com/small-brains/small-brains/internal/api"
	"github.com/small-brains/small-brains/internal/api/typescript"
	_ "github.com/small-brains/small-brains/internal/figure/modules"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: apitypes FILE.ts")
	}
	if err := os.WriteFile(os.Args[1], []byte(typescript.Generate(api.Declared())), 0o644); err != nil {
		log.Fatal(err)
	}
}
