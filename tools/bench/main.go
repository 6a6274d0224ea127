//go:build unix

// Bench times bin/lab, natively and as WebAssembly, against an estimate of the JavaScript originals'
// speed made in the same run. It fails if a headline ratio is under its floor. Run it by `make bench`.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"text/tabwriter"

	"github.com/spf13/pflag"
)

type yardstick struct {
	Maze float64 `json:"maze_decisions_per_s"`
	Dish float64 `json:"dish_ticks_per_s"`
}

type headline struct {
	name        string
	task        task
	original    float64
	floor, goal float64
}

const (
	mazeLine = "fly eval --senses classic --courses "
	dishLine = "dish run --feedback both --minutes 20 --cultures "
	repeats  = 3
)

func main() {
	wide := pflag.Bool("wide", false, "also time every kind of run, small and ten times as large")
	pflag.Parse()
	log.SetFlags(0)
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	report := func(format string, args ...any) { _, _ = fmt.Fprintf(out, format+"\n", args...) }
	err := errors.Join(headlines(report), scaling(report))
	if *wide {
		err = errors.Join(err, everything(report))
	}
	if err := errors.Join(out.Flush(), err); err != nil {
		log.Fatal(err)
	}
}

type reporter func(format string, args ...any)

func headlines(report reporter) (missed error) {
	var original yardstick
	text, _, err := run("node", "tools/bench/yardstick.mjs")
	if err == nil {
		err = json.Unmarshal(text, &original)
	}
	if err != nil {
		return err
	}
	report("The originals, estimated to about 20%%: %.0f decisions and %.0f ticks a second. Ours is on the %s "+
		"circuit.\n", original.Maze, original.Dish, circuit())
	report("one thread\ta CPU second\tratio\tfloor\tgoal")
	for _, h := range []headline{
		{"maze decisions, native", task{mazeLine + "12000", false, 1}, original.Maze, 60, 120},
		{"maze decisions, WebAssembly", task{mazeLine + "12000", true, 1}, original.Maze, 22, 40},
		{"dish ticks, native", task{dishLine + "64", false, 1}, original.Dish, 20, 60},
		{"dish ticks, WebAssembly", task{dishLine + "64", true, 1}, original.Dish, 8, 24},
	} {
		m, err := h.task.median(repeats)
		if err != nil {
			return err
		}
		ratio := m.work / m.cpu.Seconds() / h.original
		report("%s\t%.0f\t%.1fx\t%.0fx\t%.0fx", h.name, m.work/m.cpu.Seconds(), ratio, h.floor, h.goal)
		if ratio < h.floor {
			missed = errors.Join(missed, fmt.Errorf("%s is under its floor", h.name))
		}
	}
	return missed
}

func scaling(report reporter) error {
	const mostMegabytes = 200
	report("\ntwo threads against one\tspeed-up\tpeak MB")
	for _, line := range []string{mazeLine + "100000", dishLine + "64", "fly train --method pg --decisions 2000000",
		"fly train --method cem --decisions 2000000"} {
		one, errOne := task{line, false, 1}.median(1)
		two, errTwo := task{line, false, 2}.median(1)
		if err := errors.Join(errOne, errTwo); err != nil {
			return err
		}
		report("%s\t%.2fx\t%.0f", line, one.wall.Seconds()/two.wall.Seconds(), two.megabytes)
		if two.megabytes > mostMegabytes {
			return fmt.Errorf("%s took over %d MB", line, mostMegabytes)
		}
	}
	return nil
}

// everything shows which kinds of run grow faster than their work, or suffer most in WebAssembly.
func everything(report reporter) error {
	report("\nCPU seconds, start-up included\tsize\tnative\tnative, 10x\tpeak MB, 10x\tWebAssembly, 10x")
	for _, c := range []struct {
		line string
		size int
	}{
		{"fly eval --senses looming --courses", 500}, {"fly eval --senses lookahead --courses", 500},
		{"fly eval --controller greedy --courses", 2000}, {"fly eval --game arena --controller expert --courses", 500},
		{"fly train --method pg --decisions", 200_000}, {"fly train --method pg --hidden 16 --decisions", 200_000},
		{"fly train --method cem --decisions", 200_000}, {"fly train --method cem --hidden 16 --decisions", 200_000},
		{"fly train --method imitate --decisions", 50_000},
		{"fly train --method imitate --hidden 16 --decisions", 20_000},
		{"fly train --method imitate --game pong --decisions", 25_000},
		{"fly train --method pg --game arena --decisions", 100_000},
		{"fly train --method pg --cell-noise 0.1 --sense-noise 0.1 --decisions", 100_000},
		{"audit --only rewired --gain 1.4 --replicates", 2},
		{"audit --only rewired --gain 1.4 --game pong --replicates", 2},
		{"study compass-wiring --only intact --effort 0.05 --replicates", 1},
		{"dish run --density 0.1 --cultures", 2}, {"dish run --feedback noise --cultures", 2},
		{"dish run --game pong --cultures", 2}, {"avoidance run --cultures", 2},
	} {
		var times [3]measurement
		for i, t := range []task{{fmt.Sprint(c.line, " ", c.size), false, 1},
			{fmt.Sprint(c.line, " ", 10*c.size), false, 1}, {fmt.Sprint(c.line, " ", 10*c.size), true, 1}} {
			var err error
			if times[i], err = t.median(1); err != nil {
				return err
			}
		}
		report("%s\t%d\t%.2f\t%.2f\t%.0f\t%.2f", c.line, c.size,
			times[0].cpu.Seconds(), times[1].cpu.Seconds(), times[1].megabytes, times[2].cpu.Seconds())
	}
	return nil
}
