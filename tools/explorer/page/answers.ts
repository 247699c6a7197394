/** What the workers say about the user's choices. */

import { computed, effect, signal } from "@preact/signals";
import type { PassVerdict } from "../../../properties/verify/conclusion.ts";
import { executableFormats } from "../../executables.ts";
import type { PassEntry } from "../engine/trace.ts";
import type { Job } from "../project.ts";
import { asked, isStopped } from "./asked.ts";
import { nearestPass } from "./nearest-pass.ts";
import {
  hidesUnchanged,
  input,
  job,
  mutant,
  notice,
  panel,
  program,
  routine,
  type Selection,
  search,
  selection,
  view,
  wantedPass,
} from "./state.ts";
import { compiler, Overran, runner } from "./workers.ts";

/** A worker that has spent this long on a job that has since changed is replaced. */
const patience = { compiler: 2000, runner: 15_000 } as const;

job.subscribe(() => {
  compiler.stopIfBusyFor(patience.compiler);
  runner.stopIfBusyFor(patience.runner);
  isStopped.value = false;
});

effect(() => {
  if (isStopped.value) for (const worker of [compiler, runner]) worker.stop();
});

export const overview = asked(() => {
  const { value } = job;
  return async () => ({ ...(await compiler.ask("overview", value)), job: value });
});

// A change of target or level may take the mutant's pass off the route. It has, if the job is accepted without the mutant.
effect(() => {
  const [{ error }, refused] = [overview.value, job.peek()];
  if (error === null || refused.mutant === null) return;
  function takeOut(): void {
    if (job.value !== refused) return;
    mutant.value = null;
    notice.value = `Taken out: ${error}.`;
  }
  compiler.ask("overview", { ...refused, mutant: null }).then(takeOut, () => {});
});

export const passes = computed<readonly PassEntry[]>(() => overview.value.value?.passes ?? []);

export const failure = computed(() => overview.value.error ?? overview.value.value?.failure?.message ?? null);

export const planted = computed(() => overview.value.value?.mutants.find(({ name }) => name === mutant.value));

export const current = computed<PassEntry | undefined>(() => {
  const { value } = overview.value;
  return value && nearestPass(wantedPass.value, value);
});

/** The job that `passes` describes, once that is the user's. */
export const compiled = computed<Job | undefined>(() =>
  overview.value.isCurrent ? overview.value.value?.job : undefined,
);

// An edit may have removed the routine that was picked.
effect(() => {
  const { routines = [], failure: stop } = overview.value.value ?? {};
  if (compiled.value && !stop && !routines.includes(routine.peek() ?? "")) routine.value = null;
});

/** Asks about the current pass, if the program gets that far. */
function atPass<T>(ask: (job: Job, done: number, routine: string | null) => Promise<T>): (() => Promise<T>) | null {
  const [compiledJob, pass, only] = [compiled.value, current.value, routine.value];
  return compiledJob && pass?.isReached ? () => ask(compiledJob, pass.done, only) : null;
}

export const comparison = asked(() =>
  view.value === "changes" ? atPass((...at) => compiler.ask("compare", ...at)) : null,
);

/** A view of one routine turns to the one that has this lit. A click within that view leaves it where it is. */
const followed = signal<Selection | null>(null);
selection.subscribe((chosen) => {
  if (chosen?.madeIn === "editor" || view.peek() === "changes") followed.value = chosen;
});
computed(() => program.value.main).subscribe(() => (followed.value = null));

export const drawing = asked(() => {
  if (view.value !== "graph") return null;
  const lit = followed.value;
  return atPass((compiledJob, done, name) => compiler.ask("draw", compiledJob, done, { name, lit }));
});

export const allocation = asked(() => {
  if (view.value !== "registers") return null;
  const [compiledJob, wanted] = [compiled.value, { name: routine.value, lit: followed.value }];
  return compiledJob ? () => compiler.ask("allocation", compiledJob, wanted) : null;
});

export const about = asked(() =>
  panel.value === "pass" ? atPass((compiledJob, done) => compiler.ask("about", compiledJob, done)) : null,
);

export const amounts = asked(
  () => {
    const [compiledJob, only] = [compiled.value, routine.value];
    return compiledJob ? () => compiler.ask("amounts", compiledJob, only) : null;
  },
  ({ isDone }) => isDone,
);

export const isRefused = computed(() => (overview.value.value?.failure?.diagnostics.length ?? 0) > 0);

/** So that verification does not compete with what an edit must show first. */
const pauseAfterEdit = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 500));

export const verification = asked(
  () => {
    const [compiledJob, typed] = [compiled.value, input.value];
    if (!compiledJob || isRefused.value) return null;
    const delay = pauseAfterEdit();
    const overran: number[] = [];
    return async () => {
      await delay;
      return runner.ask("verify", compiledJob, typed, overran).catch((error: unknown) => {
        if (error instanceof Overran) overran.push(error.execution);
        throw error;
      });
    };
  },
  ({ isDone }) => isDone,
);

export const forWasm = (own: Job): Job => ({ ...own, options: { ...own.options, target: "wasm32-wasi" } });

/** A program, a mutant, a plug-in or a snapshot may be for x86-64 alone. */
const wasmRefusal = asked(() => {
  const compiledJob = compiled.value;
  const target = overview.value.value?.options.target;
  if (!compiledJob || (target && executableFormats[target].runsInBrowser)) return null;
  const delay = pauseAfterEdit();
  return () => delay.then(() => runner.ask("whyNotBuilt", forWasm(compiledJob)));
});

/** Why there is no module to run, as far as is known yet. */
export const whyNoModule = computed<string | null>(() => {
  const { value, isCurrent } = wasmRefusal.value;
  if (isCurrent) return value ?? null;
  return overview.value.isCurrent && failure.value ? "the program does not compile" : null;
});

/** In the order of `passes`, as far as verification has got. */
export const verdicts = computed<readonly PassVerdict[]>(() =>
  verification.value.isCurrent ? (verification.value.value?.items ?? []) : [],
);

export const verdictOn = ({ done }: PassEntry): PassVerdict | undefined =>
  verdicts.value[passes.value.findIndex((pass) => pass.done === done)];

/** The changed lines of each pass that has been measured, by `done`. */
export const amountOf = computed(() => new Map(amounts.value.value?.items.map((amount) => [amount.done, amount])));

export const listedPasses = computed<readonly PassEntry[]>(() => {
  const words = search.value.toLowerCase().split(/\s+/);
  return passes.value.filter(({ id, stage, to, done }) => {
    const amount = amountOf.value.get(done);
    if (hidesUnchanged.value && amount && amount.added + amount.removed === 0) return false;
    return words.every((word) => `${id} ${stage} ${to}`.toLowerCase().includes(word));
  });
});

export function goTo(pass: PassEntry | undefined): void {
  if (pass) wantedPass.value = pass.id;
}

/** The listed pass before or after the current one. */
export function neighbour(direction: -1 | 1): PassEntry | undefined {
  const here = current.value?.done ?? 0;
  const listed = listedPasses.value;
  return direction === 1 ? listed.find(({ done }) => done > here) : listed.findLast(({ done }) => done < here);
}
