// Hosts the course in Streamlit, which calls the default export again whenever the data changes.
import { mountCourse } from "../../lessons/web/course.js";

/** @param {{data: any, parentElement: any, setTriggerValue: (name: string, value: unknown) => void}} component */
export default function ({ data, parentElement: host, setTriggerValue }) {
  host.go = (/** @type {string} */ link) => setTriggerValue("go", { link });
  host.course ??= mountCourse(host, (link) => host.go(link));
  host.course.show(data.fixed, data.live, data.presenting);
  return () => {
    host.course?.destroy();
    host.course = undefined;
  };
}
