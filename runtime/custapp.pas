{ A program as an object: a loop that handles exceptions, and the options on its command line. }
unit CustApp;
{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes;

type
  TStringArray = SysUtils.TStringArray;
  TExceptionEvent = procedure(Sender: TObject; E: Exception) of object;
  TEventLogTypes = set of TEventType;

  TCustomApplication = class(TComponent)
  private
    FTerminated, FCaseSensitiveOptions, FStopOnException: Boolean;
    FOptionChar: Char;
    FExceptionExitCode: LongInt;
    FTitle, FHelpFile: AnsiString;
    FOnException: TExceptionEvent;
    FEventLogFilter: TEventLogTypes;
    function GetExeName: AnsiString;
    function GetLocation: AnsiString;
    function GetEnvironmentVar(const Variable: AnsiString): AnsiString;
    function IsOption(const Argument: AnsiString): Boolean;
    function Folded(const Option: AnsiString): AnsiString;
  protected
    procedure DoRun; virtual;
    procedure DoLog(EventType: TEventType; const Msg: AnsiString); virtual;
    procedure SetTitle(const Value: AnsiString); virtual;
    function GetConsoleApplication: Boolean; virtual;
    function GetParams(Index: LongInt): AnsiString; virtual;
    function GetParamCount: LongInt; virtual;
    function GetOptionAtIndex(Index: LongInt; IsLong: Boolean): AnsiString;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    procedure Initialize; virtual;
    { Calls DoRun until Terminate has been called. }
    procedure Run;
    procedure Terminate; virtual;
    procedure Terminate(Status: LongInt); virtual;
    procedure HandleException(Sender: TObject); virtual;
    procedure ShowException(E: Exception); virtual;
    procedure Log(EventType: TEventType; const Msg: AnsiString);
    procedure Log(EventType: TEventType; const Template: AnsiString; const Args: array of const);
    procedure GetEnvironmentList(List: TStrings; NamesOnly: Boolean = False);

    { The options are -s, -s value, --long and --long=value. Of two that are alike, the later counts. }
    function FindOptionIndex(const Option: AnsiString; var IsLong: Boolean; StartAt: LongInt = -1): LongInt;
    function HasOption(const Option: AnsiString): Boolean;
    function HasOption(const Short: Char; const Long: AnsiString): Boolean;
    function GetOptionValue(const Option: AnsiString): AnsiString;
    function GetOptionValue(const Short: Char; const Long: AnsiString): AnsiString;
    function GetOptionValues(const Short: Char; const Long: AnsiString): TStringArray;

    { After an option, ':' means that it needs a value, and '::' that it may have one. The result is what is wrong. }
    function CheckOptions(const Shorts: AnsiString; const Longs: array of AnsiString; Options, Others: TStrings;
      AllErrors: Boolean = False): AnsiString;
    function CheckOptions(const Shorts: AnsiString; const Longs: TStrings; Options, Others: TStrings;
      AllErrors: Boolean = False): AnsiString;
    function CheckOptions(const Shorts: AnsiString; const Longs: array of AnsiString; AllErrors: Boolean = False): AnsiString;
    function CheckOptions(const Shorts: AnsiString; const Longs: TStrings; AllErrors: Boolean = False): AnsiString;
    function CheckOptions(const Shorts, Longs: AnsiString; AllErrors: Boolean = False): AnsiString;
    function GetNonOptions(const Shorts: AnsiString; const Longs: array of AnsiString): TStringArray;
    procedure GetNonOptions(const Shorts: AnsiString; const Longs: array of AnsiString; Others: TStrings);

    property CaseSensitiveOptions: Boolean read FCaseSensitiveOptions write FCaseSensitiveOptions;
    property ConsoleApplication: Boolean read GetConsoleApplication;
    property EnvironmentVariable[Variable: AnsiString]: AnsiString read GetEnvironmentVar;
    property EventLogFilter: TEventLogTypes read FEventLogFilter write FEventLogFilter;
    property ExceptionExitCode: LongInt read FExceptionExitCode write FExceptionExitCode;
    property ExeName: AnsiString read GetExeName;
    property HelpFile: AnsiString read FHelpFile write FHelpFile;
    property Location: AnsiString read GetLocation;
    property OnException: TExceptionEvent read FOnException write FOnException;
    property OptionChar: Char read FOptionChar write FOptionChar;
    property ParamCount: LongInt read GetParamCount;
    property Params[Index: LongInt]: AnsiString read GetParams;
    property StopOnException: Boolean read FStopOnException write FStopOnException;
    property Terminated: Boolean read FTerminated;
    property Title: AnsiString read FTitle write SetTitle;
  end;

var
  CustomApplication: TCustomApplication;

implementation

{$I custapp/application.inc}
{$I custapp/find-options.inc}
{$I custapp/check-options.inc}

end.
