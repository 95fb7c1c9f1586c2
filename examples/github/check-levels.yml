# Save this as .github/workflows/check-levels.yml in your game's repository, and set the values under env.
name: Levels

on: [push, pull_request]

permissions:
  contents: read

env:
  FEWEST_REPOSITORY: OWNER/fewest
  LEVELS: levels
  # A file made by `fewest check levels --write-pars pars.toml`. With it, a change in a level's fewest
  # moves is a fault.
  PARS: ""

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Get fewest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download v1.2.0 --repo "$FEWEST_REPOSITORY" --pattern fewest-linux-x86_64 --output fewest
          chmod +x fewest
      - name: Check the levels
        # Whatever comes from a level is escaped, so that no name can become a workflow command or markup.
        # GitHub keeps ten annotations of a kind for each step, so the summary has a table of the levels too.
        run: |
          status=0
          ./fewest check "$LEVELS" ${PARS:+--pars "$PARS"} --max-seconds 60 --json >report.json 2>messages.txt || status=$?
          jq --null-input --raw-output --rawfile messages messages.txt '
            def text: gsub("%"; "%25") | gsub("\r"; "%0D") | gsub("\n"; "%0A");
            def value: text | gsub(":"; "%3A") | gsub(","; "%2C");
            ( inputs
            | def say($kind; $title; $message):
                "::\($kind) file=\(.file | value)\(if .line then ",line=\(.line)" else "" end),title=\([$title, .level // empty] | join(" in ") | value)::\($message | text)";
              ( . as $level | .findings[]? | select(.severity != "allowed") | . as $found | $level
              | .line = (if $found.place then $found.line else .line end)
              | say({fault: "error", note: "notice"}[$found.severity]; $found.name; $found.message)),
              say("error"; "not read"; .error // empty),
              say("error"; "not decided in time"; .unknown[]?)),
            ($messages | select(. != "") | "::warning title=fewest::\(text)")' report.json
          jq --slurp --raw-output '
            def cell: "<td>\(tostring | @html | gsub("[\r\n]"; " "))</td>";
            "<table><tr><th>Level</th><th>Verdict</th><th>Fewest moves</th><th>Faults</th></tr>",
            ( sort_by(.verdict == "fine")[]
            | [ ([.file, .level // empty] | join(", level ")),
                .verdict,
                .length // "",
                ([.error // empty, (.findings[]? | select(.severity == "fault").message)] | join("; "))]
            | "<tr>\(map(cell) | add)</tr>"),
            "</table>"' report.json >>"$GITHUB_STEP_SUMMARY"
          exit "$status"
