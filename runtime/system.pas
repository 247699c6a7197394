{ The unit that every program uses without naming it. A file below uses only those before it, and the interface. }
unit System;
{$mode objfpc}{$modeswitch advancedrecords}{$H+}{$R-}{$Q-}{$I-}

interface

{$I system/declarations.inc}
{$I system/variant-declarations.inc}
{$I system/object-declarations.inc}
{$I system/reflection-declarations.inc}
{$I system/generics.inc}
{$I system/error-hook-declarations.inc}
{$I system/backtrace-declarations.inc}
{$I system/file-records.inc}
{$I system/library.inc}
{$I system/low-level-declarations.inc}
{$I system/real-control-declarations.inc}
{$I system/real-record-declarations.inc}
{$I system/jump-declarations.inc}
{$I system/thread-declarations.inc}
{$I system/overloads.inc}
{$I system/code-page-declarations.inc}

{ Only the compiler and the runtime's units see these. }
{$I system/compiler-calls.inc}
{$I system/code-page-calls.inc}
{$I system/unit-calls.inc}
{$I system/variant-calls.inc}
{$I system/services.inc}

{$I system/process-declarations.inc}

{ The pending I/O error, which a device driver may set. }
property InOutRes: Word read PeekIoError write ReplaceIoError;

implementation

{$I system/machine.inc}
{$I system/helpers.inc}
{$I system/blocks.inc}

{ The platform }
{$ifdef CPUX86_64}
  {$I system/linux/calls.inc}
  {$I system/linux/folders.inc}
  {$I system/linux/threads.inc}
  {$I system/linux/stack.inc}
  {$I system/linux/start.inc}
{$endif}
{$ifdef CPUWASM32}
  {$I system/wasi/calls.inc}
  {$I system/wasi/pages.inc}
  {$I system/wasi/paths.inc}
  {$I system/wasi/files.inc}
  {$I system/wasi/folders.inc}
  {$I system/wasi/process.inc}
  {$I system/wasi/places.inc}
{$endif}

{ Memory }
{$I system/locks.inc}
{$I system/interlocked.inc}
{$I system/move.inc}
{$I system/search.inc}
{$I system/heap.inc}
{$ifdef HEAPDEBUG}
  {$I system/heap-debug.inc}
{$else}
  {$I system/heap-plain.inc}
{$endif}
{$I system/memory.inc}

{ Numbers }
{$I system/bits.inc}
{$I system/byte-order.inc}
{$I system/low-level.inc}
{$I system/sets.inc}
{$I system/real-bits.inc}
{$ifdef CPUWASM32}
  {$I system/soft-extended.inc}
{$endif}
{$I system/real-errors.inc}
{$I system/arithmetic.inc}
{$I system/pairs.inc}
{$I system/elementary.inc}
{$I system/real-records.inc}
{$I system/random.inc}

{ Strings and arrays }
{$I system/managed-strings.inc}
{$I system/utf8-codec.inc}
{$I system/transcode.inc}
{$I system/managed-values.inc}
{$I system/dynamic-arrays.inc}
{$I system/short-strings.inc}
{$I system/conversions.inc}
{$I system/string-library.inc}
{$I system/code-pages.inc}
{$I system/unicode-library.inc}
{$I system/letter-tables.inc}
{$I system/letter-case.inc}

{ Values as text }
{$I system/big-numbers.inc}
{$I system/decimal-digits.inc}
{$I system/format-reals.inc}
{$I system/format-ordinals.inc}
{$I system/format-bits.inc}
{$I system/str.inc}
{$I system/format-counts.inc}
{$I system/scan.inc}
{$I system/parse-ordinals.inc}
{$I system/parse-reals.inc}

{ Files }
{$I system/file-names.inc}
{$I system/os-calls.inc}
{$I system/files.inc}
{$I system/text-buffers.inc}
{$I system/write.inc}
{$I system/read.inc}
{$I system/read-characters.inc}
{$I system/text-files.inc}
{$I system/text-pages.inc}
{$I system/binary-files.inc}
{$I system/record-transfer.inc}
{$I system/folders.inc}

{ The process }
{$I system/traces.inc}
{$I system/process.inc}
{$I system/real-control.inc}
{$I system/events.inc}
{$I system/threads.inc}
{$I system/thread-library.inc}
{$I system/process-library.inc}

{ Classes }
{$I system/class-tables.inc}
{$I system/interfaces.inc}
{$I system/queries.inc}
{$I system/objects.inc}
{$I system/reflection.inc}
{$I system/described-values.inc}
{$I system/aggregation.inc}
{$I system/exceptions.inc}
{$I system/jumps.inc}
{$I system/error-hooks.inc}
{$I system/variant-values.inc}
{$I system/backtraces.inc}

{$I system/overload-bodies.inc}

end.
