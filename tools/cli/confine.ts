/** Keeps plug-ins from speaking for the command, whose output and exit status are its verdict. */
import { Writable } from "node:stream";
import { write } from "../host/streams.ts";

/** The command itself writes to its streams' descriptors, and ends by returning. */
export function confinePlugins(): void {
  const standardError = new Writable({
    write(chunk: Buffer, _encoding, done) {
      write(2, chunk.toString("latin1"), "latin1");
      done();
    },
  });
  process.stdout.write = standardError.write.bind(standardError);
  process.exit = () => {
    throw new Error("a plug-in may not call process.exit");
  };
}
