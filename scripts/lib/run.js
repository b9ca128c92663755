// Runs the compilers. They print their own progress and errors, as they go.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { at } from "./paths.js";

/** A command has failed, and has said why. */
export class Failure extends Error {}

/** Returns the command's standard output. @param {string} command @param {string[]} options */
export async function run(command, ...options) {
  const child = spawn(command, options, { cwd: at(), stdio: ["ignore", "pipe", "inherit"] });
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "close")]).catch((error) => {
    throw error.code === "ENOENT" ? new Failure(`${command} is not on PATH; scripts/build installs it`) : error;
  });
  if (status !== 0) throw new Failure(`${command} failed`);
  return output;
}

let lastCargo = Promise.resolve("");

/** Cargo locks its folder, so each run waits its turn. After a failure the rest do not run. @param {string[]} options */
export function cargo(...options) {
  lastCargo = lastCargo.then(() => run("cargo", "--locked", ...options));
  return lastCargo;
}
