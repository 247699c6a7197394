import { isatty } from "node:tty";
import { write } from "../host/streams.ts";

/** One line that is written over, on a terminal only. It is cut short, since a line that wraps cannot be erased. */
export function showProgress(status: string): void {
  if (isatty(2)) write(2, `\r\x1b[K${status.replace(/\p{Cc}/gu, " ").slice(0, (process.stderr.columns || 80) - 1)}`);
}
