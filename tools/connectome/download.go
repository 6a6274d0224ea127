package main

import (
	"path/filepath"
	"strings"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/inputs/download"
	"github.com/small-brains/small-brains/internal/tables/malecns"
)

func downloadCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "download",
		Short: "Fetch the three MaleCNS v1.0 tables (1.1 GB), resuming and checking each",
		Args:  cobra.NoArgs,
	}
	folder := tablesFlag(command)
	from := command.Flags().String("from", malecns.PublishedAt, "`URL` of a folder that holds the published files")
	command.RunE = func(command *cobra.Command, _ []string) error {
		for _, release := range malecns.Releases {
			path := filepath.Join(*folder, release.FileName())
			file := download.File{URL: strings.TrimSuffix(*from, "/") + "/" + release.FileName(),
				SHA256: release.SHA256, MaxBytes: release.Bytes}
			bar := newBar(release.Table, release.Bytes, progressbar.OptionShowBytes(true),
				progressbar.OptionShowCount())
			err := download.Fetch(command.Context(), file, path, func(done, _ int64) { _ = bar.Set64(done) })
			_ = bar.Clear()
			if err != nil {
				return err
			}
			command.PrintErrln("verified", path)
		}
		return nil
	}
	return command
}
