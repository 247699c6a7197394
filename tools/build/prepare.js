/**
 * Readies a clone for its build when npm installs it globally from a git URL. npm means to install the clone's tools
 * first, but passes `--global` on to that step. So it installs none, and a link to the clone replaces the folder where the
 * package's dependencies were being unpacked. Plain JavaScript, since there is no tsx yet.
 */
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_config_global, npm_config_location, npm_package_name = "", _PACOTE_NO_PREPARE_: gitUrl } = process.env;

/** @type {(folder: string, tools: "include" | "omit") => void} */
const installIn = (folder, tools) => {
  const { npm_config_include, ...env } = process.env;
  const command = `npm ci --global=false --location=project --prefix=. --${tools}=dev --ignore-scripts`;
  execSync(command, { cwd: folder, env, stdio: "inherit" });
};

if (gitUrl && (npm_config_global === "true" || npm_config_location === "global")) {
  if (!existsSync("node_modules")) installIn(".", "include");
  const destination = join(execSync("npm root --global", { encoding: "utf8" }).trim(), npm_package_name);
  if (existsSync(destination) && realpathSync(destination) === realpathSync(".")) {
    unlinkSync(destination);
    mkdirSync(destination);
    for (const file of ["package.json", "package-lock.json"]) copyFileSync(file, join(destination, file));
    installIn(destination, "omit");
  }
}
