// Installs what one test needs, by way of scripts/lib/tools.sh. What is there already is kept.

import { execFileSync } from "node:child_process";
import { at } from "../../scripts/lib/paths.js";

/** Runs bash with the functions of tools.sh, and returns what it printed. */
export function withTools(script, ...values) {
  const command = ["-euc", `. scripts/lib/tools.sh; ${script}`, "bash", ...values];
  return execFileSync("bash", command, { cwd: at(), encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** Gives these conda-forge packages a folder of their own among the tools, and returns its `bin`. */
export function fromConda(folder, ...packages) {
  const install = 'from_conda "$@" || fail "cannot install $1 from conda-forge; this test needs micromamba."';
  return withTools(`[ -d "$tools/$1/bin" ] || ${install}; echo "$tools/$1/bin"`, folder, ...packages);
}

export function fromDebian(...packages) {
  const install =
    'from_debian --no-install-recommends "$@" || fail "cannot install $*; this test needs root on Debian."';
  withTools(`dpkg --status "$@" >/dev/null 2>&1 || ${install}`, ...packages);
}

/** Gives these npm packages a folder of their own among the tools, and returns its `node_modules`. */
export function fromNpm(folder, ...packages) {
  const install = 'npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "$@" >&2';
  const script = `folder=$tools/$1; shift; [ -f "$folder/package-lock.json" ] || ${install}; echo "$folder/node_modules"`;
  return withTools(script, folder, ...packages);
}

/** Unpacks packages of Debian's unstable suite among the tools, installing none, and returns their `/`. */
export function fromDebianUnstable(folder, ...packages) {
  const script = `folder=$tools/$1; shift
    if ! [ -d "$folder/root" ]; then
      . /etc/os-release
      mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $VERSION_CODENAME" | head -n 1)
      rm -rf "$folder"; mkdir -p "$folder/lists/partial"; cd "$folder"
      echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror unstable main" >sources.list
      apart=(-qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD")
      apt-get "\${apart[@]}" update >&2
      apt-get "\${apart[@]}" download "$@" >&2
      for package in *.deb; do dpkg --extract "$package" unpacked; done
      mv unpacked root
    fi
    echo "$folder/root"`;
  return withTools(script, folder, ...packages);
}
