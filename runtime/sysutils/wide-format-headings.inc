{ Format and StringReplace for wide text. Widths and sizes count its elements. }

function UnicodeFormat(const Template: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings): UnicodeString;
function UnicodeFormat(const Template: UnicodeString; const Args: array of const): UnicodeString;
procedure UnicodeFmtStr(var Target: UnicodeString; const Template: UnicodeString; const Args: array of const;
  const Settings: TFormatSettings);
procedure UnicodeFmtStr(var Target: UnicodeString; const Template: UnicodeString; const Args: array of const);
function UnicodeFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
function UnicodeFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags; out Count: LongInt): UnicodeString;
function UnicodeStringReplace(const S, Old, New: UnicodeString; Flags: TReplaceFlags): UnicodeString;

function WideFormat(const Template: WideString; const Args: array of const;
  const Settings: TFormatSettings): WideString;
function WideFormat(const Template: WideString; const Args: array of const): WideString;
procedure WideFmtStr(var Target: WideString; const Template: WideString; const Args: array of const;
  const Settings: TFormatSettings);
procedure WideFmtStr(var Target: WideString; const Template: WideString; const Args: array of const);
function WideFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const; const Settings: TFormatSettings): LongWord;
function WideFormatBuf(var Buffer; Size: LongWord; const Template; TemplateSize: LongWord;
  const Args: array of const): LongWord;
function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags; out Count: LongInt): WideString;
function WideStringReplace(const S, Old, New: WideString; Flags: TReplaceFlags): WideString;
