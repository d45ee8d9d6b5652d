// Hosts the course and the homework form in Streamlit.
import { mountCourse } from "../../lessons/web/course.js";
import { mountHomeworkForm } from "../../lessons/web/homework.js";
import { isConnected, isRunning } from "../internals.js";
import { kept } from "../navigation.js";
import { askDirectly, hold, line } from "../wire.js";

const RESEND_MS = 500;

/** A server that is down or has just started misses a link, so it is sent until its ticket comes back. @param {any} host */
function mount(host) {
  /** @type {{link: string, ticket: number, playground?: string} | undefined} */
  let unanswered;
  const send = () => unanswered && isConnected() && host.send(unanswered);
  let settle = () => {};
  function forget() {
    unanswered = undefined;
    Promise.allSettled([line.shown]).then(settle);
  }
  let resend = 0;
  /** @type {any} what the page last sent */
  let sent;

  /** @param {string} link */
  function askPage(link) {
    settle();
    unanswered = { link, ticket: Math.random(), playground: link ? undefined : kept().link };
    send();
    clearInterval(resend);
    resend = setInterval(() => isRunning() || send(), RESEND_MS);
    return new Promise((done) => (settle = () => done(link)));
  }

  /** A slider's move needs no run of the page. @param {string} link */
  async function slideTo(link) {
    const answer = await askDirectly({ link, ticket: ++line.ticket });
    if (!answer) await askPage(link);
    else if (answer.live) words.show(sent.fixed, answer.live, sent.presenting);
  }

  const words = mountCourse(host, (link) => (line.isHeld && !unanswered ? slideTo(link) : askPage(link)), hold);
  addEventListener("popstate", forget); // the browser's Back overrules it
  return {
    /** @param {any} data */
    show(data) {
      if (JSON.stringify(data) === JSON.stringify(sent)) return; // moves may have brought newer values
      const { fixed, live, presenting, ticket } = (sent = data);
      if (ticket === unanswered?.ticket) forget();
      words.show(fixed, live, presenting, Boolean(unanswered));
    },
    destroy() {
      clearInterval(resend);
      removeEventListener("popstate", forget);
      words.destroy();
    },
  };
}

/** @param {{data: any, parentElement: any, setTriggerValue: (name: string, value: unknown) => void}} component */
export function course({ data, parentElement: host, setTriggerValue }) {
  host.send = (/** @type {unknown} */ asked) => setTriggerValue("go", asked);
  host.course ??= mount(host);
  host.course.show(data);
  return () => {
    host.course?.destroy();
    host.course = undefined;
  };
}

/** @param {{data: any, parentElement: any}} component */
export function homework({ data, parentElement: host }) {
  host.homeworkForm ??= mountHomeworkForm(host, data);
}
