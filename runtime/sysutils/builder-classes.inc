{ The two string builders are unrelated classes, made from one text. }

{$I builder-narrow.inc}
{$I builder-class.inc}
{$I builder-wide.inc}
{$I builder-class.inc}

type
  TStringBuilder = TAnsiStringBuilder;
