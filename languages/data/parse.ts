/** Reads static data as `print.ts` lists it. */
import { Data, Relocation } from "../generated/AnyGraph.ts";
import { Padding } from "../kit/text/padding.ts";
import type { Scanner } from "../kit/text/scanner.ts";
import type { SpanReader } from "../kit/text/spans.ts";
import { parseOffset, parseSymbol } from "./symbols.ts";

/** `12 bytes, align 4`, of data or of a slot. */
export function parseExtent(scanner: Scanner): { size: number; align: number } {
  const size = scanner.expectInteger("a size");
  scanner.expect(/bytes?\b/y, "`bytes`");
  scanner.expect(",");
  scanner.expect("align");
  return { size, align: scanner.expectInteger("an alignment") };
}

export function parseData(scanner: Scanner, spans: SpanReader, padding: Padding): Data {
  const written = scanner.span;
  scanner.expect("data");
  const name = parseSymbol(scanner);
  scanner.expect(":");
  const { size, align } = parseExtent(scanner);
  const span = spans(scanner, written, 0);
  scanner.endLine();

  let bytes = "";
  const pointers: Relocation[] = [];
  for (let start = scanner.span; scanner.accept("+"); start = scanner.span) {
    const offset = scanner.expectInteger("an offset");
    scanner.expect(":");
    if (scanner.accept("@")) {
      pointers.push(Relocation(offset, parseSymbol(scanner), parseOffset(scanner), spans(scanner, start, span)));
    } else {
      const gap = offset - bytes.length;
      if (gap < 0) scanner.fail(`the bytes above already reach +${bytes.length}`, start);
      if (gap > padding.left) scanner.fail(`a file may leave out at most ${Padding.most} zeros between bytes`, start);
      padding.left -= gap;
      bytes += "\0".repeat(gap) + parseBytes(scanner);
    }
    scanner.endLine();
  }
  return Data(name, size, align, bytes, pointers, span);
}

function parseBytes(scanner: Scanner): string {
  let bytes = "";
  do {
    // In a doubled quote, the first stands for itself and the second starts the next piece.
    const text = scanner.accept(/'[^'\r\n]*'(?=')/y)?.slice(1) ?? scanner.accept(/'[^'\r\n]*'/y)?.slice(1, -1);
    bytes +=
      text ??
      String.fromCharCode(Number.parseInt(scanner.expect(/[\da-f]{2}\b/iy, "a byte in hexadecimal, or 'text'"), 16));
  } while (!scanner.isAtLineEnd);
  return bytes;
}
