{ The unit that every program uses without naming it. }
unit System;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

{$I system/declarations.inc}
{$I system/library.inc}
{$I system/compiler-calls.inc}

implementation

{$I system/machine.inc}
{$I system/services.inc}

end.
