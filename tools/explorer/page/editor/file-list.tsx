/** A dialog that names, adds and removes the program's files, and says which is the main one. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls.tsx";
import { fileListPrompt, readFiles } from "../files.ts";
import { program, setProgram } from "../state.ts";
import { type DraftFile, programOf } from "./file-names.ts";
import { OpenButton } from "./open-button.tsx";
import { wantedPath } from "./shown.ts";

export function FileList(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { main, files } = program.peek();
  const drafts = useSignal<readonly DraftFile[]>(
    Object.entries(files).map(([name, bytes]) => ({ name, bytes, isMain: name === main })),
  );
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // A new file asks for its name at once.
  useLayoutEffect(
    () => dialog.current?.querySelector<HTMLElement>(":invalid:not(form)")?.focus(),
    [drafts.value.length],
  );

  const drafted = programOf(drafts.value);
  function change(changed: (draft: DraftFile, at: number) => Partial<DraftFile> | false): void {
    drafts.value = drafts.value.map((draft, at) => ({ ...draft, ...changed(draft, at) }));
  }
  function add(added: Readonly<Record<string, string>>): void {
    drafts.value = [...drafts.value, ...Object.entries(added).map(([name, bytes]) => ({ name, bytes, isMain: false }))];
  }
  function apply(): void {
    if (typeof drafted === "string") return;
    setProgram(drafted);
    wantedPath.value = Object.keys(drafted.files).findLast((name) => !Object.hasOwn(files, name)) ?? drafted.main;
  }

  return (
    <dialog ref={dialog} class="file-list" aria-label="Files" onClose={() => (fileListPrompt.value = null)}>
      <form method="dialog" onSubmit={apply}>
        <h2>Files</h2>
        <p class="aside">{fileListPrompt.value}</p>
        {drafts.value.map(({ name, isMain }, row) => (
          <div key={row} class="file">
            <input
              type="text"
              aria-label={`Name of file ${row + 1}`}
              required
              spellcheck={false}
              value={name}
              onInput={({ currentTarget }) => change((_, at) => at === row && { name: currentTarget.value })}
            />
            <label>
              <input
                type="radio"
                name="main"
                checked={isMain}
                onChange={() => change((_, at) => ({ isMain: at === row }))}
              />
              Main
            </label>
            <IconButton
              icon="bin"
              label={`Remove ${name}`}
              onClick={() => (drafts.value = drafts.value.toSpliced(row, 1))}
            />
          </div>
        ))}
        <p class="fault" role="alert">
          {typeof drafted === "string" && drafted}
        </p>
        <div class="actions">
          <button type="button" onClick={() => add({ "": "" })}>
            New file
          </button>
          <OpenButton label="Add from disk" multiple onChosen={async (chosen) => add(await readFiles(chosen))} />
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="primary" disabled={typeof drafted === "string"}>
            Apply
          </button>
        </div>
      </form>
    </dialog>
  );
}
