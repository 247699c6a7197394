{ The system calls of POSIX. A file below uses only those before it, and the interface. }
unit BaseUnix;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

uses UnixType;

{$I unixtype/aliases.inc}
{$I baseunix/constants.inc}
{$I baseunix/types.inc}
{$I baseunix/headings.inc}

implementation

uses OsKit;

{$I baseunix/handles.inc}
{$I baseunix/paths.inc}
{$I baseunix/listing.inc}
{$I baseunix/bits.inc}
{$ifdef LINUX}
  {$I baseunix/linux-files.inc}
  {$I baseunix/processes.inc}
  {$I baseunix/signals.inc}
{$endif}

end.
