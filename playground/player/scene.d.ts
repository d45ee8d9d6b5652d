// The shapes that scenes/layers.py and scenes/panels.py arrive in. Only the type checker reads this file.

declare const Plotly: any;

interface Tensor { shape: number[]; data: Float64Array | Uint8Array }
type Extent = [left: number, right: number, bottom: number, top: number];
type Point = [x: number, y: number];
type Rgb = number[];

interface Regions {
  kind: "Regions"; extent: Extent; scores: Tensor; colours: string[]; shading: number[];
  full_lead: number; line: string; margins: number[];
}
interface Heat {
  kind: "Heat"; extent: Extent; values: Tensor; low: number; high: number; colours: string[];
  opacity: number; contours: number[];
}
interface Lines {
  kind: "Lines"; points: Tensor; colour: string; width: number; dashed: boolean; opacity: number; filled: boolean;
}
interface Trail { kind: "Trail"; points: Tensor; colour: string; reached: Tensor | null; symbol: string; dashed: boolean }
interface Markers {
  kind: "Markers"; points: Tensor; colour: string; symbol: string; size: number; hollow: boolean; shown: Tensor | null;
  opacity: number;
}
interface Edges { kind: "Edges"; ends: Tensor; strengths: Tensor; colours: [string, string] }
interface Labels { kind: "Labels"; points: Tensor; texts: string[][]; colour: string; offset: Point }
interface Cursor { kind: "Cursor"; x: Tensor }
type Mark = Lines | Trail | Markers | Edges | Labels | Cursor;
type Layer = Regions | Heat | Mark;

interface Figure { data?: any[]; layout?: any }
interface Plot {
  kind: "Plot"; key: string; title: string; summary: string; figure: Figure; layers: Layer[];
  click: string; log_range: [number, number] | null;
}
interface Surface {
  kind: "Surface"; key: string; title: string; summary: string; extent: Extent; heights: Tensor;
  colours: string[]; axes: string[]; trails: Trail[];
}
interface Readout { kind: "Readout"; items: [string, string[]][] }
interface Sentence { kind: "Sentence"; text: string[]; formula: boolean }
interface Table { kind: "Table"; header: string[]; rows: string[][][]; keys: [string, string][]; over: string; shades: Tensor | null }
interface TextPanel { kind: "TextPanel"; key: string; title: string; blocks: (Readout | Sentence | Table)[]; large: boolean }
type Panel = Plot | Surface | TextPanel;

interface Timeline { positions: Tensor; labels: string[]; unit: string }
interface Scene {
  run: string; timeline: Timeline; grid: { areas: string[]; columns: string; rows: string };
  panels: Panel[]; verdict: string; warning: boolean; notes: string[]; status: string[];
  advice: { sentence: string; button: string; settings: Record<string, unknown> } | null;
}

// A drawing, as ui/own_data/draw.py sends it.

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

/** Draws a layer at a time counted in frames, which may lie between two. */
interface Painter { moves: boolean; paint(context: CanvasRenderingContext2D, time: number): void }

interface PanelView {
  element: HTMLElement;
  show(panel: any, theme: Theme, time: number): Promise<void> | void;
  draw(time: number): void;
  destroy(): void;
}
