/** What the command that serves the page says about the current pass. The solver is too large to run here. */
import type { ProofAnswer } from "../project.ts";
import { compiled, current } from "./answers.ts";
import { asked } from "./asked.ts";
import { panel, project, routine } from "./state.ts";
import { compiler } from "./workers.ts";

/** So that stepping through the passes starts no proof on the way. */
const provingDelay = 300;

let latest = new AbortController();

export const proofs = asked(() => {
  const [job, pass, only] = [compiled.value, current.value, routine.value];
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  if (!project.isServed || panel.value !== "pass" || !job || !pass?.isReached || pass.provedFrom === null) return null;
  const { provedFrom, done } = pass;
  return async (): Promise<ProofAnswer> => {
    await new Promise((resolve) => setTimeout(resolve, provingDelay));
    signal.throwIfAborted();
    const body = JSON.stringify(await compiler.ask("proofQuestion", job, provedFrom, done, only));
    const response = await fetch("prove", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal,
    }).catch(() => {
      throw new Error("the command that served this page does not answer");
    });
    return response.ok ? response.json() : { fault: await response.text() };
  };
});
