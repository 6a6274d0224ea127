//go:build linux || darwin

package malecns_test

import (
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/small-brains/small-brains/internal/tables/malecns"
	"github.com/small-brains/small-brains/internal/tables/malecns/malecnstest"
)

// usage gives the process's CPU time and peak memory so far.
func usage(b *testing.B) (cpu time.Duration, peakMB float64) {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	if peakMB = float64(used.Maxrss) / 1024; runtime.GOOS == "darwin" {
		peakMB /= 1024 // bytes there, kilobytes on Linux
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano()), peakMB
}

// BenchmarkExtract reads generated LZ4 Feather tables of up to the published shape: 152 million rows
// and 88 million ids, which take 1.5 GB of temporary disk.
func BenchmarkExtract(b *testing.B) {
	cpuByShare := map[float64]float64{}
	for _, size := range []struct {
		name  string
		share float64
	}{{"hundredth", 0.01}, {"tenth", 0.1}, {"full", 1}} {
		b.Run(size.name, func(b *testing.B) {
			tables := must(malecns.Find(malecnstest.Shaped(size.share).Write(b, malecnstest.Feather)))
			before, _ := usage(b)
			for b.Loop() {
				if cells := len(must(tables.Extract(b.Context(),
					malecns.DefaultRecipe())).Circuit.Cells); cells != 160 {
					b.Fatalf("extracted %d cells", cells)
				}
			}
			after, peakMB := usage(b)
			cpuByShare[size.share] = (after - before).Seconds() / float64(b.N)
			b.ReportMetric(cpuByShare[size.share], "cpu-s/op")
			b.ReportMetric(peakMB, "peak-MB")
			if each := b.Elapsed() / time.Duration(b.N); each > 3*time.Minute || peakMB > 2000 {
				b.Errorf("took %v and %.0f MB, over the budget of 3 minutes and 2 GB", each, peakMB)
			}
		})
	}
	if tenth := cpuByShare[0.1]; tenth > 0 && cpuByShare[1] > 12*tenth {
		b.Errorf("ten times the rows took %.1f times as long", cpuByShare[1]/tenth)
	}
}
