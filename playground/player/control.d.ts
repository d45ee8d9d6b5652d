// A control, as workspace/control.py describes it. Only the type checker reads this file.

interface Control {
  kind: string; key: string; label: string; event: PlayerEvent; value: any; options: [value: string, label: string][];
  help: string; span: Span | null; step: number | null; disabled: boolean; primary: boolean; children: Control[];
  notes: Record<string, string>; stops: number[];
}

interface ControlHost {
  /** Passes on an event, and settles once its picture is on screen. */
  send(event: PlayerEvent): Promise<unknown>;
  /** Told when a slider starts to move, and when it has been let go and answered. Pass it on to the player's `hold`. */
  hold(isHeld: boolean): void;
  /** The address of a tile's picture. */
  thumbnail?(value: string): string | undefined;
}

interface ControlView { element: HTMLElement; show(control: Control): void }
/** Makes the `show` that keeps `parent` filled with a control's parts. */
type Filling = (parent: HTMLElement, host: ControlHost) => ControlView["show"];
