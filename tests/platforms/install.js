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
