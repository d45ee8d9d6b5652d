// A live slider in Streamlit, whose own sliders report only when they are let go.
import { makeSlider } from "../player/slider.js";
import { isConnected, watchServer } from "./internals.js";
import { hold, line, outdate, sendMove } from "./wire.js";

/** @param {any} host */
function mount(host) {
  let moves = 0;
  const view = makeSlider({
    send(event) {
      host.control.value = event.value;
      // A click is one move, and needs its whole picture.
      const answer = sendMove({ ...event, hurried: moves++ > 0 });
      host.ticket = line.ticket;
      return answer;
    },
    hold(isHeld) {
      moves = 0;
      hold(isHeld);
    },
  });
  view.element.addEventListener("input", outdate, true);
  host.append(view.element);
  const show = () => view.show(Object.assign(host.control, { disabled: !isConnected() }));
  const stopWatching = watchServer(() => host.control.disabled === isConnected() && show());
  return { show, stop: () => (stopWatching(), view.element.remove()) };
}

/** @param {{data: {control: Control, ticket: number}, parentElement: any}} component */
export function slider({ data: { control, ticket }, parentElement: host }) {
  host.slider ??= mount(host);
  // The hand may have moved again while this was on its way.
  if (!host.control || !(ticket < host.ticket)) host.control = { ...control };
  host.slider.show();
  return () => {
    host.slider?.stop();
    host.slider = undefined;
  };
}
