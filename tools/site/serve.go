package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"
	"github.com/spf13/cobra"

	"github.com/small-brains/small-brains/internal/site"
)

func serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Serve a built site, printing its address", Args: cobra.NoArgs}
	flags := command.Flags()
	dir := flags.String("dir", "dist", "the built site")
	address := flags.String("addr", "127.0.0.1:8080", "address to listen on; port 0 picks a free one")
	prefix := flags.String("prefix", "/", "path to serve the site under")
	compress := flags.Bool("gzip", false, "compress responses, as a host would")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if _, err := os.Stat(filepath.Join(*dir, "index.html")); err != nil {
			return fmt.Errorf("%s holds no site: run make", *dir)
		}
		handler := site.Handler(os.DirFS(*dir), *prefix)
		if *compress {
			handler = gzhttp.GzipHandler(handler)
		}
		listener, err := new(net.ListenConfig).Listen(command.Context(), "tcp", *address)
		if err != nil {
			return fmt.Errorf("%w; choose another address, as in make serve ADDR=127.0.0.1:8081", err)
		}
		fmt.Printf("http://%s%s/\n", listener.Addr(), strings.TrimSuffix(path.Join("/", *prefix), "/"))
		return (&http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}).Serve(listener)
	}
	return command
}
