// Each entry is a keyword and then its short forms, from the manual.
const FUNCTIONS = `
  <<<:< >>>:> AddUserVar:AddU AddVar:Ad Alert:Ale Align AlignFaderModules:AlignF All AllRows:AllR Appearance:Ap
  Assign:As AutoCreate:Au Backup:Ba Black Blackout:Bl BlackScreen:BlackS Blind:Bli BlindEdit:BlindE Block:Blo
  Call:Ca ChangeDest:CD:Chang ChannelLink:ChannelL Chat CircularCopy:CC:Ci Clear:Cl ClearActive:ClearAc
  ClearAll:ClearA ClearSelection:ClearS Clone:Clo CmdHelp:Cm Copy:Co CrashLogCopy:CrashLogC CrashLogDelete:CrashLogD
  CrashLogList:Cr Crossfade:Cro CrossfadeA CrossfadeB Cut DefGoBack:DefGoB DefGoForward:DefG DefGoPause:DefGoP
  Delete:Del DeleteShow:DeleteS DisconnectStation:DS:Di DoubleRate:DoubleR DoubleSpeed:DS Down:Do DropControl:Dr
  Edit:E Empty:Em EndSession:EndS Escape:Es Exit:Exi Export:Exp Extract:Ext Fix Flash:Fla FlashGo:FlashG
  FlashOn:FlashO Flip:Fl Freeze:Fre FullHighlight:FullH Go GoBack:GoB Goto:Got HalfRate:HalfR HalfSpeed:Ha Help:H
  Highlight:Hi IdentifyFaderModule:Id IfActive:IfA IfOutput:IfO IfProg:IfP Import:Im Info:In Insert:Ins
  Interleave:Int Invert:Inv InviteStation:IS:Invi JoinSession:J:JS Kill:K Label:L Layer:Laye Learn
  LeaveSession:LS:Le List:Li ListEffectLibrary:ListEf ListFaderModules:ListF ListLibrary:ListL
  ListMacroLibrary:ListM ListOops:ListO ListOwner:ListOw ListPluginLibrary:ListP ListShows:ListS
  ListUpdate:LU:ListUp ListUserVar:ListUs ListVar:ListV Load LoadNext:LoadN LoadPrev:LoadP LoadShow:Loa Locate:Loca
  Lock:Loc Login:Log Logout:Logo Lua ManualXFade:Man Master:Mas MasterFade:MasterF MAtricksBlocks:MB:MAtricksB
  MAtricksFilter:MF:MAtricksF MAtricksGroups:MG:MAtricksG MAtricksInterleave:MI:MAtricksI MAtricksReset:MR:MAtricksR
  MAtricksWings:MW:MAtricksW Menu:Men Message:Mes MidiControl:MidiC MidiNote:Mn MidiProgram:MidiP Move:Mo
  Move3D:Move3 NetworkInfo:Net NetworkNodeInfo:NNI:NetworkN NetworkNodeUpdate:NNU:NetworkNodeU
  NetworkSpeedTest:NetworkS NewShow:New Next:N NextRow:NextR Off:Of On Oops:O Park Paste:Pas Pause:Pau Preview
  PreviewEdit:PreviewEd Previous:Previo PrevRow:PrevR PSR PSRList:PSRL PSRPrepare:PSR Rate Rate1:Rat
  RdmAutomatch:RdmA RdmAutopatch:RdmAutop RdmInfo:RdmI RdmList:RdmL RdmSetParameter:RdmS RdmSetpatch:RdmSetPat
  RdmUnmatch:Rdm Reboot:R Record:Rec Release:Rel ReloadPlugins:Relo RemoteCommand:RemoteC Remove:Remov
  RemoveIndividuals:Removei Replace:Rep ResetDmxSelection:ResetD ResetGuid:Rese Restart:Res Rotate3D:Ro SaveShow:Sa
  Search:Sea Select:Se SelectDrive:SD SelFix:SelF SetHostname SetIP SetNetworkSpeed:SNS Setup:Set SetUserVar:SetUs
  SetVar:SetV ShuffleSelection:Shuf ShuffleValues:ShuffleV Shutdown:Sh Solo:So Speed:Spee StepFade:Ste
  StepInFade:StepI StepOutFade:StepO Stomp:Stom Store:S StoreLook:StoreL Swop:Sw SwopGo:SwopG SwopOn:SwopO
  SyncEffects:Sy TakeControl:Ta Telnet:Tel Temp:Te TempFader:TempF ToFull:ToF Toggle:Tog Tools:To Top ToZero:ToZ
  Unblock:UB Unlock:UL:Unl Unpark:Unp Up Update:Upd UpdateFirmware:UpdateF UpdateSoftware:UpdateS UpdateThumbnails
  Version:Ve WebRemoteProgOnly:W`;

