// Gridcade's public interface for scripts: `window.gridcade` in its own page, and messages to and
// from an iframe. Later versions may add to it, and will neither rename nor drop anything.

export type Game = "snake" | "sokoban" | "chess";
export type Status = "ready" | "playing" | "paused" | "over";

/** `invite` starts a live game of chess with the present settings. */
export type PlayCommand = "undo" | "redo" | "restart" | "pause" | "hint" | "solve" | "autopilot" | "invite";
/** `games` opens "My games". `start-over` opens the link's or the embed's position afresh. */
export type FrameCommand =
  | "share" | "embed" | "menu" | "settings" | "options" | "help" | "calendar" | "statistics" | "games"
  | "close" | "dismiss" | "picker" | "start-over";
export type SnakeCommand = "replay" | "faster" | "race" | "race-best" | "daily" | "usual" | "next";
export type SokobanCommand =
  | "next" | "previous" | "levels" | "daily" | "edit" | "edit-level" | "go-back" | "replay" | "improve" | "solutions" | "paste"
  | "reverse" | "snapshots" | "marks" | "turn";
export type ChessCommand =
  | "first" | "previous" | "next" | "last" | "flip" | "new" | "rematch" | "resign" | "draw" | "evaluation" | "review"
  | "edit" | "paste" | "copy-fen" | "copy-pgn" | "download-pgn" | "download-svg" | "download-png"
  | "read" | "autoplay" | "back-to-text" | "previous-game" | "next-game" | "annotate" | "puzzles" | "learn" | "skip"
  | "overview" | "forward" | "engine" | "daily"
  | "post" | "friends" | "send" | "accept" | "decline" | "leave";

/** All that scripts may send. Any other name does nothing. */
export type Command = PlayCommand | FrameCommand | SnakeCommand | SokobanCommand | ChessCommand;

/** The URL parameters. */
export interface Options {
  /** 0 removes hints, evaluation, solver and autopilot. */
  assist?: 0 | 1 | "0" | "1";
  lang?: "en" | "pt" | "es";
  theme?: "auto" | "dark" | "light";
  /** Six hexadecimal digits. */
  accent?: string;
  /** Six hexadecimal digits, or "transparent". */
  background?: string;
  /** Chess: the light and the dark colour, with a comma between. */
  squares?: string;
  /** The commands that get a button, with commas between, or "none". */
  controls?: string;
  /** The address of a file of games or levels. The game opens once that has come. */
  src?: string;
  /** 1 for today's round, level or puzzle; or a date, such as "2026-12-29". */
  daily?: 0 | 1 | string;
  /** A friend's figure, which the result is compared with. */
  beat?: number | string;
  /** Moves already played, in the game's notation. */
  moves?: string;
  /** Snake: a whole number that fixes the food. */
  seed?: number | string;
  /** Snake: columns and rows, such as "17x15". */
  size?: `${number}x${number}`;
  /** Snake. */
  mode?: SnakeMode;
  /** Snake. */
  speed?: SnakeSpeed;
  /** Snake: names of twists with commas between, such as "wrap,poison". */
  twists?: string;
  /** Snake: a stage of the journey, from 1 to 30. */
  stage?: number | string;
  /** Snake: the strength of a computer rival. */
  rival?: 1 | 2 | 3;
  /** Snake. */
  look?: "classic" | "squares" | "colorblind" | "dusk" | "garden";
  /** Sokoban: a built-in level, from 1. */
  level?: number | string;
  /** Sokoban: a level in the usual characters, with "|" between rows. */
  board?: string;
  /** Chess: the start position. */
  fen?: string;
  /** Chess: with 960, `fen` may be X-FEN; without `fen`, the start is random. */
  variant?: "standard" | "960" | 960;
  /** Chess: a game, or several. */
  pgn?: string;
  /** Chess: the game as a text to read, the board alone, or exercises. */
  view?: "read" | "diagram" | "puzzle";
  /** Chess: a built-in puzzle's number, from 1, or one that fits the player. */
  puzzle?: number | `${number}` | "next";
  /** Chess: makes `fen` an ending to play against the computer. */
  goal?: "win" | "draw";
  /** Chess: a game's place in `pgn`, from 1. */
  index?: number | string;
  /** Chess: arrows and circles, such as "Ge2e4,Rd5". */
  arrows?: string;
  /** Chess: "human", or the computer's level from 1 to 8, in tenths. */
  opponent?: "human" | number | `${number}`;
  /** Chess: the player's side. */
  side?: "white" | "black";
  /** The games' further parameters. */
  [name: string]: string | number | boolean | undefined;
}

interface CommonState {
  status: Status;
  /** Foods eaten; steps; White's lead in material. */
  score: number;
  /** Days in a row with a finished game of the day. */
  streak: number;
  /** The board's top left corner and its cell size, in CSS pixels of the viewport. */
  view: { left: number; top: number; cell: number };
}

export interface PickerState extends CommonState {
  game: null;
}

export type SnakeMode = "classic" | "wrap" | "maze" | "portals" | "speedup" | "peaceful" | "duel";
export type SnakeTwist =
  | "wrap" | "maze" | "portals" | "speedup" | "walls" | "poison" | "moving" | "dark" | "keys" | "boxes" | "swap" | "statues";
