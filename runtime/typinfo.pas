{ Reads the type information that the compiler lays out, and uses it to name ordinals and to reach published properties. }
unit TypInfo;
{$mode objfpc}{$modeswitch advancedrecords}{$H+}{$R-}{$Q-}{$packenum 1}

interface

uses
  SysUtils;

{$I typinfo/kinds.inc}
{$I typinfo/records.inc}
{$I typinfo/headings.inc}

implementation

{$I typinfo/walking.inc}
{$I typinfo/names.inc}
{$I typinfo/lookup.inc}
{$I typinfo/values.inc}
{$I typinfo/by-name.inc}
{$I typinfo/variants.inc}

end.
