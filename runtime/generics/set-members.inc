{ What each kind of set overrides. }

protected
  function GetCount: SizeInt; override;
  function GetCapacity: SizeInt; override;
  procedure SetCapacity(Wanted: SizeInt); override;
public
  constructor Create; overload; override;
  function GetEnumerator: TCustomSetEnumerator; override;
  function Add(constref Value: T): Boolean; override;
  function Remove(constref Value: T): Boolean; override;
  function Extract(constref Value: T): T; override;
  function Contains(constref Value: T): Boolean; override;
  procedure Clear; override;
  procedure TrimExcess; override;
