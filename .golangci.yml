version: "2"

run:
  build-tags: [soak]

linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, nilerr, revive, unconvert]
  settings:
    errcheck:
      # Output goes to a buffered writer whose Flush is checked, or to a terminal.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    revive:
      rules:
        - name: exported
          arguments: [disable-stuttering-check]
        - name: package-comments
        - name: var-naming
        - name: context-as-argument
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: unused-parameter
    # Imports point down the list in docs/architecture.md. Each rule names the
    # project's packages that a layer may import.
    depguard:
      rules:
        game:
          list-mode: strict
          files: ["**/game/*.go", "!$test"]
          allow: [$gostd]
        record:
          list-mode: lax
          files: ["**/internal/record/**", "**/internal/catalog/**", "**/internal/deck/**", "**/internal/gamekit/*.go", "!$test"]
          allow: [lusory.example/game$]
          deny: &project
            - pkg: lusory.example
              desc: imports point down the layers
        api:
          list-mode: lax
          files: ["**/internal/api/**", "!$test"]
          allow: [lusory.example/game$, lusory.example/internal/record$, lusory.example/internal/catalog$, lusory.example/internal/review$]
          deny: *project
        gametest:
          list-mode: lax
          files: ["**/game/gametest/**", "!$test"]
          allow: [lusory.example/game$, lusory.example/internal/record$]
          deny: *project
        games:
          list-mode: lax
          files: ["**/games/**", "!$test"]
          allow: [lusory.example/game$, lusory.example/internal/deck$, lusory.example/internal/english$, lusory.example/internal/gamekit$]
          deny: *project
        bot:
          list-mode: lax
          files: ["**/bot/**", "!$test"]
          allow: [lusory.example/game$]
          deny: *project
        store:
          list-mode: lax
          files: ["**/internal/store/**", "!$test"]
          allow: [lusory.example/game$, lusory.example/internal/record$, lusory.example/internal/store]
          deny: *project
        services:
          list-mode: lax
          files: ["**/internal/table/**", "**/internal/lab/**", "**/internal/review/**", "**/internal/fit/**", "**/internal/workshop/**", "!$test"]
          deny:
            - pkg: lusory.example/games
              desc: nothing but a program knows a game by name
            - pkg: lusory.example/internal/server
              desc: imports point down the layers
            - pkg: lusory.example/internal/cli
              desc: imports point down the layers
        table:
          list-mode: lax
          files: ["**/internal/table/**", "!$test"]
          deny:
            - pkg: lusory.example/internal/lab
              desc: imports point down the layers
            - pkg: lusory.example/internal/workshop
              desc: imports point down the layers
        lab:
          list-mode: lax
          files: ["**/internal/lab/**", "!$test"]
          deny:
            - pkg: lusory.example/internal/workshop
              desc: imports point down the layers
        server:
          list-mode: lax
          files: ["**/internal/server/**", "!$test"]
          deny:
            - pkg: lusory.example/games
              desc: nothing but a program knows a game by name
            - pkg: lusory.example/internal/cli
              desc: imports point down the layers
        cli:
          list-mode: lax
          files: ["**/internal/cli/**", "!$test"]
          deny:
            - pkg: lusory.example/games
              desc: nothing but a program knows a game by name
  exclusions:
    presets: [std-error-handling]
    paths: [web/node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [lusory.example]
