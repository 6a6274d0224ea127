version: "2"

run:
  timeout: 10m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gocritic
    - lll
    - makezero
    - nilnesserr
    - noctx
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    lll: { line-length: 120, tab-width: 4 }
    nolintlint:
      require-explanation: true
      require-specific: true
    # Imports run one way: docs/architecture.md has the order.
    depguard:
      rules:
        foundations:
          files: ["**/internal/num/**", "**/internal/job/**", "**/internal/jsonfile/**", "**/internal/csvfile/**", "!$test"]
          list-mode: lax
          allow:
            - github.com/small-brains/small-brains/internal/job
            - github.com/small-brains/small-brains/internal/jsonfile
            - github.com/small-brains/small-brains/internal/num
          deny:
            - { pkg: github.com/small-brains/small-brains/, desc: foundations import only one another }
        models:
          files:
            - "**/internal/graph/**"
            - "**/internal/game/**"
            - "**/internal/brain/**"
            - "**/internal/play/**"
            - "**/internal/teacher/**"
            - "**/internal/checkpoint/**"
            - "**/internal/toy/**"
            - "!**/internal/game/external/**"
            - "!$test"
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/study, desc: studies import models }
            - { pkg: github.com/small-brains/small-brains/internal/scene, desc: models know nothing of drawing }
            - { pkg: image, desc: models know nothing of drawing }
            - { pkg: os, desc: models know nothing of files }
            - { pkg: time, desc: models know nothing of clocks }
            - { pkg: syscall/js, desc: models know nothing of JavaScript }
        games:
          files:
            - "**/internal/game/**"
            - "!$test"
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/brain, desc: no game imports a brain }
            - { pkg: github.com/small-brains/small-brains/internal/play, desc: play imports games }
            - { pkg: github.com/small-brains/small-brains/internal/teacher, desc: teachers import games }
        brains:
          files:
            - "**/internal/brain/**"
            - "!$test"
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/game, desc: no brain imports a game }
            - { pkg: github.com/small-brains/small-brains/internal/play, desc: play imports brains }
            - { pkg: github.com/small-brains/small-brains/internal/teacher, desc: teachers import brains }
        play:
          files:
            - "**/internal/play/*.go"
            - "!$test"
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/teacher, desc: teachers import play }
            - { pkg: github.com/small-brains/small-brains/internal/game/, desc: play knows no game by name }
        below-the-api:
          files: ["**/internal/**", "!**/internal/api/**", "!**/internal/figure/**", "!$test"]
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/api, desc: only programs import the API }
        engine:
          files:
            - "**/wasm/engine/**"
            - "**/internal/api/**"
            - "**/internal/figure/**"
            - "**/internal/study/**"
            - "**/internal/scene/**"
            - "**/internal/graph/**"
            - "**/internal/game/**"
            - "**/internal/brain/**"
            - "**/internal/play/**"
            - "**/internal/teacher/**"
            - "**/internal/checkpoint/**"
            - "**/internal/toy/**"
            - "!**/internal/game/external/**"
            - "!$test"
          deny:
            - { pkg: net/http, desc: the engine stays small }
            - { pkg: regexp, desc: it adds 130 KB to the gzipped engine }
            - { pkg: github.com/apache/arrow-go, desc: the engine stays small }
            - { pkg: github.com/hajimehoshi/ebiten, desc: only the arcade links Ebitengine }
            - { pkg: github.com/small-brains/small-brains/internal/site, desc: only tools import it }
            - { pkg: github.com/small-brains/small-brains/internal/inputs, desc: only programs import it }
            - { pkg: github.com/small-brains/small-brains/internal/tables/malecns, desc: only tools import it }
        importer:
          files: ["**/internal/tables/*.go", "**/internal/tables/columns/**", "!$test"]
          deny:
            - { pkg: os, desc: importing runs in the browser }
            - { pkg: regexp, desc: importing runs in the browser }
            - { pkg: github.com/apache/arrow-go, desc: Feather and Parquet plug in from arrowfile }
        data:
          files: ["**/internal/inputs/**", "**/internal/tables/malecns/**", "!$test"]
          deny:
            - { pkg: github.com/small-brains/small-brains/internal/site, desc: only tools import it }
            - { pkg: github.com/small-brains/small-brains/internal/study, desc: data packages stop at graphs }
            - { pkg: github.com/small-brains/small-brains/internal/play, desc: data packages stop at graphs }
  exclusions:
    presets: [std-error-handling]
    rules:
      - { linters: [lll], source: ' default:"' } # a setting's struct tag cannot be broken

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/small-brains/small-brains]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
