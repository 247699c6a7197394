import type { JSX } from "preact";
import { unsaved } from "./keeping/shelves.ts";
import { notice } from "./state.ts";

export const Notices = (): JSX.Element => (
  <div class="notices">
    {unsaved.value.length > 0 && (
      <p class="notice bad" role="alert">
        Not saved: {unsaved.value.map(({ title }) => title).join("; ")}. This browser's storage is full or turned off.
        Before you leave, press Save or Copy link, or delete other programs to make room.
      </p>
    )}
    {notice.value !== null && (
      <p class="notice" role="alert">
        {notice.value}
        <button type="button" onClick={() => (notice.value = null)}>
          Dismiss
        </button>
      </p>
    )}
  </div>
);
