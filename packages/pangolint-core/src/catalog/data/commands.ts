/**
 * The commands, keywords and functions of BEYOND 5.5, one to a row. Sources are in docs/pangoscript.md.
 *
 * Columns, separated by tabs: name, description, kind, aliases, category, forms, risk, flags, writes, OSC route,
 * evidence, note. Descriptions, risks and flags are model-labelled.
 *
 * Forms are separated by " | ". "-" takes no arguments; "bare" is a function written without parentheses.
 * An argument is name:type[min..max]mode, then ? if it is optional and ... if it repeats; {a b} lists allowed values.
 * Types: i integer, n number, s string, is integer or string, sw switch, id identifier, any.
 * Modes, where measured: c clamps, d drops the command silently, u stores the value unchecked.
 */
export const COMMAND_TABLE: string = `
BlackOut		command		output	-	live	stops		/beyond/general/BlackOut [captured]	captured	Resets live controls and playback as well as darkening; leaves Status.LaserEnabled unchanged; too heavy for loops
EnableLaserOutput		command		output	-	output-enabling		Status.LaserEnabled	/beyond/general/EnableLaserOutput [listed]	captured	May wait on a licence prompt; can be lost if run by Autostart during boot
DisableLaserOutput		command		output	-	live	stops	Status.LaserEnabled	/beyond/general/DisableLaserOutput [listed]	captured	Slow; keep out of loops
MasterPause		command		output	state:sw	live	freezes	Master.Pause	/beyond/general/MasterPause i [captured]	vendor	Holds the current frame (beams stay lit) and pauses audio
MasterPauseTime		command		output	ms:i[0..5000]c	live			/beyond/general/MasterPauseTime [listed]	captured
MasterShowBrightness		command		output	percent:n[0..100]u	output-enabling	level	Master.ShowBrightness		captured
MasterSpeed		command		output	ratio:n	live	no-effect		/beyond/general/MasterSpeed [listed]	captured	No readable property moved; documented range is 0..1 in one place and 0..10 in another
MasterCueSpeed		command		output	percent:n	live		Master.CueSpeed		captured	Stored as input/100
MasterCueLcSpeed		command		output	percent:n	live		Master.CueLcSpeed		captured	Stored as input/100
MasterLCSpeed		command		output	percent:n	live		Master.LCSpeed		captured	Stored as input/100
MasterFXSpeed		command		output	percent:n	live		Master.FXSpeed		captured	Stored as input/100
MasterZoneFxSpeed		command		output	percent:n	live		Master.ZoneFxSpeed		captured	Stored as input/100
MasterShowSpeed		command		output	percent:n	live		Master.ShowSpeed		captured	Stored as input/100
MasterClockShift		command		output	seconds:n	live		Master.CueClockShift		captured	Absolute value, not an increment
MasterMetroShift		command		output	beats:n	live		Master.CueBeatShift		captured	Absolute value
MasterShowShift		command		output	ms:n	live		Master.ShowShift		captured	Absolute value; stored as input/1000
MasterEffectClockShift		command		output	seconds:n	live		Master.MasterEffectClockShift		captured	Absolute value
MasterEffectMetroShift		command		output	beats:n	live		Master.MasterEffectMetroShift		captured	Absolute value
StartTvMode		command		output	fps:i	live				vendor	Vendor example uses 30
StopTvMode		command		output	-	live				vendor
MasterAudioVolume		command		audio	percent:i[0..100]c	live		Master.AudioVolume		captured
MasterAudioVolumeMute		command		audio	state:sw	live		Master.AudioVolumeMute		captured	Values outside 0..2 are ignored
SetAudioGain		command		audio	level:n[1..15]c	live		Master.AudioInGain		captured
SetAudioInGain		command		audio	level:n[1..15]u	live		Master.AudioInGain		captured	Default 10
SetAudioRelease		command		audio	time:n[0.1..99]c	live		Master.AudioInRelease		captured
SetAudioInRelease		command		audio	time:n[1..99]u	live		Master.AudioInRelease		captured	Default 75
Transition		command		transition	state:sw	live		Master.TransitionState	/beyond/general/Transition [listed]	captured
MasterTransition		command		transition	state:sw	live		Master.TransitionState		captured
SetTransitionIndex		command		transition	index:i[0..24]c	live		Master.TransitionIndex		captured
MasterTransitionIndex		command		transition	index:i[0..24]c	live		Master.TransitionIndex	/beyond/general/MasterTransitionIndex [listed]	captured
SetTransitionTime		command		transition	seconds:n	live				vendor	No readback path
MasterTransitionTime		command		transition	seconds:n	live			/beyond/general/MasterTransitionTime [listed]	vendor	No readback path
StartCue		command		cue	page:i[1..100],cell:i[1..100] | name:s	output-enabling			/beyond/general/StartCue s [captured]	vendor	Name search tries the current page first; does nothing if already playing; a script author reports it fails on Destination cues (CueDown works)
StartCueMulti		command		cue	page:i[1..100],cell:i[1..100]	output-enabling				vendor
ToggleCueMulti		command		cue	page:i[1..100],cell:i[1..100]	output-enabling				vendor
ToggleCue		command		cue	page:i[1..100],cell:i[1..100] | name:s	output-enabling				vendor
StopCue		command		cue	page:i[1..100],cell:i[1..100] | name:s	live	stops		/beyond/general/StopCue s [captured]	vendor	Uses the configured soft stop
PauseCue		command		cue	page:i[1..100],cell:i[1..100],state:sw	output-enabling	freezes		/beyond/general/PauseCue [listed]	captured	0 resumes from the paused position
RestartCue		command		cue	page:i[1..100],cell:i[1..100]	output-enabling			/beyond/general/RestartCue [listed]	captured	Help says cells 1..60; cell 100 works
CueDown		command		cue	page:i[1..100],cell:i[1..100],src:i?	output-enabling			/beyond/general/CueDown ii [captured]	vendor	Press and release halves of a click; meaning of src undocumented
CueUp		command		cue	page:i[1..100],cell:i[1..100],src:i?	output-enabling			/beyond/general/CueUp [listed]	vendor	Press and release halves of a click; meaning of src undocumented
StartPrevious		command		cue	-	output-enabling				vendor
TogglePrevious		command		cue	-	output-enabling				vendor
SelectCue		command		cue	name:s	live			/beyond/general/SelectCue s [captured]	vendor
UnselectAllCue		command		cue	-	live			/beyond/general/UnselectAllCue [listed]	vendor
HoldClick		command		cue	state:i[0..1]	live				vendor
PasteToCue		command		cue	-	destructive	args-unsure			vendor	Overwrites cue content
SetCueCaptionColor		command		cue	page:i[1..],cell:i[1..],color:i	live		WS.N.N.CaptionColor		captured	1-based arguments, 0-based path; 0x0000FF is red; saved with the workspace
StopAllNow		command		stop	-	live	stops		/beyond/general/StopAllNow [listed]	vendor
StopAllSync		command		stop	fadeSeconds:n	live	stops blocks		/beyond/general/StopAllSync [listed]	vendor	Script waits for the fade
StopAllAsync		command		stop	fadeSeconds:n	live	stops		/beyond/general/StopAllAsync [listed]	vendor
StopCueNow		command		stop	page:i[1..100],cell:i[1..100]	live	stops		/beyond/general/StopCueNow [listed]	vendor
StopCueSync		command		stop	page:i[1..100],cell:i[1..100],fadeSeconds:n	live	stops blocks deprecated		/beyond/general/StopCueSync [listed]	vendor
StopCueType		command		stop	mask:i,fadeSeconds:n?	live	stops			vendor	Bits: 1 image, 2 timeline, 4 DMX, 8 fixture sequence, 16 beams, 32 capture; 255 all
StopZone		command		stop	zone:i,fadeSeconds:n	live	stops args-unsure		/beyond/general/StopZone [listed]	osc-only
StopZoneByName		command		stop	name:s	live	stops args-unsure		/beyond/general/StopZoneByName [listed]	osc-only
StopZonesOfProjector		command		stop	projector:i	live	stops args-unsure		/beyond/general/StopZonesOfProjector [listed]	osc-only
StopProjectorByName		command		stop	name:s	live	stops args-unsure		/beyond/general/StopProjectorByName [listed]	osc-only	The editor's command tree has an entry labelled for this
SelectGrid		command		cell	grid:i[0..2]	live			/beyond/general/SelectGrid [listed]	vendor	0 last used, 1 main, 2 secondary
FocusCell		command		cell	column:i[1..],row:i[1..]	live		Grid.CellIndex	/beyond/general/FocusCell [listed]	captured
FocusCellIndex		command		cell	index:i[1..255]	live		Grid.CellIndex	/beyond/general/FocusCellIndex [listed]	captured
ShiftFocus		command		cell	cells:i	live		Grid.CellIndex	/beyond/general/ShiftFocus [listed]	captured	Wraps at Grid.Count
MoveFocus		command		cell	dx:i,dy:i	live		Grid.CellIndex	/beyond/general/MoveFocus [listed]	captured	Wraps at Grid.Count
StartCell		command		cell	-	output-enabling			/beyond/general/StartCell [listed]	vendor	Acts on the focused cell
ToggleCell		command		cell	-	output-enabling				vendor	Acts on the focused cell
ReStartCell		command		cell	-	output-enabling			/beyond/general/ReStartCell [listed]	vendor	Acts on the focused cell
StopCell		command		cell	-	live	stops		/beyond/general/StopCell [listed]	vendor
ClickSelect		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode	/beyond/general/ClickSelect [listed]	captured	Stores 1
ClickFlash		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode	/beyond/general/ClickFlash [listed]	captured	Stores 2
ClickSoloFlash		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode	/beyond/general/ClickSoloFlash [listed]	captured	Stores 3
ClickToggle		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode	/beyond/general/ClickToggle [listed]	captured	Stores 4
ClickRestart		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode	/beyond/general/ClickRestart [listed]	captured	Stores 5
ClickTrack		command		toolbar	grid:i[1..2]?	live		Grid.ClickMode		captured	Stores 6
ClickLive		command		toolbar	grid:i[1..2]?	live	no-effect		/beyond/general/ClickLive [listed]	captured
OneCue		command		toolbar	-	live			/beyond/general/OneCue [listed]	vendor	Playback mode; OneCue and MultiCue are also object roots
OnePer		command		toolbar	-	live			/beyond/general/OnePer [listed]	vendor	Playback mode; OneCue and MultiCue are also object roots
MultiCue		command		toolbar	-	live			/beyond/general/MultiCue [listed]	vendor	Playback mode; OneCue and MultiCue are also object roots
GroupCue		command		toolbar	-	live				vendor	The editor tree files it as a toolbar button
ClickLCTabMode		command		toolbar	mode:i[1..4]	live				vendor	1 master, 2 cue, 3 zone, 4 ProTrack
ClickFXTabMode		command		toolbar	mode:i[1..4]	live				vendor	1 master, 2 cue, 3 zone, 4 ProTrack
ClickTCTabMode		command		toolbar	mode:i[1..4]	live				vendor	1 master, 2 cue, 3 zone, 4 ProTrack
SetBpm		command		beat	bpm:n[1..600]c	live		Master.BPM	/beyond/general/SetBpm f [captured]	captured
SetBpmDelta		command		beat	delta:n	live		Master.BPM	/beyond/general/SetBpmDelta [listed]	vendor
BeatTap		command		beat	-	live			/beyond/general/BeatTap [listed]	vendor
BeatResync		command		beat	-	live			/beyond/general/BeatResync [listed]	vendor
TimerBeat		command		beat	-	live			/beyond/general/TimerBeat [listed]	vendor
AudioBeat		command		beat	-	live			/beyond/general/AudioBeat [listed]	vendor
ManualBeat		command		beat	-	live			/beyond/general/ManualBeat [listed]	vendor
ResyncByCueClick		command		beat	state:sw	live				vendor
TapByCueClick		command		beat	state:sw	live				vendor
SynchronizePlayerToBeat		command		beat	state:sw	live				vendor
SetVdgPlugin		command		beat	state:sw	live		Master.EnableVdjClockForBpmControl		captured	Spelled Vdg
VirtualLJ		command		beat	state:sw	output-enabling			/beyond/general/VirtualLJ [listed]	vendor	Starts cues by itself once on
VLJFX		command		beat	layer:i[1..8],state:sw	live			/beyond/general/VLJFX [listed]	vendor
ControlMaster		command		destination	-	read	routing		/beyond/general/ControlMaster [listed]	captured	Default destination of every script
ControlCue		command		destination	page:i[1..],cell:i[1..100]	read	routing		/beyond/general/ControlCue [listed]	vendor
ControlZone		command		destination	zone:i[1..] | name:s	read	routing		/beyond/general/ControlZone [listed]	captured	1-based; with no zone selected, later live-control commands were dropped silently
ControlProTrack		command		destination	track:i[1..8]d	read	routing			captured
ControlSelZones		command		destination	-	read	routing			captured
ControlSelProTracks		command		destination	-	read	routing			captured
ControlSelCues		command		destination	-	read	routing			vendor
ControlFromFxTab		command		destination	-	read	routing			vendor
ControlFromTcTab		command		destination	-	read	routing			vendor
ControlFromLcTab		command		destination	-	read	routing			captured
ControlFromUI		command		destination	-	read	routing deprecated			captured	Replaced by ControlFromLcTab
ControlProjector		command		destination	projector:i	read	routing deprecated		/beyond/general/ControlProjector [listed]	vendor
ControlTrack		command		destination	index:i	read	routing args-unsure		/beyond/general/ControlTrack [listed]	osc-only
ControlSmart		command		destination	index:i	read	routing args-unsure		/beyond/general/ControlSmart [listed]	osc-only
GetLiveControl		command		destination	-	read				vendor	Reply format never recorded
GetFxControl		command		destination	-	read				vendor	Reply format never recorded
GetTimeControl		command		destination	-	read				vendor	Reply format never recorded
GetPage		command		destination	-	read				vendor	Reply format never recorded
Size		command		live-control	x:n[-400..400]c,y:n[-400..400]c,z:n[-400..400]c	live	geometry	LC.SizeX LC.SizeY LC.SizeZ	/beyond/master/livecontrol/size fff [captured]	captured	1, 2 or 4 arguments were dropped silently; the lower clamp was measured with SizeIndex
SizeX		command		live-control	percent:n[-400..400]c	live	geometry	LC.SizeX	/beyond/master/livecontrol/sizex f [captured]	captured	Documented 0..400; negative mirrors
SizeY		command		live-control	percent:n[-400..400]c	live	geometry	LC.SizeY	/beyond/master/livecontrol/sizey f [captured]	captured	Documented 0..400; negative mirrors
SizeZ		command		live-control	percent:n[-400..400]c	live	geometry	LC.SizeZ	/beyond/master/livecontrol/sizez f [captured]	captured	Documented 0..400; negative mirrors
SizeIndex		command		live-control	axis:i[0..2]d,percent:n[-400..400]c	live	geometry			captured	0 X, 1 Y, 2 Z
SizeDelta		command		live-control	x:n,y:n,z:n	live	geometry			vendor
PositionDelta		command		live-control	x:n,y:n,z:n	live	geometry			vendor
Position		command		live-control	x:n[-400..400]c,y:n[-400..400]c,z:n[-400..400]c	live	geometry	LC.PositionX LC.PositionY LC.PositionZ	/beyond/master/livecontrol/pos fff [captured]	captured	100 is the edge; saturates at 400.0122
PositionX		command		live-control	percent:n[-400..400]	live	geometry	LC.PositionX	/beyond/master/livecontrol/posx f [captured]	captured	Also documented as -100..100
PositionY		command		live-control	percent:n[-400..400]	live	geometry	LC.PositionY	/beyond/master/livecontrol/posy f [captured]	captured	Also documented as -100..100
PositionZ		command		live-control	percent:n[-400..400]	live	geometry	LC.PositionZ	/beyond/master/livecontrol/posz f [captured]	captured	Also documented as -100..100
PositionIndex		command		live-control	axis:i[0..2]d,percent:n[-400..400]	live	geometry			captured	0-based axis although the editor comment says 1-based
Angle		command		live-control	x:n[-2880..2880]c,y:n[-2880..2880]c,z:n[-2880..2880]c	live	geometry	LC.RotoAngleX LC.RotoAngleY LC.RotoAngleZ	/beyond/master/livecontrol/angle fff [captured]	captured	Degrees
AngleX		command		live-control	degrees:n[-2880..2880]c	live	geometry	LC.RotoAngleX	/beyond/master/livecontrol/anglex f [captured]	captured
AngleY		command		live-control	degrees:n[-2880..2880]c	live	geometry	LC.RotoAngleY	/beyond/master/livecontrol/angley f [captured]	captured
AngleZ		command		live-control	degrees:n[-2880..2880]c	live	geometry	LC.RotoAngleZ	/beyond/master/livecontrol/anglez f [captured]	captured
AngleDelta		command		live-control	x:n,y:n,z:n	live	geometry			captured	Result wraps at 2880
RotoSpeed		command		live-control	x:n[-1440..1440]c,y:n[-1440..1440]c,z:n[-1440..1440]c	live	geometry	LC.RotoSpeedX LC.RotoSpeedY LC.RotoSpeedZ	/beyond/master/livecontrol/roto fff [listed]	captured	Degrees per second
RotoSpeedX		command		live-control	speed:n[-1440..1440]c	live	geometry	LC.RotoSpeedX	/beyond/master/livecontrol/rotox f [captured]	captured
RotoSpeedY		command		live-control	speed:n[-1440..1440]c	live	geometry	LC.RotoSpeedY	/beyond/master/livecontrol/rotoy f [captured]	captured
RotoSpeedZ		command		live-control	speed:n[-1440..1440]c	live	geometry	LC.RotoSpeedZ	/beyond/master/livecontrol/rotoz f [captured]	captured
RotoSpeedDelta		command		live-control	x:n,y:n,z:n	live	geometry			captured	Result clamped to 1440 either way
InvertRotationX		command		live-control	-	live	geometry			vendor
InvertRotationY		command		live-control	-	live	geometry			vendor
InvertRotationZ		command		live-control	-	live	geometry			vendor
ResetRotation		command		live-control	-	live	geometry			vendor
ResetRotationX		command		live-control	-	live	geometry			vendor
ResetRotationY		command		live-control	-	live	geometry			vendor
ResetRotationZ		command		live-control	-	live	geometry			vendor
ResetPosition		command		live-control	-	live	geometry	LC.PositionX LC.PositionY LC.PositionZ		captured
Zoom		command		live-control	percent:n[-100..100]	live	geometry	LC.Zoom	/beyond/master/livecontrol/zoom f [listed]	captured
ZoomDelta		command		live-control	delta:n	live	geometry	LC.Zoom		vendor
Brightness		command		live-control	percent:n[0..100]c	output-enabling	level	LC.Brightness	/beyond/master/livecontrol/brightness f [captured]	captured
BrightnessDelta		command		live-control	delta:n	output-enabling	level	LC.Brightness		vendor
VisiblePoints		command		live-control	percent:n[0..100]	live		LC.VisiblePoints	/beyond/master/livecontrol/visiblepoints f [listed]	captured
VisiblePointsDelta		command		live-control	delta:n	live		LC.VisiblePoints		vendor
ColorSlider		command		live-control	value:n[0..255]c	live		LC.ColorSlider	/beyond/master/livecontrol/colorslider f [captured]	captured	Rounded half to even
ColorSliderDelta		command		live-control	delta:n	live		LC.ColorSlider		vendor
AnimationSpeed		command		live-control	percent:n[0..200]	live		LC.AnimationSpeed	/beyond/master/livecontrol/anispeed f [captured]	captured	Upper bound is from documentation only
AnimationSpeedDelta		command		live-control	delta:n	live		LC.AnimationSpeed		vendor
ScanRate		command		live-control	percent:n[1..400]c	live	geometry	LC.ScanRate	/beyond/master/livecontrol/scanrate f [captured]	captured	Far from 100 can strain scanners
ScanRateDelta		command		live-control	delta:n	live	geometry	LC.ScanRate		captured	Result clamped to 25..200
BeamBrush		command		live-control	value:n[0..100]c	live		LC.BeamBrush		captured
StrobeSpeed		command		live-control	value:n[0..100]c	live		LC.StrobeSpeed		captured
Hue		command		live-control	degrees:n[-1..720]c	live		LC.Hue		captured	-1 turns the override off
HueShift		command		live-control	degrees:n	live		LC.HueShift		captured	No clamp found
Saturation		command		live-control	offset:n[-100..100]c	live		LC.Saturation		captured
BeamBrushDelta		command		live-control	delta:n	live		LC.BeamBrush		captured
StrobeSpeedDelta		command		live-control	delta:n	live		LC.StrobeSpeed		captured
HueDelta		command		live-control	delta:n	live		LC.Hue		captured
HueShiftDelta		command		live-control	delta:n	live		LC.HueShift		captured
SaturationDelta		command		live-control	delta:n	live		LC.Saturation		captured
ColorOn		command		live-control	state:i[0..1]	live				vendor
ColorRGB		command		live-control	color:i	live		LC.RGBColor		captured	Low byte is red; one later test saw only Red change
ColorBGR		command		live-control	color:i	live		LC.RGBColor		captured	Low byte is blue; one later test saw only Red change
RGBA		command		live-control	r:i[0..255],g:i[0..255],b:i[0..255],a:i[0..255]? | channel:i[0..3],value:i[0..255]	live		LC.Red LC.Green LC.Blue LC.Alpha		captured	Channel 0 red to 3 alpha; channel 4 writes red
RGBADelta		command		live-control	r:i,g:i,b:i,a:i? | channel:i[0..3]d,delta:i	live		LC.Red LC.Green LC.Blue LC.Alpha		captured
ResetLiveControl		command		live-control	-	output-enabling				captured	Puts Brightness back to its default, so it undoes a blank; StrobeSpeed survived it
ResetLCTab		command		live-control	-	output-enabling				vendor	Treated as ResetLiveControl for risk; its exact reach is unknown
ClickLockSize		command		live-control	state:sw	live				vendor
ClickScrollZoom		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollZoom [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollSize		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollSize [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollVPoints		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollVPoints [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollScanRate		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollScanRate [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollColor		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollColor [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollAniSpeed		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollAniSpeed [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollR		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollR [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollG		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollG [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollB		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollB [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollA		command		live-control	speed:i[-5..5]	live			/beyond/general/ClickScrollA [listed]	vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollHue		command		live-control	speed:i[-5..5]	live				vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollHueShift		command		live-control	speed:i[-5..5]	live				vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollSaturation		command		live-control	speed:i[-5..5]	live				vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollBeamBrush		command		live-control	speed:i[-5..5]	live				vendor	Slider keeps moving until sent 0; range is a recommendation
ClickScrollFade		command		live-control	speed:i[-5..5]	output-enabling	level		/beyond/general/ClickScrollFade [listed]	vendor	Moves the brightness slider until sent 0
SetMassSlider		command		live-control	value:n[1..30]c	live		Master.PhMass		captured
SetAttractionSlider		command		live-control	value:n[1..50]c	live		Master.PhAttraction		captured
SetFrictionSlider		command		live-control	value:n[1..30]c	live		Master.PhFriction		captured
SetPhysicsCheckbox		command		live-control	state:sw	live		Master.PhActive		vendor
FX		command		fx	effect:i[0..100]...	live		LC.FXn	/beyond/master/livecontrol/fx ffff [captured]	captured	One value per layer from layer 1; 0 stops; stored as input-1
SetFX		command		fx	layer:i[1..8],effect:i[0..100]?...	live		LC.FXn		vendor	No effect argument stops the layer; real scripts also pass 0
StopFX		command		fx	layer:i[1..8]?...	live				captured	Leaves the FXn properties as they were
StopFxCell		command		fx	layer:i[1..8],cell:i?	live				vendor
ToggleFX		command		fx	layer:i[1..8]?	live				vendor
ShiftFX		command		fx	layer:i[1..8],delta:i	live				vendor
DropFX		command		fx	layer:i[1..8],effect:i[1..100],ms:i	live				vendor
FXAction		command		fx	percent:n[0..100]...	live		LC.FXnAction		captured
SetFXAction		command		fx	layer:i[1..8]d,percent:n[0..100]	live		LC.FXnAction		captured
SetFXAction1		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction2		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction3		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction4		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction5		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction6		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction7		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXAction8		command		fx	percent:n[0..100]	live		LC.FXnAction		vendor
SetFXMute		command		fx	layer:i[1..8],state:sw	live		LC.FXnMute		vendor
SetFXMul		command		fx	layer:i[1..8],clock:n,metro:n	live		LC.FXnTimeMulClock LC.FXnTimeMulMetro		captured
SetFXMulAx		command		fx	layer:i[1..8]d,mask:i[1..3],factor:n	live		LC.FXnTimeMulClock LC.FXnTimeMulMetro		captured	Mask 1 clock, 2 beat, 3 both
MulFXMulAx		command		fx	layer:i[1..8]d,mask:i[1..3],factor:n	live		LC.FXnTimeMulClock LC.FXnTimeMulMetro		captured	Mask 1 clock, 2 beat, 3 both
FXTimeScaleAx		command		fx	layer:i[1..8],mask:i[1..3],factor:n	live		LC.FXnTimeScaleClock LC.FXnTimeScaleMetro		captured	Mask 1 clock, 2 beat, 3 both; real scripts pass fractions
FXTimeScaleDeltaAx		command		fx	layer:i[1..8],mask:i[1..3],delta:n	live				vendor
FXTimeScaleAxReset		command		fx	layer:i[1..8],mask:i[1..3]	live		LC.FXnTimeScaleClock LC.FXnTimeScaleMetro		captured
FXTimeSync		command		fx	layer:i[1..8],source:i[1..2]	live				captured	1 master time, 2 own time
ZoneFXTimeScale		command		fx	layer:i[1..8]d,clock:n,metro:n	live	deprecated	Master.FXnTimeScaleClock Master.FXnTimeScaleMetro		captured	Replaced by FXTimeScaleAx
ZoneFXTimeShift		command		fx	layer:i[1..8]d,clock:n,metro:n	live	deprecated	Master.FXnTimeShiftClock Master.FXnTimeShiftMetro		captured
ZoneFXTimeScaleDelta		command		fx	layer:i,clock:n,metro:n,extra:n?	live	deprecated no-effect args-unsure			captured	Replaced by FXTimeScaleDeltaAx
ZoneFXTimeShiftDelta		command		fx	layer:i,clock:n,metro:n,extra:n?	live	deprecated no-effect args-unsure			captured	Replaced by FXTimeScaleDeltaAx
FXClick		command		fx	layer:i[1..8],effect:i[1..]	live				vendor
FXCellClick		command		fx	layer:i[1..8],cell:i	live				vendor
FXCellDown		command		fx	layer:i[1..8],cell:i	live				vendor
FXScroll		command		fx	first:i	live				vendor
FXScrollDelta		command		fx	delta:i	live				vendor
ClickFXStopAll		command		fx	-	live		Master.FXn		captured	Sets FX1 to FX6 to -1
ResetMasterFX		command		fx	-	live		Master.FXn		captured	Sets FX1 to FX6 to -1
ClickFxVlj		command		fx	line:i,state:sw?	live				vendor
ResetCuesFX		command		fx	-	live				vendor
ResetZonesFX		command		fx	-	live				vendor
ResetProTrackFX		command		fx	-	live				vendor
ResetFxTiming		command		fx	-	live				vendor
Set1FxPerLine		command		fx	-	live				vendor
Set4FxPerLine		command		fx	-	live				vendor
SetDropFxMode		command		fx	-	live				vendor
Exit		command		script	-	read	flow			captured	A trailing semicolon is an error
Restart		command		script	-	read	flow			vendor	Back to line 1; zeroes the WaitForTimePos clock
Sleep		command		script	ms:i	read	blocks			captured
Autostart		command		script	-	read	declaration			vendor	Script runs when BEYOND launches
CodeName		command		script	name:s	read	declaration			vendor
CodeShortcut		command		script	keys:s	read	declaration			vendor	Delphi shortcut text such as Ctrl+D
CodeColorMarker		command		script	color:i[0..16777215]	read	declaration			vendor	0x0000FF is red
StopOnBlackout		command		script	state:i[0..1]	read	declaration			vendor	Off by default: scripts outlive a blackout
LinePerCycle		command		script	lines:i	read	declaration			vendor	Default 30
StartCode		command		script	name:s,arg:any?...	output-enabling	dispatch			captured	Starts every script of that CodeName and returns at once; extra arguments parse, no way to read them was found
StopCode		command		script	name:s	live				vendor
ExecCmd		command		script	line:s	destructive	dispatch			vendor	Risk is that of the inner line when it is a literal
PulseEvent		command		script	event:s...	output-enabling	dispatch			vendor	Wakes scripts parked in WaitForEvent
SetProp		command		script	path:s,value:any	output-enabling	by-path			captured	Risk is that of the path; an unknown path is ignored silently
AnimateProp		command		script	path:s,from:n,to:n,ms:i,event:s?	output-enabling	by-path			captured	Linear; 0 ms jumps to the end
AnimatePropDelta		command		script	path:s,delta:n,ms:i,event:s?	output-enabling	by-path			captured
DeletePropAni		command		script	path:s?...	live				captured	No argument cancels all
WaitForBeat		command		wait	mask:i[1..7],count:n	read	blocks			captured	Bits 1 timer, 2 manual, 4 audio; the documented 0- and 1-argument forms are rejected
WaitForTimerBeat		command		wait	beats:n	read	blocks			vendor
WaitForAudioBeat		command		wait	beats:n	read	blocks			vendor
WaitForManualBeat		command		wait	beats:n	read	blocks			vendor
WaitForTime		command		wait	h:i[0..23],m:i[0..59],s:i[0..59],ms:i[0..999]	read	blocks			vendor	Time of day; a time already past returns at once
WaitForTimePos		command		wait	h:i[0..23],m:i[0..59],s:i[0..59],ms:i[0..999]	read	blocks			vendor	Measured from script start
WaitForTC		command		wait	h:i[0..23],m:i[0..59],s:i[0..59],ms:i[0..999]	read	blocks			captured	Last field is milliseconds, not frames
WaitForMidi		command		wait	status:i[128..255],data1:i[-1..127],data2:i[-1..127]	read	blocks			captured	-1 (ANY) matches all; feeds ExtValue
WaitForDmx		command		wait	channel:i[-1..512]	read	blocks			vendor	-1 any
WaitForChannel		command		wait	channel:i[-1..255]	read	blocks			vendor	-1 any
WaitForCueStart		command		wait	page:i[-1..100],cell:i[-1..100]	read	blocks			vendor	-1 any
WaitForCueStop		command		wait	page:i[-1..100],cell:i[-1..100]	read	blocks			vendor	-1 any
WaitForCellDown		command		wait	cell:i[-1..255]	read	blocks			vendor	-1 any
WaitForCellUp		command		wait	cell:i[-1..255]	read	blocks			vendor	-1 any
WaitForHotKey		command		wait	keys:s?	read	blocks			vendor
WaitForEvent		command		wait	event:s...	read	blocks			vendor
WaitForPageChange		command		wait	-	read	blocks			captured	Main grid only
DefineTrigger		command		trigger	expression:s,caption:s?	live	trigger			vendor
DefineDmxTrigger		command		trigger	channel:i[1..512]	live	trigger			vendor
DefineMidiTrigger		command		trigger	status:i[128..255],data1:i[0..127],caption:s?,device:i[0..3]?	live	trigger			captured	ExtValue in its handlers does not see the MIDI value
DefineTcTrigger		command		trigger	caption:s	live	trigger			vendor
InRangeTrigger		command		trigger	min:n,max:n,label:s	live	trigger label-arg			captured
OutOfRangeTrigger		command		trigger	min:n,max:n,label:s	live	trigger label-arg			vendor
IncreaseTrigger		command		trigger	min:n,max:n,label:s	live	trigger label-arg			vendor
DecreaseTrigger		command		trigger	min:n,max:n,label:s	live	trigger label-arg			vendor
MoreThanTrigger		command		trigger	threshold:n,label:s	live	trigger label-arg			vendor
LessThanTrigger		command		trigger	threshold:n,label:s	live	trigger label-arg			vendor
InRangeTriggerCmd		command		trigger	min:n,max:n,line:s	destructive	trigger dispatch			vendor	Risk is that of the inner line when it is a literal
OutOfRangeTriggerCmd		command		trigger	min:n,max:n,line:s	destructive	trigger dispatch			vendor	Risk is that of the inner line when it is a literal
SelectZone		command		zone	zone:i[1..]	live		Zone.N.Selected	/beyond/general/SelectZone [listed]	captured	1-based: zone 1 is Zone.0
UnSelectZone		command		zone	zone:i[1..]	live		Zone.N.Selected	/beyond/general/UnSelectZone [listed]	captured	1-based: zone 1 is Zone.0
ToggleSelectZone		command		zone	zone:i[1..]	live		Zone.N.Selected	/beyond/general/ToggleSelectZone [listed]	captured	1-based: zone 1 is Zone.0
SelectAndFocusZone		command		zone	zone:i[1..]	live		Zone.N.Selected		captured	1-based: zone 1 is Zone.0
SelectZoneName		command		zone	name:s	live		Zone.N.Selected	/beyond/general/SelectZoneName [listed]	vendor
UnSelectZoneName		command		zone	name:s	live		Zone.N.Selected		captured
UnselectAllZones		command		zone	-	live		Zone.N.Selected	/beyond/general/UnselectAllZones [listed]	vendor
StoreZoneSelection		command		zone	-	read			/beyond/general/StoreZoneSelection [listed]	captured	Snapshot is private to the script
ReStoreZoneSelection		command		zone	-	live		Zone.N.Selected	/beyond/general/ReStoreZoneSelection [listed]	captured
FocusZone		command		zone	zone:i[1..]	live				vendor
MuteZone		command		zone	zone:is...	live	stops	Zone.N.Mute	/beyond/general/MuteZone [listed]	captured	0-BASED when measured (MuteZone 0 is Zone.0), unlike SelectZone
UnmuteZone		command		zone	zone:is...	output-enabling	args-unsure	Zone.N.Mute	/beyond/general/UnmuteZone [listed]	captured	0-BASED like MuteZone; list form assumed from MuteZone
ToggleMuteZone		command		zone	zone:is...	output-enabling	args-unsure	Zone.N.Mute	/beyond/general/ToggleMuteZone [listed]	captured	0-BASED like MuteZone; list form assumed from MuteZone
MuteAllZones		command		zone	-	live	stops	Zone.N.Mute		vendor
UnmuteAllZone		command		zone	-	output-enabling		Zone.N.Mute	/beyond/general/UnmuteAllZone [listed]	vendor	Singular spelling
MuteSelectedZones		command		zone	state:sw	output-enabling		Zone.N.Mute		vendor	OFF and TOGGLE unmute
MuteSelected		command		zone	-	live	args-unsure			vendor	Target unknown
MuteZonesOfProjector		command		zone	projector:i[1..]d	live	stops	Zone.N.Mute		captured	Matches Zone.N.ProjectorIndex
UnMuteZonesOfProjector		command		zone	projector:i[1..]d	output-enabling		Zone.N.Mute		captured
ToggleMuteZoneOfProjector		command		zone	projector:i[1..]d	output-enabling		Zone.N.Mute		captured
SelectProjector		command		zone	projector:is	live				vendor
UnselectProjector		command		zone	projector:is	live				vendor
ToggleSelectProjector		command		zone	projector:is	live				vendor
FocusProjector		command		zone	projector:i	live				vendor
UnselectAllProjectors		command		zone	-	live				vendor
UnselectAllFixt		command		zone	-	live				vendor
ProjectionZonesDialog		command		zone	-	live				vendor
SelectFixt		command		zone	fixture:is...	live				vendor
UnselectFixt		command		zone	fixture:is...	live				vendor
ToggleSelectFixt		command		zone	fixture:is?...	live	args-unsure			vendor
SetZoneMeshPointPos		command		zone	zone:i,nodeX:i,nodeY:i,x:i[-32768..32767],y:i[-32768..32767]	destructive	geometry			vendor	Moves where the zone projects
MeshPoint		command		zone	x:n,y:n,z:n,name:s	destructive	geometry			vendor
MeshPointChan		command		zone	a:n,b:n,c:n	destructive	geometry			vendor	Meaning of the arguments unknown
MeshPolygon		command		zone	p1:i,p2:i	destructive	geometry args-unsure			vendor
MeshTriangle		command		zone	p1:i,p2:i,p3:i	destructive	geometry			vendor
MeshCurve		command		zone	p1:i,p2:i,p3:i	destructive	geometry			vendor
MeshRect		command		zone	p1:i,p2:i,p3:i,p4:i	destructive	geometry			vendor
MeshSpline		command		zone	p1:i,p2:i,p3:i,p4:i	destructive	geometry			vendor
SelectPage		command		navigation	index:i[1..]	live		Grid.PageIndex	/beyond/general/SelectPage [listed]	captured
SelectTab		command		navigation	index:i[1..]	live		Grid.PageIndex	/beyond/general/SelectTab [listed]	captured
SelectPageName		command		navigation	name:s	live				vendor
SelectTabName		command		navigation	name:s	live			/beyond/general/SelectTabName [listed]	vendor
SelectCatName		command		navigation	name:s	live			/beyond/general/SelectCatName [listed]	vendor
SelectNextPage		command		navigation	-	live		Grid.PageIndex	/beyond/general/SelectNextPage [listed]	captured
SelectPrevPage		command		navigation	-	live		Grid.PageIndex	/beyond/general/SelectPrevPage [listed]	captured
SelectNextTab		command		navigation	-	live		Grid.PageIndex	/beyond/general/SelectNextTab [listed]	captured
SelectPrevTab		command		navigation	-	live		Grid.PageIndex	/beyond/general/SelectPrevTab [listed]	captured
SelectNextPageGrid1		command		navigation	-	live		Grid.PageIndex		vendor
SelectPrevPageGrid1		command		navigation	-	live		Grid.PageIndex		vendor
SelectNextTabGrid1		command		navigation	-	live		Grid.PageIndex		vendor
SelectPrevTabGrid1		command		navigation	-	live		Grid.PageIndex		vendor
SelectCat		command		navigation	index:i[-1..]	live			/beyond/general/SelectCat [listed]	vendor	-1 all; otherwise 1-based
SelectAllCat		command		navigation	-	live			/beyond/general/SelectAllCat [listed]	vendor
SelectNextCat		command		navigation	-	live			/beyond/general/SelectNextCat [listed]	vendor
SelectPrevCat		command		navigation	-	live			/beyond/general/SelectPrevCat [listed]	vendor
SelectNextCatGrid1		command		navigation	-	live				vendor
SelectPrevCatGrid1		command		navigation	-	live				vendor
SetGrid1Page		command		navigation	page:i[1..]c	live		Grid.PageIndex		captured
SetGrid2Page		command		navigation	page:i[1..]c	live		Grid2.PageIndex		captured
SetPage		command		navigation	page:i	live	no-effect			captured	Use SetGrid1Page
SetActiveGrid		command		navigation	grid:i[1..2]	live				vendor
SetGridSize		command		navigation	columns:i[1..16]c,rows:i[1..16]c	live		Grid.GetColCount Grid.GetRowCount Grid.Count	/beyond/general/SetGridSize [listed]	captured
GoGridMode		command		navigation	-	live				vendor
GoTimelineMode		command		navigation	-	live				vendor
GoPlayListMode		command		navigation	-	live				vendor
GoUniverseMode		command		navigation	-	live				vendor
SetGridView		command		navigation	-	live				vendor
SetTimelineView		command		navigation	-	live				vendor
SetPlayListView		command		navigation	-	live				vendor
SetUniverseView		command		navigation	-	live				vendor
CloseUmax		command		navigation	-	live				vendor
SetUEditPage		command		navigation	page:i[1..]	live				vendor
SetUCenterPage		command		navigation	page:i[1..]	live				vendor
SetUToolPage		command		navigation	page:i[1..]	live				vendor
SetURightPage		command		navigation	page:i[1..]	live				vendor
SetUPreviewPage		command		navigation	page:i[1..]	live				vendor
SetUMaxPage		command		navigation	page:i[1..]	live				vendor
ToggleUEditPage		command		navigation	delta:i	live				vendor	A relative step
ToggleUCenterPage		command		navigation	delta:i	live				vendor	A relative step
ToggleUToolPage		command		navigation	delta:i	live				vendor	A relative step
ToggleURightPage		command		navigation	delta:i	live				vendor	A relative step
ToggleUPreviewPage		command		navigation	delta:i	live				vendor	A relative step
ToggleUMaxPage		command		navigation	delta:i	live				vendor	A relative step
SelectProTrack		command		protrack	track:is...	live		ProTrack.N.Selected		captured	1-based
UnselectProTrack		command		protrack	track:is...	live		ProTrack.N.Selected		captured	1-based
ToggleSelectProTrack		command		protrack	track:is...	live		ProTrack.N.Selected		captured	1-based
UnselectAllProTracks		command		protrack	-	live		ProTrack.N.Selected		captured
FocusProTrack		command		protrack	track:is	live				vendor
MuteProTrack		command		protrack	track:is...	live	stops	ProTrack.N.Mute		captured	1-based
MuteAllProTracks		command		protrack	-	live	stops	ProTrack.N.Mute		captured
UnmuteProTrack		command		protrack	track:is...	output-enabling		ProTrack.N.Mute		captured	1-based
ToggleMuteProTrack		command		protrack	track:is...	output-enabling		ProTrack.N.Mute		vendor
UnmuteAllProTracks		command		protrack	-	output-enabling		ProTrack.N.Mute		captured
SoloProTrack		command		protrack	track:is...	output-enabling		ProTrack.N.Solo		captured
UnSoloProTrack		command		protrack	track:is...	output-enabling		ProTrack.N.Solo		captured
ToggleSoloProTrack		command		protrack	track:is...	output-enabling		ProTrack.N.Solo		captured
UnSoloAllProTrack		command		protrack	-	output-enabling		ProTrack.N.Solo		vendor	Singular spelling
StopProTrack		command		protrack	track:is...	live	stops			vendor
StopProTrackFX		command		protrack	track:is?,line:i[1..]?...	live				vendor
SetProTrackZones		command		protrack	track:is,zone:is...	output-enabling		ProTrack.N.Zones		vendor	Sends content to other zones
InvertProTrackTime		command		protrack	-	live	args-unsure			vendor
ProTrackSetJump		command		protrack	-	live	args-unsure			vendor
ProTrackResetJump		command		protrack	-	live	args-unsure			vendor
ProTrackSetLoop		command		protrack	-	live	args-unsure			vendor
ProTrackDisk		command		protrack	track:is,position:n	live				vendor
ProTrackDiskShift		command		protrack	delta:n	live				vendor
InvertPlayersTime		command		players	-	live				vendor
PlayersSetJump		command		players	-	live				vendor
PlayersResetJump		command		players	-	live				vendor
PlayersSetLoop		command		players	-	live				vendor
PlayersDisk		command		players	speed:n[0..1],radians:n?	live				vendor
PlayersDiskShift		command		players	radians:n	live				vendor
RestorePlayer		command		players	page:i,cue:i,options:i,user:i,routing:s,clock:n,extra:n	output-enabling	deprecated			vendor
PlayTimeline		command		timeline	-	output-enabling				vendor
TimelinePlay		command		timeline	-	output-enabling				vendor
StopTimeline		command		timeline	-	live	stops			vendor
TimelineStop		command		timeline	-	live	stops			vendor
TimelinePlayFromMarker		command		timeline	marker:s	output-enabling				vendor
TimelineShowItNow		command		timeline	state:i[0..1]	output-enabling				vendor	Puts the timeline editor online
TimelineEnableTC		command		timeline	state:i[0..1]	output-enabling		Master.TcInEnabled		captured	Timecode can then start playback
TimelineSetPos		command		timeline	seconds:n	live				vendor
TimelineJumpDelta		command		timeline	seconds:n	live				vendor
TimelineShiftViewRange		command		timeline	seconds:n	live				vendor
TimelineSetViewRange		command		timeline	from:n,to:n	live				vendor
TimelineJumpToStart		command		timeline	-	live				vendor
TimelineJumpToEnd		command		timeline	-	live				vendor
TimelineNextMarker		command		timeline	-	live				vendor
TimelinePrevMarker		command		timeline	-	live				vendor
TimelineNextEditPoint		command		timeline	-	live				vendor
TimelinePrevEditPoint		command		timeline	-	live				vendor
TimelineFirstTab		command		timeline	-	live				vendor
TimelineLastTab		command		timeline	-	live				vendor
TimelineNextTab		command		timeline	-	live				vendor
TimelinePrevTab		command		timeline	-	live				vendor
TimelineAddMarker		command		timeline	-	live				vendor
TimelineMarker		command		timeline	color:i[1..10]?,seconds:n?	live				captured	Adds to the selected tab
TimelineSetTabIndex		command		timeline	tab:i[1..]d	live				captured	1-based while GetTimelineTabIndex is 0-based; 0 answers OK and does nothing
TimelineSetTabName		command		timeline	name:s	live				captured	An unknown name answers OK and does nothing
TimelineQuickSave		command		timeline	-	destructive				vendor	Writes to disk; a script author reports output pauses while it saves
PlayListPlay		command		playlist	-	output-enabling		PlayListState.Playing		captured
PlayListStop		command		playlist	-	live	stops	PlayListState.Playing		captured
PlayListFirst		command		playlist	-	live				vendor
PlayListLast		command		playlist	-	live				vendor
PlayListNext		command		playlist	-	live				vendor
PlayListPrev		command		playlist	-	live				vendor
PlayListSetPos		command		playlist	show:i[1..]	live				vendor
PlayListSetTime		command		playlist	seconds:n[0..]c	live		PlayListState.Position		captured	Only while playing
SetLimiterProfile		command		limiter	profile:i[1..2]	live			/beyond/general/SetLimiterProfile [listed]	vendor	1 One Cue, 2 Multi Cue
SetLimiterPerZone		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterPerZone [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterPerGrid		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterPerGrid [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterFlash		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterFlash [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterHold		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterHold [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterBeam		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterBeam [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterDMX		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterDMX [listed]	vendor	Counts simultaneous cues; not a power limit
SetLimiterShow		command		limiter	cues:i[1..30]	live			/beyond/general/SetLimiterShow [listed]	vendor	Counts simultaneous cues; not a power limit
SelectMidi		command		midi	device:i[1..4]	read				vendor	Private to the script
MidiOut		command		midi	status:i[128..255],data1:i[0..127],data2:i[0..127],device:i[1..4]?	live	external			captured	1, 2 and 6 arguments are rejected
MidiOutLong		command		midi	byte:i[0..255]...	live	external			captured	Bytes go out as given
MidiSysexStart		command		midi	-	read				vendor
MidiSysexAdd		command		midi	hex:s | byte:i[0..255]...	read				vendor
MidiSysexSend		command		midi	-	live	external			vendor
ResetMidiFeedback		command		midi	-	live	external			captured	Sends current values again
SetMidiLayer		command		midi	layer:i[1..8]	live		MIDI1.Layer		captured
SetGrid1MSL		command		midi	layer:i[0..11]u	live		MIDI1.Grid1MSL		captured	Stored as input+1
SetGrid2MSL		command		midi	layer:i[0..11]u	live		MIDI1.Grid2MSL		captured	Stored as input+1
SetSliderMSL		command		midi	layer:i[0..11]u	live		MIDI1.SliderMSL		captured	Stored as input+1
SetButtonMSL		command		midi	layer:i[0..11]u	live		MIDI1.ButtonMSL		captured	Stored as input+1
SetZoneSelMSL		command		midi	layer:i[0..11]u	live		MIDI1.ZoneSelMSL		captured	Stored as input+1
SetZoneMuteMSL		command		midi	layer:i[0..11]u	live		MIDI1.ZoneMuteMSL		captured	Stored as input+1
SetFX1MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX1MSL		captured	Stored as input+1
SetFX2MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX2MSL		captured	Stored as input+1
SetFX3MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX3MSL		captured	Stored as input+1
SetFX4MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX4MSL		captured	Stored as input+1
SetFX5MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX5MSL		captured	Stored as input+1
SetFX6MSL		command		midi	layer:i[0..11]u	live		MIDI1.FX6MSL		captured	Stored as input+1
DmxOut		command		dmx	channel:i[1..2048],value:i[-1..255],low:i?	live	external	DmxOutput.N	/beyond/general/DmxOut ii [captured]	captured	Path index is channel-1; -1 releases the channel
DmxOutRange		command		dmx	first:i[1..2048],value:i[-1..255]...	live	external	DmxOutput.N		vendor
DmxInMute		command		dmx	channel:i,state:i[0..1]	live				vendor
EnableDmxIn		command		dmx	state:sw	output-enabling				vendor	Hands control to a DMX source
EnableFb3StyleDmxIn		command		dmx	state:sw	output-enabling				vendor	Hands control to a DMX source
RefreshDmxIn		command		dmx	-	output-enabling				vendor	Fires DMX reactions again
SetDmxEditorChannel		command		dmx	channel:i[1..2048],value:i[0..255]	live				vendor
ChannelOut		command		dmx	channel:i[1..255],value:n[0..1000]	live		Channels.N.Value	/beyond/general/ChannelOut [listed]	captured	Path index equals the channel; stored as input/1000
SetChannelToChannelRatio		command		dmx	percent:n[0..100]	live		Master.ChannelToChannelRatio		captured
SetDmxToChannelRatio		command		dmx	percent:n[0..100]	live		Master.DmxToChannelRatio		captured
SetFFTToChannelRatio		command		dmx	percent:n[0..100]	live		Master.FFTToChannelRatio		captured
SetVdjToChannelRatio		command		dmx	percent:n[0..100]	live		Master.VdjToChannelRatio		captured
SetEffectChannelAction		command		dmx	value:n[0..100]c,channel:i[1..8]d?	live		Master.EffectChannelActionn		captured	Value comes first; channel defaults to 1; help says 0..7
SetLocation		command		dmx	index:i[1..256]d,x:n,y:n,z:n	live	prototype	Location.N.X Location.N.Y Location.N.Z		captured	Path index is index-1
OscOut		command		osc	address:s,value:any?...	live	external		/beyond/general/OscOut sii [captured]	vendor	Type tags inferred; <name> in the address is replaced by that variable
OscOutTTS		command		osc	address:s,tags:s,value:any?...	live	external			captured	One tag of i, f, s per value; a read when aimed at the caller's own listener
RegisterOscFeedback		command		osc	address:s,path:s	live				captured	Lasts until BEYOND restarts; silent for unknown paths
ResetOscFeedback		command		osc	-	live				captured	Sends all registered values again; removes nothing
Hello		command		talk	-	read				captured	Answers Hello!
Version		command		talk	-	read				captured	Answers a four-part version
Echo		command		talk	mode:i[0..2]	read				captured	0 silent, 1 status, 2 input and status
Password		command		talk	password:s	read	secret			vendor	Talk TCP login only
StartTalkServer		command	StartUdpTalkServer	talk	-	live				vendor
StartTalkClient		command	StartUdpTalkClient	talk	-	live				vendor
StopTalkClient		command	StopUdpTalkClient	talk	-	live				vendor
StopTalkServer		command	StopUdpTalkServer	talk	-	destructive				vendor	Cuts off UDP remote control
Pub		command		talk	channel:s,value:any,a:i?,b:i?	live	prototype no-effect			captured
PubObject		command		talk	channel:s,path:s,format:any?	live	prototype no-effect			captured
SubProp		command		talk	channel:s,path:s	live	prototype no-effect			captured
SubJson		command		talk	channel:s,arg:s	live	prototype no-effect			captured
SubCmd		command		talk	channel:s	destructive	prototype no-effect dispatch			captured
Chat		command		talk	text:s	live	prototype			vendor
Write		command		display	value:any...	read				vendor	Values are joined
WriteLn		command		display	value:any...	read				vendor	Values are joined
QLog		command		display	value:any...	read				vendor	Values are joined
LogInfo		command		display	text:s	read				vendor
LogWarning		command		display	text:s	read				vendor
LogError		command		display	text:s	read				vendor
DisplayPopup		command		display	value:any	live			/beyond/general/DisplayPopup [listed]	vendor
DisplayPopupOnTop		command		display	value:any	live				vendor
DisplayPreview		command		display	value:any,color:i? | caption:s,value:any,color:i	live			/beyond/general/DisplayPreview [listed]	vendor	Three-argument form appears only in commented-out lines of real scripts
ShowHint		command		display	text:s	live				vendor
MoboNotify		command		display	text:s	live	external			captured
HtmlHead		command		display	html:s	live				vendor
HtmlBody		command		display	html:s	live				vendor
HtmlClearHead		command		display	-	live				vendor
HtmlClearBody		command		display	-	live				vendor
HtmlUpdate		command		display	-	live				vendor
HtmlHide		command		display	-	live				vendor
PreviewMaster		command		display	-	live				vendor
PreviewZoneGrid		command		display	-	live				vendor
ShowMasterHelpFile		command		display	-	live				vendor
CaptureToClipboard		command		display	-	live				vendor
PreviewNxN		command		display	layout:i{1 2 3 4 11 12 13}	live				vendor
PreviewZoneMatrix		command		display	matrix:i[0..]	live				vendor
PreviewAsUninverse		command		display	state:i[0..1]	live				vendor	The misspelling is the real name
SetUiFPS		command		display	fps:i	live				vendor	Default 25
AddSms		command		display	text:s?	live	args-unsure			vendor
ShowItNowSMS		command		display	state:i[0..1]	output-enabling	args-unsure			vendor
LoadWorkspace		command		files	path:s	destructive			/beyond/general/LoadWorkspace [listed]	vendor	Windows path on the BEYOND machine; replaces loaded content
LoadCue		command		files	path:s	destructive			/beyond/general/LoadCue [listed]	vendor	Windows path on the BEYOND machine; replaces loaded content
LoadPlaylist		command		files	path:s	destructive				vendor	Windows path on the BEYOND machine; replaces loaded content
LoadCueFromBlob		command		files	page:i,cue:i,stream:any	destructive	internal			vendor
LoadZoneFromBlob		command		files	a:i,b:any	destructive	internal			vendor
MakeSecuredFile		command		files	input:s,output:s,serial:i	destructive				vendor	Writes a file
SetRecordFile		command		files	path:s	destructive				vendor	Names the file a recording writes
StartAudioRecord		command		files	-	destructive				vendor	Writes a file
StartQuickRecord		command		files	-	destructive				vendor	Writes a file
StopAudioRecord		command		files	-	live				vendor
StopQuickRecord		command		files	-	live				vendor
RunApp		command		system	file:s,arguments:s,show:i?	destructive				vendor	Off until allowed in Configuration > Security
ExitBEYOND		command		system	-	destructive				vendor	Whether it asks first depends on a setting
ShutDownWindows		command		system	-	destructive				vendor	Needs a separate executable
LockScreen		command		system	-	destructive		Status.Locked		captured	Shuts the operator out; needs a lock password set in the UI
UnLockScreen		command		system	-	destructive		Status.Locked		captured	Unlocks without the password
RebootConnectedFB4		command		system	-	destructive				vendor
StopFb4Discovery		command		system	-	destructive				captured	Drops all FB4s; undo with Fb4DiscoveryMode 1 then StartFb4Discovery
StartFb4Discovery		command		system	ignored:i?	output-enabling				captured	Connects projector hardware
Fb4DiscoveryMode		command		system	mode:i[0..2]	output-enabling				captured	0 always, 1 auto, 2 manual
Var		keyword		keyword	name:id...	read	declaration			captured
GlobalVar		keyword		keyword	name:id...	read	declaration			captured
If		keyword		keyword	(condition) statement	read	flow			captured
Goto		keyword		keyword	label:id	read	flow			captured	A bare label, or a variable holding its name
ExtValue		function		function	min:n,max:n	read				captured	Triggering MIDI value scaled to min..max; min when there is none
ExtDelta		function		function	scale:n	read				captured	Encoder step; ExtDelta(-1) gave 1 in the editor
DeltaValue		function		function	min:n,max:n	read	midi-slot-only			peer	Rejected in the editor and in trigger handlers; reported to work in a MIDI slot
Param		function		function	index:i[1..3]	read				script	Bytes of the MIDI message that started the script
Int		function		function	value:n	read				captured	3.75 gives 3
IntStr		function		function	value:n	read				captured	Integer as text
Max		function		function	a:n,b:n	read				captured
Round		function		function	value:n	read				captured	Halves go to the even neighbour
TickCount		function		function	bare	read				script	Milliseconds; written without parentheses
Dmx		function		function	channel:i	read				vendor	Incoming DMX value
b2ms		function		function	beats:n	read				vendor	Beats to milliseconds
GetTimelineTabName		function		function	bare	read				captured	Adding () is an error
GetTimelineTabIndex		function		function	bare	read				captured	0-based; adding () is an error
`;
