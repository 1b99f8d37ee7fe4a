/**
 * Other words for what each playbook covers, and for the troubles that lead to it. They are searched, and never shown.
 * Model-written.
 */
export const PLAYBOOK_TERMS: Readonly<Record<string, string>> = {
  "command-rules": `syntax typing type enter keypad shorthand abbreviate spaces quotation marks relative except exclude
    phrase wording spell format semicolon capital letters word order range wildcard`,
  "feedback-triage": `failed rejected refused timed out no reply no answer message frozen hung stuck dialog box warning number
    code says said prints replied response meaning understand asks question worked went through arrived`,
  plans: `automate batch many steps repeat reuse job workflow template interrupted halfway carry on server crashes while
    building review approve in advance bulk lots at once checklist remember unfinished`,
  "users-and-rights": `two people operators same time share multi-user restrict student guest not allowed denied password
    crew colleague second programmer interfere prevent editing lock down visiting limited separate`,
  macros: `shortcut automate several commands one button counter pause between lines single press series chain routine
    multiple actions list of steps repetitive canned`,
  lua: "code programming api scripting function logic condition if else loop calculate custom extension developer",
  groups: `collection set of fixtures selection order members select together bunch bundle named front side truss row
    bar quickly recall`,
  "colour-palettes": `rgb led mix red green blue pink orange warm cold white lavender favourite swatch reuse keep match
    cmy colour picker`,
  "hue-library": "spectrum pastel saturation full range of colours gradient pale tints hsb many colours",
  "preset-library": `focus position gobo beam refocus reference organise building blocks structure naming update everywhere
    every cue at once mark moved lectern performer riser special stands tidy`,
  effects: `circle movement ballyhoo wave pulse strobe sine flicker oscillate figure eight breathe throb shimmer twinkle
    sparkle fire flame water ripple swing sway wiggle animate dynamic continuous moving rainbow lightning`,
  "matricks-and-filters": `every other second third alternate symmetry symmetrical mirror pairs split only some attributes left
    right side halves pattern subdivide store only position colour without intensity mask exclude`,
  "cue-timing": `new look autofollow auto continue wait seconds slow snap split time point insert between crossfade quick
    long short duration longer shorter transition too fast speed up slow down late early jerky change`,
  tracking: `carries over bleeds stays on persists affecting next following later subsequent cues unwanted leak track through
    still remains lingers rest of the show act changed fixed one cue knock-on inherited earlier unexpectedly`,
  "cue-audit": `review inspect clean up unused broken missing hard coded tidy proofread mistakes empty unnamed duplicate
    inherited someone else's show sanity housekeeping errors in cues`,
  rehearsal: `tech dress skip ahead back hold standby notes stage manager cast actors designer restart again from scene act
    run-through cue to cue reset plotting session edit on the fly`,
  views: `screen monitor window workspace plot plan map magic sheet top-down display touchscreen sheet desktop arrange
    picture diagram icons overhead`,
  worlds: `restrict hide partition divide cannot select off limits keep away separate area room zone section subset
    architectural isolate unavailable missing fixtures`,
  executors: `submaster inhibitive group master fader button priority htp ltp wing put place handle key behaviour function
    toggle latch momentary override fighting wins cue list on a fader`,
  busking: `punt gig concert dj improvise on the fly festival band club party disco unplanned unrehearsed unknown songs
    wing it ad lib layout prepare hands-on`,
  "busking-live": `punt gig concert chorus drop bump improvise tips advice technique verse solo breakdown build-up energy
    dj band crowd operate live accent hit`,
  chasers: `running light loop step marquee one after another cycle alternate in turn one by one repeat continuously
    sequential travel across along bounce back and forth blink`,
  bpm: `beat rhythm sync music song tap lock match in time out of time drift too fast too slow metronome click drums
    pulse`,
  "song-macros": "setlist tracks band each song number tune running order next song switch page per song encore artist",
  timecode: `daw playback track sync video backing click reaper qlab audio soundtrack recording automatically locked
    same every night exact moment timeline ableton synchronise`,
  companion: "elgato streamdeck remote external controller button box keypad panel hardware trigger vision desk av",
  patch: `add new fixtures readdress start address clash collision conflict duplicate same universe install hang hung
    extra rigged plug connect set up channel number wrong fixture responds moved different universe mode unpatch`,
  clone: `extra more added same programming expand rig copy follow behave like existing identical twin another additional
    without reprogramming all cues`,
  "fixture-swap": `dead died failed faulty replacement substitute different type exchange hire rental supplier loan wrong
    model instead changed upgrade newer convert already programmed`,
  "venue-change": `tour transfer theatre hall different rig get-in load-in travel road next town receiving house fewer
    bigger smaller stage their equipment local adapt move the show`,
  "partial-show-read": `merge combine old last previous other show take import reuse copy from another file earlier
    production last year palettes cues out of get across steal`,
  rdm: `remote addressing discovery truss without climbing ladder reach from the desk device management sensor status
    two-way talk back identify personality detect query`,
  "health-check": `checklist preflight rig check ready lamp check before performance house opens audience half hour call
    daily routine start of day all working all good okay problems tonight matinee`,
  "no-output": `nothing lighting up not working won't respond dead unresponsive black troubleshoot stuck on won't turn off
    gone out went out lost half the rig fader up but no light nothing happens no signal not lit no dmx unplugged`,
  recovery: `accident mistake lost restore revert roll back oops crashed overwritten overwrote wrong get back deleted
    disappeared gone missing rescue earlier version older copy mess panic disaster`,
  monitoring: `watch observe live feed log listen notify alert operator triggers fires happening going on remotely away
    supervise keep track passive status`,
  volunteers: `beginner novice never used church school simple untrained worship helper stand-in cover first time no
    experience basics idiot guide community non-technical nervous`,
  training: `learn teach tutorial lesson practice offline student exercise trainee course beginner start at home try things
    safely sandbox without harming real show get better`,
  compliance: `audit trail log history who did approved report accountability insurer recorded evidence proof paperwork
    inspector management legal incident blame timestamps changes`,
};
