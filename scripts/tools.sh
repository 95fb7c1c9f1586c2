# shellcheck shell=bash
# Linters that Debian 12 does not package. Sourced after packages.sh.

tools_folder=${XDG_CACHE_HOME:-$HOME/.cache}/fewest/tools

# Runs a tool from the PATH, or else installs it with micromamba and runs it from there.
run_tool() {
  local name=$1
  shift
  if command -v "$name" >/dev/null; then
    "$name" "$@"
    return
  fi
  if [[ ! -x $tools_folder/$name/bin/$name ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "fewest: $name is missing; install it, or install micromamba and this script will" >&2
      return 1
    fi
    echo "fewest: installing $name in $tools_folder" >&2
    quietly micromamba create --yes --prefix "$tools_folder/$name" --channel conda-forge "$name" || return
  fi
  "$tools_folder/$name/bin/$name" "$@"
}
