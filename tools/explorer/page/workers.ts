/** The workers. Programs run in one of their own, so that an endless loop never holds up stepping. */
import { wrap } from "comlink";
import type { Engine } from "../engine/engine.ts";
import type { Deadline } from "../engine/watched.ts";

/** What a question gets in place of an answer when its worker is ended. */
export class Stopped extends Error {}

/** The worker was ended because a real module that it was verifying missed its deadline. */
export class Overran extends Stopped {
  readonly execution: number;

  constructor(execution: number) {
    super();
    this.execution = execution;
  }
}

type Answer<M extends keyof Engine> = Awaited<ReturnType<Engine[M]>>;

type Call = (method: keyof Engine, ...args: unknown[]) => unknown;

/** As under the command. A loop in the pass's own code is stopped sooner, inside the worker. */
const passSeconds = 10;

export class EngineWorker {
  private running: { readonly worker: Worker; readonly call: Call } | undefined;
  private readonly waiting = new Map<(error: Error) => void, number>();
  private watchdog: ReturnType<typeof setTimeout> | undefined;
  private passWatchdog: ReturnType<typeof setTimeout> | undefined;

  ask<M extends keyof Engine>(method: M, ...args: Parameters<Engine[M]>): Promise<Answer<M>> {
    const { call } = this.start();
    return new Promise((resolve, reject) => {
      this.waiting.set(reject, performance.now());
      (call(method, ...args) as Promise<Answer<M>>).then(resolve, reject).finally(() => this.waiting.delete(reject));
    });
  }

  /** The next question starts a new worker. */
  stop(reason: Error = new Stopped()): void {
    this.running?.worker.terminate();
    this.running = undefined;
    this.watch(null);
    this.watchPass(false);
    for (const reject of this.waiting.keys()) reject(reason);
    this.waiting.clear();
  }

  stopIfBusyFor(milliseconds: number): void {
    if ([...this.waiting.values()].some((since) => performance.now() - since > milliseconds)) this.stop();
  }

  private watch(deadline: Deadline | null): void {
    clearTimeout(this.watchdog);
    if (deadline) this.watchdog = setTimeout(() => this.stop(new Overran(deadline.execution)), deadline.milliseconds);
  }

  private watchPass(isRunning: boolean): void {
    clearTimeout(this.passWatchdog);
    const reason = `your pass was stopped: it was still running after ${passSeconds} seconds`;
    if (isRunning) this.passWatchdog = setTimeout(() => this.stop(new Error(reason)), 1000 * passSeconds);
  }

  private start(): { readonly call: Call } {
    if (this.running) return this.running;
    const worker = new Worker(new URL("../engine/worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => this.stop(new Error("the compiler could not be loaded"));
    worker.onmessage = ({ data }) => {
      if (data?.deadline !== undefined) this.watch(data.deadline);
      if (data?.isPassRunning !== undefined) this.watchPass(data.isPassRunning);
    };
    this.running = { worker, call: wrap<Call>(worker) };
    return this.running;
  }
}

export const compiler = new EngineWorker();
export const runner = new EngineWorker();
