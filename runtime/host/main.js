/** `node main.js FILE NAME ARGS...` runs a WASI command, and tells it that it is called NAME. */
import { readFileSync } from "node:fs";
import { launch } from "./launch.js";

const [file, ...args] = process.argv.slice(2);
process.exit(await launch(new URL(import.meta.url), readFileSync(file), args));
