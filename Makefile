# Written for GNU Make 3.81 and BSD tools. Go decides what to recompile, so most targets are phony.
# docs/building.md describes the targets and variables.

# Vector kernels, and the same bits on every machine: no gonum assembly and no fused multiply-add.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd,nojsonv2
export GOFLAGS := -buildvcs=false -trimpath -tags=noasm -gcflags=all=-d=fmahash=qn

ADDR ?= 127.0.0.1:8080
CIRCUIT ?= $(wildcard ../shared/malecns/circuit.json)
SAMPLE_TABLES := $(wildcard ../shared/malecns/tables)
PATHWAY ?= $(if $(SAMPLE_TABLES),.cache/pathway.json)

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .cache/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
NODE_MODULES := web/node_modules/.package-lock.json
TYPES := web/engine/exports.gen.ts
GO_PACKAGES := ./internal/... ./public/... ./tools/... ./wasm/...
WASM := GOOS=js GOARCH=wasm
MODULES := $(basename $(notdir $(shell grep -l '^//go:build !module ||' internal/figure/modules/*.go)))
ENGINE := $(MODULES:%=.cache/engine/%.wasm)
ARCADE ?= .cache/arcade.wasm

# The hosting tests unpack the archive, and no test or benchmark downloads the circuit.
ARCHIVE := $(if $(filter package test test-browser,$(MAKECMDGOALS)),small-brains.tar.gz)
OFFLINE ?= $(filter test test-go test-browser bench,$(MAKECMDGOALS))
CIRCUIT_FLAGS = --circuit "$(CIRCUIT)" $(if $(OFFLINE),--circuit-url "",$(if $(CIRCUIT_URL),--circuit-url "$(CIRCUIT_URL)"))

.PHONY: all install site serve package circuit arcade test test-go test-browser lint lint-go lint-web bench results clean FORCE

all: bin/lab bin/lab.wasm bin/connectome site

bin/lab bin/connectome bin/site: FORCE
	go build -o $@ ./tools/$(@F)

install:
	go install ./tools/lab ./tools/connectome

bin/lab.wasm: FORCE
	$(WASM) go build -o $@ ./tools/lab

# The first module is built for size, with inlining only in the models and Go's plainer allocator and collector.
# The others do the long work.
NOT_INLINED := runtime internal/... sync/... syscall/... encoding/... reflect time fmt os io bufio bytes strings \
	strconv unicode/... crypto/... golang.org/... gonum.org/... \
	./internal/api ./internal/figure/... ./internal/study/... ./internal/job/... ./internal/jsonfile ./internal/graph/... \
	./internal/toy/... ./internal/brain/pathway ./internal/play/dish/batch ./internal/play/dish/dishtable
.cache/engine/live.wasm: GOEXPERIMENT := $(GOEXPERIMENT),nosizespecializedmalloc,nogreenteagc
.cache/engine/live.wasm: SMALLER := $(NOT_INLINED:%=-gcflags=%=-l)

.cache/engine/%.wasm: FORCE
	$(WASM) go build -tags=noasm,module,$* $(SMALLER) -ldflags='-s -w' -o $@ ./wasm/engine

.cache/arcade.wasm: FORCE
	$(WASM) go build -ldflags='-s -w' -o $@ ./wasm/arcade

$(NODE_MODULES): web/package-lock.json
	cd web && npm ci --no-audit --no-fund

$(GOLANGCI):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(TYPES): FORCE
	go run ./tools/apitypes $@

.cache/pathway.json: $(wildcard internal/tables/*.go internal/tables/*/*.go internal/brain/pathway/*.go $(SAMPLE_TABLES:%=%/*))
	mkdir -p $(@D)
	go run ./tools/connectome pathway --tables "$(SAMPLE_TABLES)" --out $@

site: bin/site $(ENGINE) $(ARCADE) $(filter .cache/%,$(PATHWAY)) $(NODE_MODULES)
	bin/site build $(CIRCUIT_FLAGS) --arcade "$(ARCADE)" --pathway "$(PATHWAY)" --url "$(SITE_URL)" --archive "$(ARCHIVE)" $(if $(DRAFT),--draft)

serve: site
	bin/site serve --addr "$(ADDR)"

package: site

circuit: bin/site
	bin/site circuit $(CIRCUIT_FLAGS)

arcade: bin/site
	kind=$$(bin/site circuit $(CIRCUIT_FLAGS)) && \
		if [ $$kind = custom ]; then kind="$(CIRCUIT)"; fi && go run ./wasm/arcade --circuit "$$kind"

test: test-go test-browser

# The linter runs go vet.
test-go: all
	go test -vet=off $(if $(SHORT),-short) $(GO_PACKAGES)

test-browser: all
	node web/tests/browser.mjs
	cd web && npm test

lint: lint-go lint-web

# Files for js/wasm are skipped silently unless it is the target.
lint-go: $(GOLANGCI)
	$(GOLANGCI) run $(GO_PACKAGES)
	$(WASM) $(GOLANGCI) run ./wasm/... ./tools/lab/...

lint-web: $(TYPES) $(NODE_MODULES)
	cd web && npm run lint && npx tsc -p offline

bench: all
	go run ./tools/bench

# The studies play the flies that lab embeds, so it is built again between the two.
results: PUBLISH_FLAGS = --only "$(ONLY)" --pathway "$(PATHWAY)"
results: bin/lab bin/connectome bin/site $(filter .cache/%,$(PATHWAY))
	test "$$(bin/site circuit $(CIRCUIT_FLAGS))" = measured || { echo "make results needs the measured circuit" >&2; exit 1; }
	bin/lab publish flies $(PUBLISH_FLAGS)
	go build -o bin/lab ./tools/lab
	bin/lab publish studies $(PUBLISH_FLAGS)

clean:
	rm -rf bin dist small-brains.tar.gz
