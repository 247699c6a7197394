/** The standard streams, used synchronously, so that they work the same in a worker and need no flushing. */
import { readSync, writeSync } from "node:fs";

const codeOf = (error: unknown): unknown => (error instanceof Error && "code" in error ? error.code : undefined);

/** A stream that another process has made non-blocking may not be ready. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** A reader that has gone, as `head` does, is no error. */
export function write(stream: 1 | 2, text: string, encoding: "utf8" | "latin1" = "utf8"): void {
  const bytes = Buffer.from(text, encoding);
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(stream, bytes, done));
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
  }
}

/** The next bytes of standard input; none at its end. */
export function readInput(): string {
  const buffer = Buffer.alloc(65536);
  try {
    return buffer.toString(
      "latin1",
      0,
      whenReady(() => readSync(0, buffer)),
    );
  } catch (error) {
    if (codeOf(error) === "EOF" || codeOf(error) === "EBADF") return "";
    throw error;
  }
}
