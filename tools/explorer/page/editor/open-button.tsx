import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";

interface OpenButtonProps {
  readonly label: string;
  readonly title?: string;
  readonly class?: string;
  readonly multiple: boolean;
  readonly onChosen: (files: readonly File[]) => void;
}

/** A button that asks for files from the disk. */
export function OpenButton({ label, multiple, onChosen, ...rest }: OpenButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    onChosen([...(currentTarget.files ?? [])]);
    // Else the same file could not be chosen again.
    currentTarget.value = "";
  }
  return (
    <>
      <input ref={picker} type="file" multiple={multiple} hidden onChange={onChange} />
      <button type="button" {...rest} onClick={() => picker.current?.click()}>
        {label}
      </button>
    </>
  );
}
