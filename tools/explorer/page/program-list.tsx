/** The command's file, the user's programs and the examples, in one list. */
import type { JSX } from "preact";
import { Choice, IconButton } from "./controls.tsx";
import { choose, deleteProgram } from "./keeping/navigation.ts";
import { commandFile, examples, isSavedProgram, listed, type Offered, origin } from "./keeping/programs.ts";
import { type SavedProgram, savedPrograms, unreadableCount } from "./keeping/saved-programs.ts";

interface GroupProps {
  readonly label: string;
  readonly entries: readonly (Offered | SavedProgram)[];
}

function Group({ label, entries }: GroupProps): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <optgroup label={label}>
      {entries.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </optgroup>
  );
}

export function ProgramList(): JSX.Element {
  const entry = listed(origin.value.id);
  return (
    <>
      <Choice label="Example" value={entry?.id ?? ""} onChoose={choose}>
        {!entry && (
          <option value="" disabled>
            {origin.value.title}
          </option>
        )}
        <Group label="Given to the command" entries={commandFile ? [commandFile] : []} />
        <Group label="Your programs" entries={savedPrograms.value} />
        {unreadableCount.value > 0 && (
          <option disabled>{`${unreadableCount.value} more, damaged or from a later nanopas`}</option>
        )}
        <Group label="Examples" entries={examples} />
      </Choice>
      {entry && isSavedProgram(entry) && (
        <IconButton icon="bin" label="Delete this program" onClick={() => deleteProgram(entry)} />
      )}
    </>
  );
}
