/** Names and literals, spelt so that they can be read back and hold no control character. */
import { defaultSwitches, keywordsOf } from "../modes.ts";

const reserved = keywordsOf(defaultSwitches("objfpc"));

export const spellName = (name: string): string => (reserved.has(name.toLowerCase()) ? `&${name}` : name);

const isPrintable = (code: number): boolean => code >= 32 && code < 127;

/** Printable ASCII in quotes, and any other character as `numbered` spells it. */
export function spellText(codes: readonly number[], numbered: (code: number) => string): string {
  let text = "";
  let isQuoted = false;
  for (const code of codes) {
    if (isPrintable(code) !== isQuoted) text += "'";
    isQuoted = isPrintable(code);
    text += isQuoted ? String.fromCharCode(code).replace("'", "''") : numbered(code);
  }
  return isQuoted ? `${text}'` : text || "''";
}

export const spellBytes = (bytes: string): string =>
  spellText(
    Array.from(bytes, (byte) => byte.charCodeAt(0)),
    (code) => `#${code}`,
  );

export const spellWide = (code: number): string => `#$${code.toString(16).toUpperCase().padStart(4, "0")}`;

/** Four digits are what make a character wide, so text that is all ASCII needs one spelt that way. */
export const spellWideText = (units: readonly number[]): string =>
  units.every(isPrintable) ? units.map(spellWide).join("") : spellText(units, spellWide);

export function spellCodePoints(points: readonly number[]): string {
  const text = spellText(points, spellWide);
  return text.startsWith("'") ? `U${text}` : `U''${text}`;
}

export function spellReal(value: number | string): string {
  const text = String(value).replace("Infinity", "1e9999");
  return /[.eN]/.test(text) ? text : `${text}.0`;
}

/** A literal as it was written, taking its bytes for UTF-8. */
export const spellLiteral = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))).replace(/[^\P{Cc}\t]/gu, "\ufffd");