export type SnakeSpeed = "gentle" | "slow" | "normal" | "fast";
export type Cell = [x: number, y: number];

export interface SnakeState extends CommonState {
  game: "snake";
  cols: number;
  rows: number;
  ticks: number;
  /** Tail first, head last. */
  body: Cell[];
  /** Null on a full board, and while all food is locked up or boxed. */
  food: Cell | null;
  foods: Cell[];
  /** All that kills but snakes: locks and statues too. */
  walls: Cell[];
  portals: Cell[];
  things: { kind: "key" | "lock" | "box" | "goal" | "poison" | "wall" | "statue"; cell: Cell }[];
  /** The other player's or the rival's, in a duel. */
  secondBody: Cell[] | null;
  mode: SnakeMode;
  twists: SnakeTwist[];
  rival: 1 | 2 | 3 | null;
  stage: number | null;
  /** The score that wins the stage, and the stars that the win has earned. */
  goal: number | null;
  stars: number;
  speed: SnakeSpeed;
  /** On a stage, the fewest steps of a win, or 0. */
  best: number;
  autopilot: boolean;
}

export interface SokobanState extends CommonState {
  game: "sokoban";
  /** Rows of text. */
  board: string[];
  moves: number;
  pushes: number;
  lurd: string;
  /** Whether the position is certainly lost. */
  deadlock: boolean;
  /** Whether it is played backwards. `lurd` then starts with a jump in square brackets, and a capital is a pull. */
  reverse: boolean;
  /** Whether the picture, and so `view`, is turned a quarter clockwise. */
  turned?: boolean;
}

export interface ChessState extends CommonState {
  game: "chess";
  /** It has an en passant square only where that capture is legal. Chess960's own castling rights are named by their files. */
  fen: string;
  variant: "standard" | "960";
  /** In SAN. */
  moves: string[];
  /** A square, such as "e2". */
  selected: string | null;
  targets: string[];
  result: "*" | "1-0" | "0-1" | "1/2-1/2";
  reason: "checkmate" | "stalemate" | "repetition" | "fifty-moves" | "material" | "resignation" | "agreement" | "time" | null;
  /** The exercise on the board. `index` counts from 1. */
  puzzle: { index: number; count: number; solved: boolean; mistakes: number; helped: boolean } | null;
}

export type State = PickerState | SnakeState | SokobanState | ChessState;

export interface Gridcade {
  state(): State;
  /** Opens a game, or with null the picker. A position that the options set starts afresh. Throws an Error that names a bad value. */
  open(game: Game | null, options?: Options): void;
  /** Plays one move as the player would, and returns whether it was taken: "u", "d", "l" or "r"; in chess, SAN or UCI. */
  play(move: string): boolean;
  /** Returns whether the command applied. */
  command(name: Command): boolean;
  /** The height at which what is open looks best in a frame of this width. Both are in CSS pixels. */
  height(width: number): number;
  /** Has an iframe tell its parent of each move from now on. */
  listen(event: "move"): true;
}

/** What the parent of an iframe, and nobody else, may post to it. */
export type Call = {
  [Name in keyof Gridcade]: { target: "gridcade"; id: string | number; call: Name; args?: Parameters<Gridcade[Name]> };
}[keyof Gridcade];

/** The answer to a call, with that call's id. */
export type Answer<Name extends keyof Gridcade = keyof Gridcade> =
  | { source: "gridcade"; id: string | number; result: ReturnType<Gridcade[Name]> }
  | { source: "gridcade"; id: string | number; error: string };

/** What an iframe tells its parent unasked. Calls are answered from `ready` on. */
export interface Report {
  source: "gridcade";
  event: "ready" | "move" | "score" | "over";
  game: Game | null;
  status: Status;
  score: number;
  /** With `move`: the move in LURD or SAN. */
  move?: string;
  /** With `over`: whether the reader won, or null where no side is theirs. */
  won?: boolean | null;
  /** With `over`: whether they had help. */
  helped?: boolean;
  /** With `over`: the place of the exercise or the game in its file, from 1. */
  index?: number;
  /** With `over` in Sokoban: the level's number. */
  level?: number;
}

export type Message = Report | Answer;

declare global {
  interface Window {
    /** Exists once the page has loaded its wasm and read its saved data, for which it waits at most a second. */
    gridcade?: Gridcade;
  }
}

/** The DOM events of `<grid-cade>`. They bubble. */
export type ElementEvents = Record<"ready" | "move" | "score" | "over", CustomEvent<Report>>;

/** `<grid-cade>`. A call has it load, and waits until it is ready. It rejects if the element is not in the page. */
export interface GridCadeElement extends HTMLElement {
  state(): Promise<State>;
  /** Rejects with an Error that names a bad value. */
  open(game: Game | null, options?: Options): Promise<void>;
  play(move: string): Promise<boolean>;
  command(name: Command): Promise<boolean>;
  addEventListener<Name extends keyof ElementEvents>(
    type: Name, listener: (this: GridCadeElement, event: ElementEvents[Name]) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Name extends keyof ElementEvents>(
    type: Name, listener: (this: GridCadeElement, event: ElementEvents[Name]) => void, options?: boolean | EventListenerOptions): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "grid-cade": GridCadeElement;
  }
}
