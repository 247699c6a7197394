/** Light or dark: as the system is, until the user chooses. */
import type { JSX } from "preact";
import { IconButton } from "./controls.tsx";
import { Drawer } from "./keeping/storage.ts";

const preferences = new Drawer("localStorage", "preference");
const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const chosen = preferences.read("theme");
  if (chosen === "light" || chosen === "dark") dataset.theme = chosen;
}

function switchTheme(): void {
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  preferences.write("theme", dataset.theme);
}

export const ThemeSwitch = (): JSX.Element => <IconButton icon="theme" label="Light or dark" onClick={switchTheme} />;
