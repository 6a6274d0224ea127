// This program needs the runtime's tables: it grows its stack, collects garbage, and recovers.
package main

import "runtime"

func descend(depth int, above *int) int {
	if depth == 0 {
		runtime.GC()
		return *above
	}
	here := *above + 1
	return descend(depth-1, &here)
}

func main() {
	defer func() {
		pc, _, _, _ := runtime.Caller(0)
		println(recover().(int), runtime.FuncForPC(pc).Name())
	}()
	panic(descend(1000, new(int)))
}
