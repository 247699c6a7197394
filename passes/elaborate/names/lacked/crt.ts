/** What fpc's Crt has and ours lacks. */
export const crt = `
  WhereX WhereY Window TextAttr TextMode LastMode WindMin WindMax WindMinX WindMinY WindMaxX WindMaxY ScreenWidth
  ScreenHeight CheckBreak CheckEOF CheckSnow DirectVideo AssignCrt CursorBig BW40 BW80 CO40 CO80 C40 C80 Mono Font8x8
  TCrtCoord`;
