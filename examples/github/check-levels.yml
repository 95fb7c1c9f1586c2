# Save this as .github/workflows/check-levels.yml in your game's repository, and set the two values.
name: Levels

on: [push, pull_request]

permissions:
  contents: read

env:
  FEWEST_REPOSITORY: OWNER/fewest
  LEVELS: levels

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Get fewest
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download v1.1.0 --repo "$FEWEST_REPOSITORY" --pattern fewest-linux-x86_64 --output fewest
          chmod +x fewest
      - name: Check the levels
        # Whatever comes from a level is escaped, so that no name can become a workflow command.
        run: |
          status=0
          ./fewest check "$LEVELS" --max-seconds 60 --json >report.json 2>messages.txt || status=$?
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
          exit "$status"
