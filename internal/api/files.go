package api

import (
	"bytes"

	"github.com/small-brains/small-brains/internal/csvfile"
	"github.com/small-brains/small-brains/internal/jsonfile"
)

type tableRows struct {
	Columns []string `json:"columns"`
	Rows    [][]any  `json:"rows"`
}

func init() {
	Export("file.limit", func(None) (int, error) { return jsonfile.MaxBytes, nil })

	Export("csv", func(args tableRows) (Bytes, error) {
		var out bytes.Buffer
		rows := csvfile.NewWriter(&out, args.Columns...)
		for _, row := range args.Rows {
			rows.Row(row...)
		}
		err := rows.Flush()
		return out.Bytes(), err
	})
}
