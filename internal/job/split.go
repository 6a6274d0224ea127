package job

// Split deals items, in order, into even parts for a round of the given width: one part for each
// thread, or a multiple of that where a part would otherwise pass the limit.
func Split[T any](items []T, width, limit int) [][]T {
	threads := max(1, width/jobsPerThread)
	count := min(len(items), threads*((len(items)+threads*limit-1)/(threads*limit)))
	parts := make([][]T, count)
	for i := range parts {
		parts[i] = items[i*len(items)/count : (i+1)*len(items)/count]
	}
	return parts
}
