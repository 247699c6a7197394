import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

interface TabsProps<T extends string> {
  readonly chosen: Signal<T>;
  readonly titles: readonly (readonly [T, string])[];
}

export function Tabs<T extends string>({ chosen, titles }: TabsProps<T>): JSX.Element {
  return (
    <div class="tabs">
      {titles.map(([name, title]) => (
        <button key={name} type="button" aria-pressed={chosen.value === name} onClick={() => (chosen.value = name)}>
          {title}
        </button>
      ))}
    </div>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly disabled?: boolean;
  readonly onChoose: (value: string) => void;
  readonly children: ComponentChildren;
}

export const Choice = ({ label, value, disabled, onChoose, children }: ChoiceProps): JSX.Element => (
  <select
    aria-label={label}
    title={label}
    value={value}
    disabled={disabled}
    onChange={({ currentTarget }) => onChoose(currentTarget.value)}
  >
    {children}
  </select>
);

const shapes = {
  left: "M10 3 5 8l5 5",
  right: "m6 3 5 5-5 5",
  up: "m3 10 5-5 5 5",
  down: "m3 6 5 5 5-5",
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9",
  theme: "M8 2a6 6 0 1 0 6 6.5A4.8 4.8 0 0 1 8 2Z",
  minus: "M3.5 8h9",
  bin: "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9",
  plus: "M3.5 8h9M8 3.5v9",
} as const;

interface IconButtonProps {
  readonly icon: keyof typeof shapes;
  readonly label: string;
  readonly id?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

export const IconButton = ({ icon, label, ...rest }: IconButtonProps): JSX.Element => (
  <button type="button" class="icon" aria-label={label} title={label} {...rest}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={shapes[icon]} />
    </svg>
  </button>
);

export const Message = ({ children }: { readonly children: ComponentChildren }): JSX.Element => (
  <div class="message">{children}</div>
);
