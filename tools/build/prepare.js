/**
 * Readies a clone for its build when npm installs it globally from a git URL. npm means to install the clone's tools
 * first, but passes `--global` on to that step, which then installs none, and puts a link to the clone where the package
 * is about to be unpacked. Plain JavaScript, since there is no tsx yet.
 */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_config_global, npm_config_location, npm_package_name = "", _PACOTE_NO_PREPARE_: gitUrl } = process.env;

if (gitUrl && (npm_config_global === "true" || npm_config_location === "global")) {
  execSync("npm ci --global=false --location=project --include=dev --ignore-scripts", { stdio: "inherit" });
  const destination = join(execSync("npm root --global", { encoding: "utf8" }).trim(), npm_package_name);
  if (existsSync(destination) && realpathSync(destination) === realpathSync(".")) {
    unlinkSync(destination);
    mkdirSync(destination);
  }
}
