/** The command's file, the user's programs and the examples, in one list. */
import type { JSX } from "preact";
import { Choice, IconButton } from "./controls.tsx";
import { choose, deleteProgram } from "./keeping/navigation.ts";
import { commandFile, examples, isSavedProgram, listed, origin, practicePrograms } from "./keeping/programs.ts";
import { savedPrograms } from "./keeping/shelves.ts";

interface GroupProps {
  readonly label: string;
  readonly entries: readonly { readonly id: string; readonly title: string }[];
  /** How many more are stored. */
  readonly unreadable?: number;
}

export const Group = ({ label, entries, unreadable = 0 }: GroupProps): JSX.Element => (
  <>
    {entries.length > 0 && (
      <optgroup label={label}>
        {entries.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </optgroup>
    )}
    {unreadable > 0 && <option disabled>{`${unreadable} more, damaged or from a later nanopas`}</option>}
  </>
);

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
        <Group
          label="Your programs"
          entries={savedPrograms.entries.value}
          unreadable={savedPrograms.unreadableCount.value}
        />
        <Group label="Examples" entries={examples} />
        <Group label="For writing a pass" entries={practicePrograms} />
      </Choice>
      {entry && isSavedProgram(entry) && (
        <IconButton icon="bin" label="Delete this program" onClick={() => deleteProgram(entry)} />
      )}
    </>
  );
}
