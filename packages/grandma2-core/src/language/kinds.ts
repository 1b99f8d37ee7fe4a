import { names } from "./keywords.js";

export const EXECUTOR_KINDS = names("Executor Fader ExecButton1 ExecButton2 ExecButton3");
export const PAGE_KINDS = names("Page FaderPage ButtonPage");
export const EXECUTOR_SETS = names("AllButtonExecutors AllChaseExecutors AllFaderExecutors AllSequExecutors");
export const VALUE_OBJECTS = names("Full Zero Normal Default");
export const TIMINGS = names("Fade OutFade Delay OutDelay CmdDelay SnapPercent");
export const PLAYBACK_FUNCTIONS =
  names(`Go GoBack Goto DefGoForward DefGoBack DefGoPause <<< >>> Pause On Off Toggle Top
  Kill Flash FlashGo FlashOn Swop SwopGo SwopOn Temp TempFader Black Load LoadNext LoadPrev Release Select ToFull ToZero
  Crossfade CrossfadeA CrossfadeB ManualXFade MasterFade Master Rate Rate1 Speed Learn DoubleRate DoubleSpeed HalfRate
  HalfSpeed StepFade StepInFade StepOutFade`);
