import type { JSX } from "preact";
import { nameOf } from "../../../../passes/front/shared/reading/files.ts";
import { isWriting, ownPass } from "../state.ts";
import { shownFiles, shownPath, showSource } from "./shown.ts";

/** The program's files, and the user's pass. */
export function FileTabs(): JSX.Element {
  const pass = ownPass.value;
  return (
    <div class="tabs">
      {Object.keys(shownFiles.value).map((path) => (
        <button
          key={path}
          type="button"
          aria-pressed={!isWriting.value && path === shownPath.value}
          onClick={() => showSource(path)}
        >
          {nameOf(path)}
        </button>
      ))}
      {pass && (
        <button type="button" aria-pressed={isWriting.value} onClick={() => (isWriting.value = true)}>
          {pass.file}
          {pass.isHeld && " (not run)"}
        </button>
      )}
    </div>
  );
}
