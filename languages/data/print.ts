import type { Data, Relocation } from "../generated/AnyTree.ts";
import { indented, type Line, type Listing, line, phrase } from "../kit/listing.ts";
import { quoted } from "../kit/quote.ts";
import { spellOffset, spellSymbol } from "./symbols.ts";

const bytesPerLine = 16;

/** Static data, which looks the same in every family: readable runs as text, other bytes in hexadecimal. */
export function printData({ name, size, align, bytes, pointers, span }: Data): Listing {
  const heading = line(phrase(span, `data ${spellSymbol(name)}: ${size} bytes, align ${align}`));
  return [heading, ...indented([...contents(bytes), ...pointers.map(pointer)])];
}

function contents(bytes: string): Line[] {
  const runs = bytes.matchAll(new RegExp(`([ -~]{3,64})|(?:(?![ -~]{3})[^]){1,${bytesPerLine}}`, "g"));
  return [...runs].map(({ 0: run, 1: text, index }) => line(`+${index}: ${text ? quoted(text) : hexadecimal(run)}`));
}

const hexadecimal = (bytes: string): string =>
  [...bytes].map((byte) => byte.charCodeAt(0).toString(16).padStart(2, "0")).join(" ");

const pointer = ({ offset, symbol, addend, span }: Relocation): Line =>
  line(phrase(span, `+${offset}: @${spellSymbol(symbol)}${spellOffset(addend)}`));
