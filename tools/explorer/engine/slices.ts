/** Long work, a slice at a time, so that the page can ask other things in between or lose interest. */

export interface Progress<T> {
  readonly items: readonly T[];
  readonly isDone: boolean;
}

const sliceMilliseconds = 25;

export class Sliced<T> {
  private work: { readonly key: string; readonly rest: Iterator<T>; readonly items: T[] } | undefined;

  /** Goes on with the work if its question is the same, and otherwise begins anew. */
  advance(question: unknown, begin: () => Iterator<T>): Progress<T> {
    const key = JSON.stringify(question);
    const work = this.work?.key === key ? this.work : { key, rest: begin(), items: [] };
    // Work that throws is not taken up again.
    this.work = undefined;
    const deadline = performance.now() + sliceMilliseconds;
    let next = work.rest.next();
    for (; !next.done; next = work.rest.next()) {
      work.items.push(next.value);
      if (performance.now() > deadline) break;
    }
    this.work = work;
    return { items: work.items, isDone: next.done === true };
  }
}
