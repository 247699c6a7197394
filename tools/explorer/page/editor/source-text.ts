/** A file's bytes as the editor's text and back. Spans count bytes; the editor counts UTF-16 units and has one line end. */
import { decodeUtf8, encodeUtf8 } from "../../bytes.ts";

const byteOrderMark = "\xef\xbb\xbf";

const withPlainLineEnds = (text: string): string => text.replace(/\r\n?/g, "\n");

export class SourceText {
  readonly bytes: string;
  readonly text: string;
  private readonly mark: string;
  /** If not, each byte is shown as a Latin-1 character. */
  private readonly isUtf8: boolean;

  constructor(bytes: string) {
    this.bytes = bytes;
    this.mark = bytes.startsWith(byteOrderMark) ? byteOrderMark : "";
    this.isUtf8 = this.mark + encodeUtf8(decodeUtf8(bytes)) === bytes;
    this.text = this.decode(bytes);
  }

  /** Keeps the line ends, and the encoding, so that the literals which were not edited keep their bytes. */
  edited(plain: string): SourceText {
    const text = plain.replaceAll("\n", /\r\n?|\n/.exec(this.bytes)?.[0] ?? "\n");
    const fits = !this.isUtf8 && !/[\u0100-\uffff]/.test(text);
    return new SourceText(this.mark + (fits ? text : encodeUtf8(text)));
  }

  positionOf(offset: number): number {
    return this.decode(this.bytes.slice(0, offset)).length;
  }

  offsetOf(position: number): number {
    const lines = this.text.slice(0, position).split("\n");
    const lineEnd = [...this.bytes.matchAll(/\r\n?|\n/g)][lines.length - 2];
    const lineStart = lineEnd ? lineEnd.index + lineEnd[0].length : this.mark.length;
    const before = lines[lines.length - 1];
    return lineStart + (this.isUtf8 ? encodeUtf8(before) : before).length;
  }

  private decode(bytes: string): string {
    return withPlainLineEnds(this.isUtf8 ? decodeUtf8(bytes) : bytes.slice(this.mark.length));
  }
}