const OBJECTS = `
  Agenda:Ag AllButtonExecutors:AllB AllChaseExecutors:AllC AllFaderExecutors:AllF AllSequExecutors:AllS
  Attribute:Att ButtonPage:BP Camera:Cam Channel:C ChannelFader:CF:ChannelF ChannelPage:CP:ChannelP Cue:Cu Default:D
  Dmx:Dm DmxUniverse:DmxU Effect:Ef ExecButton1 ExecButton2 ExecButton3 Executor:Ex FadePath:FadeP Fader
  FaderPage:FP:FaderP Feature:Fe Filter:Fil Fixture:F FixtureType:FT:FixtureT Form:Fo Full:Fu Gel:Ge Group:G
  Image:Ima Item3D:It Layout:Lay Macro:Ma Mask MAtricks:MAt MediaServer:Med Messages Model:Mod Normal:No Page:Pag
  Part:P Plugin:Pl PMArea:PM Preset:Pres PresetType:PT:PresetT PreviewExecutor:Pre Profile:Pro Protocol:Prot
  RdmFixtureType:Rd Remote:Rem Root:Roo Screen:Scr SearchResult:SR Selection:Selecti Sequence:Seq SpecialMaster:SM
  Surface:Su Timecode:TC TimecodeSlot:TimecodeS Timer User:Us UserProfile:UPR View ViewButton:VB ViewPage:VP World
  Zero:Z`;

const HELPERS = `
  And:An At:A CmdDelay:CmdD Delay:Dela EffectAttack:EffectA EffectBPM:EffectB EffectDecay:EffectDec
  EffectDelay:EffectD EffectFade:EffectF EffectForm:EffectF EffectHigh:EffectHi EffectHZ:EffectH EffectID:EffectI
  EffectLow:EffectL EffectPhase:EffectP EffectSec:EffectS EffectSpeedGroup:EffectSp EffectWidth:EffectW EndIf:En
  Fade:Fa If:I Or OutDelay:OutD OutFade:Ou SnapPercent:Sn Thru:T Value:Va With:Wi`;

export interface Keyword {
  name: string;
  kind: "function" | "object" | "helping";
}

const entries = Object.entries({ function: FUNCTIONS, object: OBJECTS, helping: HELPERS }).flatMap(([kind, list]) =>
  list
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [name = "", ...shortForms] = entry.split(":");
      return { keyword: { name, kind } as Keyword, shortForms };
    }),
);

// The console's matching rule is unknown. Here a whole name wins, then a short form, then anything between the two.
const spellings = new Map<string, Keyword>();
const claim = (spelling: string, keyword: Keyword): void => {
  if (!spellings.has(spelling.toLowerCase())) spellings.set(spelling.toLowerCase(), keyword);
};
for (const { keyword } of entries) claim(keyword.name, keyword);
for (const { keyword, shortForms } of entries) for (const form of shortForms) claim(form, keyword);
for (const { keyword, shortForms } of entries) {
  const prefix = shortForms.find((form) => keyword.name.toLowerCase().startsWith(form.toLowerCase())) ?? keyword.name;
  for (let length = prefix.length; length < keyword.name.length; length++)
    claim(keyword.name.slice(0, length), keyword);
}

export const keywordFor = (word: string): Keyword | undefined => spellings.get(word.toLowerCase());
