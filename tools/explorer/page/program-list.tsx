/** The command's file, the user's programs and the examples, in one list. */
import type { JSX } from "preact";
import { Choice, IconButton } from "./controls.tsx";
import { choose, deleteProgram } from "./keeping/navigation.ts";
import { commandFile, examples, isKept, listed, type Offered, origin } from "./keeping/programs.ts";
import { type Kept, shelf, unreadableCount } from "./keeping/shelf.ts";

interface GroupProps {
  readonly label: string;
  readonly entries: readonly (Offered | Kept)[];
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
        <Group label="Your programs" entries={shelf.value} />
        {unreadableCount.value > 0 && (
          <option disabled>{`${unreadableCount.value} more, damaged or from a later nanopas`}</option>
        )}
        <Group label="Examples" entries={examples} />
      </Choice>
      {entry && isKept(entry) && (
        <IconButton icon="bin" label="Delete this program" onClick={() => deleteProgram(entry)} />
      )}
    </>
  );
}
