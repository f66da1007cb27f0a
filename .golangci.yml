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
    # The layers of docs/architecture.md, from the bottom up. A rule's allow list begins by
    # naming its own package (&name), and goes on with the packages that it may import (*name).
    # YAML refuses a name that is used above its definition, so no rule can allow an upward import.
    # To add a package, put its rule below all that it imports and above all that import it.
    depguard:
      rules:
        game:
          list-mode: strict
          files: ["**/game/*.go", "!$test"]
          allow: [&game lusory.example/game$, $gostd]
        tabletop:
          list-mode: strict
          files: ["**/game/tabletop/*.go", "!$test"]
          allow: [&tabletop lusory.example/game/tabletop, *game, $gostd]
        english:
          <<: &layer {list-mode: lax, deny: [{pkg: lusory.example, desc: imports point down the layers}]}
          files: ["**/internal/english/**", "!$test"]
          allow: [&english lusory.example/internal/english]
        escape:
          <<: *layer
          files: ["**/internal/escape/**", "!$test"]
          allow: [&escape lusory.example/internal/escape]
        textfile:
          <<: *layer
          files: ["**/internal/textfile/**", "!$test"]
          allow: [&textfile lusory.example/internal/textfile]
        cmdline:
          <<: *layer
          files: ["**/internal/cmdline/**", "!$test"]
          allow: [&cmdline lusory.example/internal/cmdline]
        promisetest:
          <<: *layer
          files: ["**/internal/promisetest/**", "!$test"]
          allow: [&promisetest lusory.example/internal/promisetest]
        scaffold:
          <<: *layer
          files: ["**/internal/scaffold/**", "!$test"]
          allow: [&scaffold lusory.example/internal/scaffold]
        document:
          <<: *layer
          files: ["**/internal/document/**", "!$test"]
          allow: [&document lusory.example/internal/document, *game, *textfile]
        gameinfo:
          <<: *layer
          files: ["**/internal/gameinfo/**", "!$test"]
          allow: [&gameinfo lusory.example/internal/gameinfo, *game]
        gamekit:
          <<: *layer
          files: ["**/internal/gamekit/**", "!$test"]
          allow: [&gamekit lusory.example/internal/gamekit, *game]
        record:
          <<: *layer
          files: ["**/internal/record/**", "!$test"]
          allow: [&record lusory.example/internal/record, *game, *english, *textfile]
        gametest:
          <<: *layer
          files: ["**/game/gametest/**", "!$test"]
          allow: [&gametest lusory.example/game/gametest, *game, *record]
        sheet:
          <<: *layer
          files: ["**/internal/sheet/**", "!$test"]
          allow: [&sheet lusory.example/internal/sheet, *game, *english, *escape, *textfile, *document]
        gamesheet:
          <<: *layer
          files: ["**/internal/gamesheet/**", "!$test"]
          allow: [&gamesheet lusory.example/internal/gamesheet, *game, *english, *document, *sheet]
        deck:
          <<: *layer
          files: ["**/internal/deck/**", "!$test"]
          allow: [&deck lusory.example/internal/deck, *game, *english, *escape, *textfile, *sheet]
        cards:
          <<: *layer
          files: ["**/internal/cards/**", "!$test"]
          allow: [&cards lusory.example/internal/cards, *game, *gamesheet, *english, *escape, *textfile, *sheet, *deck]
        script:
          <<: *layer
          files: ["**/internal/script/**", "!$test"]
          allow: [&script lusory.example/internal/script, *game]
        prototype:
          <<: *layer
          files: ["**/internal/prototype/**", "!$test"]
          allow: [&prototype lusory.example/internal/prototype, *game, *tabletop, *english, *escape, *textfile, *document,
            *gamekit, *record, *gametest, *sheet, *cards, *script]
        prototypes:
          <<: *layer
          files: ["**/prototypes/**", "!$test"]
          allow: [&prototypes lusory.example/prototypes]
        examples:
          <<: *layer
          files: ["**/internal/examples/**", "!$test"]
          allow: [&examples lusory.example/internal/examples, *prototypes]
        # It has no name, so nothing but a program can import a game.
        games:
          <<: *layer
          files: ["**/games/**", "!$test"]
          allow: [*game, *tabletop, *english, *gamekit, *sheet, *gamesheet, *deck]
        model:
          <<: *layer
          files: ["**/internal/model/**", "!$test"]
          allow: [&model lusory.example/internal/model, *game]
        bot:
          <<: *layer
          files: ["**/bot/**", "!$test"]
          allow: [&bot lusory.example/bot, *game, *model]
        learn:
          <<: *layer
          files: ["**/internal/learn/**", "!$test"]
          allow: [&learn lusory.example/internal/learn, *game, *model, *bot]
        kittest:
          <<: *layer
          files: ["**/internal/kittest/**", "!$test"]
          allow: [&kittest lusory.example/internal/kittest, *game, *gametest, *bot]
        store:
          <<: *layer
          files: ["**/internal/store/**", "!$test"]
          allow: [&store lusory.example/internal/store, *game, *record]
        catalog:
          <<: *layer
          files: ["**/internal/catalog/**", "!$test"]
          allow: [&catalog lusory.example/internal/catalog, *game, *record, *prototype, *examples, *store]
        teach:
          <<: *layer
          files: ["**/internal/teach/**", "!$test"]
          allow: [&teach lusory.example/internal/teach, *game, *english, *cmdline, *prototype, *model, *bot, *learn, *store, *catalog]
        review:
          <<: *layer
          files: ["**/internal/review/**", "!$test"]
          allow: [&review lusory.example/internal/review, *game, *record, *bot]
        api:
          <<: *layer
          files: ["**/internal/api/**", "!$test"]
          allow: [&api lusory.example/internal/api, *game, *gameinfo, *record, *review]
        table:
          <<: *layer
          files: ["**/internal/table/**", "!$test"]
          allow: [&table lusory.example/internal/table, *game, *english, *document, *gameinfo, *record, *bot, *store,
            *catalog, *review, *api, *teach]
        stats:
          <<: *layer
          files: ["**/internal/lab/stats/**", "!$test"]
          allow: [&stats lusory.example/internal/lab/stats]
        sim:
          <<: *layer
          files: ["**/internal/lab/sim/**", "!$test"]
          allow: [&sim lusory.example/internal/lab/sim, *game, *record, *bot, *stats]
        batch:
          <<: *layer
          files: ["**/internal/lab/batch/**", "!$test"]
          allow: [&batch lusory.example/internal/lab/batch, *game, *record, *bot, *catalog, *stats, *sim, *model]
        wording:
          <<: *layer
          files: ["**/internal/lab/wording/**", "!$test"]
          allow: [&wording lusory.example/internal/lab/wording, *english, *stats, *batch]
        report:
          <<: *layer
          files: ["**/internal/lab/report/**", "!$test"]
          allow: [&report lusory.example/internal/lab/report, *escape, *record, *stats, *wording]
        studyfile:
          <<: *layer
          files: ["**/internal/lab/studyfile/**", "!$test"]
          allow: [&studyfile lusory.example/internal/lab/studyfile, *game, *textfile, *document, *catalog]
        experiment:
          <<: *layer
          files: ["**/internal/lab/experiment/**", "!$test"]
          allow: [&experiment lusory.example/internal/lab/experiment, *game, *sheet, *document, *gamesheet, *english, *escape, *cmdline, *bot,
            *catalog, *stats, *sim, *batch, *wording, *report, *studyfile, *model, *learn, *teach]
        scheduler:
          <<: *layer
          files: ["**/internal/lab/scheduler/**", "!$test"]
          allow: [&scheduler lusory.example/internal/lab/scheduler, *game, *cmdline, *store, *catalog, *batch, *report,
            *studyfile, *experiment, *model, *teach]
        figures:
          <<: *layer
          files: ["**/internal/lab/figures/**", "!$test"]
          allow: [&figures lusory.example/internal/lab/figures, *game, *api, *sim]
        labtest:
          <<: *layer
          files: ["**/internal/lab/labtest/**", "!$test"]
          allow: [&labtest lusory.example/internal/lab/labtest, *game]
        workshop:
          <<: *layer
          files: ["**/internal/workshop/**", "!$test"]
          allow: [&workshop lusory.example/internal/workshop, *game, *english, *escape, *textfile, *document, *sheet,
            *deck, *cards, *catalog]
        studio:
          <<: *layer
          files: ["**/internal/studio/**", "!$test"]
          allow: [&studio lusory.example/internal/studio, *game, *gamesheet, *tabletop, *english, *escape, *textfile, *document, *gameinfo,
            *sheet, *deck, *cards, *script, *prototype, *examples, *store, *catalog, *api, *studyfile, *workshop,
            *model, lusory.example/docs]
        server:
          <<: *layer
          files: ["**/internal/server/**", "!$test"]
          allow: [&server lusory.example/internal/server, *game, *model, *gamesheet, *english, *escape, *textfile, *cmdline, *document,
            *gameinfo, *record, *sheet, *deck, *cards, *prototype, *store, *catalog, *studio, *api, *table, *figures, *batch, *report,
            *studyfile, *scheduler, *workshop, *teach]
        cli:
          <<: *layer
          files: ["**/internal/cli/**", "!$test"]
          allow: [&cli lusory.example/internal/cli, *game, *gamesheet, *tabletop, *english, *escape, *textfile, *cmdline, *scaffold, *document,
            *gameinfo, *record, *gametest, *sheet, *deck, *cards, *script, *prototype, *examples, *bot, *store,
            *catalog, *studio, *review, *api, *table, *model, *learn, *sim, *report, *studyfile, *experiment, *scheduler, *workshop,
            *server, *teach]
        main:
          <<: *layer
          files: ["**/lusory.go"]
          allow: [*game, *catalog, *cli]
        # Decks reach generic code only as a document format.
        decks:
          list-mode: lax
          files: ["**/internal/server/**", "**/internal/cli/**", "!**/deck*.go", "!$test"]
          deny:
            - {pkg: lusory.example/internal/deck, desc: only the deck commands and routes know of decks}
            - {pkg: lusory.example/internal/workshop, desc: only the deck commands and routes know of decks}
  exclusions:
    presets: [std-error-handling]
    paths: [web/node_modules]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [lusory.example]
