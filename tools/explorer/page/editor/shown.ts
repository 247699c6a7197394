/** The files that the editor can show, and the one that it does. */
import { computed, signal } from "@preact/signals";
import type { SourceFile } from "../../../../languages/kit/sources.ts";
import { isSnapshot } from "../../project.ts";
import { overview } from "../answers.ts";
import { isWriting, program } from "../state.ts";

export const sources = computed<readonly SourceFile[]>(() => overview.value.value?.sources ?? []);

/** A snapshot's sources can be read, but it does not follow from them. */
export const shownFiles = computed<Readonly<Record<string, string>>>(() =>
  isSnapshot(program.value)
    ? Object.fromEntries(sources.value.map(({ path, text }) => [path, text]))
    : program.value.files,
);

export const wantedPath = signal("");

export const shownPath = computed<string>(() => {
  const paths = Object.keys(shownFiles.value);
  return [wantedPath.value, program.value.main].find((path) => paths.includes(path)) ?? paths[0] ?? "";
});

export function showSource(path: string): void {
  wantedPath.value = path;
  isWriting.value = false;
}
