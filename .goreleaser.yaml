version: 2
project_name: lusory

before:
  hooks:
    - npm --prefix web ci --no-audit --no-fund
    - node web/scripts/notices.mjs THIRD-PARTY.txt

builds:
  - main: ./cmd/lusory
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X lusory.example/internal/cli.release={{ .Version }}"]

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [README.md, LICENSE, NOTICE.md, THIRD-PARTY.txt, docs, "games/*/rulebook.md", "games/*/decks/*.yaml"]

changelog:
  disable: true

# The module has no public home yet, so a release is the archives in dist.
release:
  disable: true
