/** Keeps the answer to a question current, with never more than one request under way. */
import { effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { Stopped } from "./workers.ts";

export interface Answer<T> {
  /** While it is not current, the answer to an earlier question. */
  readonly value: T | undefined;
  readonly isCurrent: boolean;
  readonly error: string | null;
}

/** While it is true, nothing is asked. */
export const isStopped = signal(false);

type Request<T> = () => Promise<T>;

/** `question` reads signals, and gives null if there is nothing to ask. A request is repeated until its answer is final. */
export function asked<T>(
  question: () => Request<T> | null,
  isFinal: (value: T) => boolean = () => true,
): ReadonlySignal<Answer<T>> {
  const answer = signal<Answer<T>>({ value: undefined, isCurrent: false, error: null });
  let wanted: Request<T> | null = null;
  let isAsking = false;

  async function ask(): Promise<void> {
    isAsking = true;
    while (wanted) {
      const request: Request<T> = wanted;
      try {
        const value = await request();
        const isCurrent = request === wanted;
        if (isCurrent && isFinal(value)) wanted = null;
        answer.value = { value, isCurrent, error: null };
      } catch (error) {
        if (request !== wanted || error instanceof Stopped) continue;
        wanted = null;
        answer.value = {
          value: undefined,
          isCurrent: true,
          error: error instanceof Error ? error.message : `${error}`,
        };
      }
    }
    isAsking = false;
  }

  effect(() => {
    wanted = isStopped.value ? null : question();
    answer.value = { value: answer.peek().value, isCurrent: false, error: null };
    if (!isAsking) untracked(ask);
  });
  return answer;
}
