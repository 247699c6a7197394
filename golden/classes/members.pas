{ What a class holds besides fields, and which member a name means. }
program Members;
{$mode objfpc}{$H+}
type
  TColour = (Red, Green);
  TPair = record First, Second: Word end;
  TNode = class;
type
  TTree = class
  public type
    TLeaf = class
      Weight: Integer;
      function Doubled: Integer;
    end;
  strict private
    const Factor = 2;
    class var FCount: Integer;
    class function GetCount: Integer; static;
  public
    Root: TNode;
    Shade: TColour;
    Corners: array[1..2] of record X: Integer end;
    class constructor Prepare;
    class destructor Finish;
    constructor Create; overload;
    procedure Show(Depth: Integer = 1); overload; virtual;
    class property Count: Integer read GetCount;
    property Right: Integer read Corners[2].X write Corners[2].X;
    property TColour: TColour read Shade;
  end;
  TNode = class(TTree)
    constructor Create(Size: Integer = 3); overload;
    procedure Show(Depth: Integer); override;
    procedure Show(const Title: string); overload;
  end;
  TTreeClass = class of TTree;

function TTree.TLeaf.Doubled: Integer;
begin
  Result := Factor * Weight;
end;

class function TTree.GetCount: Integer;
begin
  Result := FCount;
end;

class constructor TTree.Prepare;
begin
  FCount := 100;
end;

class destructor TTree.Finish;
begin
  WriteLn('finished with ', FCount);
  Flush(Output);
end;

constructor TTree.Create;
begin
  Inc(FCount);
end;

procedure TTree.Show(Depth: Integer);

  procedure Indented;
  begin
    WriteLn('':Depth, ClassName, ' ', Right);
  end;

begin
  Indented;
end;

constructor TNode.Create(Size: Integer);
begin
  inherited Create;
  Right := Size;
end;

procedure TNode.Show(Depth: Integer);
begin
  inherited Show(Depth + 1);
end;

procedure TNode.Show(const Title: string);
begin
  Write(Title);
  Show;
end;

var
  Kept: Integer;

function Twice: Integer;
begin
  Result := 2 * Kept;
end;

procedure Keep(Value: Integer);
begin
  Kept := Value;
end;

property
  Global: Integer read Twice write Keep;
  Plain: Integer read Twice;

var
  Leaf: TTree.TLeaf;
begin
  with TNode.Create do
  begin
    Show('node:');
    WriteLn(TColour, ' ', SizeOf(TPair.Second), ' ', TTreeClass.Count);
    Free;
  end;
  Leaf := TTree.TLeaf.Create;
  Leaf.Weight := 21;
  WriteLn(Leaf.ClassName, ' ', Leaf.Doubled);
  Leaf.Free;
  Global := 4;
  WriteLn(Global, ' ', Plain);
end.
