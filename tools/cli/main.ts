/** Runs a command line, and turns whatever happens into a message and an exit status. */
import { once } from "node:events";
import { isMainThread } from "node:worker_threads";
import { CommanderError } from "commander";
import { Refusal } from "../../languages/kit/diagnostics.ts";
import { isStackOverflow, PassCrash, PluginFault, WrongCall } from "../../passes/driver/errors.ts";
import { type Invocation, runInForeground } from "../host/execute.ts";
import { write } from "../host/streams.ts";
import { startWorker } from "../host/worker.ts";
import { commands } from "./commands.ts";

const statuses = { refused: 1, wrongCall: 2, compilerFault: 70 };

function complain(message: string, status: number): number {
  write(2, `${message}\n`);
  return status;
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : statuses.wrongCall;
  if (error instanceof Refusal) return complain(error.message, statuses.refused);
  if (error instanceof PluginFault) return complain(`nanopas: ${error.message}`, statuses.refused);
  if (error instanceof WrongCall) return complain(`nanopas: ${error.message}`, statuses.wrongCall);
  const cause = error instanceof PassCrash ? error.cause : error;
  const trace = process.env.NANOPAS_TRACE && cause instanceof Error ? `\n${cause.stack}` : "";
  return complain(
    `nanopas: internal error: ${error instanceof Error ? error.message : error}${trace}`,
    statuses.compilerFault,
  );
}

/** A worker can have a far deeper stack, but takes longer to start than most programs take to compile. */
async function retryOnDeepStack(args: readonly string[]): Promise<number> {
  let handedBack: Invocation | undefined;
  const worker = startWorker(args).once("message", (invocation: Invocation) => {
    handedBack = invocation;
  });
  const [status] = await once(worker, "exit");
  return handedBack ? runInForeground(handedBack) : status;
}

export async function main(args: readonly string[]): Promise<number> {
  let status = 0;
  try {
    const nanopas = commands((finished) => {
      status = finished;
    });
    if (args.length === 0) nanopas.help({ error: true });
    await nanopas.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    return isMainThread && isStackOverflow(error) ? retryOnDeepStack(args).catch(explain) : explain(error);
  }
}
