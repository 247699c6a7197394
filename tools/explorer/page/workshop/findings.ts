/** What the workers say about the user's pass, on the program that is shown. */
import { computed, effect, signal } from "@preact/signals";
import { isAtFault, type PassVerdict } from "../../../../properties/verify/conclusion.ts";
import type { PassGrammars } from "../../engine/workshop/grammars.ts";
import { compiled, overview, verdicts } from "../answers.ts";
import { asked } from "../asked.ts";
import { isWriting, ownPass, tool, wantedPass } from "../state.ts";
import { compiler } from "../workers.ts";

const latestGrammars = asked(() => {
  const job = compiled.value;
  return job?.pass ? () => compiler.ask("passGrammars", job) : null;
});

export const log = asked(() => {
  const job = compiled.value;
  return job?.pass && tool.value === "log" ? () => compiler.ask("passLog", job) : null;
});

/** Those of the last version that loaded, so that they stay while the user mends an error. */
export const grammars = signal<readonly PassGrammars[]>([]);

const shownId = computed(() => ownPass.value?.id);
shownId.subscribe(() => (grammars.value = []));

effect(() => {
  const { value, isCurrent } = latestGrammars.value;
  if (!isCurrent || !value) return;
  const [{ pass }] = value;
  // The listings go to a pass that is new, or has a new name.
  if (isWriting.peek() && grammars.peek()[0]?.pass !== pass) wantedPass.value = pass;
  grammars.value = value;
});

/** What verification holds against the program, unless it could not even be compiled. */
export const fault = computed<PassVerdict | undefined>(() =>
  overview.value.value?.failure ? undefined : verdicts.value.find(isAtFault),
);

export const evidenceOn = ({ name, suspects, invariant, status, detail }: PassVerdict): string =>
  `${suspects ? `One of ${suspects.join(", ")}` : name} is at fault (${invariant ?? status}): ${detail}`;
