{ C's types. They are all aliases, so each unit that includes them has the same. }

type
  cint8 = ShortInt; cchar = ShortInt; cschar = ShortInt;
  pcint8 = PShortInt; pcchar = PShortInt; pcschar = PShortInt;
  cuint8 = Byte; cuchar = Byte;
  pcuint8 = PByte; pcuchar = PByte;
  cint16 = SmallInt; cshort = SmallInt; csshort = SmallInt;
  pcint16 = PSmallInt; pcshort = PSmallInt; pcsshort = PSmallInt;
  cuint16 = Word; cushort = Word;
  pcuint16 = PWord; pcushort = PWord;
  cint32 = LongInt; cint = LongInt; csint = LongInt; csigned = LongInt;
  pcint32 = PLongInt; pcint = PLongInt; pcsint = PLongInt; pcsigned = PLongInt;
  cuint32 = LongWord; cuint = LongWord; cunsigned = LongWord;
  pcuint32 = PLongWord; pcuint = PLongWord; pcunsigned = PLongWord;
  cint64 = Int64; clonglong = Int64; cslonglong = Int64;
  pcint64 = PInt64; pclonglong = PInt64; pcslonglong = PInt64;
  cuint64 = QWord; culonglong = QWord;
  pcuint64 = PQWord; pculonglong = PQWord;
  clong = PtrInt; cslong = PtrInt;
  pclong = PPtrInt; pcslong = PPtrInt;
  culong = PtrUInt; csize_t = PtrUInt;
  pculong = PPtrUInt; pcsize_t = PPtrUInt;
  cfloat = Single;
  pcfloat = PSingle;
  cdouble = Double;
  pcdouble = PDouble;
  cbool = LongBool;
  pcbool = ^cbool;
  coff_t = Int64;
