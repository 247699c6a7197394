/** Text as a Pascal literal. Only printable ASCII stands for itself, so a listing never depends on an encoding. */
export function quoted(text: string): string {
  const runs = text.match(/[ -~]+|[^ -~]/gu) ?? [];
  const spell = (run: string): string =>
    /^[ -~]/.test(run) ? `'${run.replaceAll("'", "''")}'` : `#${run.codePointAt(0)}`;
  return text === "" ? "''" : runs.map(spell).join("");
}
