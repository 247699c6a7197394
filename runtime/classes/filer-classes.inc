{ The declarations of what reads and writes components. }

  TReader = class;
  TWriter = class;
  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;

  TFiler = class
  public
    procedure DefineProperty(const Name: string; Read: TReaderProc; Write: TWriterProc; HasData: Boolean);
      virtual; abstract;
    procedure DefineBinaryProperty(const Name: string; Read, Write: TStreamProc; HasData: Boolean); virtual; abstract;
  end;

  TReader = class(TFiler);
  TWriter = class(TFiler);
