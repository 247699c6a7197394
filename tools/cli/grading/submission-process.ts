/** Puts questions to one submission's process, and ends it when it takes too long. */
import { type ChildProcess, fork } from "node:child_process";
import type { Answer } from "./messages.ts";

const secondsForCall = 5;
const heapMegabytes = 1024;

export class SubmissionProcess {
  private readonly file: string;
  private readonly seconds: number;
  private readonly showsOutput: boolean;
  private child: ChildProcess | undefined;
  private spentMilliseconds = 0;

  /** `seconds` is for all its answers together. */
  constructor(file: string, seconds: number, showsOutput: boolean) {
    this.file = file;
    this.seconds = seconds;
    this.showsOutput = showsOutput;
  }

  /** Takes and gives JSON. After a silence, the next question starts the process again. */
  ask(question: string): Promise<string> {
    const child = this.start();
    const [started, left] = [performance.now(), 1000 * this.seconds - this.spentMilliseconds];
    const limit = left < 1000 * secondsForCall ? `${this.seconds} seconds in all` : `${secondsForCall} seconds`;
    return new Promise((resolve) => {
      const answer = (text: unknown): void => {
        clearTimeout(timer);
        child.off("message", answer).off("exit", onExit);
        this.spentMilliseconds += performance.now() - started;
        resolve(String(text));
      };
      const giveUp = (silence: string): void => {
        this.stop();
        answer(JSON.stringify({ silence } satisfies Answer));
      };
      const onExit = (): void => giveUp(`its process ended without an answer; it may use ${heapMegabytes} MB`);
      const timer = setTimeout(() => giveUp(`it ran for more than ${limit}`), Math.min(left, 1000 * secondsForCall));
      child.on("message", answer).on("exit", onExit);
      child.send(question, (error) => error && onExit());
    });
  }

  stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }

  private start(): ChildProcess {
    const output = this.showsOutput ? 2 : "ignore";
    this.child ??= fork(process.argv[1], ["submission-worker", "--", this.file], {
      stdio: ["ignore", output, output, "ipc"],
      execArgv: [`--max-old-space-size=${heapMegabytes}`],
    });
    return this.child;
  }
}
