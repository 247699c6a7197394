/** What the command that serves the page says about the current pass. The solver is too large to run here. */
import { askForProof } from "../ask-for-proof.ts";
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
    return askForProof(location.href, await compiler.ask("proofQuestion", job, provedFrom, done, only), signal);
  };
});
