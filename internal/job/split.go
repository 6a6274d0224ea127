package job

// Split deals items, in order, into even parts: one for each thread, or a multiple of that where a part would
// otherwise pass the limit.
func Split[T any](items []T, threads, limit int) [][]T {
	count := min(len(items), threads*((len(items)+threads*limit-1)/(threads*limit)))
	parts := make([][]T, count)
	for i := range parts {
		parts[i] = items[i*len(items)/count : (i+1)*len(items)/count]
	}
	return parts
}
