/** Long work on the user's pass. It has a worker to itself, and goes on while they edit or look at other things. */
import { computed, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Job } from "../../project.ts";
import { flushEdits, job, ownPass } from "../state.ts";
import { EngineWorker, Stopped } from "../workers.ts";

export interface Finding<State> {
  /** What was examined. */
  readonly job: Job;
  readonly state: State | null;
  readonly status: "running" | "done" | "stopped" | "broken";
  readonly error?: string;
}

type Work<State> = (worker: EngineWorker, job: Job, listener: (state: State) => void) => Promise<State>;

export class Examination<State> {
  private readonly worker = new EngineWorker();
  /** By the id of the pass. */
  private readonly findings = signal<Readonly<Record<string, Finding<State> | undefined>>>({});

  readonly finding = computed(() => this.findings.value[ownPass.value?.id ?? ""]);
  readonly isRunning = computed(() => this.finding.value?.status === "running");
  readonly isOutdated = computed(
    () => !!this.finding.value && this.finding.value.job.pass?.text !== ownPass.value?.text,
  );

  async start(work: Work<State>): Promise<void> {
    flushEdits();
    const id = ownPass.value?.id ?? "";
    if (Object.values(this.findings.value).some((other) => other?.status === "running")) this.stop();
    let finding: Finding<State> = { job: job.value, state: null, status: "running" };
    const note = (news: Partial<Finding<State>>): void => {
      // Progress comes by another channel than the answer, and may arrive after it.
      if (finding.status !== "running") return;
      finding = { ...finding, ...news };
      this.findings.value = { ...this.findings.value, [id]: finding };
    };
    note({});
    try {
      note({
        state: await work(
          this.worker,
          finding.job,
          proxy((state: State) => note({ state })),
        ),
        status: "done",
      });
    } catch (error) {
      note(
        error instanceof Stopped
          ? { status: "stopped" }
          : { status: "broken", error: error instanceof Error ? error.message : `${error}` },
      );
    }
  }

  stop(): void {
    this.worker.stop();
  }
}
