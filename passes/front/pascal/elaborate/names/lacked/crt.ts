/** What fpc's Crt has and ours lacks. */
export const crt = "ConsoleBuf TConsoleBuf PConsoleBuf TCharAttr ConsoleMaxX ConsoleMaxY Flushing";
