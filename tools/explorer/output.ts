/** What a program has written, in stretches of one stream: standard output (1) or error (2). */
export interface Stretch {
  readonly stream: 1 | 2;
  readonly bytes: string;
}

export function append(output: Stretch[], stream: 1 | 2, bytes: string): void {
  const last = output.at(-1);
  if (last?.stream === stream) output[output.length - 1] = { stream, bytes: last.bytes + bytes };
  else output.push({ stream, bytes });
}
