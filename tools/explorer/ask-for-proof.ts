import type { ProofAnswer, ProofQuestion } from "./project.ts";

/** Asks the command that serves the site. */
export async function askForProof(
  site: URL | string,
  question: ProofQuestion,
  signal?: AbortSignal,
): Promise<ProofAnswer> {
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(question),
    signal,
  };
  const response = await fetch(new URL("prove", site), request).catch(() => undefined);
  if (!response) return { fault: "the command that served this page does not answer" };
  return response.ok ? response.json() : { fault: await response.text() };
}
