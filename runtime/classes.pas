{ Lists, streams, collections and components. A file below uses only those before it, and the interface. }
unit Classes;
{$mode objfpc}{$modeswitch nestedprocvars}{$H+}{$R-}{$Q-}{$macro on}

interface

uses
  SysUtils, Types, TypInfo;

{$I classes/declarations.inc}

{ The two lists of pointers are unrelated classes, made from one text. Only TList lets a descendant hear of changes. }
{$define TSomeList := TList}{$define TSomeEnumerator := TListEnumerator}{$define NOTIFIES}
{$I classes/list-class.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I classes/list-class.inc}
{$I classes/interface-list-class.inc}
{$I classes/bits-class.inc}

{ These classes name one another, so they share one type section. }
type
  TComponent = class;
  TComponentClass = class of TComponent;
  TFiler = class;
  TReader = class;
  TWriter = class;
{$I classes/stream-classes.inc}
{$I classes/persistent-classes.inc}
{$I classes/string-classes.inc}
{$I classes/driver-classes.inc}
{$I classes/filer-classes.inc}
{$I classes/component-classes.inc}

{$I classes/thread-classes.inc}

{$I classes/headings.inc}

implementation

uses
  RtlConsts;

{$I classes/points.inc}
{$I classes/observers.inc}

{ Lists }
{$I classes/indices.inc}
{$define TSomeList := TList}{$define TSomeEnumerator := TListEnumerator}{$define NOTIFIES}
{$I classes/list.inc}
{$I classes/list-sets.inc}
{$define TSomeList := TFPList}{$define TSomeEnumerator := TFPListEnumerator}{$undef NOTIFIES}
{$I classes/list.inc}
{$I classes/list-sets.inc}
{$I classes/list-differences.inc}
{$I classes/interface-list.inc}
{$I classes/bits.inc}

{ Streams }
{$I classes/stream.inc}
{$I classes/file-streams.inc}
{$I classes/memory-streams.inc}
{$I classes/string-streams.inc}

{ Lists of strings }
{$I classes/strings-as-file.inc}
{$I classes/strings.inc}
{$I classes/strings-search.inc}
{$I classes/strings-traversal.inc}
{$I classes/strings-as-text.inc}
{$I classes/string-list.inc}
{$I classes/string-list-order.inc}
{$I classes/text-routines.inc}

{ Collections and components }
{$I classes/persistent.inc}
{$I classes/collections.inc}
{$I classes/component-owners.inc}
{$I classes/component-names.inc}
{$I classes/component-state.inc}
{$I classes/actions.inc}
{$I classes/registries.inc}

{ Components in streams }
{$I classes/binary-reader.inc}
{$I classes/binary-writer.inc}
{$I classes/reader-values.inc}
{$I classes/references.inc}
{$I classes/reader-properties.inc}
{$I classes/reader-components.inc}
{$I classes/writer-values.inc}
{$I classes/variant-values.inc}
{$I classes/writer-properties.inc}
{$I classes/writer-components.inc}
{$I classes/filing.inc}
{$I classes/parser.inc}
{$I classes/text-to-binary.inc}
{$I classes/binary-to-text.inc}

{ Threads }
{$I classes/thread-queue.inc}
{$I classes/thread.inc}
{$I classes/thread-current.inc}
{$I classes/thread-simple.inc}
{$I classes/thread-list.inc}

finalization
  if Assigned(ReleaseThreadState) then
    ReleaseThreadState;
  Finalize(RegisteredClasses);
  Finalize(IntegerNames);
  Finalize(ComponentFinders);
  Finalize(WaitingReferences);
end.
