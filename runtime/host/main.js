/** `node main.js FILE NAME ARGS...` runs a module in a process of its own, and tells it that it is called NAME. */
import { readFileSync } from "node:fs";
import { launch } from "./launch.js";

const [file, ...args] = process.argv.slice(2);
const { status, complaint } = await launch(readFileSync(file), args);
if (complaint) console.error(`the module ${complaint}`);
process.exit(status);
