/** What each keyword is for, in a line, so that it can be found without knowing its name. Model-written. */
const MEANINGS = `
+: adds objects to a list, or raises a value by an amount
-: leaves objects out of a list, or lowers a value by an amount
<<<: jumps to the previous cue at once, skipping its timing
>>>: jumps to the next cue at once, skipping its timing
AddUserVar: adds a number or appends text to one of this user's variables
AddVar: adds a number or appends text to a show variable, as a counter does
Agenda: an entry that runs a command at a scheduled date and time of day
Alert: shows a message in a pop-up on the desk
Align: fans or spreads values across the selected fixtures
AlignFaderModules: sets the order of attached fader wings
All: selects the whole selection again after stepping through it
AllButtonExecutors: stands for every button executor
AllChaseExecutors: stands for every executor that is a chaser
AllFaderExecutors: stands for every fader executor
AllRows: selects every row of a MAtricks grid again
AllSequExecutors: stands for every executor that holds a sequence
And: joins conditions that must both hold
Appearance: sets the frame or background colour of a pool object or cue
Assign: puts an object or function on an executor, patches an address, or sets a property
At: gives fixtures a level, value or preset, or names the destination of another function
Attribute: one parameter of a fixture, such as pan, tilt or zoom
AutoCreate: generates groups, presets and other objects from the patch
Backup: opens the backup menu
Black: holds an executor's intensity at zero for as long as it is on
Blackout: takes the intensity of the whole output to zero, making the stage dark
BlackScreen: darkens the console's screens
Blind: keeps programmer values off the stage output, for programming unseen
BlindEdit: switches to a second programmer that has no output
Block: stores tracked values into a cue, so that earlier changes stop there
ButtonPage: the page of button executors
Call: loads an object's contents, or makes a view, world or filter current
Camera: a viewpoint in the stage view
ChangeDest: moves the command line to another place in the object tree
Channel: selects fixtures or dimmers by channel id
ChannelFader: a fader that controls one channel
ChannelLink: makes the channel faders follow an attribute
ChannelPage: the page of channel faders
Chat: sends a message to the other users in the session
CircularCopy: shifts values along the selected fixtures
Clear: steps through deselecting, deactivating and emptying the programmer
ClearActive: makes programmer values inactive, so that they are not stored
ClearAll: empties the programmer and the selection
ClearSelection: deselects all fixtures and keeps their values
Clone: copies the programming of some fixtures onto others, throughout the show
CmdDelay: how long a cue waits before running its command
CmdHelp: lists the keywords and their short forms
Copy: duplicates an object into another slot
CrashLogCopy: copies crash logs to a USB drive
CrashLogDelete: deletes crash logs
CrashLogList: lists crash logs
Crossfade: a fader that moves by hand from one cue to the next
CrossfadeA: the outgoing half of a manual crossfade
CrossfadeB: the incoming half of a manual crossfade
Cue: one stored look in a sequence
Cut: marks objects to be moved by Paste
Default: the home value of an attribute
DefGoBack: goes back on the selected executor
DefGoForward: goes to the next cue on the selected executor, like the large Go key
DefGoPause: pauses the selected executor
Delay: the wait before a fade starts
Delete: removes objects from the show for good
DeleteShow: removes a show file from the drive
DisconnectStation: drops a station from the session
Dmx: one DMX address, for patching or testing output
DmxUniverse: one whole universe of 512 addresses
DoubleRate: doubles the rate of a playback
DoubleSpeed: makes a chaser or effect twice as fast
Down: scrolls down in the window that has focus
DropControl: gives up control of fixtures in a multi-user session
Edit: opens an object for changing
Effect: a repeating movement or pulse in the effect pool
EffectAttack: how gradually an effect rises
EffectBPM: an effect's speed in beats a minute
EffectDecay: how gradually an effect falls
EffectDelay: the wait before an effect starts
EffectFade: the time that an effect takes to come in
EffectForm: an effect's waveform, such as sine or ramp
EffectHigh: the top value of an effect
EffectHZ: an effect's speed in cycles a second
EffectID: the layer that shows which pool effect is running
EffectLow: the bottom value of an effect
EffectPhase: each fixture's offset in an effect's cycle, in degrees
EffectSec: an effect's speed in seconds a cycle
EffectSpeedGroup: the speed master that an effect follows
EffectWidth: how much of the cycle an effect's form fills
Empty: takes the function off an executor's button or fader
EndIf: ends an If condition in the middle of a line
EndSession: ends the network session for every station
Escape: closes a menu or abandons the command line
ExecButton1: the first button of an executor
ExecButton2: the second button of an executor
ExecButton3: the third button of an executor
Executor: a playback fader or button
Exit: closes the Telnet connection
Export: writes objects to an XML file
Extract: replaces preset references with hard values in the programmer
Fade: the time that a change takes
FadePath: the curve that a fade follows
Fader: the fader of an executor
FaderPage: the page of fader executors
Feature: a set of related attributes, such as position
Filter: limits which attributes are stored or recalled
Fix: keeps an executor in place when the page changes
Fixture: selects lights by fixture id
FixtureType: the profile or personality of a kind of fixture
Flash: bumps an executor to full for as long as it is on
FlashGo: flashes an executor and goes to its next cue
FlashOn: flashes an executor and leaves it running
Flip: reaches the same position with a moving head's other pan and tilt
Form: a waveform that effects use
Freeze: makes the programmer outrank playbacks
Full: intensity of 100 percent
FullHighlight: puts the selection at full with its highlight values
Gel: a colour from a maker's swatch book
Go: plays the next cue, or starts a macro, timecode show or timer
GoBack: fades back to the previous cue
Goto: jumps to a particular cue by number
Group: a stored selection of fixtures, in order
HalfRate: halves the rate of a playback
HalfSpeed: makes a chaser or effect half as fast
Help: opens the console's own manual
Highlight: shows the selected fixtures open and bright, to find or focus them
IdentifyFaderModule: shows which fader wing is which
If: narrows a selection or command to what meets a condition
IfActive: selects fixtures that have active programmer values
IfOutput: selects fixtures that are lit on stage now
IfProg: selects fixtures that have any programmer values
Image: a picture in the image pool
Import: reads objects from an XML file into the show
Info: reads or writes the note attached to an object
Insert: puts objects between others, moving the rest along
Interleave: picks every nth item of a list
Invert: swaps which fixtures are selected
InviteStation: brings a station into the session
Item3D: an object in the 3D stage
JoinSession: joins or starts a network session
Kill: starts one executor and turns off all the others
Label: names or renames an object
Layer: switches between value, timing and effect layers
Layout: a two-dimensional plan of fixtures and pool objects
Learn: taps a tempo into a chaser or speed master
LeaveSession: takes this station out of the session
List: prints objects and their properties
ListEffectLibrary: lists effect files that can be imported
ListFaderModules: lists attached fader wings
ListLibrary: lists fixture types that can be imported
ListMacroLibrary: lists macro files that can be imported
ListOops: lists the actions that can be undone
ListOwner: lists objects that a user is holding
ListPluginLibrary: lists plugin files that can be imported
ListShows: lists the show files on the drive
ListUpdate: lists software updates on the drive
ListUserVar: lists this user's variables
ListVar: lists system and show variables
Load: chooses the cue that the next Go will play
LoadNext: moves the loaded cue one later
LoadPrev: moves the loaded cue one earlier
LoadShow: opens a show file in place of the current show
Locate: finds the executors that an object is assigned to
Lock: protects an object from being changed or deleted
Login: signs in as a user
Logout: signs the user out
Lua: runs a line of Lua script
Macro: stored command lines that run in order
ManualXFade: crossfades by hand with a special master
Mask: hides fixtures or attributes in sheets
Master: makes a fader control an executor's intensity
MasterFade: fades an executor's master to a level
MAtricks: splits a selection into sub-selections
MAtricksBlocks: treats neighbouring fixtures as one block
MAtricksFilter: picks odd or even fixtures of a selection
MAtricksGroups: repeats a pattern every so many fixtures
MAtricksInterleave: selects every nth fixture
MAtricksReset: turns all MAtricks settings off
MAtricksWings: mirrors a selection from the ends inward, for symmetry
MediaServer: a connected media server
Menu: opens a menu on the console's screen
Message: writes text to the system monitor
Messages: the message centre's entries
MidiControl: sends a MIDI control change
MidiNote: sends a MIDI note
MidiProgram: sends a MIDI program change
Model: a 3D model
Move: moves objects to other slots, or renumbers cues
Move3D: sets where fixtures stand in the 3D stage
NetworkInfo: prints network details
NetworkNodeInfo: prints details of network nodes
NetworkNodeUpdate: updates the software of network nodes
NetworkSpeedTest: measures the network
NewShow: starts an empty show
Next: steps to the next fixture of the selection
NextRow: steps to the next row of a MAtricks grid
Normal: the user's default intensity
Off: stops a playback, or knocks fixtures out of the programmer
On: starts a playback, or activates values in the programmer
Oops: undoes the last action
Or: joins conditions of which one must hold
OutDelay: the wait before intensities that go down start fading
OutFade: the fade time of intensities that go down
Page: a bank of executors
Park: locks fixtures or addresses at a value that nothing else can change
Part: a section of a cue with its own timing
Paste: places objects that were cut or copied
Pause: halts a running fade, chaser or timecode show
Plugin: a stored Lua script
PMArea: an area of the pixel mapper
Preset: a stored palette of values that cues refer to
PresetType: a family of attributes, such as dimmer, position or colour
Preview: shows a cue's contents without sending them to the stage
PreviewEdit: edits cues in preview
PreviewExecutor: the executor that preview plays on
Previous: steps to the previous fixture of the selection
PrevRow: steps to the previous row of a MAtricks grid
Profile: a DMX output curve
Protocol: a DMX network output such as Art-Net or sACN
PSR: partial show read, which takes objects from another show file
PSRList: lists what a prepared partial show read offers
PSRPrepare: opens another show file for a partial show read
Rate: scales the fade and delay times of a playback
Rate1: sets a playback's rate back to normal
RdmAutomatch: pairs RDM devices with patched fixtures
RdmAutopatch: gives RDM devices the addresses in the patch
RdmFixtureType: a fixture type as RDM reports it
RdmInfo: prints what an RDM device says about itself
RdmList: lists the RDM devices that were found
RdmSetParameter: changes a setting on an RDM device
RdmSetpatch: changes an RDM device's DMX address remotely
RdmUnmatch: undoes the pairing of an RDM device and a fixture
Reboot: restarts the console's whole system
Record: records actions into a macro or timecode show
Release: marks values to be let go by the cue that stores them
ReloadPlugins: restarts the Lua engine
Remote: an analogue, MIDI or DMX input that triggers something
RemoteCommand: runs a command on another station
Remove: marks values to be taken out of a cue by a merge
RemoveIndividuals: drops individual values from effects
Replace: swaps one object for another throughout the show
ResetDmxSelection: clears the selection of the DMX tester
ResetGuid: gives the show a new identity
Restart: restarts the console's application
Root: addresses an object by its path in the tree
Rotate3D: turns fixtures in the 3D stage
SaveShow: saves the show file to the drive, as a backup
Screen: one of the console's displays
Search: finds where objects or values are used in the show
SearchResult: what the last search found
Select: makes an executor the one that commands and the large keys act on
SelectDrive: chooses the internal drive or a USB stick for files
Selection: the fixtures that are selected now
SelFix: selects the fixtures that an object holds
Sequence: a cue list
SetHostname: names this station on the network
SetIP: sets a network port's IP address
SetNetworkSpeed: sets a network port's speed
Setup: opens the setup menu
SetUserVar: sets a variable that only this user sees
SetVar: sets a variable for the whole show
ShuffleSelection: puts the selection in random order
ShuffleValues: swaps values at random among the selection
Shutdown: powers the console off
SnapPercent: the point in a fade at which snapping attributes jump
Solo: darkens every fixture but the selected ones
SpecialMaster: the grand master, or a speed, rate or playback master
Speed: the tempo of a chaser or effect
StepFade: how much of a chaser's step is a fade
StepInFade: how much of a chaser's step fades in
StepOutFade: how much of a chaser's step fades out
Stomp: stops running effects on attributes
Store: records the programmer into a cue, preset, group or other object
StoreLook: stores every attribute of the fixtures that are lit
Surface: a surface of the 3D stage
Swop: flashes an executor while darkening the others
SwopGo: swops an executor and goes to its next cue
SwopOn: swops an executor and leaves it running
SyncEffects: restarts running effects together, in step
TakeControl: takes fixtures over in a multi-user session
Telnet: sends text to another device over TCP
Temp: runs an executor only while it is held
TempFader: a fader that crossfades a cue in and out
Thru: makes a range from one number to another
Timecode: a show of events played against a clock
TimecodeSlot: an input for SMPTE or MIDI timecode
Timer: a stopwatch or countdown
ToFull: takes an executor's master to full
Toggle: turns something on if it is off, and off if it is on
Tools: opens the tools menu
Top: goes to the first cue
ToZero: takes an executor's master to zero
Unblock: removes values that only repeat what tracks into a cue
Unlock: lets a locked object be changed again
Unpark: releases parked fixtures or addresses
Up: scrolls up in the window that has focus
Update: writes programmer changes back into the cue or preset that they came from
UpdateFirmware: updates the firmware of the console's hardware
UpdateSoftware: updates the software of a station
UpdateThumbnails: fetches a media server's thumbnails again
User: a login with its rights
UserProfile: the views, settings and programmer that a user works with
Value: returns to the value layer after a time
Version: prints the software version
View: a stored arrangement of windows
ViewButton: a button that calls a view or macro
ViewPage: a page of view buttons
WebRemoteProgOnly: limits the web remote's sheets to the programmer
With: names the replacement in Replace
World: limits which fixtures and attributes can be reached
Zero: intensity of 0 percent`;

export const keywordMeanings = (): Map<string, string> =>
  new Map(
    MEANINGS.trim()
      .split("\n")
      .map((line) => line.split(": ") as [string, string]),
  );
