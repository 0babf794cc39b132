import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("../..", import.meta.url)));

// npm and npx are batch files on Windows.
const options = (command) => ({ shell: process.platform === "win32" && /^np[mx]$/.test(command) });

/** Runs a command in sight, and ends this script if it fails. */
export function run(command, args, environment = {}) {
  const env = { ...process.env, ...environment };
  const { status, error } = spawnSync(command, args, { ...options(command), stdio: "inherit", env });
  if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/** What a command prints, or undefined if it is missing or fails. */
export function output(command, args, more = {}) {
  const settings = { ...options(command), encoding: "utf8", maxBuffer: 1 << 30, ...more };
  const { status, stdout } = spawnSync(command, args, settings);
  return status === 0 ? stdout.trim() : undefined;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
