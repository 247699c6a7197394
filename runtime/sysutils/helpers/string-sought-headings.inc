{ Part of TStringHelper. Included for characters and for strings, as TSought. }

    function IndexOf(const Sought: TSought; Start: SizeInt = 0; Count: SizeInt = Whole): SizeInt; overload;
    function LastIndexOf(const Sought: TSought; Start: SizeInt = Whole; Count: SizeInt = Whole): SizeInt; overload;
    function IndexOfAny(const Choices: array of TSought; Start: SizeInt = 0; Count: SizeInt = Whole): SizeInt; overload;
    function Split(const Separators: array of TSought; Options: TStringSplitOptions): TStringArray; overload;
    function Split(const Separators: array of TSought; Count: SizeInt = 0;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of TSought; Quote: Char): TStringArray; overload;
    function Split(const Separators: array of TSought; Opening, Closing: Char;
      Options: TStringSplitOptions): TStringArray; overload;
    function Split(const Separators: array of TSought; Opening, Closing: Char; Count: SizeInt = 0;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
