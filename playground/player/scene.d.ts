// The shapes that scenes/layers.py and scenes/panels.py arrive in. Only the type checker reads this file.

declare const Plotly: any;

interface Tensor { shape: number[]; data: Float64Array | Uint8Array }
type Extent = [left: number, right: number, bottom: number, top: number];
type Point = [x: number, y: number];
type Span = [low: number, high: number];
type Rgb = number[];

interface Key { colour: string; symbol: string; hollow: boolean; ringed: boolean; size: number; dash: number[]; strip: string[] }
interface Regions {
  kind: "Regions"; extent: Extent; scores: Tensor; colours: string[]; shading: number[];
  full_lead: number; line: string; margins: number[]; dash: number[]; width: number;
}
interface Heat {
  kind: "Heat"; extent: Extent; values: Tensor; low: number; high: number; colours: string[];
  opacity: number; contours: number[]; pixels: boolean; closeup: string;
}
interface Lines {
  kind: "Lines"; points: Tensor; colour: string; width: number; dash: number[]; opacity: number; filled: boolean;
}
interface Trail { kind: "Trail"; points: Tensor; colour: string; reached: Tensor | null; dash: number[] }
interface Markers {
  kind: "Markers"; points: Tensor; colour: string; symbol: string; size: number; hollow: boolean; shown: Tensor | null;
  opacity: number; fills: string[];
}
interface Edges { kind: "Edges"; ends: Tensor; strengths: Tensor; colours: [string, string] }
interface Labels { kind: "Labels"; points: Tensor; texts: string[][]; colour: string; offset: Point }
interface Cursor { kind: "Cursor"; x: Tensor }
type Mark = Lines | Trail | Markers | Edges | Labels | Cursor;
type Layer = (Regions | Heat | Mark) & { name: string; role: "training" | "test" | "fit" | "guide" | "mark" };

interface Axis {
  title: string; span: Span; log: boolean; ticks: [number, string][] | null; percent: boolean; grid: boolean;
  visible: boolean; meaning: string;
}
interface Handle {
  name: string; label: string; at: Tensor; look: "move" | "turn" | "ring"; track: Tensor | null; body: Tensor | null;
  grip: Record<string, unknown>;
}
interface Plot {
  kind: "Plot"; key: string; title: string; summary: string; x: Axis; y: Axis; layers: Layer[];
  click: string; log_range: Span | null; equal: boolean; least_height: number; entries: [name: string, key: Key][];
  handles: Handle[]; linked: Tensor | null; over_closeups: Layer[];
}
interface Surface {
  kind: "Surface"; key: string; title: string; summary: string; extent: Extent; heights: Tensor;
  colours: string[]; axes: string[]; trails: Trail[]; angles: number[];
}
interface Readout { kind: "Readout"; items: [string, string[]][] }
interface Sentence { kind: "Sentence"; text: string[]; formula: boolean }
interface Table { kind: "Table"; header: string[]; rows: string[][][]; keys: Key[]; over: string; shades: Tensor | null; links: Tensor | null }
interface TextPanel { kind: "TextPanel"; key: string; title: string; blocks: (Readout | Sentence | Table)[]; large: boolean }
type Panel = Plot | Surface | TextPanel;

interface Timeline { positions: Tensor; labels: string[]; unit: string }
interface Scene {
  run: string; timeline: Timeline; grid: { areas: string[]; columns: number[]; rows: number[]; whole_foot: boolean };
  panels: Panel[]; verdict: string; warning: boolean; notes: string[]; status: string[];
  subject: { data: string; method: string; runs: string };
  advice: { sentence: string; button: string; settings: Record<string, unknown> } | null;
}

// A drawing, as workspace/drawing.py sends it.

type DrawnPoint = [x: number, y: number, kind: number];
/** `frame` names the axes and their reach. Only the server reads it. */
interface Drawn { frame: Record<string, string>; points: DrawnPoint[] }
interface Sheet extends Drawn {
  classes: { name: string; colour: string; symbol: string }[];
  most: number; edit: number; wantsKept: boolean;
}

// What the player's modules hand each other.

interface Theme { ink: string; muted: string; paper: string; grid: string; font: string; size: number }
interface PlayerEvent { type: string; [detail: string]: unknown }

/** One axis of a plot. Pixels count from the top left corner of the plotting area. */
interface Scale { length: number; toPixel(value: number): number; toData(pixel: number): number }
interface Axes { x: Scale; y: Scale }
/** A plotting area's left, top, width and height, the margins left of it and below, and the ends of each axis. */
interface Placement { box: number[]; margin: number[]; ends: number[][]; logs: boolean[] }

/** Draws a layer at a time counted in frames, which may lie between two. */
interface Painter { moves: boolean; paint(context: CanvasRenderingContext2D, time: number): void }

/** What the player does for its panels. */
interface PanelHost {
  report(event: PlayerEvent): unknown;
  viewpoints: import("./viewpoints.js").Viewpoints;
  /** Marks one linked row and point in every panel, or none for -1. */
  highlight(link: number): void;
  /** Makes a drag that the picture follows. Missing where nobody would answer one. */
  follow?(onHold: (isHeld: boolean) => void): import("./handles.js").Follower;
}

interface PanelView {
  element: HTMLElement;
  /** How the user has zoomed or turned it, for scenes/viewpoint.py. A change sends a "viewpoint" event. */
  viewpoint?: object;
  show(panel: any, theme: Theme, time: number): Promise<void> | void;
  draw(time: number): void;
  highlight?(link: number): void;
  destroy?(): void;
}
